// The script of the Puzzles page.

import { defineBoards } from "../../session/element.js";
import { PuzzlesPage } from "./puzzles-page.js";

defineBoards({ puzzles: (board, signal) => void new PuzzlesPage(board, signal) });
