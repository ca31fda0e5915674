"""The Puzzles page: its frame, the pieces of the collection, and the first puzzles."""
