"""What surrounds the felt: the task above it, and the status line and buttons below."""

from klondike.messages import say, say_in
from klondike.notation import format_position
from klondike.position import COLUMNS, PILES
from klondike_playground.boards.board import Board
from klondike_playground.boards.felt import felt_html, talon_html
from klondike_playground.boards.html import plain, prose, style, tag
from klondike_playground.boards.language import spoken, translated, translated_json
from klondike_playground.boards.layout import Layout
from klondike_playground.service.board.protocol import BoardSettings, View
from klondike_playground.service.game.protocol import PageSettings, SiteSettings
from klondike_playground.service.puzzles.protocol import CollectionSettings

_TWO_LINES = 70
"""About how many characters of a note fit the status line on a phone."""


def board_element(
    kind: str,
    view: View,
    layout: Layout,
    settings: BoardSettings | PageSettings | CollectionSettings | SiteSettings | None,
    *parts: str,
    id: str = "",
    wide: bool = False,
    after: str = "",
) -> str:
    """A `<klondike-board>`. `settings` is what its script reads."""
    attributes: dict[str, object] = {
        "id": id or None,
        "class": "kd-wide" if wide else None,
        "data-kind": kind,
        "data-beside": kind not in ("game", "analysis", "editor", "diagram"),
        "data-engine": "idle",
        "data-status": view["status"],
        "data-settings": translated_json(settings or {}),
        "style": style(slots=layout.slots),
    }
    board = tag("klondike-board", attributes, *parts)
    return tag("div", {"class": "kd-block", "data-search-exclude": True}, board, after)


def status_html(*children: str, roomy: bool = False, prompt: str | None = None) -> str:
    """The one live region, and the place where the engine's download is reported.

    The styles show `prompt` while there is no news.
    """
    notice = tag(
        "p",
        {"class": "kd-engine", "hidden": True},
        tag("span", {}),
        button("retry", say("Try again"), hidden=True),
    )
    no_script = tag(
        "p", {"class": "kd-engine"}, say("These cards need JavaScript in order to move.")
    )
    status = tag(
        "p",
        {
            "class": "kd-status kd-roomy" if roomy else "kd-status",
            "role": "status",
            "data-prompt": prompt,
            **spoken(),
        },
        *children,
    )
    return tag("div", {"class": "kd-progress"}) + status + notice + tag("noscript", {}, no_script)


def button(action: str, label: str, *, hidden: bool = False, name: str | None = None) -> str:
    """A button, disabled until the board comes alive. `name` spells a short label out."""
    attributes: dict[str, object] = {"type": "button", "data-do": action, "disabled": True}
    return tag("button", attributes | {"hidden": hidden, "aria-label": name}, prose(label))


def board_html(
    board: Board, view: View, layout: Layout, settings: BoardSettings | None, editor: str | None
) -> str:
    """An inline board, complete without JavaScript. `editor` is the address of that page."""
    felt = felt_html(
        view, layout, playable=board.is_playable, highlight=board.highlight, arrows=board.arrows
    )
    parts = [_heading(board, view), felt, talon_html(view)]
    if settings is None:
        parts.append(tag("p", {"class": "kd-status kd-unseen", "role": "status"}))
    else:
        notes = [step.note for line in board.shown_lines for step in line.steps]
        roomy = any(len(translated(note)) > _TWO_LINES for note in notes)
        prompt = (
            say("Drag a card, or tap it.")
            if board.is_playable
            else say("Press Next to take one step.")
        )
        parts += [
            status_html(roomy=roomy, prompt=prompt),
            _buttons(board, view, settings["links"].get("play")),
        ]
    wide = layout.slots == len(COLUMNS)
    link = _editor_link(board, editor) if editor is not None else ""
    return board_element(
        board.kind, view, layout, settings, *parts, id=board.id, wide=wide, after=link
    )


def _editor_link(board: Board, editor: str) -> str:
    lesson = board.lesson
    piles = "all" if lesson.piles == PILES else ",".join(lesson.piles)
    seen = "" if lesson.reveal else f"&seen={piles}"
    address = f"{editor}?position={format_position(lesson.start)}{seen}"
    attributes: dict[str, object] = {"class": "kd-edit", "href": address, "rel": "nofollow"}
    return tag("a", attributes | spoken(), say("Open in the editor"))


def _heading(board: Board, view: View) -> str:
    facts = []
    if board.par is not None:
        facts += [
            tag("span", {}, say("Fewest moves: {par}", par=board.par)),
            fact("moves", say("Yours: {number}", number=0)),
        ]
    if view["passes"] and "stock" in view["piles"]:
        facts.append(fact("passes", view["passes"]))
    if board.score:
        facts.append(fact("score", say("Score {score}", score=0)))
    parts = [
        tag("p", {"class": name}, markup)
        for name, markup in (
            ("kd-title", prose(board.title)),
            ("kd-facts", "".join(facts)),
            ("kd-prompt", prose(board.prompt)),
        )
        if markup
    ]
    return tag("div", {"class": "kd-heading"}, *parts) if parts else ""


def fact(name: str, text: str) -> str:
    """A short text that the board's script keeps up to date."""
    return tag("span", {"data-fact": name}, plain(text))


def _buttons(board: Board, view: View, play_page: str | None) -> str:
    playable = board.is_playable
    steps = [
        button("back", say("Back"), hidden=playable),
        button("next", say("Next"), hidden=playable),
        button("run", say("Play all"), hidden=playable),
    ]
    buttons = [button("undo", say("Undo"))] if playable else []
    buttons += [*steps, button("reset", say("Reset"))]
    if playable:
        # Finish game takes the place of the other help, which it makes needless.
        finishing = board.offers_finish and bool(view["finish"])
        if board.hint or (board.kind == "play" and board.lesson.whole_pack):
            buttons.append(button("hint", say("Hint"), hidden=finishing))
        if board.solution:
            buttons.append(
                button("solution", say("Solution"), hidden=finishing, name=say("Show solution"))
            )
        if board.offers_finish:
            buttons.append(button("finish", say("Finish game"), hidden=not finishing))
    if play_page is not None and board.kind == "play" and board.lesson.whole_pack:
        address = f"{play_page}?position={format_position(board.lesson.start)}"
        buttons.append(tag("a", {"class": "kd-carry-on", "href": address}, say("Full screen")))
    buttons.append(tag("span", {"class": "kd-count", "data-fact": "step"}))
    choices = [
        button(f"line {at}", line.title) for at, line in enumerate(board.lines) if line.title
    ]
    label = tag("span", {}, say_in("verb", "Watch"))
    chooser = tag("div", {"class": "kd-buttons kd-lines"}, label, *choices) if choices else ""
    return tag("div", {"class": "kd-buttons"} | spoken(), *buttons) + chooser
