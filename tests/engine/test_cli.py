"""The command's output and its errors."""

import json

import pytest

from klondike import Game, Rules
from klondike.cli import main
from klondike.notation import format_deck, format_position
from tests.engine.layouts import VARIANTS, recorded_deals

FIELDS = ["verdict", "moves", "states", "seconds", "draw", "passes"]
ROWS = recorded_deals()
DECKS = f"{ROWS[0]['deck']}\n{ROWS[1]['deck']}\n"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run the command beside a `deals.txt`. Gives the exit code, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(command, content=DECKS):
        data = content.encode() if isinstance(content, str) else content
        (tmp_path / "deals.txt").write_bytes(data)
        with pytest.raises(SystemExit) as ended:
            main(command.split())
        return ended.value.code or 0, *capsys.readouterr()

    return run


def test_a_deal_sent_to_a_program_is_its_deck(run):
    assert run("deal 1") == (0, format_deck(Game.from_number(1).position.cards()) + "\n", "")


@pytest.mark.parametrize("name", ["deck", "position", "pysol", "solvitaire", "shootme", "minimal"])
def test_every_format_that_is_written_can_be_read(run, name):
    _, text, _ = run(f"deal 100000000000000000000 --format {name}")
    assert run(f"convert deals.txt --format {name}", text) == run(f"deal {10**20}")


@pytest.mark.parametrize(
    ("options", "variant"),
    [("", "draw1"), ("--draw 3", "draw3"), ("--draw 3 --passes unlimited", "draw3_unlimited")],
)
def test_json_gives_each_deals_verdict_and_a_line_that_wins(run, options, variant):
    code, output, errors = run(f"solve deals.txt --json --seconds inf {options}")
    assert (code, errors) == (0, "")
    for row, line in zip(ROWS[:2], output.splitlines(), strict=True):
        result = json.loads(line)
        assert list(result) == FIELDS
        assert Rules(result["draw"], result["passes"]) == VARIANTS[variant]
        game = Game.from_deck(row["deck"], VARIANTS[variant])
        game.play_all(result["moves"])
        assert result["verdict"] == row[variant] == ("win" if game.status == "won" else "loss")


@pytest.mark.parametrize("format", ["", "--format board"])
@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ("", ["win", 1, None]),
        ("--draw 3", ["loss", 3, 3]),
        ("--draw 3 --passes 1", ["loss", 3, 1]),
        ("--passes 9", ["win", 1, 9]),
    ],
)
def test_the_rules_go_through_a_pipe_with_the_cards(run, format, options, answer):
    _, dealt, warned = run(f"deal 7 {options} {format}")
    _, converted, warned_again = run("convert deals.txt", dealt)
    assert warned + warned_again == ""
    for text in dealt, converted:
        result = json.loads(run("solve deals.txt --json", text)[1])
        assert [result["verdict"], result["draw"], result["passes"]] == answer


LATE = "v1_d3_p3of3_fKCKDKHTS_tKS-QS......_sJS_w_b1\n"


def test_a_game_under_way_is_converted_whole(run):
    assert run("convert deals.txt", LATE + DECKS) == (0, LATE + DECKS, "")


@pytest.mark.parametrize("name", ["deck", "pysol", "solvitaire", "shootme", "minimal"])
def test_a_format_that_leaves_out_the_rules_says_so_once(run, name):
    code, output, errors = run(f"convert deals.txt --draw 3 --to {name}")
    assert (code, output, "") == run(f"convert deals.txt --to {name}")
    assert errors.startswith("klondike: Line 1: This format leaves out the rules (Draw 3)")
    assert errors.count("\n") == 1
    assert "(Draw 1, one pass)" in run(f"deal 7 --passes 1 --format {name}")[2]


def test_solvitaire_says_that_it_leaves_out_the_pass(run):
    errors = run("convert deals.txt --to solvitaire", LATE)[2]
    assert "though this is pass 3. It does not say that cards have come down" in errors


def test_a_pysol_file_has_the_line_ends_that_klondike_solver_needs(run):
    output = run("deal 1 --format pysol")[1]
    assert output.count("\r\n") == output.count("\n") == 8


def test_shortest_says_whether_the_line_is_proved(run):
    deals = (
        f"v1_d3_p3of3_fKCKDKHTS_tKS-QS......_sJS_w\n{format_position(Game.from_number(10).start)}"
    )
    _, output, _ = run("solve deals.txt --shortest --seconds 0.2 --json", deals)
    assert [json.loads(line)["shortest"] for line in output.splitlines()] == [True, False]
    _, output, _ = run("solve deals.txt --shortest --seconds 0.2", deals)
    assert output.index("4 moves, proved shortest") < output.index("moves, the shortest found")


def test_the_readable_line_can_be_played_as_printed(run):
    _, output, _ = run("solve --deal 1 --draw 3")
    board, line = output.split("Win in")
    assert board.startswith("Deal 1: Draw 3\n")
    assert "   Q♥   (7♥)  (5♦)" in board
    game = Game.from_number(1, VARIANTS["draw3"])
    game.play_all(line.partition("\n")[2])
    assert game.status == "won"


def test_several_deals_end_in_a_summary(run):
    _, output, _ = run("solve deals.txt --draw 3 --passes unlimited")
    assert "Line 2: Draw 3, unlimited passes" in output
    assert "Loss: no line of play wins" in output
    assert output.endswith("\n2 deals: 1 won, 1 lost, 0 unknown.\n")


