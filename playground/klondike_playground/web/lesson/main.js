// The script of a page with inline boards.

import { defineBoards } from "../session/element.js";
import { InlineBoard } from "./inline-board.js";

/** @type {import("../shared/types.js").Mount} */
const diagram = (board, signal) => {
  // A finger cannot hover, so the link to the editor waits for a first tap on its board.
  board.addEventListener("click", () => board.toggleAttribute("data-tapped", true), { signal });
};

/** @type {import("../shared/types.js").Mount} */
const mount = (board, signal) => {
  diagram(board, signal);
  new InlineBoard(board, signal);
};

defineBoards({ task: mount, line: mount, dealing: mount, play: mount, diagram });
