"""The rules that a text gives beside its cards, which then hold for those cards."""

import re
from typing import Final

from klondike.errors import NotationError, quoted
from klondike.messages import say
from klondike.position import Rules

RULES_LABEL: Final = re.compile(
    r"(?:draw|turn) ?([0-9]{1,2})(?:, (unlimited|one|[0-9]{1,18}) pass(?:es)?)?", re.IGNORECASE
)
"""What `Rules.label` writes in English."""
BOARD_HEADING: Final = re.compile(
    r"(?:Deal|Line) [0-9]+: (?P<rules>Draw [^:]*?)(?:, pass (?P<pass>[0-9]{1,18}))?"
)
"""The first line of a board that the command has printed."""

_COUNT: Final = re.compile(r"\s*[0-9]{1,6}\s*")


def parse_rules(draw: str, passes: str = "") -> Rules:
    """The rules that a draw and a limit of passes name. Either may be empty."""
    if not _COUNT.fullmatch(draw or "1"):
        raise NotationError(
            say("The draw must be a number, such as 1 or 3, not {text}.", text=quoted(draw))
        )
    count = int(draw.strip() or "1")
    if not passes:
        return Rules(count)
    if passes.strip().lower() in ("unlimited", "none"):
        return Rules(count, None)
    if not _COUNT.fullmatch(passes):
        raise NotationError(
            say("The passes must be a number or “unlimited”, not {text}.", text=quoted(passes))
        )
    return Rules(count, int(passes.strip()))


def labelled_rules(text: str) -> Rules | None:
    """The rules, if a text is their label and nothing else."""
    label = RULES_LABEL.fullmatch(text.lower())
    return parse_rules(label[1], (label[2] or "").replace("one", "1")) if label else None
