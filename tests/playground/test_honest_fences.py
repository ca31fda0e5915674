"""Claims about cards that the reader cannot see."""

import logging

import markdown
import pytest

from klondike_playground.boards import honesty
from klondike_playground.boards.fence import FenceError
from klondike_playground.boards.honesty import check_unseen_cards
from klondike_playground.boards.reader import read_board
from klondike_playground.errors import BuildError
from tests.support.sites import BuildFailed

# The black 9 to move is the one that hides the 10♥.
GUESS = """\
foundations: 6C 8D 7H 6S
columns: ["KS QH JC TD", "KC QD JS", "KH QC JH TS 9H", "KD QS JD TC 9D", "", "(7C 8S TH) 9C",
  "(8C 7S 8H) 9S"]
task: Choose.
known: 7C 8S 8C 7S
wins: 9C-1
loses:
  9S-1: Bad luck.
"""
# The K♦ turns a card, which the Q♥ can go on if it is the K♠.
KINGS = """\
waste: KC
columns: ["(2H) KD", "", "QH JS"]
goal: KC in tableau and all turned
pitfalls: KD-2
"""
TWINS = 'columns: ["(QC) 9H", "TS", "(TC) 9D"]\ngoal: all turned\npitfalls: 9H-2\n'


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("KLONDIKE_CACHE_DIR", str(tmp_path))


def notices(source):
    return check_unseen_cards(read_board(source))


def comments(source):
    board = read_board(source + "odds: true")
    assert not check_unseen_cards(board)
    return [text for _, text in board.lesson.comments.values()]


def test_a_claim_that_depends_on_unseen_cards_gets_a_notice_at_its_line():
    (wins, wins_line), (loses, loses_line) = notices(GUESS)
    assert wins.startswith("wins: after 9C-1, this holds in 1 of the 2 ways")
    assert loses.startswith("loses: after 9S-1, this holds in 1 of the 2 ways")
    assert (wins_line, loses_line) == (5, 7)


@pytest.mark.parametrize("mended", [GUESS + "reveal: true", GUESS.replace("8C 7S\n", "8C 7S TH\n")])
def test_cards_that_are_shown_or_told_need_no_notice(mended):
    assert not notices(mended)


def test_odds_follow_the_authors_words():
    assert comments(GUESS)[1] == "Bad luck. From here you would lose 50% of the time."


def test_a_claim_about_the_start_has_its_odds_in_the_caption():
    source = GUESS.partition("task")[0] + 'after: 9S-1\nknown: 7C 8S\nloses: ""\ncaption: Lost.\n'
    board = read_board(source + "odds: true")
    check_unseen_cards(board)
    assert board.prompt.startswith("Lost. From here you would lose ")
    assert " of the 6 ways" in notices(source)[0][0]


def test_cards_that_a_line_has_turned_before_its_last_move_are_seen():
    assert not notices(
        GUESS.replace("task: Choose.", "").replace("wins: 9C-1", "").replace("9S-1:", "9S-1 8H-F:")
    )


def test_with_part_of_a_pack_an_unseen_card_may_be_any_other():
    assert " of the 48 ways" in notices(KINGS)[0][0]
    assert " of 100 sampled ways" in notices(TWINS)[0][0]
    assert "out of reach about " in comments(TWINS)[0]
    assert "out of reach 50% of the time" in comments(TWINS + "among: QC TC\n")[0]


def test_a_sample_never_passes_a_claim_but_a_proof_does():
    # Only the 7♦ under the 5♦ would save it, and the sample misses that.
    rare = 'waste: 6C\ncolumns: ["7H", "(3S) 6S", "(QC) 5D"]\ngoal: all turned\npitfalls: 6C-1'
    assert "100 of 100 sampled ways" in notices(rare)[0][0]
    assert not notices('waste: 6C\ncolumns: ["7H", "??*5 6S"]\ngoal: 1 turned\npitfalls: 6C-1')


def test_a_count_outlasts_a_change_of_words(own_cache, monkeypatch):
    before = notices(GUESS)
    monkeypatch.setattr(honesty, "_count", None)
    assert notices(GUESS.replace("Bad luck.", "Pas de chance.")) == before


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("deal: 1\nodds: true", "odds: this needs wins, loses or pitfalls"),
        (KINGS + "known: AS", "known: AS is not in play"),
        (KINGS + "among: pile", "among: “pile” is not a card"),
    ],
)
def test_a_misused_key_is_a_fault(source, cause):
    with pytest.raises(FenceError, match=cause):
        read_board(source)


def test_a_strict_build_fails_unless_the_site_opts_out(make_folder, caplog):
    page = f"# Kings\n\n```klondike\n{KINGS}```\n"
    with caplog.at_level(logging.INFO, "mkdocs.plugins.klondike"):
        make_folder(page, plugins=[{"klondike": {"honest": False}}])
    assert "index.md:7: pitfalls: after KD-2" in caplog.text
    with pytest.raises(BuildFailed, match=r"index\.md:7: pitfalls: after KD-2"):
        make_folder(page)


def test_so_does_the_extension(tmp_path):
    def convert(**more):
        options = {"klondike": {"site_dir": str(tmp_path), **more}}
        page = f"```klondike\n{KINGS}```"
        return markdown.markdown(page, extensions=["klondike"], extension_configs=options)

    assert "<klondike-board" in convert(honest=False)
    with pytest.raises(BuildError, match="pitfalls: after KD-2"):
        convert()
