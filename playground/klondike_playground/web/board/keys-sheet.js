// The keyboard's help sheet.

import { make } from "../shared/dom.js";
import { say, sayIn } from "../shared/messages.js";

/** @type {[string[], string][]} */
const KEYS = [
  [["←", "→"], say("Go from pile to pile")],
  [["↑", "↓"], say("Go along a run, or to the other row")],
  [[sayIn("key", "Enter")], say("Send the card to its best place")],
  [[sayIn("key", "Space")], say("Pick the card up, or put it down")],
  [[sayIn("key", "Esc")], say("Put it back")],
  [["1", "–", "7"], say("Move the card to that column")],
  [["F"], say("Move the card to its foundation")],
  [["D"], say("Turn the stock")],
  [["W"], say("Go to the waste")],
  [["G", "9", "H"], say("Go to a card, here the 9 of hearts")],
  [["U", "R"], say("Undo, redo")],
  [["H"], say("Hint")],
  [["?"], say("Show these keys")],
];

/** @param {typeof KEYS} listed */
export function keyList(listed) {
  const rows = listed.flatMap(([keys, meaning]) => [
    make("dt", {}, ...keys.flatMap((key) => [key === "–" ? key : make("kbd", {}, key), " "])),
    make("dd", {}, meaning),
  ]);
  return make("dl", {}, ...rows);
}

export function showKeys() {
  const sheet = make(
    "dialog",
    { class: "kd-dialog kd-keys", "aria-label": say("Keys") },
    make("h2", {}, say("Keys")),
    keyList(KEYS),
    make("form", { method: "dialog", class: "kd-buttons" }, make("button", {}, say("Close"))),
  );
  sheet.addEventListener("keydown", (event) => event.stopPropagation());
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
}
