"""A deal is read rightly or refused by name, and a bad entry costs no other its place."""

import json
import random
import re
from itertools import repeat, zip_longest

import pytest

from klondike import DRAW_1, DRAW_3, Game, KlondikeError, Rules
from klondike.cli.display import board
from klondike.notation import format_deck, format_position
from klondike.notation.block import format_block
from klondike.notation.formats import (
    Fault,
    read_entries,
    read_position,
    read_positions,
    write_position,
)
from klondike.position import FOUNDATIONS
from klondike.solver import solve
from tests.engine.layouts import late_position

DEAL = Game.from_number(77).start
DEAL_3 = DEAL._replace(rules=DRAW_3)
DECK, PYSOL, JSON, DIGITS = (
    write_position(DEAL, name) for name in ("deck", "pysol", "solvitaire", "shootme")
)
STOCK = format_deck(DEAL.stock)
PILES = [[card.code for card in hidden + run] for hidden, run in DEAL.columns]
COLUMNS = "\n".join(" ".join(pile) for pile in PILES)
GRID = list(zip_longest(*PILES, fillvalue=""))
SHEET = "\n".join(",".join(row) for row in GRID)
REVERSED = f"naloT: {STOCK}\n" + "\n".join(" ".join(pile[::-1]) for pile in PILES)


def printed(position):
    piles = [((), position.waste), *position.columns, ((), position.stock[::-1])]
    piles += [((), position.face_up(pile)) for pile in FOUNDATIONS]
    return "\n".join(
        f"{at:2}: " + "".join([*(f"{c} " for c in run[::-1]), *(f"-{c}" for c in hidden[::-1])])
        for at, (hidden, run) in enumerate(piles)
    )


def respelt(text, form):
    return re.sub(r"\b([2-9ATJQK])([CDHS])\b", form, text)


def with_letters(king, queen, jack):
    ranks, suits = {"K": king, "Q": queen, "J": jack}, dict(zip("CDHS", "♣♦♥♠", strict=True))
    return respelt(DECK, lambda card: ranks.get(card[1], card[1]) + suits[card[2]])


def with_arrows(position):
    """As Klondike-Solver prints it. Its waste, like its stock, has the top card first."""
    heights = zip("CDHS", position.foundations, strict=True)
    return "\n".join(
        [
            "Foundations: " + " ".join(f"{suit}-{'0A23456789TJQK'[top]}" for suit, top in heights),
            f"Talon: {format_deck(position.waste[::-1])} ==> {format_deck(position.stock)} <==",
            *(
                " ".join([":", *(f"<{card}>" for card in hidden), format_deck(run)])
                for hidden, run in position.columns
            ),
        ]
    )


