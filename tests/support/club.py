"""Doing what the page "Make it yours" says, with its own snippets."""

import re
import shutil

from tests.support.sites import ROOT

MANUAL = (ROOT / "docs/reference/make-it-yours.md").read_text(encoding="utf-8")


def snippets(language):
    return [text for _, text in re.findall(rf"(?ms)^(`+){language}\n(.*?)^\1$", MANUAL)]


def edited(config):
    """Each line takes the place of the one that starts like it, or is a new item of a list."""
    [dropped] = re.findall(r"delete the line with `(.+?)`", MANUAL)
    [unwanted] = [line for line in config.splitlines() if dropped in line]
    lines = [line for line in config.splitlines() if line != unwanted]
    for line in "".join(snippets("yaml")).splitlines():
        start = line.partition(":")[0] + ":"
        if found := [at for at, old in enumerate(lines) if old.startswith(start)]:
            [place] = found
            lines[place] = line
        else:
            assert start.lstrip().startswith("- "), f"mkdocs.yml has no {start}"
            lines.insert(place + 1, line)
    return "\n".join(lines)


def follow(clone):
    config = clone / "mkdocs.yml"
    config.write_text(edited(config.read_text(encoding="utf-8")), encoding="utf-8")
    [logo] = re.findall(r"logo: (.+)", MANUAL)
    shutil.copy(ROOT / "docs/assets/icon-512.png", clone / "docs" / logo)
    [page] = re.findall(r"Create `(.+?)`", MANUAL)
    (clone / page).write_text("\n".join(snippets("markdown")), encoding="utf-8")
