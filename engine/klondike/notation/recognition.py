"""What a line is, by its look: the start of a deal in some format, or a heading."""

import re
from itertools import pairwise
from typing import Final

from klondike.cards import UNKNOWN
from klondike.messages import say
from klondike.notation.deck import card_words, cards_among, split_words

TALON: Final = re.compile(r"\W*(?:talon|(nalot|nolat))\s*:?", re.IGNORECASE)
"""The start of a PySol deal. Spelt backwards, it starts KSolve's reversed form."""
FOUNDATIONS_ROW: Final = re.compile(r"(?i)\W*foundations\s*:(?=\W*[CDHS]-)")
"""The line that Klondike-Solver and fc-solve put above a PySol deal."""
STOCK_FIRST: Final = say(
    "The stock seems to come before the tableau here: put the stock last, or write "
    "a deck that is already in order on one line."
)
NEARLY_A_DECK: Final = 44

STOCK_LABEL: Final = re.compile(r"^\W*(?:stock|talon)(?![a-z])\s*:?", re.IGNORECASE)
_PILE_LABEL: Final = re.compile(
    r"^\W*(?:tableau\b\s*:?|(?:column|col|pile)\s*[1-7]\b\s*:?|[1-7]\s*:)", re.IGNORECASE
)
_LABEL: Final = re.compile(
    r"[\"'\s]*(?:deal|deck)(?:\s*[0-9]{1,20}\s*:(?=\s*\S)|\s*(?:number|no\b\.?)?\s*[:,;]?)\s*",
    re.IGNORECASE,
)
_SEED: Final = re.compile(r"\W*(?:game|seed)\W*[0-9]+\W*$|\S*[?&]game=[0-9]", re.IGNORECASE)
_CAPTION: Final = re.compile(r"\W*(?:deal\s*+(?:number|no\b\.?)?\W*|game\s+|ms)(?:ms)?[0-9]", re.I)
_BLOCK_KEY: Final = re.compile(r"(?:draw|passes|columns|position|after|play):")
_LONGEST_TITLE: Final = 30
"""In words, and in the letters of a word. Anything longer may be a deal gone wrong."""


def unlabelled(text: str) -> str:
    """A line without a label such as `Deal:` or `Deck 2:` before its digits or cards."""
    label = _LABEL.match(text)
    rest = text[label.end() :] if label else text
    is_deal = re.match(r"(?i)\W*(ms|v)?[0-9]", rest) or len(cards_among(rest)) >= 7
    return rest if is_deal else text


def unnamed(text: str) -> str:
    """A row of cards without the name of its pile, such as `Stock:` or `Column 2`."""
    return _PILE_LABEL.sub("", STOCK_LABEL.sub("", text))


def names_a_pile(text: str) -> bool:
    """Whether a line is the name of a pile, and nothing else."""
    return not split_words(unnamed(text))


def recognise(text: str) -> str:
    """The name of the format that a deal starting with this line is in."""
    if re.match(r"[\[,\s]*\{", text):
        return "solvitaire"
    if TALON.match(text) or FOUNDATIONS_ROW.match(text):
        return "pysol"
    if _BLOCK_KEY.match(text):
        return "block"
    if re.match(r"[\"']?0\s*:", text):
        return "printed"
    joined = "".join(split_words(unlabelled(text)))
    if re.match("v[0-9]+_", joined, re.IGNORECASE):
        return "position"
    if re.match("[0-9]{40}", joined):
        return "shootme"
    is_number = re.fullmatch(r"(?i)(ms|[-+])?[0-9][0-9_.]*(e[-+][0-9]+)?", joined)
    return "number" if is_number else "deck"


def is_seed(text: str) -> bool:
    """Whether a line gives the seed of another program's shuffle."""
    return bool(_SEED.match(text))


def starts_a_deal(text: str) -> bool:
    """Whether a line cannot be the rest of the deal before it."""
    return (
        recognise(text) != "deck"
        or is_seed(text)
        or len(cards_among(text)) >= NEARLY_A_DECK
        or unlabelled(text) != text
    )


def is_caption(text: str) -> bool:
    """Whether a line such as `Deal 2` or `1 2 3 4 5 6 7` only heads any cards that follow it."""
    short = len(text) < 100 and _known_among(text) < 3
    return bool(short and _CAPTION.match(text)) or (
        is_header_row(text) and not STOCK_LABEL.match(text)
    )


def is_header_row(text: str) -> bool:
    """Whether a line numbers a table's columns, as `Card 1, Card 2` and `c1 c2 c3` do."""
    numbers = [int(digits) for digits in re.findall("[0-9]{1,3}", text)]
    return (
        len(numbers) >= 7
        and numbers[:2] in ([0, 1], [1, 2])
        and all(after in (numbers[0], before + 1) for before, after in pairwise(numbers))
    )


def spells_out_a_deal(text: str) -> bool:
    """Whether a line gives a deal's cards, or heads them, where another might give its number."""
    return bool(text) and (
        is_header_row(text) or not (recognise(text) == "number" or is_seed(text) or is_title(text))
    )


def is_title(text: str) -> bool:
    """Whether a line is words or a date, and no attempt at a deal."""
    if recognise(text) != "deck" or is_seed(text) or re.search(r"[?&]\w+=", text):
        return False
    # Where the stock stands is part of the deal's shape, so its name is never passed over.
    if is_header_row(text) or names_a_pile(text):
        return not STOCK_LABEL.match(text)
    words = card_words(unnamed(text))
    others = [word for word in words if not _known_among(word)]
    return (
        not _CAPTION.match(text)
        and len(words) <= _LONGEST_TITLE
        and all(len(word) <= _LONGEST_TITLE or "/" in word for word in words)
        and len(others) > _known_among(text)
        and any(re.search(r"(?<!\w)[^\W\d_]{2}|[0-9]+([-/])[0-9]+\1[0-9]", word) for word in others)
    )


def _known_among(text: str) -> int:
    """How many cards a text names. In a heading, question marks are only punctuation."""
    return sum(card is not UNKNOWN for card in cards_among(text))
