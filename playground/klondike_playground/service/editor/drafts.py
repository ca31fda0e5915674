"""The editor's drafts: as layouts of the engine's cards, and what is wrong with them."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from klondike import UNKNOWN, Card, Column, ImpossiblePosition, Position, Rules
from klondike.cards import ACE, PACK
from klondike.messages import say, say_count
from klondike.position import COLUMNS, FOUNDATIONS
from klondike.refusals import neighbour
from klondike_playground.service.editor.protocol import Draft, DraftFault


def layout_of(draft: Draft) -> Position:
    """A draft's cards, with `UNKNOWN` for each `??`. Nothing is checked."""

    def cards(codes: list[str]) -> tuple[Card, ...]:
        return tuple(UNKNOWN if code == UNKNOWN.code else Card.parse(code) for code in codes)

    return Position(
        tuple(Column(cards(each["hidden"]), cards(each["run"])) for each in draft["columns"]),
        tuple(draft["foundations"]),
        cards(draft["stock"]),
        cards(draft["waste"]),
        Rules(draft["draw"], draft["passes"]),
        draft["passNumber"],
    )


def draft_of(layout: Position) -> Draft:
    """What `layout_of` reads."""
    return {
        "columns": [{"hidden": codes(down), "run": codes(run)} for down, run in layout.columns],
        "foundations": list(layout.foundations),
        "stock": codes(layout.stock),
        "waste": codes(layout.waste),
        "rest": "stock" if len(layout.cards()) == len(PACK) else "out",
        "draw": layout.rules.draw,
        "passes": layout.rules.passes,
        "passNumber": layout.pass_number,
    }


def codes(cards: Iterable[Card]) -> list[str]:
    """Each card in notation."""
    return [card.code for card in cards]


def piles_of(layout: Position) -> dict[str, tuple[Card, ...]]:
    """The cards of each pile that is no foundation, in the order of its places."""
    columns = zip(COLUMNS, layout.columns, strict=True)
    piles = {name: hidden + run for name, (hidden, run) in columns}
    return piles | {"waste": layout.waste, "stock": layout.stock}


def faults(layout: Position) -> Iterator[DraftFault]:
    """All that keeps a layout from being a position, but for face-up cards still to be named."""
    for pile, (hidden, run) in zip(COLUMNS, layout.columns, strict=True):
        for at, (host, card) in enumerate(pairwise(run), len(hidden) + 1):
            if UNKNOWN not in (host, card) and not card.fits_on(host):
                yield {"pile": pile, "at": at, "reason": _misfit(card, host)}
    placed: set[Card] = set()
    for pile, cards in piles_of(layout).items():
        for at, card in enumerate(cards):
            if card is UNKNOWN:
                continue
            if home := layout.face_up(FOUNDATIONS[card.suit])[card.rank - 1 :]:
                reason = say(
                    "The {card} is here twice: its foundation goes up to the {top}.",
                    card=card,
                    top=home[-1],
                )
                yield {"pile": pile, "at": at, "reason": reason}
            elif card in placed:
                yield {
                    "pile": pile,
                    "at": at,
                    "reason": say("The {card} is here twice.", card=card),
                }
            placed.add(card)
    if (extra := len(layout.cards()) - len(PACK)) > 0:
        reason = say_count(
            "There is {count} card too many: a pack has 52.",
            "There are {count} cards too many: a pack has 52.",
            extra,
        )
        yield {"pile": "stock", "at": len(layout.stock), "reason": reason}


def check(layout: Position) -> None:
    """Raise `ImpossiblePosition` unless a layout is a position, of a whole pack or part of one."""
    if len(layout.columns) == len(COLUMNS):
        for fault in faults(layout):
            raise ImpossiblePosition(fault["reason"])
    face_up = [card for _, run in layout.columns for card in run] + list(layout.waste[-1:])
    if UNKNOWN in face_up:
        raise ImpossiblePosition(say("A face-up card is still to be named."))
    # The engine has the last word, and speaks only of named cards.
    placed = set(layout.cards())
    spare = (card for card in PACK if card not in placed)

    def named(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(next(spare, card) if card is UNKNOWN else card for card in cards)

    columns = tuple(Column(named(hidden), run) for hidden, run in layout.columns)
    filled = layout._replace(columns=columns, stock=named(layout.stock), waste=named(layout.waste))
    filled.check(whole_pack=False)


def _misfit(card: Card, host: Card) -> str:
    if host.rank == ACE:
        return say("The {card} cannot lie on the {host}: nothing does.", card=card, host=host)
    return say(
        "The {card} cannot lie on the {host}, which takes {wanted}.",
        card=card,
        host=host,
        wanted=neighbour(host, -1),
    )
