"""What each count of `judgement.counts` is worth, at each stage of each kind of game."""

from enum import Enum, auto
from typing import Final


class Stage(Enum):
    """The columns of `WEIGHTS`."""

    FREE_TALON = auto()
    """Draw 1 with unlimited passes."""
    UNLIMITED = auto()
    """Any other draw, with passes to spare."""
    TWO_RECYCLES = auto()
    ONE_RECYCLE = auto()
    LAST_PASS = auto()


# In ten-thousandths of the log odds of winning. They are fitted together by self-play
# (`dev.py make hint_weights`), so one means little without the others.
# Roots are counted in hundredths. A host is a card to lie on, and an anchor heads a run.
# fmt: off
WEIGHTS: Final = {
    "stage":                           ( 16337,  16942,  -6555,  -2899,   6868),
    "face-down cards":                 (  3231,    662,    370,    578,   1446),
    "root of face-down cards":         (  -278,   -108,    -41,    -19,    -50),
    "cards turned by the line":        (  6215,   5452,   2658,   6985,   8346),
    "squares of column depths":        (  -342,   -247,   -280,   -345,   -443),
    "columns with face-down cards":    (  4998,   2717,    275,   1512,   3195),
    "empty columns":                   (    66,  -2535,   -405,  -2615,    744),
    "a King is waiting for one":       ( -2158,  -2022,  -1004,    -56,  -3658),
    "runs with nothing under them":    (  3237,   2594,   1175,   2647,   4162),
    "Kings heading a column":          (  1323,   -318,  -1193,  -1228,   -476),
    "cards home":                      (   722,    761,   1146,   1040,    639),
    "spread of the foundations":       (  -721,   -456,   -210,   -589,   -273),
    "talon cards":                     (   275,   1473,  -1897,  -1359,  -1701),
    "root of talon cards":             (    29,   -100,    105,     16,    -38),
    "talon cards up to 4":             (   125,    369,    712,    221,    395),
    "talon cards from 10":             (   -80,   -287,   -758,  -1026,  -1354),
    "percent of unknown with a place": (   157,    101,     51,     41,     30),
    "unknown that could go up":        (  -774,   -600,    173,   -744,   -313),
    "unknown up to 4":                 (    64,     26,    536,   -251,    -66),
    "unknown from 10 with no place":   (  -332,   -578,   -529,   -784,   -980),
    "unknown with one host left":      ( -1073,   -969,    -14,  -1202,  -2039),
    "anchors that can move now":       ( -1361,  -1470,   -317,  -1553,  -1747),
    "anchors with a place":            (  2275,   1105,    614,    508,    312),
    "anchors that could go up":        (   791,    927,    828,      9,   -540),
    "cards under hostless anchors":    (  -693,   -309,     55,    -71,    -64),
    "anchors with one host left":      (    89,    304,   -942,    175,   -462),
    "cards under high anchors":        (  -109,    -86,    -31,   -104,   -164),
    "playable this pass":              (     0,    259,  -1895,    849,   1694),
    "playable next pass":              (     0,   1553,   1589,   1565,      0),
    "nearly playable this pass":       (     0,    659,    500,    560,   1551),
    "nearly playable next pass":       (     0,    122,    899,    970,      0),
    "cards in the waste":              (     0,   3473,  -1259,   -645,  -1823),
    "stock cards never seen":          (     0,      0,   -238,      0,      0),
}
# fmt: on