def test_a_spent_budget_is_unknown_and_no_error(run):
    code, output, _ = run("solve --deal 54 --draw 3 --seconds 0 --json")
    assert (code, json.loads(output)["verdict"]) == (0, "unknown")


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"], ids=ascii)
def test_a_file_reads_the_same_however_it_was_saved(run, encoding, newline):
    text = "# Café\n\n" + DECKS.lower().replace(" ", ",\u00a0")
    assert run("convert deals.txt", text.replace("\n", newline).encode(encoding)) == (0, DECKS, "")


@pytest.mark.parametrize(
    ("command", "content", "message"),
    [
        ("deal 0", "", "“0” is not a deal number"),
        ("deal -5", "", "“-5” is not a deal number"),
        ("solve --deal 101,102,103", "", "is not a deal number, but may be several"),
        ("deal", "", "Missing argument 'NUMBER'"),
        ("deal 1 --format xml", "", "'xml' is not one of"),
        ("shuffle", "", "No such command"),
        ("solve --deal 1 --draw 2", "", "'--draw'"),
        ("solve --deal 1 --passes 0", "", "from 1, or unlimited"),
        ("solve --deal 1 --seconds nan", "", "a time of 0 or more"),
        ("solve --deal 1 --jobs 9999", "", "or all"),
        ("solve deals.txt --deal 1", "", "either FILE or --deal"),
        ("solve missing.txt", "", "Cannot read 'missing.txt'"),
        ("solve .", "", "Cannot read '.'"),
        ("solve deals.txt", "", "There is no deal to read."),
        ("solve deals.txt", "\n" + DECKS[3:], "Line 2: AH is missing."),
        ("solve deals.txt", bytes(range(256)), "Line 1: "),
        ("solve deals.txt", b"AS " * 1_000_000, "Line 1: This line is longer than the limit"),
        (
            "solve deals.txt --draw 3",
            format_position(Game.from_number(1).position),
            "Line 1: This position has its own rules (Draw 1)",
        ),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_bad_input_is_one_clear_line_and_exit_2(run, command, content, message):
    code, output, errors = run(command, content)
    assert (code, output, errors.count("\n")) == (2, "", 1)
    assert message in errors


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_deals_before_a_bad_line_keep_their_results(run, jobs):
    code, output, errors = run(f"solve deals.txt --json --jobs {jobs}", f"{DECKS}AS 1X\n{DECKS}")
    assert (code, len(output.splitlines())) == (2, 2)
    assert errors.startswith("klondike: Line 3: “1X” is not a card")


MIXED = f"1\nGame: 2\n{'AS ' * 30_000}\n{DECKS}AS 1X\n"


@pytest.mark.parametrize("jobs", [1, 2])
def test_keep_going_reports_each_bad_entry_in_its_place(run, jobs):
    code, output, errors = run(f"solve deals.txt --json --keep-going --jobs {jobs}", MIXED)
    results = [json.loads(line) for line in output.splitlines()]
    assert [result.get("line") for result in results] == [None, 2, 3, None, None, 6]
    assert results[-1]["error"].startswith("Line 6: “1X” is not a card")
    assert (code, errors.count("\n")) == (2, 1)
    assert errors.startswith("klondike: 3 entries are bad, and this is the first. Line 2: ")


def test_keep_going_converts_a_bad_entry_to_a_comment(run):
    code, output, _ = run("convert deals.txt --keep-going", MIXED)
    assert (code, [line[0] == "#" for line in output.splitlines()]) == (2, [0, 1, 1, 0, 0, 1])
    assert run("convert deals.txt --keep-going") == (0, DECKS, "")


def test_a_file_that_cannot_be_opened_has_no_line(run):
    assert run("solve missing.txt --keep-going")[2].startswith("klondike: Cannot read")


def test_a_windows_byte_is_read_however_late_it_comes(run):
    content = ("# Plain\n" * 9_000 + f"“{ROWS[0]['deck']}”\n1\xa0234\n").encode("cp1252")
    assert run("convert deals.txt", content)[1] == f"{ROWS[0]['deck']}\n{run('deal 1234')[1]}"


UNKNOWN_CARDS = "v1_d1_p1_f6C8D7H6S_tKSQHJCTD.KCQDJS.KHQCJHTS9H.KDQSJDTC9D..7C8S??-9C.8C7S??-9S_s_w"


def test_unknown_cards_add_fields_to_their_own_lines_only(run):
    code, out, _ = run("solve deals.txt --json", f"{UNKNOWN_CARDS}\n1\n")
    partial, whole = map(json.loads, out.splitlines())
    assert (code, list(whole)) == (0, FIELDS)
    assert list(partial)[:6] == FIELDS
    expected = {"verdict": "unknown", "moves": [], "finding": "each", "sampled": False}
    assert partial.items() >= (expected | {"ways": 2, "won": 2, "lost": 0, "undecided": 0}).items()
    sample = json.loads(run("solve deals.txt --json --ways 1", UNKNOWN_CARDS)[1])
    assert (sample["finding"], sample["sampled"], sample["tried"]) == ("open", True, 1)


def test_an_unknown_card_is_never_printed_as_a_known_one(run):
    _, out, _ = run("solve deals.txt", UNKNOWN_CARDS)
    assert out.count("(??)") == 2
    assert "10♥" not in out
    assert "may have to guess" in " ".join(out.split())
    assert run("convert deals.txt --to position", UNKNOWN_CARDS) == (0, UNKNOWN_CARDS + "\n", "")
