"""A made-up language with no ASCII letter, in which any English stands out."""

import re
from string import ascii_letters

from babel.messages.pofile import read_po, write_po

from tools.messages import TEMPLATE

_LETTERS = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")


def pseudo(text):
    """The text with accents on all but its arguments."""
    parts = re.split(r"(\{.*?\})", text)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))


def write_pseudo(path, left_out=()):
    """Write the catalogue, with every message of the template but those `left_out`."""
    with TEMPLATE.open("rb") as file:
        catalogue = read_po(file, locale="eo")
    for message in catalogue:
        if message.pluralizable:
            message.string = tuple(map(pseudo, message.id))
        elif message.id and message.id not in left_out:
            message.string = pseudo(message.id)
    with path.open("wb") as file:
        write_po(file, catalogue)
    return path
