"""How often a claim holds, in words."""

from klondike.messages import say, say_count, sentences
from klondike.prospects.proofs import Tally
from klondike_playground.boards.board import Claim


def notice(claim: Claim, found: Tally) -> str:
    """For the author, of a claim that depends on unseen cards."""
    where = f"after {' '.join(claim.moves)}" if claim.moves else "at the start"
    ways = f"the {found.ways:,}" if found.tried == found.ways else f"{found.tried:,} sampled"
    undecided = f" ({found.undecided:,} undecided)" * bool(found.undecided)
    unproved = "" if found.failed else ", but is not proved for all"
    return (
        f"{claim.key}: {where}, this holds in {found.held:,} of {ways} ways that the unseen cards "
        f"might lie{undecided}{unproved}. Add “odds: true” to say so, “reveal: true” to show the "
        "cards, or “known” for those that the page tells."
    )


def odds(claim: Claim, found: Tally) -> str:
    """For the reader, on a board with `odds`."""
    counts = {"held": found.held, "ways": found.tried}
    if found.tried == found.ways:
        told = {
            "wins": say(
                "You could win in {held} of the {ways} ways that the hidden cards might have lain.",
                **counts,
            ),
            "loses": say(
                "You would lose in {held} of the {ways} ways that the hidden cards might "
                "have lain.",
                **counts,
            ),
            "pitfalls": say(
                "The goal would be out of reach in {held} of the {ways} ways that the hidden "
                "cards might have lain.",
                **counts,
            ),
        }[claim.key]
    else:
        told = {
            "wins": say(
                "You could win in {held} of {ways} sampled ways that the hidden cards might "
                "have lain.",
                **counts,
            ),
            "loses": say(
                "You would lose in {held} of {ways} sampled ways that the hidden cards might "
                "have lain.",
                **counts,
            ),
            "pitfalls": say(
                "The goal would be out of reach in {held} of {ways} sampled ways that the "
                "hidden cards might have lain.",
                **counts,
            ),
        }[claim.key]
    if not found.undecided:
        return told
    more = say_count(
        "One more could not be decided.", "{count} more could not be decided.", found.undecided
    )
    return sentences(told, more)
