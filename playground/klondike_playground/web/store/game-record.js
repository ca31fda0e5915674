// One game's record, and how two copies of it become one.
// Tabs, the journal, imports and the migration all meet in `merged`, in any order and any number of times.

import { isDate, isStamp } from "./days.js";
import { withWinKept } from "./result.js";

/** @typedef {import("../shared/protocol.js").GameRecord} Game */
/** @typedef {import("./days.js").Stamp} Stamp */
/** @typedef {{engine: string, at: number}} Verdict which engine gave it, and when */
/** @typedef {import("../shared/protocol.js").KeptReview} Kept what the moves cost, by one version of the coach */
/** @typedef {Verdict & {revision: number, movedAt: number, mistakes: {index: number, better: string}[], kept?: Kept}} Review */
/** @typedef {{moves: number, hints?: number, undo?: boolean, tries?: number}} Mark a win to beat, and the help that it had if that is known */
/** @typedef {{seconds: number, moves: number, score?: number}} Win an old record may lack the score */
/** @typedef {{at: number, win?: Win}} Entry `at` is the time of the first move, or of the win */

/**
 * The engine's facts of a game, and what only the browser knows. Times are in ms since 1970.
 * @typedef {Game & Progress} SavedGame
 * @typedef {object} Progress
 * @property {number} version
 * @property {string} key tells this record from the others
 * @property {"new" | "begun" | "won" | "damaged"} state it is new until the player moves
 * @property {number} revision how often its moves or its state have changed
 * @property {number} movedAt when they last did
 * @property {number} openedAt when it was last put on a table, or played there
 * @property {number} seconds on its clock
 * @property {Win & {at?: number} | null} finish the win that Finish game offers, and since when
 * @property {Entry} [won] its first win, which a reset of the statistics leaves alone
 * @property {Entry | null} counted its part in the statistics
 * @property {number} resets how often that has been erased
 * @property {number} hints how often Hint was pressed, or the tutor warned
 * @property {boolean} [undo] whether a move was taken back before its first win. Older records do not know
 * @property {true} [analysed] it was opened in Analyse, which has hints and can show every card, before its first win
 * @property {boolean} solver whether the solver has played this deal for the player
 * @property {string} inherited its `lineOf` when it was taken from version 1
 * @property {string} [grade] its deal's, as it was when the game was last opened
 * @property {number} [vegas] its Vegas score, if it has a part in the running total
 * @property {true} [settled] the running total has been started afresh since it was dealt
 * @property {Stamp} [dailyBegun] when a daily deal was dealt
 * @property {Stamp} [dailyWon] when it was first won
 * @property {Review} [review] of the moves as they stood at its `revision` and `movedAt`
 * @property {Verdict & {won: boolean}} [byHints] whether following every hint wins this deal
 * @property {Mark} [beat] the friend's win that its link carried
 */

export const VERSION = 2;

const TEXTS = ["key", "start", "moves", "undone", "deal", "countsAs", "inherited"];
const COUNTS = ["revision", "movedAt", "openedAt", "resets", "hints"];

const isCount = (/** @type {unknown} */ value) => Number.isSafeInteger(value) && Number(value) >= 0;
const isWin = (/** @type {any} */ win) => [win?.seconds, win?.moves, win?.score ?? 0].every(isCount);

const isVerdict = (/** @type {any} */ verdict) => typeof verdict?.engine === "string" && isCount(verdict.at);

const isYesOrNo = (/** @type {unknown} */ value) => value === undefined || typeof value === "boolean";

const isMark = (/** @type {any} */ mark) => [mark?.moves, mark?.hints ?? 0, mark?.tries ?? 0].every(isCount) && isYesOrNo(mark.undo);

/** @param {any} kept */
function isKept(kept) {
  return (
    isCount(kept?.coach) &&
    Number.isFinite(kept.givenUp) &&
    kept.costs instanceof Object &&
    Object.values(kept.costs).every(Number.isFinite) &&
    Array.isArray(kept.faults) &&
    kept.faults.every((/** @type {any} */ each) => isCount(each?.index) && typeof each.cause === "string" && Number.isFinite(each.cost))
  );
}

/** @param {any} review */
function isReview(review) {
  return (
    isVerdict(review) &&
    (review.kept === undefined || isKept(review.kept)) &&
    Array.isArray(review.mistakes) &&
    review.mistakes.every((/** @type {any} */ each) => isCount(each?.index) && typeof each.better === "string")
  );
}

/** @param {any} entry */
export function isEntry(entry) {
  return isCount(entry?.at) && (entry.win === undefined || isWin(entry.win));
}

/**
 * @param {any} game
 * @returns {game is SavedGame}
 */
export function isSavedGame(game) {
  return (
    game?.version === VERSION &&
    TEXTS.every((field) => typeof game[field] === "string") &&
    COUNTS.every((field) => isCount(game[field])) &&
    Number.isFinite(game.seconds) &&
    game.seconds >= 0 &&
    ["new", "begun", "won", "damaged"].includes(game.state) &&
    [undefined, "random", "deck", "position"].includes(game.origin) &&
    [undefined, "vegas", "none"].includes(game.scoring) &&
    (game.grade === undefined || typeof game.grade === "string") &&
    (game.vegas === undefined || Number.isSafeInteger(game.vegas)) &&
    [undefined, true].includes(game.settled) &&
    (game.daily === undefined || isDate(game.daily)) &&
    (game.dailyBegun === undefined || isStamp(game.dailyBegun)) &&
    (game.dailyWon === undefined || isStamp(game.dailyWon)) &&
    (game.review === undefined || isReview(game.review)) &&
    (game.byHints === undefined || (isVerdict(game.byHints) && typeof game.byHints.won === "boolean")) &&
    (game.beat === undefined || isMark(game.beat)) &&
    isYesOrNo(game.undo) &&
    [undefined, true].includes(game.analysed) &&
    typeof game.solver === "boolean" &&
    (game.finish === null || (isWin(game.finish) && isCount(game.finish.at ?? 0))) &&
    (game.won === undefined || (isEntry(game.won) && isWin(game.won.win))) &&
    (game.counted === null || isEntry(game.counted))
  );
}

