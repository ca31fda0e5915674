"""The boards that hold a whole game: Play, Analyse and the embedded board."""
