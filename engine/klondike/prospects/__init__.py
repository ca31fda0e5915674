"""Whether a game can be won when some of its cards are unknown."""

from klondike.prospects.answer import Finding, Prospects, prospecting, prospects

__all__ = ["Finding", "Prospects", "prospecting", "prospects"]
