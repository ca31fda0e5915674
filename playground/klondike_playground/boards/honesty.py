"""A claim about cards that the reader cannot see holds however they lie, or says how often."""

from klondike import Card, Game, PartialPosition, Position
from klondike.messages import say, say_count, sentences
from klondike.notation import format_position
from klondike_playground.boards.board import Board, Claim
from klondike_playground.boards.tallies import Tally, tally


def hold_to_account(board: Board) -> list[tuple[str, int]]:
    """On a board with `odds`, add them to each claim that needs them. On any other, return a
    notice of each such claim, with its line in the fence."""
    notices = []
    # Two lines that end in one position share a comment.
    comments = dict(board.lesson.comments)
    for claim in board.claims:
        game = Game(board.lesson.start)
        game.play_all(claim.moves)
        partial = as_seen(board, game)
        if not partial.places or (found := tally(board, claim, partial)).always:
            continue
        if not board.odds:
            notices.append((_notice(claim, found), claim.line))
        elif claim.moves:
            tone, text = comments[key := format_position(game.position)]
            board.lesson.comments[key] = tone, sentences(text, _odds(claim, found))
        else:
            board.prompt = sentences(board.prompt, _odds(claim, found))
    return notices


def as_seen(board: Board, game: Game) -> PartialPosition:
    """Where a line ends, with only the cards that the reader knew on choosing its last move."""
    if board.lesson.reveal:
        return PartialPosition(game.position)
    seen = {card for position in game.positions[:-1] or [game.start] for card in _showing(position)}
    return PartialPosition.hiding(game.position, set(game.start.cards()) - seen - board.known)


def _showing(position: Position) -> list[Card]:
    face_down = [card for hidden, _ in position.columns for card in hidden]
    buried = position.waste[: -min(3, position.rules.draw)]
    return [card for card in position.cards() if card not in (*face_down, *position.stock, *buried)]


def _notice(claim: Claim, found: Tally) -> str:
    where = f"after {' '.join(claim.moves)}" if claim.moves else "at the start"
    ways = f"the {found.ways:,}" if found.tried == found.ways else f"{found.tried:,} sampled"
    undecided = f" ({found.undecided:,} undecided)" * bool(found.undecided)
    unproved = "" if found.failed else ", but is not proved for all"
    return (
        f"{claim.key}: {where}, this holds in {found.held:,} of {ways} ways that the unseen cards "
        f"might lie{undecided}{unproved}. Add “odds: true” to say so, “reveal: true” to show the "
        "cards, or “known” for those that the page tells."
    )


def _odds(claim: Claim, found: Tally) -> str:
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
