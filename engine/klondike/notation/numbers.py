"""A line that gives a deal by its number."""

import re
from itertools import pairwise

from klondike.deals.shuffles import parse_deal_number
from klondike.errors import NotationError, quoted


def parse_number_line(text: str) -> int:
    """Read one deal number, where a list of several could stand too."""
    if _may_be_a_list(text):
        raise NotationError(
            f"{quoted(text)} may be several deal numbers: give each a line of its own, "
            "or write one number with nothing between its digits."
        )
    return parse_deal_number(text)


def _may_be_a_list(text: str) -> bool:
    if not re.fullmatch(r"[1-9][0-9]{0,20}([ \t,;|\"']+[1-9][0-9]{0,20})+", text):
        return False
    if re.fullmatch(r"[0-9]{1,3}(,[0-9]{3})+", text):
        # Commas mark thousands, unless the groups count up as a list of deals does.
        return all(int(before) + 1 == int(after) for before, after in pairwise(text.split(",")))
    return not re.fullmatch("[0-9]{1,2} [0-9]{3}", text)
