"""The manual, the linters and the styles all keep to the one list of oldest browsers."""

import re
import subprocess

import pytest

from klondike_playground.assets.node import find_program
from tests.support.sites import ROOT

PLAYGROUND = ROOT / "playground"
STYLES = "\n".join(
    path.read_text(encoding="utf-8")
    for folder in (PLAYGROUND / "klondike_playground", ROOT / "docs")
    for path in folder.rglob("*.css")
)


def test_the_manual_gives_the_listed_versions():
    manual = (ROOT / "docs/reference/hosting.md").read_text(encoding="utf-8")
    stated = dict(re.findall(r"(?m)^\| (\w+) \| ([\d.]+) \|$", manual.lower()))
    listed = (PLAYGROUND / ".browserslistrc").read_text(encoding="utf-8")
    oldest = dict(re.findall(r"(?m)^(\w+) >= ([\d.]+)$", listed))
    assert stated | {"ios_saf": stated["safari"]} == oldest


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        (
            "eslint --stdin --stdin-filename klondike_playground/web/new.js",
            [
                "document.body.role;",
                "document.body.ariaLive;",
                "document.body.hidePopover();",
                "[].toSorted();",
                "AbortSignal.any([]);",
                "Promise.withResolvers();",
                "requestIdleCallback(close);",
            ],
        ),
        (
            "stylelint --formatter unix --stdin-filename klondike_playground/web/new.css",
            ["a:popover-open { top: 0 }", "a { field-sizing: content }", "a { & b { top: 0 } }"],
        ),
    ],
    ids=["scripts", "styles"],
)
def test_the_linters_refuse_what_is_too_new(command, lines):
    result = subprocess.run(
        [find_program("npx"), "--no", "--", *command.split()],
        cwd=PLAYGROUND,
        input="\n".join(lines),
        capture_output=True,
        encoding="utf-8",
    )
    said = result.stdout + result.stderr
    refused = {int(line) for line in re.findall(r"(?m)(?:^ +|\.css:)(\d+):\d+", said)}
    assert refused == set(range(1, len(lines) + 1)), said


@pytest.mark.parametrize(
    ("newer", "fallback"),
    [
        (r" (mask[\w-]*|print-color-adjust|user-select|backdrop-filter)(: .*;)", r" -webkit-\1\2"),
        (r' (content: .*) / ".*";', r" \1;"),
    ],
    ids=["prefix", "alternative text"],
)
def test_what_the_linter_lets_pass_follows_its_fallback(newer, fallback):
    uses = list(re.finditer(newer, STYLES))
    assert uses
    for use in uses:
        assert STYLES[: use.start()].rstrip().endswith(use.expand(fallback)), use[0]
