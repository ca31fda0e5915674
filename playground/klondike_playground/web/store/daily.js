// Each daily deal's state, and the streaks, worked out from the stamps on the saved games.
// Nothing is stored of a streak, so no clock can erase one.

import { DAY_MS, dateAt } from "./days.js";
import { winOf } from "./result.js";

/** @typedef {import("./days.js").Stamp} Stamp */
/** @typedef {import("./game-record.js").SavedGame} SavedGame */
/** @typedef {SavedGame & {daily: string, dailyBegun: Stamp}} Try */
/** @typedef {"new" | "begun" | "later" | "won"} State `won` is on the day */
/** @typedef {{date: string, state: State, tries: Try[], winner?: Try}} Day its tries are in the order begun */
/** @typedef {{date: string, at: number, zones: number[]}} Visit */

/** Summer time moves a clock by less, and takes no day away. */
const LEAST_FLIGHT_MINUTES = 180;

/** @type {(from: string, to: string) => number} */
export const daysFrom = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** @type {(date: string, days: number) => string} */
export const dayAfter = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/**
 * One mode's days, by date, and its streaks. `open` is yesterday, if it can still be won on the day.
 * @param {SavedGame[]} games
 * @param {string} mode
 * @param {Stamp} now
 */
export function dailyRecord(games, mode, now) {
  const all = /** @type {Try[]} */ (games.filter((game) => game.daily && game.dailyBegun))
    // Undo can take back the offer of Finish game, but never its stamp.
    .map((game) => (winOf(game) ? game : { ...game, dailyWon: undefined }));
  all.sort((a, b) => a.dailyBegun.at - b.dailyBegun.at);
  const readings = [...all.map((game) => game.dailyBegun), { ...now, at: Infinity }];
  const tries = all.filter(({ countsAs }) => countsAs.startsWith(`${mode}:`));
  /** @type {Map<string, Day>} */
  const days = new Map();
  for (const game of tries) {
    const day = days.get(game.daily) ?? { date: game.daily, state: "new", tries: [] };
    days.set(game.daily, day);
    day.tries.push(game);
  }
  for (const day of days.values()) {
    day.state = stateOf(day, readings);
    [day.winner] = day.tries.filter((game) => game.dailyWon).sort((a, b) => Number(winOf(a)?.at) - Number(winOf(b)?.at));
  }
  const yesterday = days.get(dayAfter(now.on, -1));
  const isOpen = yesterday && begunInTime(yesterday) && !yesterday.winner;
  const open = isOpen ? yesterday.date : undefined;
  return { days, open, ...streaks([...days.values()], tries, { ...now, due: open ?? now.on }) };
}

/** @param {Day} day */
function begunInTime({ date, tries }) {
  return tries.find(({ dailyBegun }) => dailyBegun.on <= date)?.dailyBegun;
}

/**
 * A deal is won on the day if it was begun by then, and won before the next day was out.
 * @param {Day} day
 * @param {Stamp[]} readings all that the clock is known to have said
 * @returns {State}
 */
function stateOf(day, readings) {
  const { date, tries } = day;
  const wins = tries.flatMap((game) => game.dailyWon ?? []);
  if (!wins.length) return tries.some(({ state }) => state !== "new") ? "begun" : "new";
  const begun = begunInTime(day);
  if (!begun) return "later";
  const isInTime = (/** @type {Stamp} */ won) =>
    daysFrom(date, won.on) <= 1 + daysFlown([begun.zone], [won.zone]) ||
    // The clock was ahead at the win, and has been put back since.
    readings.some(({ at, on }) => at > won.at && on >= date && daysFrom(on, won.on) > 1);
  return wins.some(isInTime) ? "won" : "later";
}

/**
 * Where the player was while it was that day.
 * @param {Day} day
 */
function zonesOf({ date, tries }) {
  return tries
    .filter(({ dailyBegun }) => dailyBegun.on <= date)
    .flatMap(({ dailyBegun, dailyWon = dailyBegun }) => [dailyBegun.zone, dailyWon.zone]);
}

/**
 * How many dates may have been lost in flying east.
 * @param {number[]} from
 * @param {number[]} to
 */
function daysFlown(from, to) {
  const minutes = Math.max(...to) - Math.min(...from);
  return minutes < LEAST_FLIGHT_MINUTES ? 0 : Math.ceil(minutes / 1440);
}

/**
 * @param {Day[]} days
 * @param {Try[]} tries
 * @param {Stamp & {due: string}} now `due` is the earliest day that can still be won on the day
 */
function streaks(days, tries, now) {
  const visits = days
    .filter(({ state }) => state === "won")
    .map((day) => ({ date: day.date, at: day.tries[0].dailyBegun.at, zones: zonesOf(day) }))
    .sort((a, b) => daysFrom(b.date, a.date));
  const todays = tries.filter((game) => game.dailyWon && game.dailyBegun.on === game.daily);

  /** @type {(run: Visit[], next: Visit) => boolean} */
  const reaches = (run, next) => {
    const last = run[run.length - 1];
    const missed = daysFrom(last.date, next.date) - 1 - daysFlown(last.zones, next.zones);
    if (missed <= 0) return true;
    // Under a wrong clock, "today's deal" was another date's. Each such win stands for a day.
    const since = Math.max(...run.slice(-2).map(({ at }) => at));
    const strays = todays
      .filter(({ dailyBegun: { at } }) => at > since && at < next.at)
      .filter(({ daily }) => daily < last.date || daily > next.date);
    return missed <= new Set(strays.map(({ daily }) => daily)).size;
  };

  /** @type {Visit[][]} */
  const runs = [];
  for (const visit of visits) {
    const run = runs.at(-1);
    if (run && reaches(run, visit)) run.push(visit);
    else runs.push([visit]);
  }
  const present = { date: now.due, at: Infinity, zones: [now.zone] };
  const latest = Math.max(...visits.map(({ at }) => at));
  // A run that lies in the future is the current one only if the clock has gone back since it.
  const alive = runs.filter((run) =>
    run[0].date <= now.on ? reaches(run, present) : run.some(({ at }) => at === latest),
  );
  const longestOf = (/** @type {Visit[][]} */ some) => Math.max(0, ...some.map((run) => run.length));
  return { streak: longestOf(alive), longest: longestOf(runs) };
}
