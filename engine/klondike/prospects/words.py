"""The prospects, in sentences."""

from klondike.messages import say, say_count, sentences
from klondike.prospects.answer import Finding, Prospects


def in_words(found: Prospects) -> str:
    """The answer to “Can I still win?”."""
    if found.finding is Finding.SURE:
        return say("Certainly. You can win however the unknown cards lie, with no need to guess.")
    if found.finding is Finding.LOST:
        return say("Certainly not. No line wins, however the unknown cards lie.")
    if not found.tried:
        return _chance(found.chance)
    if found.ways == 1:
        return sentences(
            say("Could not tell. The solver found neither a win nor proof that there is none."),
            _chance(found.chance),
        )
    return sentences(*_counts(found), _chance(found.chance))


def _counts(found: Prospects) -> list[str]:
    if found.finding is Finding.EACH:
        return [
            say(
                "Seeing every card, the solver won all {ways:,} ways that the unknown cards might "
                "lie. It found no one plan for them all, so you may have to guess.",
                ways=found.ways,
            )
        ]
    if found.tried == found.ways:
        told: list[str] = [
            say(
                "Seeing every card, the solver won {won:,} of all {ways:,} ways that the unknown "
                "cards might lie.",
                won=found.won,
                ways=found.ways,
            )
        ]
    else:
        told = [
            say_count(
                "Seeing every card, the solver won {won:,} in a sample of one way that the unknown "
                "cards might lie.",
                "Seeing every card, the solver won {won:,} in a sample of {count} ways that the "
                "unknown cards might lie.",
                found.tried,
                won=found.won,
            )
        ]
    if found.undecided:
        told.append(
            say_count(
                "It could not decide one of them.",
                "It could not decide {count} of them.",
                found.undecided,
            )
        )
    elif found.tried in (found.won, found.lost):
        told.append(say("A sample is not a proof."))
    return told


def _chance(chance: float) -> str:
    percent = round(100 * chance)
    if percent < 1:
        return say("Without seeing the cards, your chance is under 1%.")
    if percent > 99:
        return say("Without seeing the cards, your chance is over 99%.")
    return say("Without seeing the cards, your chance is about {percent}%.", percent=percent)
