"""The charts draw what the data files say."""

import re

import pytest

from klondike_site.charts import CHARTS, Chart, Row, chart_html, named_chart, ticks_over
from klondike_site.macros import read_figures
from tests.support.sites import ROOT, BuildFailed, like_our_site
from tools.simple_player import Habit

DOCS = ROOT / "docs"
DATA = read_figures(DOCS)


def marks(html, kind):
    """The left edge and width of each mark of a kind, in hundredths of the track."""
    found = re.findall(rf'chart-{kind}" style="left:(\S+)%;width:(\S+)%"', html)
    return [(float(left), float(width)) for left, width in found]


def test_a_share_is_a_bar_from_zero_with_its_interval():
    html = chart_html(Chart("Wins", [Row("A & B", 0.4, (0.35, 0.45)), Row("Others", 0.1)]))
    assert marks(html, "bar") == [(0, 40), (0, 10)]
    assert marks(html, "interval") == [(35, 10)]
    assert "A &amp; B 40.0 (35.0 to 45.0)" in re.sub("<.*?>", "", html)


def test_a_loss_runs_left_from_zero_and_says_so():
    row = Row("Draw 3", -0.01, (-0.02, -0.0001), "harms")
    html = chart_html(Chart("Extra wins", [row], range(-2, 9, 2), changes=True))
    assert marks(html, "zero") == [(20, 0)]
    assert marks(html, "bar") == [(10, 10)]
    assert "Draw 3: harms −1.0 (−2.0 to −0.01)" in re.sub("<.*?>", "", html)


@pytest.mark.parametrize(("low", "high"), [(0, 0), (0.02, 0.054), (-0.3, -0.001), (-1, 1)])
def test_the_ticks_are_few_and_take_in_the_data_and_zero(low, high):
    ticks = ticks_over(low, high)
    assert ticks[0] <= 100 * low <= 100 * high <= ticks[-1]
    assert 0 in ticks[1:-1]
    assert len(ticks) <= 7


@pytest.mark.parametrize("name", CHARTS)
def test_each_chart_is_used_and_keeps_within_its_axis(name):
    pages = [page.read_text(encoding="utf-8") for page in DOCS.glob("strategy/*.md")]
    assert any(f'chart("{name}")' in page for page in pages)
    html = named_chart(name, DATA)
    assert marks(html, "interval")
    for left, width in marks(html, "bar") + marks(html, "interval"):
        assert 0 <= left <= left + width <= 100


def test_the_habits_share_one_axis_and_each_shows_its_own_figures():
    charts = {habit: CHARTS[habit](DATA) for habit in Habit}
    assert len({chart.ticks for chart in charts.values()}) == 1
    for habit, chart in charts.items():
        modes = DATA["habits"]["modes"].values()
        expected = {mode["rules"]: mode["habits"][habit]["change"] for mode in modes}
        assert {row.label: row.value for row in chart.rows} == expected


def test_draw_3_means_three_passes():
    can_be_won, good_player, _ = CHARTS["odds-draw-3"](DATA).rows
    assert can_be_won.value == DATA["odds"]["draw3"]["share"]
    assert good_player.value == DATA["hints"]["draw3"]["share"]


def test_an_unknown_chart_or_missing_data_fails_the_build(make_folder):
    page = "---\nrender_macros: true\n---\n{{ chart('%s') }}"
    with pytest.raises(BuildFailed, match=r"(?s)page\.md.*There is no chart “dug”"):
        make_folder({"page.md": page % "dug"}, **like_our_site())
    with pytest.raises(BuildFailed, match="finds no 'habits'"):
        make_folder({"page.md": page % "dig"}, **like_our_site())