export function randomKey() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * What the engine needs to know of a game. One that the solver has played counts as nothing.
 * @param {Game & {solver?: boolean}} game
 * @returns {Game}
 */
export function factsOf({ start, moves, undone, deal, countsAs, origin, scoring, daily, solver }) {
  const optional = { ...(origin && { origin }), ...(scoring && { scoring }), ...(daily && { daily }) };
  return { start, moves, undone, deal, countsAs: solver ? "" : countsAs, ...optional };
}

/**
 * @param {Game} game
 * @returns {SavedGame}
 */
export function newRecord(game, key = randomKey()) {
  return {
    version: VERSION,
    key,
    ...factsOf(game),
    state: "new",
    revision: 0,
    movedAt: 0,
    openedAt: 0,
    seconds: 0,
    finish: null,
    counted: null,
    resets: 0,
    hints: 0,
    solver: false,
    inherited: "",
  };
}

/**
 * The next revision of a game.
 * @param {SavedGame} game
 * @param {Partial<SavedGame>} fields
 * @returns {SavedGame}
 */
export function revised(game, fields) {
  return { ...game, movedAt: Date.now(), ...fields, revision: game.revision + 1 };
}

/**
 * The next revision of a game, after a move, Undo or Redo.
 * @param {SavedGame} game
 * @param {Pick<SavedGame, "moves" | "undone" | "vegas"> & {state: "begun" | "won"}} fields
 * @param {Win} [ending] the figures that it has ended on, or that Finish game would end on
 */
export function played(game, fields, ending) {
  const now = Date.now();
  // It was won when Finish game came on offer, however much later that is pressed.
  const at = game.finish ? (game.finish.at ?? game.movedAt) : now;
  const win = ending && { ...ending, seconds: game.finish?.seconds ?? ending.seconds };
  const isOver = fields.state === "won";
  const before = game.state === "won" ? withWinKept(game) : game;
  const won = isOver && !game.solver ? (before.won ?? firstOf(before.counted, { at, win })) : null;
  const isTakenBack = !before.won && fields.moves.length < game.moves.length;
  return revised(before, {
    ...fields,
    ...((isTakenBack || game.state === "new") && { undo: isTakenBack }),
    ...(won && { won }),
    finish: win && !isOver ? { ...win, at } : null,
    counted: factsOf(game).countsAs ? firstOf(game.counted, won ?? { at: now }) : game.counted,
  });
}

/** @param {Pick<SavedGame, "state" | "moves" | "undone">} game */
export function lineOf({ state, moves, undone }) {
  return [state, moves, undone].join("|");
}

/**
 * Which of two entries for a deal counts: its first win, or else its first move.
 * @param {Entry | null | undefined} a
 * @param {Entry | null} b
 */
export function firstOf(a, b) {
  if (!a || !b) return a ?? b;
  if (!a.win !== !b.win) return a.win ? a : b;
  return b.at < a.at ? b : a;
}

/**
 * A game's review, unless it has been played on since.
 * @param {SavedGame} game
 */
export function reviewOf({ review, revision, movedAt }) {
  return review?.revision === revision && review.movedAt === movedAt ? review : undefined;
}

/**
 * Where both copies have one: the first win and stamps, the latest verdict, and the review of the latest moves.
 * @param {SavedGame} a
 * @param {SavedGame} b
 */
function findings(a, b) {
  /** @type {(x: Review, y: Review) => number} */
  const isFurther = (x, y) => x.revision - y.revision || x.movedAt - y.movedAt || x.at - y.at;
  return {
    ...(a.won && b.won && { won: (b.won.at < a.won.at ? b : a).won }),
    ...(a.dailyBegun && b.dailyBegun && { dailyBegun: (b.dailyBegun.at < a.dailyBegun.at ? b : a).dailyBegun }),
    ...(a.dailyWon && b.dailyWon && { dailyWon: (b.dailyWon.at < a.dailyWon.at ? b : a).dailyWon }),
    ...(a.byHints && b.byHints && { byHints: (b.byHints.at > a.byHints.at ? b : a).byHints }),
    ...(a.review && b.review && { review: (isFurther(b.review, a.review) > 0 ? b : a).review }),
  };
}

/**
 * The moves of the copy that was played further, with all that either copy has gained.
 * @param {SavedGame | undefined} a
 * @param {SavedGame} b
 * @returns {SavedGame}
 */
export function merged(a, b) {
  if (!a) return b;
  const lead = a.revision - b.revision || a.movedAt - b.movedAt || (lineOf(a) < lineOf(b) ? -1 : 1);
  const resets = Math.max(a.resets, b.resets);
  const [ours, theirs] = [a, b].map((game) => (game.resets === resets ? game.counted : null));
  return {
    ...a,
    ...b,
    ...(lead > 0 && a),
    ...findings(a, b),
    openedAt: Math.max(a.openedAt, b.openedAt),
    seconds: Math.max(a.seconds, b.seconds),
    counted: firstOf(ours, theirs),
    resets,
    hints: Math.max(a.hints, b.hints),
    ...((a.undo || b.undo) && { undo: true }),
    solver: a.solver || b.solver,
  };
}
