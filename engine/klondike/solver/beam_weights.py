"""The weights of `beam.py`. Written by `dev.py make beam_weights`."""

FITTED = {
    "tap_left": 244,
    "tap_made": 270,
    "card_beneath": 114,
    "blocked_card": 80,
    "talon_place": 3,
    "card_home": -20,
}
