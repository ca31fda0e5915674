"""Three old games as they look when dealt, from their printed descriptions."""

from klondike.deals.shuffles import numbered_deck
from klondike.messages import say_in
from klondike_playground.art.pen import GOLD, INK
from klondike_site.pictures.canvas import Canvas


def la_belle_lucie() -> Canvas:
    """One pack, face up, in seventeen fans of three and a card left over."""
    canvas = Canvas(980, 930)
    deck = numbered_deck(1874)
    places = [(row, across) for row in range(4) for across in (-1.5, -0.5, 0.5, 1.5)]
    for fan, (row, across) in enumerate([*places, (4, -1.5), (4, 1.5)]):
        cards = deck[3 * fan : 3 * fan + 3]
        for index, card in enumerate(cards):
            spread = index - (len(cards) - 1) / 2
            x = 440 + 232 * across + 32 * spread
            y = 26 + 174 * row + 12 * across**2 + 2 * across * spread
            canvas.card(card, x, y, 2.5 * across + 6 * spread, fanned=card != cards[-1])
    for foundation in range(4):
        canvas.foundation(275 + 110 * foundation, 750)
    return canvas


def napoleon_at_st_helena() -> Canvas:
    """Two packs: four rows of ten face up, and eight foundations."""
    canvas = Canvas(1130, 530)
    cards = [*numbered_deck(1815)[:20], *numbered_deck(1821)[:20]]
    for index, card in enumerate(cards):
        row, column = divmod(index, 10)
        canvas.card(card, 25 + 109 * column, 30 + 48 * row)
    canvas.stock(25, 355)
    for foundation in range(8):
        canvas.foundation(243 + 109 * foundation, 358)
    return canvas


def klondike_1914() -> Canvas:
    """Seven rows, each a card shorter than the last, and the stake of 52 counters."""
    canvas = Canvas(840, 700)
    deck = iter(numbered_deck(1914))
    canvas.stock(28, 28)
    for foundation in range(4):
        canvas.foundation(370 + 114 * foundation, 28)
    for row in range(7):
        for column in range(row, 7):
            card = next(deck)
            canvas.card(card if column == row else None, 28 + 114 * column, 200 + 55 * row)
    for pile in range(4):
        _counters(canvas, 70 + 68 * pile, 624, 13)
    canvas.text(say_in("figure", "Pay 52 counters"), 180, 674, 30)
    _counters(canvas, 520, 624, 5)
    canvas.text(say_in("figure", "Win 5 a card"), 520, 674, 30)
    return canvas


def _counters(canvas: Canvas, x: int, y: int, count: int) -> None:
    for level in range(count):
        canvas.draw(
            f"<ellipse cx='{x + level * 7 % 3}' cy='{y - 5 * level}' rx='29' ry='12' "
            f"fill='{GOLD}' stroke='{INK}' stroke-width='1.5'/>"
        )
