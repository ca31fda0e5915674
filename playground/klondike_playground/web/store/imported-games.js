// Where an imported game goes: into the record that it carries on, or else into one of its own.

import { lineOf, merged } from "./game-record.js";
import { winOf } from "./result.js";

/** @typedef {import("./game-record.js").SavedGame} SavedGame */

/** Each further way that one game has gone adds this to its key, and a number. */
const MARK = "~";

/** @param {SavedGame} game */
const familyOf = ({ key }) => key.split(MARK)[0];

/** @type {(a: SavedGame, b: SavedGame) => boolean} */
const isAlike = (a, b) => a.moves === b.moves && a.undone === b.undone;

/**
 * Whether two copies can become one, with neither's moves out of reach and neither's win lost.
 * @param {SavedGame} a
 * @param {SavedGame} b
 */
function isOneGame(a, b) {
  if (a.start !== b.start) return false;
  if (isAlike(a, b)) return true;
  if ((a.state === "damaged") !== (b.state === "damaged")) return false;
  const both = merged(a, b);
  const line = `${both.moves} ${both.undone} `.trimStart();
  return [a, b].every((copy) => (!copy.moves || line.startsWith(`${copy.moves} `)) && (!winOf(copy) || winOf(both)));
}

/**
 * The records that a file adds or changes, as they are to be stored.
 * @param {SavedGame[]} imported
 * @param {SavedGame[]} here
 * @returns {{game: SavedGame, hasMoved: boolean}[]}
 */
export function placed(imported, here) {
  const keys = new Set(here.map(({ key }) => key));
  /** The records that no imported game has yet joined. @type {Map<string, SavedGame[]>} */
  const families = new Map();
  for (const game of here) families.set(familyOf(game), [...(families.get(familyOf(game)) ?? []), game]);

  /** @type {(game: SavedGame, fits: (ours: SavedGame) => boolean) => SavedGame | undefined} */
  const take = (game, fits) => {
    const family = families.get(familyOf(game)) ?? [];
    const place = family.findIndex((ours) => fits(ours) && isOneGame(ours, game));
    return place < 0 ? undefined : family.splice(place, 1)[0];
  };
  // Two devices name a game's ways differently, so the moves count for more than the key.
  const alike = imported.map((game) => take(game, (ours) => isAlike(ours, game)));
  return imported.flatMap((game, place) => {
    const ours = alike[place] ?? take(game, ({ key }) => key === game.key) ?? take(game, () => true);
    if (ours) return joined(ours, game);
    let { key } = game;
    for (let number = 2; keys.has(key); number++) key = familyOf(game) + MARK + number;
    keys.add(key);
    return [{ game: { ...game, key }, hasMoved: true }];
  });
}

/**
 * An import only adds: a reset on either side erases nothing, and only the engine here marks damage.
 * @param {SavedGame} ours
 * @param {SavedGame} theirs
 */
function joined(ours, theirs) {
  const stays = theirs.state === "damaged" && { state: ours.state };
  const game = merged(ours, { ...theirs, key: ours.key, resets: ours.resets, ...stays });
  return JSON.stringify(game) === JSON.stringify(ours) ? [] : [{ game, hasMoved: lineOf(game) !== lineOf(ours) }];
}
