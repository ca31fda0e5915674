// The New game menu.

import { make } from "../../../shared/dom.js";
import { say, sayCount, sayIn } from "../../../shared/messages.js";
import { engine } from "../../../worker/client.js";
import { splitMoves } from "../../../game/arrival.js";
import { clockText } from "../../../game/clock-text.js";
import { nameOf } from "../../../game/game-name.js";
import { today } from "../../../store/days.js";
import { unfinishedGames } from "../../../store/saved-games.js";
import { button, note, row, showDialog } from "../../../game/dialog.js";
import { DealChoices } from "./deal-choices.js";

/** @typedef {import("../../../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../../../shared/protocol.js").VariantRecord} Variant */
/** @typedef {import("../../../shared/protocol.js").DealRequest} DealRequest */

/**
 * @typedef {object} Page
 * @property {Variant[]} variants
 * @property {SavedGame} [current]
 * @property {(request: DealRequest) => Promise<void>} deal rejects if refused
 * @property {() => unknown} restart
 * @property {(game: SavedGame) => unknown} resume
 * @property {(fault: string) => void} warn of a refusal that comes after the menu has closed
 * @property {() => void} changed a choice has been made
 */

const GAMES_AT_A_TIME = 12;

/**
 * @param {Page} page
 * @param {AbortSignal} signal
 */
export function showNewGame(page, signal) {
  const fault = make("p", { class: "kd-fault", role: "alert" });
  const closing = (/** @type {() => unknown} */ action) => () => {
    dialog.close();
    action();
  };
  /** @param {Partial<DealRequest>} [which] */
  const deal = (which) => {
    // A number may be refused, so the menu stays until it has been read.
    if (which?.pick !== "number") dialog.close();
    fault.textContent = engine.state === "ready" ? "" : say("The game is still loading…");
    page.deal({ ...choices.request, ...which }).then(
      () => dialog.close(),
      ({ message }) => (dialog.open ? (fault.textContent = message) : page.warn(message)),
    );
  };

  const choices = new DealChoices(page.variants);
  const daily = button(say("Today’s deal"), () => deal({ pick: "today", value: today() }));
  const whyNoDaily = note(say("Today’s deal is played with the usual number of passes."));
  const update = () => {
    choices.update();
    daily.disabled = !choices.variant.isMode;
    whyNoDaily.hidden = !daily.disabled;
    page.changed();
  };
  const start = button(sayIn("verb", "Deal"), () => deal(), {
    class: "kd-primary",
    autofocus: true,
  });
  const restart = button(say("Restart this deal"), closing(page.restart));

  const number = make("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    required: true,
  });
  const open = make("button", {}, sayIn("verb", "Open"));
  const byNumber = make(
    "form",
    { class: "kd-buttons kd-field" },
    make("label", {}, say("Deal number"), number),
    open,
  );
  byNumber.addEventListener("submit", (event) => {
    event.preventDefault();
    deal({ pick: "number", value: number.value });
  });

  const unfinished = unfinishedGames()
    .filter(({ key }) => key !== page.current?.key)
    .map((game) => () => {
      const resume = button(
        nameOf(game, page.variants),
        closing(() => page.resume(game)),
      );
      const count = splitMoves(game.moves).length;
      const progress = sayCount("{count} move, {time}", "{count} moves, {time}", count, {
        time: clockText(game.seconds),
      });
      resume.append(" ", make("small", {}, progress));
      return resume;
    });

  const dialog = showDialog(
    say("New game"),
    [
      choices.element,
      make(
        "div",
        {},
        choices.explanation,
        row(start),
        page.current ? row(daily, restart) : row(daily),
        whyNoDaily,
        byNumber,
        fault,
        ...(unfinished.length ? [make("h3", {}, say("Unfinished games")), listOf(unfinished)] : []),
      ),
    ],
    signal,
  );
  dialog.classList.add("kd-halves");
  dialog.addEventListener("change", update);
  update();
}

/**
 * A list that shows a few games at a time, since there may be thousands.
 * @param {(() => HTMLElement)[]} waiting each makes a game's button
 */
function listOf([...waiting]) {
  const showMore = () => {
    const shown = waiting.splice(0, GAMES_AT_A_TIME).map((makeButton) => makeButton());
    more.before(...shown);
    if (!waiting.length) more.remove();
    return shown[0];
  };
  const more = button(say("Show older games"), () => showMore().focus());
  const list = make("div", { class: "kd-buttons kd-unfinished" }, more);
  showMore();
  return list;
}
