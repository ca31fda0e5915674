// The daily deals: today's, the streak and the calendar, for one mode at a time.

import { make } from "../../shared/dom.js";
import { say } from "../../shared/messages.js";
import { dailyRecord } from "../../store/daily.js";
import { stampAt, today } from "../../store/days.js";
import { savedGames } from "../../store/saved-games.js";
import { preferences } from "../../store/settings.js";
import { pageSettings } from "../../game/arrival.js";
import { dailyQuery, resultOf, showDailyResult } from "../../game/daily-result.js";
import { button } from "../../game/dialog.js";
import { dateText, numberText } from "../../game/formats.js";
import { recogniseDailies } from "../../game/old-dailies.js";
import { figuresOf, linkTo, redraw, showRecords } from "../../game/records-page.js";
import { Calendar } from "./calendar.js";

/** @typedef {import("../../shared/protocol.js").VariantRecord} Variant */

/** How often to look whether the date has changed. A timer for midnight would miss a change of clock. */
const LOOK_MS = 5000;

/** @type {import("../../shared/types.js").Mount} */
export function mount(board, signal) {
  const { links, variants } = pageSettings(board);
  const modes = variants.filter(({ isMode }) => isMode);
  let mode = /** @type {Variant | undefined} */ (undefined);
  let drawnOn = "";

  const showResult = (/** @type {string} */ date) =>
    mode && showDailyResult(date, mode, { play: links.play }, signal);
  const calendar = new Calendar(showResult);
  const inputs = modes.map((each) => {
    const input = make("input", { type: "radio", name: "kd-mode" });
    input.addEventListener("change", () => {
      mode = each;
      draw();
    });
    return input;
  });
  const labels = modes.map(({ name }, place) => make("label", {}, inputs[place], name));
  const segments = make("div", { class: "kd-segments", role: "radiogroup", "aria-label": say("Mode") }, ...labels);
  const [words, action, tallies] = [make("div"), make("div", { class: "kd-buttons" }), make("div")];
  const share = () => button(say("Share result"), () => showResult(drawnOn), { class: "kd-go" });

  function draw() {
    const now = stampAt();
    const games = savedGames();
    const shown = (mode ??= usualMode(modes, games));
    const { days, open, streak, longest } = dailyRecord(games, shown.id, now);
    const day = days.get((drawnOn = now.on));
    const isWon = day?.state === "won" || day?.state === "later";
    const waiting = streak ? say("Win it to keep your streak going.") : say("The same winnable deal for everyone.");
    inputs[modes.indexOf(shown)].checked = true;
    redraw(
      words,
      make("h2", {}, dateText(now.on, { weekday: "long", day: "numeric", month: "long" })),
      make("p", {}, isWon ? resultOf(day) : waiting),
      open ? make("p", {}, say("Yesterday’s deal still counts if you win it today.")) : "",
    );
    const label = day?.state === "begun" ? say("Resume today’s deal") : say("Play today’s deal");
    redraw(
      action,
      isWon ? share() : linkTo(label, links.play, dailyQuery(now.on, shown)),
      open ? linkTo(say("Resume yesterday’s"), links.play, dailyQuery(open, shown)) : "",
    );
    redraw(
      tallies,
      figuresOf([
        [say("Current streak"), numberText(streak)],
        [say("Longest streak"), numberText(longest)],
      ]),
    );
    calendar.show({ today: now.on, days, address: (date) => links.play && links.play + dailyQuery(date, shown) });
  }

  const banner = make("section", { class: "kd-banner" }, words, action, tallies);
  const parts = [make("div", { class: "kd-form" }, segments, banner), calendar.element];
  void showRecords(board, parts, draw, signal).then(() => {
    if (signal.aborted) return;
    const look = () => today() === drawnOn || draw();
    const timer = setInterval(look, LOOK_MS);
    document.addEventListener("visibilitychange", look, { signal });
    signal.addEventListener("abort", () => clearInterval(timer));
    // If the page is left first, the next visit does it.
    recogniseDailies(signal).catch(() => {});
  });
}

/**
 * The mode of the last daily game, or else of the next deal.
 * @param {Variant[]} modes
 * @param {import("../../store/game-record.js").SavedGame[]} games
 */
function usualMode(modes, games) {
  const [last] = games.filter(({ daily }) => daily).sort((a, b) => b.openedAt - a.openedAt);
  return (
    modes.find(({ id }) => last?.countsAs.startsWith(`${id}:`)) ??
    modes.find(({ draw }) => String(draw) === preferences().draw) ??
    modes[0]
  );
}
