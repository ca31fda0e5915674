"""The variants that have a name: their rules, their scoring and their stored ids."""

from typing import Final, NamedTuple

from klondike.position import DRAW_1, DRAW_3, Rules


class Variant(NamedTuple):
    """A way to play that has its own deals and statistics."""

    id: str
    """Saves and shipped data hold this, so it never changes."""
    rules: Rules
    win_bonus: int
    """What a win adds to the standard score."""

    @property
    def name(self) -> str:
        """What a player calls it."""
        return self.rules.label


MODES: Final = (Variant("draw1", DRAW_1, 250), Variant("draw3", DRAW_3, 750))
"""The two that the site teaches, the default first."""

VARIANTS: Final = {
    variant.id: variant
    for variant in (
        *MODES,
        Variant("draw3_unlimited", Rules(draw=3, passes=None), 750),
        Variant("draw1_1pass", Rules(draw=1, passes=1), 250),
    )
}
"""By id, the two modes first."""

DAILY_VARIANTS: Final = (*MODES, VARIANTS["draw3_unlimited"])
"""Those that have a deal of the day."""


def variant_of(rules: Rules) -> Variant | None:
    """The variant with just these rules, if there is one."""
    return next((variant for variant in VARIANTS.values() if variant.rules == rules), None)


def scored_as(rules: Rules) -> Variant:
    """The variant whose scoring applies: these rules' own, or else the mode nearest in its draw."""
    return variant_of(rules) or VARIANTS["draw3" if rules.draw >= 3 else "draw1"]