CELLS = DECK.replace(" ", ",")
CARD_COLUMNS = ",".join(f"card{n}" for n in range(1, 53))
SPELLINGS = {
    "sheet": f"{SHEET}\n{STOCK}",
    "sheet, stock above": f"{STOCK}\n\n{SHEET}",
    "sheet, tabs": f"{SHEET}\n{STOCK}".replace(",", "\t"),
    "sheet, quoted": "\n".join(";".join(f'"{c}"' for c in row) for row in [*GRID, STOCK.split()]),
    "sheet, header": f"1,2,3,4,5,6,7\n{SHEET}\nStock,{STOCK}",
    "sheet, stock down a column": f"{SHEET}\nStock\n" + STOCK.replace(" ", "\n"),
    "sheet, header in the middle": f"Stock: {STOCK}\nC1,C2,C3,C4,C5,C6,C7\n{SHEET}",
    "aligned": "\n".join(" ".join(f"{c:2}" for c in row) for row in GRID) + f"\n{STOCK}",
    "Markdown": "|1|2|3|4|5|6|7|\n|---|---|\n" + SHEET.replace(",", "|") + f"\n{STOCK}",
    "columns": f"{COLUMNS}\n{STOCK}",
    "named columns": "".join(f"Column {n}: {' '.join(pile)}\n" for n, pile in enumerate(PILES, 1))
    + f"Stock: {STOCK}",
    "named halves": f"Tableau: {DECK[:83]}\nStock: {STOCK}",
    "names on their own lines": f"Stock\n{STOCK}\nTableau\n{COLUMNS}",
    "our own board": board(DEAL, "Deal 77"),
    "bare PySol": f"{STOCK}\n{COLUMNS}",
    "PySol without Talon": PYSOL.removeprefix("Talon: "),
    "PySol, Talon last": PYSOL.partition("\n")[2] + f"\nTalon: {STOCK}",
    "reversed": REVERSED,
    "reversed, suit first": respelt(REVERSED, r"\2\1").lower().replace("nalot", "nolaT"),
    "printed": printed(DEAL) + "\nMinimum Moves Needed: 87",
    "title": f"Lost as ever, with 7H buried\n=====\n2026-03-01\n\n{DECK}",
    "title above PySol": f"Monday’s deal:\n{PYSOL}",
    "title above JSON": f"Mine\n{JSON}",
    "caption": f"Deal 1\n{DECK}",
    "caption and header": f"Game 3\n1 2 3 4 5 6 7\n{SHEET}\n{STOCK}",
    "header": ",".join(f"Card {n}" for n in range(1, 53)) + f"\n{DECK}",
    "header like cards": ",".join(f"c{n}" for n in range(1, 53)) + f"\n{DECK}",
    "header of numbers": ",".join(map(str, range(1, 53))) + f"\n{DECK}",
    "French letters": with_letters("R", "D", "V"),
    "French letters, joined": with_letters("R", "D", "V").replace(" ", "").lower(),
    "German letters, apart": re.sub("(?=[♣♦♥♠])", " ", with_letters("K", "D", "B")),
    "arrows": with_arrows(DEAL),
    "notes column": f'{CARD_COLUMNS},Notes\n{CELLS},"lost, 7H, and ""AS"" buried"',
    "names column": f"Monday;{DECK.replace(' ', ';')}",
    "row numbers and notes": f"No.\tDeck\tResult\n12\t{DECK}\twon in 104",
    "named digits": f"1,{DIGITS},hard",
    "named position": f"Mine,{format_position(DEAL)},7H buried",
    "column of deal numbers": "Row,Deal,Notes\n1,77,tried twice",
    "note of two lines": f'Notes,Deck\n"lost,\ntwice",{DECK}',
    "decimals": "Deal,Draw\n77.0,1.0",
    "block": format_block(DEAL),
    "block by hand": "```klondike\ntitle: Mine\ndeal: 77\nplay: true\n```",
    "emoji": respelt(DECK, lambda card: card[1] + card[2].replace("H", "❤️")),
    "suits apart": respelt(DECK, r"\1 \2").replace("H", "♥").replace("T", "10"),
    "suit first": respelt(DECK, r"\2\1").replace("T", "10"),
    "suit first, apart": respelt(DECK, r"\2 \1"),
    "suit first, joined": respelt(DECK, r"\2\1").replace(" ", ""),
    "full stop": f"{DECK}.",
    "position, full stop": f"{format_position(DEAL)}.",
    "labelled deck": f"Deal 2: {DECK}",
    "labelled digits": f"Deal: {DIGITS}",
    **{text: text for text in ("Deal 77", "deal #77", "Deal no. 77", "Deal: 77.", "#ms77", "ms77")},
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_an_ordinary_spelling_is_the_same_deal(name):
    assert read_position(SPELLINGS[name]) == DEAL
    twice = [*SPELLINGS[name].splitlines(), "5", DECK]
    assert [entry.position == DEAL for entry in read_positions(twice)] == [True, False, True]


@pytest.mark.parametrize("width", range(1, 53))
def test_a_wrapped_deck_is_still_a_deck(width):
    cards = DECK.split()
    text = "\n".join(" ".join(cards[at : at + width]) for at in range(0, 52, width))
    assert read_position(text) == DEAL


IN_WORDS = "Ace of clubs\nTwo of clubs\n10 of Hearts"
SOLVITAIRE_PRINTED = "--- Foundations ---\n[]\t[]\n--- Tableau Piles ---\n3D\t##\n\tQC\n======"
NUMBERED_PILES = (
    f"Stock: {STOCK}\n"
    + "".join(f"Tableau{n}: {''.join(pile[:-1])}|{pile[-1]}\n" for n, pile in enumerate(PILES, 1))
    + "DrawCount: 3"
)
BESIDE = "\n".join(",".join([*(row or []), card]) for row, card in zip_longest(GRID, STOCK.split()))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (re.sub("(?m)^,+", "", SHEET) + f"\n{STOCK}", "Lines 1 to 8: These rows look like a tab"),
        (BESIDE, "Lines 1 to 24: These rows look like a tableau"),
        (SHEET.replace("\n", f",,{STOCK}\n", 1), "Lines 1 to 7: These rows look like a tableau"),
        (f"{STOCK}\n{DECK[:83]}", "Lines 1 to 2: The stock seems to come before the tableau"),
        (f"{STOCK}\n{DECK[:41]}\n{DECK[42:83]}", "Lines 1 to 3: The stock seems to come before"),
        (f"Stock\n{STOCK} {DECK[:83]}", "Lines 1 to 2: The stock seems to come before"),
        (",".join(f"Stock{n}" for n in range(1, 25)) + f"\n{DECK}", "Line 1: The stock seems"),
        ("101 102 103", "Line 1: “101 102 103” is not a deal number, but may be several"),
        ("101,102,103", "Line 1: “101,102,103” is not a deal number, but may be several"),
        ("7\t250", "Line 1: “7?250” is not a deal number, but may be several"),
        ("5, 6", "Line 1: “5, 6” is not a deal number, but may be several"),
        ("Game: 37547", "Line 1: “Game: 37547” is a seed of another program’s shuffle"),
        (f"Game: 37547\n{DIGITS}", "Line 1: “Game: 37547” is a seed"),
        ("Mine\nSeed 12", "Line 2: “Seed 12” is a seed"),
        ("#ms32001", "Line 1: “ms32001” has no number here"),
        ("Good morning", "Line 1: “Good” is not a card"),
        (f"12x4\n{DECK}", "Line 1: “12x4” is not a card"),
        (f"{respelt(DECK, 'xx')}\n{DECK}", "Line 1: “xx” is not a card"),
        (printed(DEAL).replace(" 3:", " 4:"), "Line 4: Row 3 of Klondike-Solver’s board should"),
        (f"Mine,{CELLS[:-2]}7X,hard", "Line 1: “7X” is not a card"),
        (f"Mine,{CELLS[:-3]}", "Line 1: 7D is missing"),
        (f"Name,Stock,Tableau\nMine,{STOCK},{DECK[:83]}", "Line 1: The stock seems"),
        (f"Deck,Draw\n{DECK},lots", "Line 2: The draw must be a number"),
        ("Name,Deal\nTotal,82", "Line 2: A row of totals is not a deal"),
        ("Name,Deal\nMine,", "Line 2: “” is not a deal number"),
        (f'Deck,Notes\n{DECK},"lost\n{DECK},won', "Line 2: A cell’s quotation marks are not"),
        (IN_WORDS, "Line 1: “Ace of clubs” is a card in words"),
        (SOLVITAIRE_PRINTED, "Line 1: This is Solvitaire’s printed board"),
        (NUMBERED_PILES, "Line 1: Rows named “Tableau1” or “Waste” are not read"),
        ("deal: 77\nafter: draw", "Lines 1 to 2: This is not a block as the site writes one"),
        ("\f\nAS 1X", "Line 2: “1X” is not a card"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_doubt_is_named(text, message):
    with pytest.raises(KlondikeError, match=f"^{re.escape(message)}"):
        read_position(text)


@pytest.mark.parametrize("text", ["1 234", "1,234,567", "123,456", "1 000 000", "123\xa0456"])
def test_thousands_may_still_be_marked(text):
    assert read_position(text) == Game.from_number(int(re.sub(r"\D", "", text))).start


def test_a_text_is_read_as_its_lines_and_not_its_characters():
    assert list(read_positions("1234")) == [(1, Game.from_number(1234).start)]
    assert list(read_positions(f"77\r\n{DECK}")) == [(1, DEAL), (2, DEAL)]
    with pytest.raises(KlondikeError, match="Line 1: This is not text"):
        list(read_positions(b"1234"))


def test_captions_head_cards_but_are_deals_among_themselves():
    assert [line for line, _ in read_positions(f"Deal 1\n{DECK}\nDeal 2\n{PYSOL}")] == [2, 4]
    assert [line for line, _ in read_positions("Deal 1\nDeal #2\n#ms3\n4")] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (f"Draw 3\n{DECK}\n{DECK}", [DRAW_3, DRAW_3]),
        (f"{DECK},Turn 3\n{DECK},easy", [DRAW_3, DRAW_1]),
        (f'{DECK},"Draw 1, one pass"', [Rules(1, 1)]),
        ("Name\tDeal\tDraw\tPasses\n\t77\t3\tunlimited\nB\t77\t\t", [Rules(3, None), DRAW_1]),
        (f"{board(DEAL_3, 'Line 1')}\n\n{board(DEAL, 'Line 2')}", [DRAW_3, DRAW_1]),
        (f"{format_block(DEAL_3)}\n{format_block(DEAL)}", [DRAW_3, DRAW_1]),
    ],
    ids=["title", "cell", "label", "columns", "boards", "blocks"],
)
def test_rules_that_stand_beside_the_cards_hold_for_them(text, rules):
    found = [entry.position for entry in read_positions(text)]
    assert found == [DEAL._replace(rules=each) for each in rules]


