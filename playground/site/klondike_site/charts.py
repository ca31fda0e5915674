"""The strategy pages' charts, drawn from the files in `docs/data`.

A chart is HTML, so that its words wrap on a phone and a screen reader gets every figure.
"""

import math
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any, Final, NamedTuple

from klondike.messages import say_in
from klondike.variants import MODES, VARIANTS
from klondike_playground.boards.html import plain
from klondike_site import numbers

Data = dict[str, Any]

# Each mode's key in habits.json, and in the files that also cover unlimited passes.
_MODES: Final = {mode.name: mode.id for mode in MODES}
_HABITS: Final = ("dig", "hold", "kings", "colours", "stock")
# Solitaired's games, as cited on the odds page. Its rules are not stated, so no interval is either.
_PEOPLE: Final = {"draw1": 955_805 / 2_898_974, "draw3": 158_382 / 1_429_916}
_FINDINGS: Final = {
    "helps": say_in("figure", "helps"),
    "harms": say_in("figure", "harms"),
    "no clear effect": say_in("figure", "no clear effect"),
}
_WINS: Final = say_in("figure", "Wins in 100 games")


class Row(NamedTuple):
    """A share of games, or a change in one, with its 95% interval if it has one."""

    label: str
    value: float
    interval: tuple[float, float] | None = None
    finding: str = ""


class Chart(NamedTuple):
    """Rows over one axis, whose ticks are in games per 100."""

    title: str
    rows: list[Row]
    ticks: range = range(0, 101, 25)
    changes: bool = False


def _row(label: str, found: Data, key: str = "share") -> Row:
    return Row(label, found[key], (found["low"], found["high"]), found.get("finding", ""))


def _in_mode(mode: str, label: str) -> str:
    return say_in("figure", "{mode}, {label}", mode=mode, label=label)


def _effect(habit: str, data: Data) -> Chart:
    """What one habit adds, on an axis that all the habits share so that they can be compared."""
    modes = data["habits"]["modes"]
    effects = [effect for mode in modes.values() for effect in mode["habits"].values()]
    rows = [_row(mode, modes[key]["habits"][habit], "change") for mode, key in _MODES.items()]
    ticks = ticks_over(min(e["low"] for e in effects), max(e["high"] for e in effects))
    title = say_in("figure", "Extra wins in 100 games, with this habit")
    return Chart(title, rows, ticks, changes=True)


def _habits_together(data: Data) -> Chart:
    rows = [
        _row(_in_mode(mode, label), data["habits"]["modes"][key][player], "rate")
        for mode, key in _MODES.items()
        for label, player in (
            (say_in("figure", "no habits"), "with_none"),
            (say_in("figure", "habits 2 to 6"), "with_all"),
        )
    ]
    return Chart(say_in("figure", "Wins in 100 games, by the simple player"), rows)


def _planning(data: Data) -> Chart:
    rows = []
    for mode, key in _MODES.items():
        habits, planning = data["habits"]["modes"][key], data["ladder"][key]["rungs"]
        rows.append(_row(_in_mode(mode, say_in("figure", "habits")), habits["with_all"], "rate"))
        rows.append(_row(_in_mode(mode, say_in("figure", "planning")), planning[-1], "rate"))
    return Chart(_WINS, rows)


def _sight(moves: int) -> str:
    if moves == 1:
        return say_in("figure", "1 move")
    return say_in("figure", "Up to {number} moves", number=moves)


def _ladder(key: str, data: Data) -> Chart:
    rungs = data["ladder"][key]["rungs"]
    rows = [_row(_sight(rung["sight"]), rung, "rate") for rung in rungs]
    ticks = ticks_over(0, max(rung["high"] for rung in rungs))
    mode = VARIANTS[key].name
    title = say_in("figure", "{mode}: wins in 100 games, by the longest plan seen", mode=mode)
    return Chart(title, rows, range(0, ticks.stop, ticks.step))


def _departures(key: str, labels: dict[str, str], data: Data) -> Chart:
    """What each change to the planning method gains or loses, on the same deals."""
    effects = data["ladder"][key]["departures"]
    rows = [_row(label, effects[name], "change") for name, label in labels.items()]
    ticks = ticks_over(
        min(e["low"] for e in effects.values()), max(e["high"] for e in effects.values())
    )
    title = say_in(
        "figure",
        "Change in wins per 100 games, with plans of up to {number} moves",
        number=data["ladder"]["usual_sight"],
    )
    return Chart(title, rows, ticks, changes=True)


