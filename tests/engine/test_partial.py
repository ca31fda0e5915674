"""Positions with unknown cards: their text, their fillings, and naming a card."""

import pickle
import random
from collections import Counter

import pytest

from klondike import (
    DRAW,
    DRAW_3,
    UNKNOWN,
    Card,
    Game,
    IllegalMove,
    ImpossiblePosition,
    KlondikeError,
    Move,
    NotationError,
    PartialPosition,
    Place,
)
from klondike.notation import format_position, parse_deck, parse_partial, parse_position
from klondike.notation.formats import (
    read_partial,
    read_partial_entries,
    read_position,
    write_position,
)
from klondike.solver import solve

DEAL = Game.from_number(1).position
FRESH = PartialPosition.seen([DEAL])
TOPS = ["QH", "TS", "5C", "4C", "3C", "AH", "AS"]
ENDING = "v1_d1_p1_fKCKDKH9S_t??-QS.??-KS....._s_wTS"
THREE = parse_partial("v1_d1_p1_fKCKDKH9S_t????-QS......_s??_w")


def played(seed):
    source = random.Random(seed)
    game = Game.from_number(seed + 1, DRAW_3)
    for _ in range(source.randrange(60)):
        if moves := game.legal_moves():
            game.play(source.choice(moves))
    return game


def some_unknown(position, seed):
    source = random.Random(seed)
    hidden = [card for column in position.columns for card in column.hidden]
    cards = [*hidden, *position.stock, *position.waste[:-1]]
    return PartialPosition.hiding(position, source.sample(cards, source.randint(1, len(cards))))


@pytest.mark.parametrize("name", ["deck", "position", "pysol", "solvitaire", "minimal"])
def test_a_deal_goes_through_each_format_and_back(name):
    for partial in [FRESH, *(some_unknown(DEAL, seed) for seed in range(30))]:
        text = write_position(partial, name)
        assert text.count("??") == len(partial.places)
        assert read_partial(text, format=name if name == "minimal" else None) == partial


def test_a_game_in_progress_goes_through_text_and_back():
    for seed in range(60):
        partial = some_unknown(played(seed).position, seed)
        assert parse_partial(format_position(partial)) == partial
        first_pass = PartialPosition(partial.layout._replace(pass_number=1, worried=0))
        assert read_partial(write_position(partial, "solvitaire"), DRAW_3) == first_pass


COLUMNS = "\n".join(" ".join(["??"] * at + [top]) for at, top in enumerate(TOPS))
COUNTED = "\n".join(f"??*{at} {top}" if at else top for at, top in enumerate(TOPS))
DECK = write_position(FRESH, "deck")


@pytest.mark.parametrize(
    "text",
    [
        DECK.replace(" ", ""),
        DECK.replace(" ", ",").lower(),
        DECK.replace("?", "\uff1f"),
        "\n".join(DECK[at : at + 39] for at in range(0, 156, 39)),
        f"Can I win this ??\n{DECK}",
        f"Deck: {DECK}.",
        f"{COLUMNS}\n{'?? ' * 24}",
        f"{COUNTED}\nStock: ??*24",
        f"Stock: ??*24\n{COUNTED}",
        f"Talon: ??*24\n{COUNTED}",
        f"Talon: {'?? ' * 24}\n{COLUMNS}",
        f"{COLUMNS.replace('??', '(??)')}\n{'??' * 24}",
        "0:\n"
        + "".join(f"{at + 1}: {top} {'-??' * at}\n" for at, top in enumerate(TOPS))
        + f"8: {'?? ' * 24}",
    ],
)
def test_a_fresh_deal_as_people_type_it(text):
    assert read_partial(text) == FRESH


