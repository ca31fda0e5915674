"""The position that a fence describes, and the piles that it shows."""

import random
import re
from typing import Final

from klondike import Card, Column, Game, Position, Rules
from klondike.cards import PACK
from klondike.deals import numbered_deck, parse_deal_number
from klondike.errors import quoted
from klondike.notation import parse_cards, parse_deck, parse_position
from klondike.notation.position import foundation_heights
from klondike.position import COLUMNS, FOUNDATIONS, PILES, check_pack
from klondike_playground.boards.fence import Fence, FenceError, Value

_WHOLE: Final = ("deal", "deck", "position")
_PARTS: Final = ("columns", "stock", "waste", "foundations")
_AREAS: Final = {
    "stock": ("stock", "waste"),
    "waste": ("stock", "waste"),
    "foundations": FOUNDATIONS,
    **{pile.lower(): (pile,) for pile in (*FOUNDATIONS, *COLUMNS)},
}
_ANY, _REST = "??", "..."


def read_start(fence: Fence) -> Position:
    """The position that the reader first sees."""
    given = [key for key in _WHOLE if key in fence]
    if given:
        fence.forbid((*given[1:], *_PARTS, "pass"), f"cannot be used together with {given[0]}.")
        position = _read_whole(fence, fence[given[0]])
    elif any(key in fence for key in _PARTS):
        position = _read_parts(fence)
    else:
        raise FenceError(f"A board needs cards: give one of {', '.join(_WHOLE + _PARTS)}.")
    if "after" not in fence:
        return position
    game = Game(position)
    with fence["after"].blamed():
        game.play_all(fence["after"].words())
    return game.position


def read_piles(fence: Fence, *, uses_foundations: bool) -> tuple[str, ...]:
    """The piles that `show` names or, without it, those that the fence mentions."""
    whole = any(key in fence for key in _WHOLE)
    listed = len(fence["columns"].items()) if "columns" in fence else 0
    areas = {**_AREAS, "tableau": COLUMNS[:listed] or COLUMNS, "score": ()}
    names = [name.lower() for name in fence["show"].words()] if "show" in fence else []
    for name in names:
        if name not in areas:
            raise fence["show"].fault(
                f"{quoted(name)} is not an area. Use stock, foundations, tableau, score, "
                "or single piles: FC, FD, FH, FS, 1 to 7."
            )
    if not any(areas[name] for name in names):
        names = [key for key in _PARTS[1:] if whole or key in fence]
        names += ["tableau"] * (whole or listed > 0) + ["foundations"] * uses_foundations
    return tuple(pile for pile in PILES if any(pile in areas[name] for name in names))


def _read_rules(fence: Fence) -> Rules:
    rules = Rules()
    if value := fence.get("draw"):
        with value.blamed():
            rules = Rules(value.number())
    if value := fence.get("passes"):
        with value.blamed():
            rules = Rules(
                rules.draw, None if value.text().lower() == "unlimited" else value.number()
            )
    return rules


def _read_whole(fence: Fence, value: Value) -> Position:
    with value.blamed():
        if value.key == "position":
            fence.forbid(("draw", "passes"), "a position carries its own rules.")
            return parse_position(value.text(), whole_pack=False)
        text = value.text()
        deck = numbered_deck(parse_deal_number(text)) if value.key == "deal" else parse_deck(text)
        return Position.deal(deck, _read_rules(fence))


class _Pack:
    """Hands out the cards that a fence names, and picks the rest in a fixed way."""

    def __init__(self) -> None:
        self._taken: list[Card] = []
        # Fixed for ever: pages rely on what ?? turns out to be.
        source = random.Random(52)
        self._order = sorted(PACK, key=lambda _: source.random())

    def take(self, value: Value, cards: tuple[Card, ...]) -> None:
        self._taken += cards
        with value.blamed():
            check_pack(self._taken, whole=False)

    def slots(self, value: Value, text: str) -> list[Card | str]:
        """The cards in `text`, with `??` and `...` left open."""
        slots: list[Card | str] = []
        for word in text.replace(",", " ").split():
            if repeat := re.fullmatch(r"\?\?(?:\*(\d\d?))?", word):
                slots += [_ANY] * int(repeat[1] or 1)
            elif word == _REST and value.key == "stock":
                slots.append(_REST)
            else:
                with value.blamed():
                    cards = parse_cards(word)
                self.take(value, cards)
                slots += cards
        return slots

    def fill(self, value: Value, slots: list[Card | str]) -> tuple[Card, ...]:
        """Settle open slots. Call it once every named card has been taken."""
        spare = [card for card in self._order if card not in self._taken]
        extra = len(spare) - slots.count(_ANY)
        if extra < 0:
            raise value.fault("there are not enough unnamed cards left for every ??.")
        cards: list[Card] = []
        for slot in slots:
            if isinstance(slot, Card):
                cards.append(slot)
                continue
            count = 1
            if slot == _REST:
                count, extra = extra, 0
            cards += spare[:count]
            self._taken += spare[:count]
            del spare[:count]
        return tuple(cards)


def _read_parts(fence: Fence) -> Position:
    pack = _Pack()
    position = Position((Column(),) * len(COLUMNS), rules=_read_rules(fence))
    if value := fence.get("foundations"):
        with value.blamed():
            heights = foundation_heights(parse_cards(" ".join(value.words())))
        position = position._replace(foundations=heights)
        pack.take(value, tuple(position.cards()))
    items = fence["columns"].items() if "columns" in fence else []
    if len(items) > len(COLUMNS):
        raise items[len(COLUMNS)].fault("the tableau has only 7 columns.")
    columns = [_column_slots(pack, item) for item in items]
    talon = {
        key: pack.slots(fence[key], " ".join(fence[key].words()))
        for key in ("waste", "stock")
        if key in fence
    }
    for at, (item, (hidden, run)) in enumerate(zip(items, columns, strict=True)):
        column = Column(pack.fill(item, hidden), pack.fill(item, run))
        position = position._replace(
            columns=(*position.columns[:at], column, *position.columns[at + 1 :])
        )
        with item.blamed():
            position.check(whole_pack=False)
    filled = {key: pack.fill(fence[key], slots) for key, slots in talon.items()}
    position = position._replace(waste=filled.get("waste", ()), stock=filled.get("stock", ()))
    if value := fence.get("pass"):
        position = position._replace(pass_number=value.number())
        with value.blamed():
            position.check(whole_pack=False)
    return position


def _column_slots(pack: _Pack, item: Value) -> tuple[list[Card | str], list[Card | str]]:
    """A column's face-down cards, written `??` or in round brackets, and its face-up ones."""
    hidden: list[Card | str] = []
    run: list[Card | str] = []
    for bracketed, word in re.findall(r"\(([^()]*)\)|([^\s,]+)", item.text()):
        face_down = not word or word.startswith(_ANY)
        if face_down and run:
            raise item.fault(f"a face-down card cannot lie on the face-up {run[-1]}.")
        (hidden if face_down else run).extend(pack.slots(item, word or bracketed))
    return hidden, run
