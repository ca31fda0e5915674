// The script of a page with inline boards.

import { defineBoards } from "../session/element.js";
import { InlineBoard } from "./inline-board.js";

/** @type {import("../board/types.js").Mount} */
const mount = (board, signal) => void new InlineBoard(board, signal);

defineBoards({ task: mount, line: mount, dealing: mount, play: mount, diagram: () => {} });
