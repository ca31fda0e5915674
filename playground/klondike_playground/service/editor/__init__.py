"""The editor: drafts, and a game that is played along."""
