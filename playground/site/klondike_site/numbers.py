"""Figures as the language being written has them: 90.5% of 5,000, or 90,5 % of 5 000."""

from decimal import Decimal

from babel import Locale
from babel.numbers import format_decimal, format_percent

from klondike.messages import say_in
from klondike_playground.boards.language import current_catalogue, translated


def _locale() -> Locale:
    return Locale.parse(current_catalogue().language, sep="-")


def number(value: float, digits: int = 0) -> str:
    """To so many decimal places, with its thousands parted."""
    return format_decimal(Decimal(f"{value:.{digits}f}"), f"#,##0.{'0' * digits}", _locale())


def percent(share: float, digits: int = 1) -> str:
    """A share of 1, to so many decimal places."""
    pattern = _locale().percent_formats[None].pattern.replace("0", f"0.{'0' * digits}")
    return format_percent(Decimal(f"{100 * share:.{digits}f}") / 100, pattern, _locale())


def between(low: str, high: str) -> str:
    """An interval's ends, in brackets."""
    return translated(say_in("figure", "({low} to {high})", low=low, high=high))


def interval(found: dict[str, float]) -> str:
    """A measurement's interval, per 100, on one line."""
    ends = (number(100 * found[end], 1) for end in ("low", "high"))
    return between(*ends).replace(" ", "\N{NO-BREAK SPACE}")