def test_endless_prose_is_refused():
    with pytest.raises(KlondikeError, match="Line 11: “Hello” is not a card"):
        next(read_positions(repeat("Hello")))


def test_games_in_progress_as_other_programs_write_them():
    source = random.Random(2)
    for _ in range(50):
        position = late_position(source, DRAW_3)._replace(pass_number=1)
        assert read_position(printed(position), DRAW_3) == position
        assert read_position(with_arrows(position), DRAW_3) == position
        piles = [[c.code.replace("T", "10") for c in position.face_up(f)] for f in FOUNDATIONS]
        data = json.loads(write_position(position, "solvitaire"))
        assert data["foundations"] == [card for pile in piles for card in pile]
        by_rank = [card for row in zip_longest(*piles) for card in row if card]
        for foundations in piles, by_rank:
            assert (
                read_position(json.dumps(data | {"foundations": foundations}), DRAW_3) == position
            )


BAD = {
    "words": "not a deal",
    "in words": IN_WORDS,
    "Solvitaire's board": SOLVITAIRE_PRINTED,
    "numbered piles": NUMBERED_PILES,
    "two cards": "AS 1X",
    "short": DECK[:90],
    "one missing": DECK[3:],
    "seed": "Game: 5",
    "too long": "AS " * 7_000,
    "digits": DIGITS[:-1],
    "PySol, bad card": PYSOL.replace("<", "<X", 1),
    "PySol, bad Talon": PYSOL.replace(": ", ": X"),
    "PySol, short": PYSOL.rpartition("\n")[0],
    "sheet": f"{SHEET}\n{STOCK}".replace("\n,", "\n,X", 1),
    "JSON, cut": JSON[:100],
    "JSON, bad card": json.dumps(json.loads(JSON), indent=1).replace('"10', '"X', 1),
    "printed": printed(DEAL).replace("-", "-X", 1),
}