def test_several_deals_keep_their_places():
    text = f"{COUNTED}\n??*24\n{DECK}\n{COLUMNS}\n??*24\n1\n"
    entries = [(entry.line, entry.partial) for entry in read_partial_entries(text)]
    assert entries == [(1, FRESH), (9, FRESH), (10, FRESH), (18, PartialPosition(DEAL))]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DECK[:-3], "there are 51 here, counting 44 unknown"),
        (DECK + " ??", "there are 53 here"),
        (DECK.replace("TS", "QH"), "QH is doubled"),
        (DECK.replace("TS", "??"), "face-up card of column 2 cannot be unknown"),
        (DECK.replace("??", "?", 1), "write ?? for an unknown card"),
        (DECK.replace("??", "??*0", 1), "??*3 for three"),
        (DECK.replace("QH", "Q?"), "“Q?” is not a card"),
        ("v1_d1_p1_fKCKDKH9S_t????-QS......_s_w??", "top card of the waste"),
        ("v1_d1_p1_fKCKDKH??_t????-QS......_s??_w", "foundation cannot be unknown"),
        ("v1_d1_p1_fKCKDKH9S_t????-QS....._s??_w", "7 columns, not 6"),
        (write_position(DEAL, "shootme")[:-3] + "??", "no way to write an unknown card"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(KlondikeError) as caught:
        read_partial(text)
    assert cause in str(caught.value)


def test_what_needs_every_card_says_so():
    for read, text in (read_position, DECK), (parse_deck, DECK), (parse_position, ENDING):
        with pytest.raises(NotationError, match="Every card must be known"):
            read(text)
    with pytest.raises(ImpossiblePosition, match="Every card must be known"):
        solve(FRESH.layout)
    with pytest.raises(NotationError, match="no way to write an unknown card"):
        write_position(FRESH, "shootme")


def test_few_ways_are_all_given():
    fillings = list(THREE.fillings(6))
    assert THREE.ways == len(set(fillings)) == len(fillings) == 6
    assert {PartialPosition.hiding(each, THREE.missing) for each in fillings} == {THREE}
    assert len(set(THREE.fillings(5))) == 5


def test_a_sample_is_fair_and_follows_its_seed():
    counts = Counter(THREE.filling(seed) for seed in range(600))
    assert len(counts) == 6
    assert all(70 < count < 130 for count in counts.values())
    assert list(FRESH.fillings(3, seed=4)) == list(FRESH.fillings(9, seed=4))[:3]
    assert write_position(FRESH.filling(), "deck").startswith("QH 5S TS KD QC 5C AD KS 2H 4C")


def test_naming_each_card_as_it_turns_follows_the_real_game():
    for seed in range(20):
        game = played(seed)
        start = partial = PartialPosition.seen([game.start])
        for move, real in zip(game.moves, game.positions[1:], strict=True):
            partial = partial.play(move)
            for place in partial.turned:
                card = PartialPosition(real).card_at(place)
                start = start.named(start.places[partial.places.index(place)], card)
                partial = partial.named(place, card)
            assert partial == PartialPosition.hiding(real, partial.missing)
        assert start == PartialPosition.hiding(game.start, partial.missing)


def test_a_turned_card_must_be_named_and_can_be_forgotten():
    turned = FRESH.play(Move.parse("AH-F"))
    place = Place("6", 4)
    assert turned.turned == (place,)
    with pytest.raises(IllegalMove, match="First say which card"):
        turned.play(DRAW)
    with pytest.raises(ImpossiblePosition, match="A♥ is already somewhere else"):
        turned.named(place, Card.parse("AH"))
    with pytest.raises(KlondikeError, match="No card lies there"):
        turned.named(Place("6", 5), Card.parse("2H"))
    assert turned.named(place, Card.parse("2H")).named(place, UNKNOWN) == turned


def test_given_cards_fill_the_places():
    cards = [Card.parse(code) for code in ("KS", "JS", "TS")]
    assert format_position(THREE.filled(cards)).endswith("_tKSJS-QS......_sTS_w")
    for wrong in cards[:2], [*cards[:2], cards[0]]:
        with pytest.raises(ImpossiblePosition):
            THREE.filled(wrong)


def test_it_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(FRESH)) == FRESH
