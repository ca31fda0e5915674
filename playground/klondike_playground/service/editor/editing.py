"""The editor's requests: check a draft, write one down, and open a link or a text."""

import json
import random
from collections.abc import Container, Sequence
from itertools import groupby

from klondike import UNKNOWN, Card, Game, KlondikeError, PartialPosition, Position
from klondike.cards import PACK
from klondike.deals import numbered_deck, parse_deal_number
from klondike.messages import say
from klondike.notation import format_position, parse_partial_deck
from klondike.notation.position import parse_layout
from klondike.position import FOUNDATIONS, Column, lay_out
from klondike_playground.service.editor import drafts
from klondike_playground.service.editor.protocol import (
    Checked,
    DraftFile,
    DraftRequest,
    Edited,
    EditRequest,
    Exported,
    PartialReply,
    PartialRequest,
)
from klondike_playground.service.game.links import read_fields, read_rules, under_link_rules


def check(request: DraftRequest) -> Checked:
    """What is wrong with a draft."""
    return {"faults": [*drafts.faults(drafts.layout_of(request["draft"]))]}


def export(request: DraftRequest) -> Exported:
    """The ways to write down a draft that is sound."""
    return _export(drafts.layout_of(request["draft"]))


def read_text(request: PartialRequest) -> PartialReply:
    """Pasted text, as a link to the editor gives it."""
    from klondike.notation.formats import read_partial

    rules = read_rules(request["draw"], request["passes"])
    partial = read_partial(request["text"], rules, request["format"] or None)
    return {"position": format_position(partial)}


def open_link(request: EditRequest) -> Edited:
    """The draft that a link to the editor gives."""
    fields, kind, moves = read_fields(request["pairs"], request["length"])
    rules = read_rules(fields.get("draw", ""), fields.get("passes", ""))
    if not kind:
        return {"draft": drafts.draft_of(lay_out([UNKNOWN] * len(PACK), rules)), "moves": ""}
    if kind == "position":
        start = under_link_rules(parse_layout(fields[kind]), fields, rules)
    elif kind == "deck":
        start = lay_out(parse_partial_deck(fields[kind]), rules)
    else:
        start = lay_out(numbered_deck(parse_deal_number(fields[kind])), rules)
    drafts.check(start)
    game = Game(start)
    game.play_all(moves)
    if "seen" in request:
        return {"draft": drafts.draft_of(_seen(game.positions, request["seen"])), "moves": ""}
    if UNKNOWN in start.cards() and len(start.cards()) == len(PACK):
        return {"draft": drafts.draft_of(start), "moves": " ".join(map(str, game.moves))}
    return {"draft": drafts.draft_of(game.position), "moves": ""}


def _seen(positions: Sequence[Position], piles: Container[str]) -> Position:
    """The last position, with only the cards that have lain face up in these piles."""
    now = positions[-1]
    fan = min(3, now.rules.draw)
    shown = {
        card
        for position in positions
        for pile in drafts.piles_of(position)
        if pile in piles
        for card in position.face_up(pile)[-fan if pile == "waste" else 0 :]
    }
    # What has been on a foundation is no secret: each is built in order.
    home = {card for each in positions for pile in FOUNDATIONS for card in each.face_up(pile)}
    layout = PartialPosition.hiding(now, set(PACK) - shown - home).layout
    # The editor has one blank for a column's face-up cards, however many they are.
    columns = [
        Column(hidden + run[1:], run[:1]) if UNKNOWN in run else Column(hidden, run)
        for hidden, run in layout.columns
    ]
    return layout._replace(columns=tuple(columns))


def _export(layout: Position) -> Exported:
    drafts.check(layout)
    is_whole = len(layout.cards()) == len(PACK)
    filled = PartialPosition(layout).filling(random.getrandbits(64)) if is_whole else layout
    return {
        "query": f"position={format_position(layout)}",
        "filled": f"position={format_position(filled)}",
        "block": _block(layout),
        "files": _files(layout, is_whole),
    }


def _files(layout: Position, is_whole: bool) -> list[DraftFile]:
    # Imported here, so that checking a draft does not wait for every format.
    from klondike.notation.formats import FORMATS, write_position

    files: list[DraftFile] = []
    for name, form in FORMATS.items():
        if form.write is None:
            continue
        text = ""
        reason: str = say("This format needs all 52 cards.")
        try:
            if is_whole or name == "position":
                text, reason = write_position(PartialPosition(layout), name).rstrip() + "\n", ""
        except KlondikeError as error:
            reason = error.reason
        file = f"klondike-{name}.{'json' if name == 'solvitaire' else 'txt'}"
        files.append({"title": form.title, "name": file, "text": text, "reason": reason})
    return files


def _block(layout: Position) -> str:
    """A fence that gives the position pile by pile, which an author can read and change."""

    def words(cards: Sequence[Card], known: str = "{}") -> str:
        runs = [(card, len([*same])) for card, same in groupby(cards)]
        return " ".join(
            known.format(card) if card is not UNKNOWN else f"??*{count}" if count > 1 else "??"
            for card, count in runs
        )

    rules = layout.rules
    columns = [f"{words(hidden, '({})')} {words(run)}".strip() for hidden, run in layout.columns]
    tops = [card for pile in FOUNDATIONS for card in layout.face_up(pile)[-1:]]
    piles = {"foundations": tops, "stock": layout.stock, "waste": layout.waste}
    keys = [
        f"draw: {rules.draw}",
        f"passes: {rules.passes or 'unlimited'}",
        *[f"pass: {layout.pass_number}"] * (layout.pass_number > 1),
        f"columns: {json.dumps(columns)}",
        *(f'{key}: "{words(cards)}"' for key, cards in piles.items() if cards),
        "show: stock foundations tableau",
        "play: true",
    ]
    return "\n".join(["```klondike", *keys, "```"])
