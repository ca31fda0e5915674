// The keyboard's help sheet.

import { make } from "./dom.js";

/** @type {[string[], string][]} */
const KEYS = [
  [["←", "→"], "Go from pile to pile"],
  [["↑", "↓"], "Go along a run, or to the other row"],
  [["Enter"], "Send the card to its best place"],
  [["Space"], "Pick the card up, or put it down"],
  [["Esc"], "Put it back"],
  [["1", "to", "7"], "Move the card to that column"],
  [["F"], "Move the card to its foundation"],
  [["D"], "Turn the stock"],
  [["W"], "Go to the waste"],
  [["U", "R"], "Undo, redo"],
  [["H"], "Hint"],
  [["?"], "Show these keys"],
];

export function showKeys() {
  const rows = KEYS.flatMap(([keys, meaning]) => [
    make("dt", {}, ...keys.flatMap((key) => [key === "to" ? key : make("kbd", {}, key), " "])),
    make("dd", {}, meaning),
  ]);
  const sheet = make(
    "dialog",
    { class: "kd-dialog kd-keys", "aria-label": "Keys" },
    make("h2", {}, "Keys"),
    make("dl", {}, ...rows),
    make("form", { method: "dialog", class: "kd-buttons" }, make("button", {}, "Close")),
  );
  sheet.addEventListener("keydown", (event) => event.stopPropagation());
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
}
