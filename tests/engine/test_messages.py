"""Messages stay English for programs, and a catalogue can say every one of them again."""

import pickle
import random
import re

import pytest

from klondike import DRAW_1, DRAW_3, Card, Game, IllegalMove, KlondikeError, Move, Rules
from klondike.cards import PACK
from klondike.coach import hint
from klondike.coach.review import review
from klondike.messages import Catalogue, Message, listed, say, say_count, sentences
from klondike.notation.formats import FORMATS, read_position, write_position
from klondike.position import PILES
from klondike.refusals import refusal
from klondike.rules import best_move
from klondike.variants import VARIANTS, scored_as, variant_of

FRENCH = Catalogue(
    {
        "index of a Queen\x04Q": ["D|le=la D"],
        "index of an Ace\x04A": ["A|le=l’A"],
        "card\x04{rank}{suit}": ["{rank}{suit}|le={rank:le}{suit}"],
        "The {card} is already there.": ["{card:Le} est déjà là."],
        "{count} card": ["{count:,} carte", "{count:,} cartes"],
        "thousands separator\x04,": ["\u202f"],
        "list\x04{most} and {last}": ["{most} et {last}"],
    },
    plurals=[0, 0, *[1] * 198],
)


def test_a_translation_chooses_a_cards_index_and_article():
    said = [say("The {card} is already there.", card=Card.parse(code)) for code in ("QH", "AS")]
    assert said == ["The Q♥ is already there.", "The A♠ is already there."]
    assert list(map(FRENCH.translate, said)) == ["La D♥ est déjà là.", "L’A♠ est déjà là."]


@pytest.mark.parametrize(
    ("count", "english", "french"),
    [
        (0, "0 cards", "0 carte"),
        (1, "1 card", "1 carte"),
        (1001, "1001 cards", "1\u202f001 cartes"),
    ],
)
def test_each_language_has_its_own_plurals(count, english, french):
    message = say_count("{count} card", "{count} cards", count)
    assert (message, FRENCH.translate(message)) == (english, french)


def test_what_a_catalogue_lacks_stays_english_and_users_text_stays_as_typed():
    message = sentences(say("Not {text}.", text="{count}|le=x"), "", listed(["A", "B", "C"]))
    assert FRENCH.translate(message) == "Not {count}|le=x. A, B et C"


def test_an_error_keeps_its_message_through_a_pickle():
    with pytest.raises(IllegalMove) as caught:
        Game.from_number(1).play("QH-4")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert type(str(copy)) is str
    assert FRENCH.translate(copy.reason) == str(caught.value).replace("Q♥", "D♥") != str(copy)


def escaped_words(text):
    """The words of a text that no catalogue could change. Notation and quoted input are neither."""
    if not isinstance(text, Message):
        return re.findall("[a-z]{3,}", text)
    typed = {"text", "detail", "key", "keys", "move", "formats"}
    parts = [part for name, part in text.arguments.items() if name not in typed]
    parts = [getattr(part, "label", part) for part in parts if not isinstance(part, int)]
    return [word for part in parts for word in escaped_words(part)]


def test_glued_words_are_noticed():
    assert escaped_words(f"{say('Sorry.')} Try again.") == ["orry", "again"]
    assert escaped_words(say("It is {colour}.", colour="red")) == ["red"]


@pytest.mark.parametrize("rules", [DRAW_1, DRAW_3])
def test_refusals_hints_and_reviews_are_messages_throughout(rules):
    chance, game, said = random.Random(1), Game.from_number(3, rules), []
    while len(game.moves) < 60 and (advice := hint(game)):
        said.append(advice.reason)
        for card in chance.sample(PACK, 12):
            errors = [refusal(game.position, Move(card, pile)) for pile in PILES]
            try:
                best_move(game.position, card)
            except IllegalMove as error:
                errors.append(error)
            said += [error.reason for error in errors if error]
        game.play(advice.move)
    said.append(review(game).summary)
    assert len({text.key for text in said}) > 25
    assert [text for text in said if escaped_words(text)] == []


def test_readers_errors_are_messages_throughout():
    chance, start, said = random.Random(1), Game.from_number(1).start, []
    for name in (name for name, form in FORMATS.items() if form.write):
        text = write_position(start, name)
        for _ in range(60):
            at = chance.randrange(len(text))
            damaged = text[:at] + chance.choice(["", "x", "\n", "AS", "9" * 2001]) + text[at + 3 :]
            try:
                read_position(damaged)
            except KlondikeError as error:
                said.append(error.reason)
    assert len({text.arguments["fault"].key for text in said}) > 10
    assert [text for text in said if escaped_words(text)] == []


def test_stored_variant_ids_never_change():
    assert [(v.id, v.rules, v.name) for v in VARIANTS.values()] == [
        ("draw1", Rules(1, None), "Draw 1"),
        ("draw3", Rules(3, 3), "Draw 3"),
        ("draw3_unlimited", Rules(3, None), "Draw 3, unlimited passes"),
        ("draw1_1pass", Rules(1, 1), "Draw 1, one pass"),
    ]
    assert variant_of(Rules(2)) is None
    assert [scored_as(Rules(draw, 2)).win_bonus for draw in (1, 2, 3, 4)] == [250, 250, 750, 750]
