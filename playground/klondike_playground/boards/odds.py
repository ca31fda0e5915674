"""How often a claim holds, in words."""

from klondike.messages import say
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
    percent = round(100 * found.held / found.tried)
    # Rounding must not turn a rare case into a certainty.
    percent = min(99, max(1, percent)) if 0 < found.held < found.tried else percent
    if found.undecided:
        share = say("at least {percent}%", percent=100 * found.held // found.tried)
    elif found.tried < found.ways:
        share = say("about {percent}%", percent=percent)
    else:
        share = say("{percent}%", percent=percent)
    return {
        "wins": say("From here you could win {share} of the time.", share=share),
        "loses": say("From here you would lose {share} of the time.", share=share),
        "pitfalls": say("That puts the goal out of reach {share} of the time.", share=share),
    }[claim.key]