@pytest.mark.parametrize("good", [DECK, PYSOL, JSON, DIGITS, "77"], ids=lambda text: text[:5])
@pytest.mark.parametrize("name", BAD)
def test_a_bad_entry_is_one_fault_in_its_place(name, good):
    first, fault, last = read_entries(f"77\n{BAD[name]}\n{good}")
    assert (first, last) == ((1, DEAL), (BAD[name].count("\n") + 3, DEAL))
    assert (type(fault), fault.line) == (Fault, 2)


def test_every_fault_is_on_a_line_that_holds_something():
    source = random.Random(3)
    faults = 0
    for _ in range(400):
        text = source.choice([*SPELLINGS.values(), *BAD.values()])[:3_000]
        at = source.randrange(len(text))
        text = (
            f"\n{text[:at]}{source.choice('X{:-,#')}{text[at + source.choice([1, 9, 999]) :]}\n\n"
        )
        lines = text.split("\n")
        for entry in read_entries(f"{text}77"):
            if isinstance(entry, Fault):
                faults += 1
                place = str(entry.error).partition(":")[0]
                assert all(lines[int(n) - 1].strip() for n in re.findall("[0-9]+", place)), text
    assert faults > 300


@pytest.mark.parametrize("value", ["5", True, float("nan"), [1]], ids=repr)
@pytest.mark.parametrize("name", ["states", "seconds"])
def test_a_budget_must_be_a_number(name, value):
    with pytest.raises(KlondikeError, match=f"^A budget of {name} is"):
        solve(DEAL, **{name: value})


def test_a_budget_of_states_is_whole_however_it_is_written():
    assert solve(DEAL, states=1e1).states == 10
    with pytest.raises(KlondikeError, match="whole number"):
        solve(DEAL, states=2.5)
