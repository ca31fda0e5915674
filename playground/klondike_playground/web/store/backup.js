// One file that holds all that the player has, and the merging of such a file with what is here.

import { say } from "../shared/messages.js";
import { isSavedGame, lineOf, merged, randomKey, VERSION } from "./game-record.js";
import { progress } from "./practice.js";
import { addAttempts, puzzleStore } from "./puzzles.js";
import { addGames, savedGame, savedGames } from "./saved-games.js";
import { applyPreferences, settingsStore } from "./settings.js";
import { entries } from "./statistics.js";
import { askToPersist, faultIn } from "./storage.js";
import { oldStatistics, recordsOf } from "./version-1.js";

/** @typedef {import("./game-record.js").SavedGame} SavedGame */
/**
 * @typedef {object} Backup
 * @property {SavedGame[]} games
 * @property {Partial<import("./settings.js").Preferences>} [settings]
 * @property {import("./practice.js").Progress} [practice]
 * @property {import("./puzzles.js").Progress} [puzzles]
 */

const MOST_MEGABYTES = 100;
const PARTS = { settings: settingsStore, practice: progress, puzzles: puzzleStore };

const FORMAT = {
  version: VERSION,
  isValid: (/** @type {any} */ data) =>
    data.games.every(isSavedGame) &&
    Object.entries(PARTS).every(
      // The first exports of this version had no puzzles.
      ([name, { format }]) =>
        (name === "puzzles" && !(name in data)) || !faultIn(JSON.stringify(data[name]), format),
    ),
};

export function exportAll() {
  const parts = Object.entries(PARTS).map(([name, store]) => [
    name,
    { version: store.format.version, ...store.read() },
  ]);
  const games = savedGames().sort((a, b) => (a.key < b.key ? -1 : 1));
  return JSON.stringify({ version: VERSION, games, ...Object.fromEntries(parts) });
}

/**
 * Merge an exported file with what is here. Rejects, and changes nothing, if it is not one.
 * @param {Blob} file
 * @returns {Promise<number>} how many games were new here, or have got further
 */
export async function importAll(file) {
  const { games, settings, practice, puzzles } = await read(file);
  const before = { entries: entries(), games: new Map(savedGames().map((g) => [g.key, g])) };
  const stored = addGames([...games.flatMap(displaced), ...games.map(welcomed)]);
  const after = entries();
  const gains = games.flatMap(({ key, start, countsAs }) => {
    const [was, is] = [before.games.get(key), savedGame(key)];
    const [counted, counts] = [before.entries.get(countsAs), after.get(countsAs)];
    const hasMoved = start && is && (!was || lineOf(was) !== lineOf(is));
    const isGain = hasMoved || !counted !== !counts || !counted?.win !== !counts?.win;
    return isGain ? countsAs || key : [];
  });
  // A choice made here stands.
  if (settings) settingsStore.update((data) => Object.assign(data, { ...settings, ...data }));
  if (practice) {
    progress.update((data) => {
      for (const [puzzle, result] of Object.entries(practice.results)) {
        if (data.results[puzzle] !== "par") data.results[puzzle] = result;
      }
      data.last ||= practice.last;
    });
  }
  if (puzzles) addAttempts(puzzles.attempts);
  applyPreferences();
  askToPersist();
  await stored;
  return new Set(gains).size;
}

/**
 * @param {Blob} file
 * @returns {Promise<Backup>}
 */
async function read(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(say("That file is too large: the limit is {limit} MB.", { limit: MOST_MEGABYTES }));
  }
  const text = await file.text();
  if (!faultIn(text, oldStatistics.format)) return { games: recordsOf(JSON.parse(text).games) };
  const fault = faultIn(text, FORMAT);
  if (fault === "newer") throw new Error(say("That file is from a newer version of this site."));
  if (fault) throw new Error(say("That file is damaged, or is not a Klondike export."));
  return JSON.parse(text);
}

/**
 * A game that has gone different ways here and in the file becomes two, if the file's way would win.
 * @param {SavedGame} game
 */
function displaced(game) {
  const here = savedGame(game.key);
  if (!here?.moves || here.state === "damaged") return [];
  const isKept = `${merged(here, game).moves} `.startsWith(`${here.moves} `);
  return isKept ? [] : [{ ...here, key: randomKey() }];
}

/**
 * An import only adds: a reset on either side erases nothing, and a sound game mends a damaged one.
 * @param {SavedGame} game
 */
function welcomed(game) {
  const here = savedGame(game.key);
  if (!here) return game;
  const isOther = game.start !== here.start || game.moves !== here.moves || game.undone !== here.undone;
  const mends = here.state === "damaged" && game.state !== "damaged" && isOther;
  const revision = mends ? here.revision + 1 : game.state === "damaged" ? 0 : game.revision;
  return { ...game, resets: here.resets, revision };
}
