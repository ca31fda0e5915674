"""From a request's record to a game, without replaying what the last request already played."""

from klondike import Game, Position


class Replayer:
    """A disposable cache of the last game. Replies never depend on what it holds."""

    def __init__(self) -> None:
        self._game: Game | None = None
        self._played: list[str] = []

    def game(self, start: Position, moves: list[str]) -> Game:
        """The game after `moves`. It is lent only until the next call, and must not be changed."""
        if self._game is None or self._game.start != start:
            self._game, self._played = Game(start), []
        game, played = self._game, self._played
        while played != moves[: len(played)]:
            game.undo()
            played.pop()
        for move in moves[len(played) :]:
            game.play(move)
            played.append(move)
        return game
