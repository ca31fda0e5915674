// The New game menu.

import { make } from "../../../board/dom.js";
import { engine } from "../../../worker/client.js";
import { preferences } from "../../../store/settings.js";
import { splitMoves } from "../../game/arrival.js";
import { clockText } from "../clock.js";
import { gameStore } from "../../../store/saved-games.js";
import { button, choice, note, row, showDialog } from "../../game/dialog.js";

/** @typedef {import("../../../store/saved-games.js").SavedGame} SavedGame */

/**
 * @typedef {object} Dealer
 * @property {SavedGame} [current]
 * @property {(pick: string, value: string) => Promise<void>} deal rejects if refused
 * @property {() => unknown} restart
 * @property {(game: SavedGame) => unknown} resume
 */

/**
 * @param {Dealer} dealer
 * @param {AbortSignal} signal
 */
export function showNewGame(dealer, signal) {
  const fault = make("p", { class: "kd-fault", role: "alert" });
  const closing = (/** @type {() => unknown} */ action) => () => {
    dialog.close();
    action();
  };
  /** @type {(pick: string, value: string) => void} */
  const deal = (pick, value) => {
    // A number may be refused, so the menu stays until it has been read.
    if (pick !== "number") dialog.close();
    fault.textContent = engine.state === "ready" ? "" : "The game is still loading…";
    dealer.deal(pick, value).then(
      () => dialog.close(),
      (error) => (fault.textContent = error.message),
    );
  };

  const grades = choice("grade", "Difficulty", {
    any: "Any",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
  });
  const promise = note();
  const describe = () => {
    const { deal, draw } = preferences();
    grades.disabled = deal === "random";
    const passes = draw === "3" ? "Three cards a tap, and three passes." : "One card a tap.";
    const odds = grades.disabled ? "A true shuffle may be impossible." : "Our solver has won it.";
    promise.textContent = `${passes} ${odds}`;
  };
  const start = button("Deal", () => deal(preferences().deal, preferences().grade), {
    class: "kd-primary",
    autofocus: true,
  });
  const restart = button("Restart this deal", closing(dealer.restart), {
    disabled: !dealer.current,
  });

  const number = make("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    required: true,
  });
  const open = make("button", {}, "Open");
  const byNumber = make(
    "form",
    { class: "kd-buttons kd-field" },
    make("label", {}, "Deal number", number),
    open,
  );
  byNumber.addEventListener("submit", (event) => {
    event.preventDefault();
    deal("number", number.value);
  });

  const unfinished = gameStore
    .read()
    .games.filter(({ key, state }) => state === "begun" && key !== dealer.current?.key)
    .map((game) => {
      const resume = button(
        `${game.title}, ${game.rules}`,
        closing(() => dealer.resume(game)),
      );
      const count = splitMoves(game.moves).length;
      const moves = count === 1 ? "1 move" : `${count} moves`;
      resume.append(" ", make("small", {}, `${moves}, ${clockText(game.seconds)}`));
      return resume;
    });
  const shelf = make("div", { class: "kd-buttons kd-shelf" }, ...unfinished);

  const dialog = showDialog(
    "New game",
    [
      make(
        "div",
        {},
        choice("draw", "Mode", { 1: "Draw 1", 3: "Draw 3" }),
        choice("deal", "Shuffle", { winnable: "Winnable", random: "Random deal" }),
        grades,
      ),
      make(
        "div",
        {},
        promise,
        row(start),
        row(
          button("Today’s deal", () => deal("today", today())),
          restart,
        ),
        byNumber,
        fault,
        ...(unfinished.length ? [make("h3", {}, "Unfinished games"), shelf] : []),
      ),
    ],
    signal,
  );
  dialog.classList.add("kd-halves");
  dialog.addEventListener("change", describe);
  describe();
}

/** The date where the player is. */
function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
}
