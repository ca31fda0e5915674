"""Puts the bundled scripts into the wheel, so that an installed package needs no bundler."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleScripts(BuildHookInterface):
    """An editable install only gets its npm packages here, and bundles as it builds a site."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(self.root, "playground")))
        from klondike_playground.assets.scripts import IN_WHEEL, PROJECT, bundle

        self._scratch = tempfile.TemporaryDirectory()
        made = Path(self._scratch.name, IN_WHEEL.name)
        made.write_bytes(bundle(PROJECT))
        if version != "editable":
            build_data["force_include"][str(made)] = IN_WHEEL.relative_to(PROJECT).as_posix()
