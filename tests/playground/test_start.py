"""The first lessons are short, and the first game is won by doing as the coach points."""

import json
import re
from html import unescape

import pytest
from mkdocs.exceptions import PluginError

from klondike import DRAW_1, Game, Move
from klondike.coach import caution
from klondike.deals.grades import Grade, graded_numbers
from klondike.notation import format_position
from klondike_playground.boards.pages.first_game import first_number
from klondike_playground.service.coach.guide import TIMES_SHOWN, Kind, kind_of, plain_moves
from klondike_playground.service.requests import handle
from klondike_site.markup import pieces
from klondike_site.sections import folded
from tests.support.site_boards import boards_on
from tests.support.sites import ROOT


def guide(game):
    request = {"start": format_position(game.start), "moves": " ".join(map(str, game.moves))}
    *_, last = handle(json.dumps({"do": "guide", **request}))
    return json.loads(last)["reply"]


@pytest.fixture(scope="module")
def guided():
    """The first game, by one who follows the coach and else plays what catches the eye."""
    game, replies = Game.from_number(first_number()), []
    while not game.can_finish:
        assert len(game.moves) < 200
        replies.append(reply := guide(game))
        move = reply.get("move") or next(plain_moves(game.position))
        assert caution(game, move) is None
        game.play(move)
    return game, replies


def test_at_most_300_words_come_before_the_first_game(site_folder):
    page = (site_folder / "start/index.html").read_text(encoding="utf-8")
    article = page[page.index("<article") : page.index("</article>")]
    unseen = r"<(button|p)\b[^>]* hidden.*?</\1>|<noscript>.*?</noscript>|<a class=.kd-edit.*?</a>"
    shown = [piece.html for piece in pieces(re.sub(unseen, "", article)) if piece.is_text]
    prompts = re.findall(r'data-prompt="([^"]+)"', article)
    praise = [f"Well done! {board.success}" for board in boards_on("start/index.md").values()]
    words = re.findall(r"\w[\w'-]*", unescape(" ".join([*shown, *prompts, *praise])))
    assert len(praise) == 7
    assert 150 < len(words) <= 300


def test_the_lessons_lead_to_an_easy_deal(site_folder):
    page = (site_folder / "start/index.html").read_text(encoding="utf-8")
    [number] = re.findall(r"play/\?deal=(\d+)", page)
    assert int(number) == first_number()
    assert int(number) in graded_numbers(DRAW_1, Grade.EASY)


def test_the_stock_lesson_never_runs_out_of_cards_without_its_four_on_top():
    stock = list(boards_on("start/index.md").values())[-1].lesson.start.stock
    assert stock[-1].code == "4H"


def test_the_home_pages_board_is_the_first_game_too():
    [board] = boards_on("index.md").values()
    assert board.lesson.start == Game.from_number(first_number()).start


def test_every_kind_of_move_is_pointed_at_when_it_first_comes_up(guided):
    game, replies = guided
    made = list(map(kind_of, game.positions, game.moves))
    assert set(made) == set(Kind)
    for kind in Kind:
        assert replies[made.index(kind)]["isKnown"] is False
    assert replies[[at for at, kind in enumerate(made) if kind is Kind.STOCK][TIMES_SHOWN]][
        "isKnown"
    ]


def test_after_the_first_pass_the_coach_falls_quiet_until_the_game_can_be_finished(guided):
    game, replies = guided
    made = list(map(kind_of, game.positions, game.moves))
    farewell = made.index(Kind.RECYCLE) + 1
    assert all("move" in reply for reply in replies[:farewell])
    assert replies[farewell]["text"].startswith("Now it is up to you.")
    for at, reply in enumerate(replies[farewell + 1 :], farewell + 1):
        assert bool(reply) == (made[at] not in made[:at])
    assert "Finish game" in guide(game)["text"]


def test_a_pointer_names_the_card_to_tap_and_the_one_that_takes_it(guided):
    game, replies = guided
    for position, reply in zip(game.positions, replies, strict=False):
        move = Move.parse(reply.get("move", "draw"))
        hosts = position.face_up(move.pile)[-1:] if move.to.isdigit() else ()
        named = re.findall(r"\w+[♣♦♥♠]", reply.get("text", ""))
        assert named == [card.label for card in (move.card, *hosts) if card]


def test_the_path_asks_for_the_stages_of_practice_before_draw_3():
    source = (ROOT / "playground/klondike_playground/web/store/path.js").read_text(encoding="utf-8")
    stages = ("first-moves", "choices", "kings", "foundations")
    sizes = [len(boards_on(f"practice/{name}.md")) for name in stages]
    assert f"practice: {sum(sizes[1:])}," in source
    [first] = re.findall(r"FIRST_STAGE = \[(.*)\];", source)
    assert len(first.split(",")) == sizes[0]


def test_a_fold_ends_at_the_next_heading_of_its_rank_and_needs_a_heading():
    html = '<h2 id="a">A</h2>1<h3 id="b">B</h3>2<h2 id="c">C</h2>3'
    fold = '<details class="kd-fold"><summary>{}</summary>{}</details>'.format
    assert folded(html, ["c", "b"], "a.md") == (
        '<h2 id="a">A</h2>1' + fold('<h3 id="b">B</h3>', 2) + fold('<h2 id="c">C</h2>', 3)
    )
    with pytest.raises(PluginError, match="“d” is folded"):
        folded(html, ["d"], "a.md")
