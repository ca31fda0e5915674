"""The editor's requests: check a draft, write one down, and open a link or a text."""

import random
from collections.abc import Container, Sequence

from klondike import UNKNOWN, Card, Game, KlondikeError, PartialPosition, Position
from klondike.cards import PACK
from klondike.deals import numbered_deck, parse_deal_number
from klondike.messages import say, say_count
from klondike.moves import split_moves
from klondike.notation import format_position, parse_partial_deck
from klondike.notation.block import format_block
from klondike.notation.position import parse_layout
from klondike.notation.stated_rules import parse_rules
from klondike.position import FOUNDATIONS, Column, lay_out
from klondike_playground.service.editor import along, drafts
from klondike_playground.service.editor.protocol import (
    Checked,
    DraftFile,
    DraftGame,
    DraftRequest,
    Edited,
    EditRequest,
    Exported,
    PartialReply,
    PartialRequest,
)
from klondike_playground.service.game.links import read_fields, under_link_rules


def check(request: DraftRequest) -> Checked:
    """What is wrong with a draft."""
    return {"faults": [*drafts.faults(drafts.layout_of(request["draft"]))]}


def read_text(request: PartialRequest) -> PartialReply:
    """Pasted text, as a link to the editor gives it."""
    from klondike.notation.formats import read_one

    rules = parse_rules(request["draw"], request["passes"])
    layout = read_one(request["text"], rules, request["format"] or None, any_block=True).layout
    drafts.check(layout)
    return {"position": "" if set(layout.cards()) == set(PACK) else format_position(layout)}


def open_link(request: EditRequest) -> Edited:
    """The draft that a link to the editor gives."""
    fields, kind, moves = read_fields(request["pairs"], request["length"])
    rules = parse_rules(fields.get("draw", ""), fields.get("passes", ""))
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
        typed = _typed(request["own"], game.positions) if "own" in request else set()
        return _hiding(game.position, _seen(game.positions, request["seen"]) | typed)
    if UNKNOWN in start.cards() and len(start.cards()) == len(PACK):
        return {"draft": drafts.draft_of(start), "moves": " ".join(map(str, game.moves))}
    return {"draft": drafts.draft_of(game.position), "moves": ""}


def _typed(own: DraftGame, positions: Sequence[Position]) -> set[Card]:
    """The cards named in the player's work, if that is one of these positions under any rules."""
    try:
        start = drafts.layout_of(own["draft"])
        drafts.check(start)
    except KlondikeError:
        return set()
    layout = along.replay(start, split_moves(own["moves"]))[0].position
    named, piles = set(layout.cards()) - {UNKNOWN}, drafts.piles_of(layout)
    hidden = (PartialPosition.hiding(each, set(PACK) - named).layout for each in positions)
    return named if any(drafts.piles_of(each) == piles for each in hidden) else set()


def _seen(positions: Sequence[Position], piles: Container[str]) -> set[Card]:
    """The cards that have lain face up in these piles."""
    fan = min(3, positions[-1].rules.draw)
    shown = {
        card
        for position in positions
        for pile in drafts.piles_of(position)
        if pile in piles
        for card in position.face_up(pile)[-fan if pile == "waste" else 0 :]
    }
    # What has been on a foundation is no secret: each is built in order.
    home = {card for each in positions for pile in FOUNDATIONS for card in each.face_up(pile)}
    return shown | home


def _hiding(position: Position, known: set[Card]) -> Edited:
    unseen = set(position.cards()) - known - {UNKNOWN}
    layout = PartialPosition.hiding(position, unseen).layout
    # The editor has one blank for a column's face-up cards, however many they are.
    columns = [
        Column(hidden + run[1:], run[:1]) if UNKNOWN in run else Column(hidden, run)
        for hidden, run in layout.columns
    ]
    reply: Edited = {"draft": drafts.draft_of(layout._replace(columns=tuple(columns))), "moves": ""}
    if unseen:
        reply["whole"] = drafts.draft_of(position)
        reply["hidden"] = say_count(
            "{count} card had not shown, so it is hidden here.",
            "{count} cards had not shown, so they are hidden here.",
            len(unseen),
        )
    return reply


def export(request: DraftRequest) -> Exported:
    """The ways to write down a draft that is sound."""
    layout = drafts.layout_of(request["draft"])
    drafts.check(layout)
    is_whole = len(layout.cards()) == len(PACK)
    filled = PartialPosition(layout).filling(random.getrandbits(64)) if is_whole else layout
    return {
        "query": f"position={format_position(layout)}",
        "filled": f"position={format_position(filled)}",
        "block": format_block(layout),
        "files": _files(layout, is_whole),
    }


def _files(layout: Position, is_whole: bool) -> list[DraftFile]:
    # Imported here, so that checking a draft does not wait for every format.
    from klondike.notation.formats import FORMATS, file_text, left_out

    files: list[DraftFile] = []
    for name, form in FORMATS.items():
        if form.write is None:
            continue
        text = ""
        reason: str = say("This format needs all 52 cards.")
        try:
            if is_whole or name == "position":
                text, reason = file_text(layout, name), left_out(layout, name)
        except KlondikeError as error:
            reason = error.reason
        file = f"klondike-{name}.{'json' if name == 'solvitaire' else 'txt'}"
        files.append({"title": form.title, "name": file, "text": text, "reason": reason})
    return files
