// What a saved game came to. Every screen asks here, so that none can tell it differently.

/** @typedef {import("./game-record.js").SavedGame} SavedGame */
/** @typedef {import("./game-record.js").Win} Win */
/**
 * A won game has the figures of its first win, and any other those of the moment.
 * @typedef {Win & {outcome: "won" | "unwon" | "solver" | "damaged", vegas?: number}} Result
 */

/** @param {SavedGame} game */
const figuresNow = ({ seconds, moves }) => ({ seconds: Math.floor(seconds), moves: moves ? moves.split(" ").length : 0 });

/**
 * A game's first win, which nothing takes back, or else the one that Finish game offers.
 * @param {SavedGame} game
 * @returns {{at: number, win: Win} | undefined}
 */
export function winOf(game) {
  const { won, counted, solver, state, finish, movedAt } = game;
  const first = won ?? counted;
  if (first?.win) return { at: first.at, win: first.win };
  if (solver || state === "damaged") return undefined;
  if (state === "won") return { at: movedAt, win: figuresNow(game) };
  if (!finish) return undefined;
  const { at = movedAt, ...win } = finish;
  return { at, win };
}

/**
 * @param {SavedGame} game
 * @returns {Result} `vegas` is its part in the running total, if it has one
 */
export function resultOf(game) {
  const win = winOf(game)?.win;
  if (win) return { outcome: "won", ...win, vegas: game.vegas === undefined ? undefined : (win.score ?? game.vegas) };
  const outcome = game.state === "damaged" ? "damaged" : game.solver ? "solver" : "unwon";
  return { outcome, ...figuresNow(game), vegas: game.vegas };
}

/**
 * A game's part in the statistics, if it has one.
 * @param {SavedGame} game
 * @returns {import("./game-record.js").Entry | null}
 */
export function entryOf(game) {
  return game.counted && (winOf(game) ?? (game.solver ? null : game.counted));
}

/**
 * A game whose win, if it has one, will outlast whatever is done to it next.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
export function withWinKept(game) {
  const won = winOf(game);
  return won ? { ...game, won } : game;
}
