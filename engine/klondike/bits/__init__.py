"""What the solver and the coach share: sets of cards, stops in the talon, and safe cards."""
