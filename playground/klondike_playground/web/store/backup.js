// One file that holds all that the player has, and the merging of such a file with what is here.

import { say } from "../shared/messages.js";
import { writeRows } from "./database.js";
import { stepTo, workStore } from "./editor-work.js";
import { isSavedGame, VERSION } from "./game-record.js";
import { placed } from "./imported-games.js";
import { askToPersist } from "./notices.js";
import { progress } from "./practice.js";
import { attempts, loadAttempts, newAttempts, puzzleStore, shareAttempts } from "./puzzles.js";
import { readGames, savedGames, shareGames } from "./saved-games.js";
import { applyPreferences, settingsStore } from "./settings.js";
import { countedDeals } from "./statistics.js";
import { cannotSave, faultOf, troubleOf } from "./storage.js";
import { oldStatistics, recordsOf } from "./version-1.js";

/**
 * @typedef {object} Backup
 * @property {import("./game-record.js").SavedGame[]} games
 * @property {Partial<import("./settings.js").Preferences>} [settings]
 * @property {import("./practice.js").Progress} [practice]
 * @property {import("./puzzles.js").Progress} [puzzles]
 * @property {import("./editor-work.js").Work} [editor]
 */

/** A file is read as one string, and Chrome's end at 536 million characters. */
const MOST_MEGABYTES = 500;
const PARTS = { settings: settingsStore, practice: progress, puzzles: puzzleStore, editor: workStore };

const FORMAT = {
  version: VERSION,
  isValid: (/** @type {any} */ data) =>
    data.games.every(isSavedGame) &&
    Object.entries(PARTS).every(([name, { format }]) => !(name in data) || !faultOf(data[name], format)),
};

/** Rejects rather than leave anything out. */
export async function exportAll() {
  await readAll();
  const editor = workStore.read();
  const parts = Object.entries({
    settings: settingsStore.read(),
    practice: progress.read(),
    puzzles: { attempts: attempts() },
    ...(editor.now && { editor }),
  }).map(([name, data]) => `,"${name}":${JSON.stringify({ version: Object(PARTS)[name].format.version, ...data })}`);
  const games = savedGames()
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map((game, place) => (place ? "," : "") + JSON.stringify(game));
  const pieces = [`{"version":${VERSION},"games":[`, ...games, "]", ...parts, "}"];
  return withinLimit(new File(pieces, "klondike.json", { type: "application/json" }));
}

/**
 * Merge an exported file with what is here. Rejects, and changes nothing, if it is not one or if
 * its games and tries cannot all be stored.
 * @param {Blob} file
 * @returns how many games and tries were new here or have got further, whether the editor has a
 *   new position, and why the rest of the file is not stored, if it is not
 */
export async function importAll(file) {
  const backup = await read(file);
  await readAll();
  const changes = placed(backup.games, savedGames());
  const tries = newAttempts(backup.puzzles?.attempts ?? []);
  const before = countedDeals();
  const stored = await writeRows({ games: changes.map(({ game }) => game), attempts: tries }).catch((error) => {
    throw new Error(cannotSave(troubleOf(error)));
  });
  shareGames(stored);
  shareAttempts(tries);
  const after = countedDeals();
  const gains = changes.flatMap(({ game: { key, start, state, countsAs }, hasMoved }) => {
    const [was, is] = [before, after].map((deals) => deals.get(countsAs)?.entry);
    return (start && state !== "new" && hasMoved) || !was !== !is || !was?.win !== !is?.win ? countsAs || key : [];
  });
  const rest = mergeTheRest(backup);
  askToPersist();
  return { games: new Set(gains).size, tries: tries.length, ...rest };
}

async function readAll() {
  const results = await Promise.all([readGames(), loadAttempts()]);
  if (results.includes(false)) throw new Error(say("Your earlier games cannot be read just now. None has been erased."));
}

/** @type {<Given extends Blob>(file: Given) => Given} */
function withinLimit(file) {
  if (file.size <= MOST_MEGABYTES * 1e6) return file;
  throw new Error(say("That file is too large: the limit is {limit} MB.", { limit: MOST_MEGABYTES }));
}

/**
 * @param {Blob} file
 * @returns {Promise<Backup>}
 */
async function read(file) {
  const data = await new Response(withinLimit(file)).json().catch(() => null);
  if (!faultOf(data, oldStatistics.format)) return { games: recordsOf(data.games) };
  const fault = faultOf(data, FORMAT);
  if (fault === "newer") throw new Error(say("That file is from a newer version of this site."));
  if (fault) throw new Error(say("That file is damaged, or is not a Klondike export."));
  return data;
}

/** @param {Backup} backup */
function mergeTheRest({ settings = {}, practice, editor }) {
  const changed = [];
  // A choice made here stands.
  if (Object.keys(settings).some((name) => name !== "version" && !(name in settingsStore.read()))) {
    settingsStore.update((data) => Object.assign(data, { ...settings, ...data }));
    applyPreferences();
    changed.push(settingsStore);
  }
  const { results } = progress.read();
  const better = Object.entries(practice?.results ?? {}).filter(([id, result]) => ![result, "par"].includes(results[id]));
  if (practice && better.length) {
    progress.update((data) => {
      Object.assign(data.results, Object.fromEntries(better));
      data.last ||= practice.last;
    });
    changed.push(progress);
  }
  const hasPosition = editor !== undefined && mergeWork(editor);
  if (hasPosition) changed.push(workStore);
  return { hasPosition, trouble: changed.find(({ trouble }) => trouble)?.trouble ?? "" };
}

/**
 * The file's position goes on the editor's table, as a link's would, and Undo brings back what was there.
 * @param {import("./editor-work.js").Work} theirs
 * @returns {boolean} whether it was new here
 */
function mergeWork(theirs) {
  const { now, past, future } = workStore.read();
  const known = [now, ...past, ...future].map((moment) => JSON.stringify([moment?.draft, moment?.moves]));
  if (!theirs.now || known.includes(JSON.stringify([theirs.now.draft, theirs.now.moves]))) return false;
  if (now) stepTo(now, theirs.now);
  else workStore.update((work) => Object.assign(work, theirs));
  return true;
}
