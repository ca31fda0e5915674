// The script that every page loads.

import { defineBoard } from "./board.js";
import "./book/entry.js";
import { guardDoubleTaps } from "./double-taps.js";
import { InlineBoard } from "./inline/inline-board.js";
import { offerResume } from "./resume.js";
import { applyPreferences, settingsStore } from "./settings.js";

/** @typedef {import("./types.js").Mount} Mount */

/** @type {Mount} */
const inline = (board, signal) => void new InlineBoard(board, signal);

/**
 * A kind of board whose script only its own page needs.
 * @param {() => Promise<{mount: Mount}>} load
 * @returns {Mount}
 */
const lazy = (load) => (board, signal) =>
  void load().then(
    ({ mount }) => signal.aborted || mount(board, signal),
    () => {
      const text = "Part of this page did not arrive. Check your connection, and reload it.";
      board.querySelector('[role="status"]')?.replaceChildren(text);
    },
  );

guardDoubleTaps();
applyPreferences();
settingsStore.watch(applyPreferences);
defineBoard({
  task: inline,
  line: inline,
  dealing: inline,
  play: (board, signal) => {
    inline(board, signal);
    offerResume();
  },
  game: lazy(() => import("./play/play-page.js")),
  analysis: lazy(() => import("./analyse/analyse-page.js")),
});
