"""Loads `klondike_site` for each build, so that `mkdocs serve` follows edits to it.

MkDocs loads a hook only once, and leaves its folder off the path. The work is in `events.py`.
"""

import sys
from importlib import import_module
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority

_serving = False


def on_startup(*, command: str, dirty: bool) -> None:
    global _serving
    _serving = command == "serve"


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    if (folder := str(Path(__file__).parent)) not in sys.path:
        sys.path.insert(0, folder)
    # Each language is built in turn, from the same configuration.
    if _serving and "klondike_site" not in config.plugins:
        for name in [name for name in sys.modules if name.startswith("klondike_site")]:
            del sys.modules[name]
        # Show a macro's fault in its page, and go on serving.
        config.plugins["macros"].config["on_error_fail"] = False
        import_module("klondike_site.serving").set_aside(config)
    import_module("klondike_site.languages").configure(config)


def on_pre_build(config: MkDocsConfig) -> None:
    if "klondike_site" not in config.plugins:
        config.plugins["klondike_site"] = import_module("klondike_site.events")  # type: ignore[assignment]
