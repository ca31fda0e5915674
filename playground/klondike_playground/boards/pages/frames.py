"""What surrounds the felt on the Play, Analyse and embed pages."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from klondike.messages import say, say_in
from klondike.notation.formats import FORMATS
from klondike.scoring import scorings
from klondike.variants import DAILY_VARIANTS, MODES, VARIANTS, Variant
from klondike_playground.boards.felt import felt_html, talon_html
from klondike_playground.boards.fence import KEYS, Fence
from klondike_playground.boards.frame import board_element, button, fact, status_html
from klondike_playground.boards.html import tag
from klondike_playground.boards.language import current_catalogue
from klondike_playground.boards.layout import Layout
from klondike_playground.boards.markup import ROOT, Markup, addresses, replies_path
from klondike_playground.boards.pages.controls import LABELS, menu, tool, toolbar
from klondike_playground.boards.pages.first_game import FirstGame, first_game
from klondike_playground.boards.pages.record_frames import record_board, record_settings
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.view import position_view
from klondike_playground.service.game.links import write_rules
from klondike_playground.service.game.protocol import PageSettings, VariantRecord

_HAS_PLAYED: Final = '"klondike:view" in localStorage || "klondike:game" in localStorage'
# This runs before the cards are painted. They are not a returning player's, nor a link's.
# Instant navigation runs it late, when a game may be open already and `data-fan` set.
_AWAIT_OTHER_GAME: Final = """
let other = /[?&](deal|deck|position|moves|draw|passes|scoring|game|again|daily|next)=/i
  .test(location.search);
try { other ||= %s } catch {}
document.querySelector(':is([data-kind="game"], [data-kind="analysis"]):not([data-fan])')
  ?.toggleAttribute("data-awaiting", other);
"""
_WAIT: Final = say("Laying out the cards…")
_WELCOME: Final = say(
    "Drag a card, or tap it to send it to its best place. Tap the stock to turn a new one."
)


def page_board(fence: Fence, links: Mapping[str, str]) -> Markup:
    """The board of a fence with a `page`."""
    page = fence.text("page").lower()
    if page not in ("play", "analyse", "embed", "games", "daily"):
        raise fence["page"].fault(
            "expected play, analyse, editor, games, daily, puzzles or puzzle of the day."
        )
    allowed = ("page", "fill") if page == "play" else ("page",)
    fence.forbid(tuple(key for key in KEYS if key not in allowed), f"not for page: {page}.")
    variants = variant_records()
    if page in ("games", "daily"):
        html = record_board(page, record_settings(addresses(links, *links), variants))
        return Markup(html, {}, "pages/my-games" if page == "games" else f"pages/{page}")
    game = first_game()
    path = replies_path(replies := game.prebuilt.to_json(current_catalogue()))
    settings: PageSettings = {
        "game": game.record,
        "about": game.about,
        "view": game.view,
        "replies": ROOT + path,
        "links": addresses(links, *links),
        "variants": variants,
    }
    html = {"play": _play, "analyse": _analyse, "embed": _embed}[page](game, settings)
    return Markup(fill_style() * fence.flag("fill") + html, {path: replies}, f"pages/{page}")


def variant_records() -> list[VariantRecord]:
    """The variants, as a page's script reads them."""
    return [_variant_record(variant) for variant in VARIANTS.values()]


def _variant_record(variant: Variant) -> VariantRecord:
    return {
        "id": variant.id,
        "name": variant.name,
        "draw": variant.rules.draw,
        "passes": variant.rules.passes,
        "isMode": variant in MODES,
        "hasDaily": variant in DAILY_VARIANTS,
        "scorings": [*scorings(variant.rules)],
    }


def _play(game: FirstGame, settings: PageSettings) -> str:
    layout = Layout([game.view], spare=True)
    welcome = tag("span", {"class": "kd-welcome", "data-wait": _WAIT}, _WELCOME)
    links = settings["links"]
    this_game = ["pause", "solve", *["review", "analyse"] * ("analyse" in links), "tray"]
    this_game += ["edit"] * ("editor" in links)
    # A site without My games has its statistics, and Export, in a sheet.
    pages = ["games" if "games" in links else "statistics", *["daily"] * ("daily" in links)]
    others = [*pages, "share", "settings", "help"]
    # Its id is an anchor that a release has published.
    divider = '<hr id="kd-coach">'
    panel = [
        tag("div", {"class": "kd-message"}, status_html(welcome), _offers()),
        toolbar(*map(tool, ("new", "undo", "hint", "redo"))),
        menu(*map(tool, this_game), divider, *map(tool, others)),
    ]
    return board_element(
        "game",
        game.view,
        layout,
        settings,
        _await_other_game(_HAS_PLAYED),
        _facts(game),
        felt_html(game.view, layout, playable=True),
        *panel,
    )


