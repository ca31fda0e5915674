"""The strategy pages' charts, drawn from the files in `docs/data`.

A chart is HTML, so that its words wrap on a phone and a screen reader gets every figure.
"""

import math
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any, Final, NamedTuple

from klondike.variants import MODES

Data = dict[str, Any]

# Each mode's key in habits.json, and in the files that also cover unlimited passes.
_MODES: Final = {mode.name: mode.id for mode in MODES}
_HABITS: Final = ("dig", "hold", "kings", "colours", "stock")
# Solitaired's games, as cited on the odds page. Its rules are not stated, so no interval is either.
_PEOPLE: Final = {"Draw 1": 955_805 / 2_898_974, "Draw 3": 158_382 / 1_429_916}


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


def _effect(habit: str, data: Data) -> Chart:
    """What one habit adds, on an axis that all the habits share so that they can be compared."""
    modes = data["habits"]["modes"]
    effects = [effect for mode in modes.values() for effect in mode["habits"].values()]
    rows = [_row(mode, modes[key]["habits"][habit], "change") for mode, key in _MODES.items()]
    ticks = ticks_over(min(e["low"] for e in effects), max(e["high"] for e in effects))
    return Chart("Extra wins in 100 games, with this habit", rows, ticks, changes=True)


def _habits_together(data: Data) -> Chart:
    rows = [
        _row(f"{mode}, {label}", data["habits"]["modes"][key][player], "rate")
        for mode, key in _MODES.items()
        for label, player in (("no habits", "with_none"), ("habits 2 to 6", "with_all"))
    ]
    return Chart("Wins in 100 games, by the simple player", rows)


def _planning(data: Data) -> Chart:
    rows = []
    for mode, key in _MODES.items():
        rows.append(_row(f"{mode}, habits", data["habits"]["modes"][key]["with_all"], "rate"))
        rows.append(_row(f"{mode}, planning", data["ladder"][key]["rungs"][-1], "rate"))
    return Chart("Wins in 100 games", rows)


def _ladder(mode: str, key: str, data: Data) -> Chart:
    rungs = data["ladder"][key]["rungs"]
    rows = [
        _row(f"Up to {rung['sight']} moves" if rung["sight"] > 1 else "1 move", rung, "rate")
        for rung in rungs
    ]
    ticks = ticks_over(0, max(rung["high"] for rung in rungs))
    title = f"{mode}: wins in 100 games, by the longest plan seen"
    return Chart(title, rows, range(0, ticks.stop, ticks.step))


def _departures(key: str, labels: dict[str, str], data: Data) -> Chart:
    """What each change to the planning method gains or loses, on the same deals."""
    effects = data["ladder"][key]["departures"]
    rows = [_row(label, effects[name], "change") for name, label in labels.items()]
    ticks = ticks_over(
        min(e["low"] for e in effects.values()), max(e["high"] for e in effects.values())
    )
    title = (
        f"Change in wins per 100 games, with plans of up to {data['ladder']['usual_sight']} moves"
    )
    return Chart(title, rows, ticks, changes=True)


def _second_tries(data: Data) -> Chart:
    rows = [
        _row(f"{mode}, {label}", data[source][key])
        for mode, key in _MODES.items()
        for label, source in (("no undo", "hints"), ("can be won", "odds"))
    ]
    return Chart("Wins in 100 games", rows)


def _odds(mode: str, data: Data) -> Chart:
    key = _MODES[mode]
    rows = [
        _row("Can be won", data["odds"][key]),
        _row("A good player wins", data["hints"][key]),
        Row("People win", _PEOPLE[mode]),
    ]
    return Chart(f"{mode}: out of 100 random deals", rows)


CHARTS: Final[dict[str, Callable[[Data], Chart]]] = {
    **{habit: partial(_effect, habit) for habit in _HABITS},
    "habits-together": _habits_together,
    "planning": _planning,
    "ladder-draw-1": partial(_ladder, "Draw 1", "draw1"),
    "ladder-draw-3": partial(_ladder, "Draw 3", "draw3"),
    "ladder-unlimited": partial(_ladder, "Draw 3, unlimited passes", "draw3_unlimited"),
    "spending": partial(
        _departures,
        "draw1",
        {"eager_stock": "Playing every stock card that fits", "eager_up": "Sending every card up"},
    ),
    "spending-draw-3": partial(
        _departures,
        "draw3",
        {"counting": "Counting first", "sparing": "Skipping step 3 until the last pass"},
    ),
    "second-tries": _second_tries,
    "odds-draw-1": partial(_odds, "Draw 1"),
    "odds-draw-3": partial(_odds, "Draw 3"),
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
        sign = "+" if chart.changes and per_100 else ""
        return f"{per_100:{sign}.{digits}f}".replace("-", "−")

    def span(kind: str, *per_100: float, text: str = "") -> str:
        first, last = chart.ticks[0], chart.ticks[-1]
        left, right = ((end - first) / (last - first) for end in (min(per_100), max(per_100)))
        place = f"left:{left:.2%};width:{right - left:.2%}"
        return f'<span class="chart-{kind}" style="{place}">{text}</span>'

    grid = "".join(span("grid" if tick else "zero", tick) for tick in chart.ticks)
    rows = []
    for row in chart.rows:
        label = escape(f"{row.label}: {row.finding}" if row.finding else row.label)
        figures = f"<b>{number(100 * row.value)}</b>"
        marks = span("bar", 0, 100 * row.value)
        if row.interval:
            low, high = (100 * end for end in row.interval)
            figures += f" <small>({number(low)} to {number(high)})</small>"
            marks += span("interval", low, high)
        rows.append(
            f'<li data-finding="{escape(row.finding)}"><span>{label}</span> <span>{figures}</span>'
            f'<span class="chart-track" aria-hidden="true">{grid}{marks}</span></li>'
        )
    axis = "".join(span("tick", tick, text=number(tick, 0)) for tick in chart.ticks)
    return (
        f'<figure class="chart" data-search-exclude><figcaption>{escape(chart.title)}</figcaption>'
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
