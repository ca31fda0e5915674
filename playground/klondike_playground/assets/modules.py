"""What each script imports, and keeping the scripts that pages share in a few files."""

import posixpath
import re
from collections.abc import Mapping
from typing import Final

_STATIC_IMPORT: Final = re.compile(rb"""(?:\bfrom|\bimport)\s*["'](\.[^"']+\.js)["']""")
_LATER_IMPORT: Final = re.compile(rb"""\bimport\("(\.[^"]+\.js)"\)(?!\.[A-Z])""")
# Each group brings what it imports, less what belongs to the groups above it.
_GROUPS: Final[tuple[tuple[str, ...], ...]] = (
    ("session/element.js", "store/settings.js", "store/days.js"),
    (
        *("board/table.js", "board/buttons.js", "board/tray.js", "board/plan.js"),
        *("session/session.js", "session/replies.js", "session/status.js"),
        *("session/stepper.js", "session/hint.js"),
    ),
    ("game/arrival.js", "game/dialog.js", "game/clock-text.js"),
    ("store/saved-games.js", "store/vegas.js", "game/game-name.js"),
    ("game/frame.js", "game/menus.js"),
    ("game/whole-game.js", "game/scoreboard.js"),
)


def needed_by(scripts: Mapping[str, bytes], *entries: str) -> list[str]:
    """Some modules, and what they import before they can run."""
    needed = list(entries)
    for name in needed:
        for path in _imported(name, scripts, _STATIC_IMPORT):
            if path not in needed:
                needed.append(path)
    return needed


def grouped(scripts: Mapping[str, bytes], entries: list[str]) -> dict[str, bytes]:
    """The scripts, with each entry importing the whole of every group that it has a part of.

    esbuild makes a file for each set of entries that share a module. Play would need thirty,
    which a slow link brings a few at a time.
    """
    later = {path for name in scripts for path in _imported(name, scripts, _LATER_IMPORT)}
    owned, taken = [], set[str]()
    for group in _GROUPS:
        owned.append(set(needed_by(scripts, *group)) - taken)
        taken |= owned[-1]
    changed = dict(scripts)
    for entry in {*entries, *later}:
        for group, members in zip(_GROUPS[::-1], owned[::-1], strict=True):
            if members.intersection(needed_by(changed, entry)):
                paths = (posixpath.relpath(name, posixpath.dirname(entry)) for name in group)
                changed[entry] += "".join(f'\nimport "./{path}";' for path in paths).encode()
    return changed


def _imported(name: str, scripts: Mapping[str, bytes], kind: re.Pattern[bytes]) -> list[str]:
    folder = posixpath.dirname(name)
    paths = (posixpath.join(folder, found.decode()) for found in kind.findall(scripts[name]))
    return [path for path in map(posixpath.normpath, paths) if path in scripts]