def _embed(game: FirstGame, settings: PageSettings) -> str:
    layout = Layout([game.view], spare=True)
    tools = [tool(name) for name in ("reset", "undo", "hint", "redo")]
    if "play" in settings["links"]:
        tools.append(tool("play"))
    if "editor" in settings["links"]:
        tools.append(tool("edit", say("Edit")))
    return board_element(
        "game",
        game.view,
        layout,
        settings,
        _await_other_game("false"),
        _facts(game, timed=False),
        felt_html(game.view, layout, playable=True),
        tag("div", {"class": "kd-message"}, status_html(), _offers()),
        toolbar(*tools, more=False),
    )


def _analyse(game: FirstGame, settings: PageSettings) -> str:
    layout = Layout([game.view], spare=True)
    revealed = position_view(Lesson(game.lesson.start, reveal=True), game.lesson.start)
    talon = talon_html(revealed).replace("<div ", "<div hidden ", 1)
    heading = [
        tag("p", {"class": "kd-title"}, fact("title", game.about["title"])),
        tag(
            "p",
            {"class": "kd-facts"},
            *_rules_facts(game),
            fact("count", say("Moves {number}", number=0)),
        ),
    ]
    questions = [button(name, LABELS[name]) for name in ("solve", "review")]
    others = [tool("reveal"), tool("tray")]
    if "play" in settings["links"]:
        others.append(tool("play", say("Play from here"), picture="onward"))
    others.append(tool("share", say("Copy a link or a block")))
    if "editor" in settings["links"]:
        others.append(tool("edit"))
    board = board_element(
        "analysis",
        game.view,
        layout,
        settings,
        _await_other_game("false"),
        tag("div", {"class": "kd-heading"}, *heading),
        felt_html(game.view, layout, playable=True),
        tag("div", {"class": "kd-message"}, status_html(), _offers()),
        toolbar(*map(tool, ("reset", "undo", "hint", "redo"))),
        menu(*others),
        tag("div", {"class": "kd-buttons kd-questions"}, *questions),
        talon,
    )
    return tag("div", {"class": "kd-analyse"}, _paste_form(), board)


def fill_style() -> str:
    """What `fill: true` adds to a page."""
    return page_style("play-page.css")


def page_style(name: str) -> str:
    """A stylesheet of this folder, for the one page that needs it."""
    css = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return tag("style", {}, " ".join(re.sub(r"(?s)/\*.*?\*/", "", css).split()))


def _await_other_game(also: str) -> str:
    return tag("script", {}, "{" + " ".join((_AWAIT_OTHER_GAME % also).split()) + "}")


def _rules_facts(game: FirstGame) -> list[str]:
    return [fact("rules", game.about["rules"]), fact("passes", game.view["passes"])]


def _figure(name: str, label: str, text: str) -> list[str]:
    return [fact(f"{name}-label", label), " ", fact(name, text)]


def _facts(game: FirstGame, *, timed: bool = True) -> str:
    figures = [
        tag("p", {"class": f"kd-figure kd-{name}"}, *_figure(name, label, "0"))
        for name, label in (("score", say("Score")), ("moves", say("Moves")))
    ]
    if timed:
        clock: dict[str, object] = {"type": "button", "class": "kd-figure kd-time"}
        clock |= {"data-do": "pause", "disabled": True}
        purpose = tag("span", {"class": "kd-unseen"}, say("Stop the clock"))
        figures.append(tag("button", clock, *_figure("time", say("Time"), "0:00"), " ", purpose))
    deal = [fact("title", game.about["title"]), fact("winnable", game.about["winnable"])]
    deal.append(fact("total", ""))
    about = tag("p", {"class": "kd-deal"}, *deal) + tag(
        "p", {"class": "kd-mode"}, *_rules_facts(game)
    )
    return tag(
        "div", {"class": "kd-scoreboard"}, tag("div", {"class": "kd-about"}, about), *figures
    )


def _offers() -> str:
    finish = button("finish", say("Finish game"), hidden=True)
    return tag("div", {"class": "kd-buttons kd-offers"}, finish)


def _paste_form() -> str:
    def choice(name: str, label: str, options: dict[str, str], *, disabled: bool = False) -> str:
        listed = (tag("option", {"value": value}, text) for value, text in options.items())
        return tag("label", {}, label, tag("select", {"name": name, "disabled": disabled}, *listed))

    text: dict[str, object] = {
        "name": "text",
        "rows": 2,
        "spellcheck": "false",
        "autocapitalize": "off",
        "enterkeyhint": "go",
        "placeholder": say("1234, or AH KC KH 5D …"),
    }
    formats = {"": say("Automatic")} | {name: form.title for name, form in FORMATS.items()}
    listed = [variant.rules for variant in VARIANTS.values()]
    rules = {"{draw} {passes}".format(**write_rules(each)).strip(): each.label for each in listed}
    submit = tag("button", {"class": "kd-primary", "disabled": True}, say_in("verb", "Open"))
    return tag(
        "form",
        {"class": "kd-paste kd-form"},
        tag("label", {}, say("A deal, a position or a game link"), tag("textarea", text)),
        tag(
            "div",
            {"class": "kd-buttons"},
            choice("rules", say("Rules"), rules, disabled=True),
            choice("format", say("Format"), formats),
            submit,
        ),
        tag("p", {"class": "kd-fault", "role": "alert"}),
    )
