"""How a build speaks of what goes wrong."""

import logging

# MkDocs shows only loggers under its own name, and counts their warnings for `--strict`.
log = logging.getLogger("mkdocs.plugins.klondike")


class BuildError(Exception):
    """The build cannot go on. The message names the cause, and the remedy if there is one."""
