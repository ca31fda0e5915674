// The game in a few lines, for someone who has come straight to the table.

import { make } from "../../../board/dom.js";
import { showKeys } from "../../../board/keys-sheet.js";
import { button, row, showDialog } from "../../game/dialog.js";

const POINTS = [
  ["The aim.", "Build each suit’s foundation, from Ace up to King."],
  ["Columns", "build downwards, red on black and black on red. Only a King fills an empty one."],
  ["The stock", "gives you new cards when you tap it."],
  ["To move a card,", "drag it, or tap it to send it to its best place."],
  ["Your game is saved", "after every move, in this browser alone."],
];

/**
 * @param {import("../../game/arrival.js").Links} links
 * @param {AbortSignal} signal
 */
export function showHelp(links, signal) {
  const points = POINTS.map(([lead, rest]) => make("li", {}, make("b", {}, lead), ` ${rest}`));
  const pages = Object.entries({ Rules: links.rules, Strategy: links.strategy, Home: links.home })
    .filter(([, href]) => href)
    .map(([name, href]) => make("a", { href }, name));
  showDialog("Help", [make("ul", {}, ...points), row(...pages, button("Keys", showKeys))], signal);
}