def _second_tries(data: Data) -> Chart:
    rows = [
        _row(_in_mode(mode, label), data[source][key])
        for mode, key in _MODES.items()
        for label, source in (
            (say_in("figure", "no undo"), "hints"),
            (say_in("figure", "can be won"), "odds"),
        )
    ]
    return Chart(_WINS, rows)


def _odds(key: str, data: Data) -> Chart:
    rows = [
        _row(say_in("figure", "Can be won"), data["odds"][key]),
        _row(say_in("figure", "A good player wins"), data["hints"][key]),
        Row(say_in("figure", "People win"), _PEOPLE[key]),
    ]
    title = say_in("figure", "{mode}: out of 100 random deals", mode=VARIANTS[key].name)
    return Chart(title, rows)


CHARTS: Final[dict[str, Callable[[Data], Chart]]] = {
    **{habit: partial(_effect, habit) for habit in _HABITS},
    "habits-together": _habits_together,
    "planning": _planning,
    "ladder-draw-1": partial(_ladder, "draw1"),
    "ladder-draw-3": partial(_ladder, "draw3"),
    "ladder-unlimited": partial(_ladder, "draw3_unlimited"),
    "spending": partial(
        _departures,
        "draw1",
        {
            "eager_stock": say_in("figure", "Playing every stock card that fits"),
            "eager_up": say_in("figure", "Sending every card up"),
        },
    ),
    "spending-draw-3": partial(
        _departures,
        "draw3",
        {
            "counting": say_in("figure", "Counting first"),
            "deepest_first": say_in("figure", "Choosing the column that hides most"),
            "sparing": say_in("figure", "Skipping step 3 until the last pass"),
        },
    ),
    "unlimited-rules": partial(
        _departures,
        "draw3_unlimited",
        {
            "looking_ahead": say_in("figure", "Seeing what each plan leaves"),
            "safe_behind": say_in("figure", "Taking safe cards behind a plan"),
        },
    ),
    "second-tries": _second_tries,
    "odds-draw-1": partial(_odds, "draw1"),
    "odds-draw-3": partial(_odds, "draw3"),
}


def ticks_over(low: float, high: float) -> range:
    """A few round ticks, per 100, that take in two shares and have room on both sides of zero."""
    low, high = min(100 * low, -1), max(100 * high, 1)
    step = next(step for step in (1, 2, 5, 10, 20, 50) if high - low <= 5 * step)
    return range(step * math.floor(low / step), step * math.ceil(high / step) + 1, step)


def chart_html(chart: Chart) -> str:
    """A figure whose text says everything that its bars show."""

    def number(per_100: float, digits: int = 1) -> str:
        # An interval that ends just short of zero must not seem to reach it.
        digits += 0 < abs(per_100) < 0.05
        sign = "−" if per_100 < 0 else "+" if chart.changes and per_100 else ""
        return sign + numbers.number(abs(per_100), digits)

    def span(kind: str, *per_100: float, text: str = "") -> str:
        first, last = chart.ticks[0], chart.ticks[-1]
        left, right = ((end - first) / (last - first) for end in (min(per_100), max(per_100)))
        place = f"left:{left:.2%};width:{right - left:.2%}"
        return f'<span class="chart-{kind}" style="{place}">{text}</span>'

    grid = "".join(span("grid" if tick else "zero", tick) for tick in chart.ticks)
    rows = []
    for row in chart.rows:
        label = row.label
        if row.finding:
            finding = _FINDINGS[row.finding]
            label = say_in("figure", "{label}: {finding}", label=label, finding=finding)
        figures = f"<b>{number(100 * row.value)}</b>"
        marks = span("bar", 0, 100 * row.value)
        if row.interval:
            low, high = (100 * end for end in row.interval)
            figures += f" <small>{numbers.between(number(low), number(high))}</small>"
            marks += span("interval", low, high)
        rows.append(
            f'<li data-finding="{escape(row.finding)}"><span>{plain(label)}</span> '
            f"<span>{figures}</span>"
            f'<span class="chart-track" aria-hidden="true">{grid}{marks}</span></li>'
        )
    axis = "".join(span("tick", tick, text=number(tick, 0)) for tick in chart.ticks)
    return (
        f'<figure class="chart" data-search-exclude><figcaption>{plain(chart.title)}</figcaption>'
        f'<ul>{"".join(rows)}</ul><div class="chart-axis" aria-hidden="true">{axis}</div></figure>'
    )


def named_chart(name: str, data: Data) -> str:
    """The HTML of one of `CHARTS`."""
    if name not in CHARTS:
        raise ValueError(f"There is no chart “{name}”. Use {', '.join(CHARTS)}.")
    try:
        return chart_html(CHARTS[name](data))
    except KeyError as error:
        raise ValueError(f"The chart “{name}” finds no {error} in data/.") from error
