import pytest

from tools import measuring


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.setattr(measuring, "CACHE", tmp_path)


def test_an_interrupted_map_resumes_and_survives_a_torn_record(tmp_path):
    def interrupted(item):
        if item == 3:
            raise KeyboardInterrupt
        return "first"

    with pytest.raises(KeyboardInterrupt):
        measuring.resumable_map("run", interrupted, [1, 2, 3, 4])
    with (tmp_path / "run.jsonl").open("a") as log:
        log.write('\n["3", "fi')
    expected = ["first", "first", "3", "4"]
    assert measuring.resumable_map("run", str, [1, 2, 3, 4]) == expected
    assert measuring.resumable_map("run", abs, [1, 2, 3, 4]) == expected
    assert measuring.resumable_map("run", abs, [1, 2], fresh=True) == [1, 2]


def test_a_parallel_map_keeps_the_order():
    assert measuring.resumable_map("run", abs, range(0, -40, -1), jobs=2) == list(range(40))


def test_wilson_interval():
    assert measuring.wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert measuring.wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_percentile():
    assert [measuring.percentile([4, 1, 3, 2], share) for share in (0, 0.5, 0.9)] == [1, 2, 4]


@pytest.mark.parametrize("tool", ["catalogue", "playing", "puzzle_finding"])
def test_a_run_starts_again_when_the_rules_change(tool):
    sources = measuring.sources_of(measuring.ROOT / "playground" / "tools" / f"{tool}.py")
    assert {measuring.ENGINE / name for name in ("rules.py", "talon.py")} <= set(sources)
    assert tool != "playing" or measuring.ENGINE / "coach/weights/draw1.bin" in sources


def test_a_fingerprint_follows_imports(tmp_path, monkeypatch):
    monkeypatch.setattr(measuring, "ROOT", tmp_path)
    (script := tmp_path / "script.py").write_text("import helper")
    (tmp_path / "helper.py").write_text("LIMIT = 1")
    before = measuring.fingerprint(script)
    (tmp_path / "helper.py").write_text("LIMIT = 2")
    assert measuring.fingerprint(script) != before


def test_a_benchmarks_fingerprint_covers_the_tests_players():
    sources = measuring.sources_of(measuring.ROOT / "tests/benchmarks/annotation.py")
    assert measuring.ROOT / "tests/support/players.py" in sources
