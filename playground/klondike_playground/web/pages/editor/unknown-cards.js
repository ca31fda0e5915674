// The face-up cards of Play along that have no name, and that a view therefore leaves out.

import { all, make, one, set } from "../../shared/dom.js";
import { UNKNOWN } from "./draft.js";

/** @param {HTMLElement} table */
export function clearUnknown(table) {
  for (const card of all(table, "[data-unknown]")) card.remove();
  for (const card of all(table, ".kd-blank, [data-blunder]")) {
    card.classList.remove("kd-blank");
    set(card, { "data-chosen": false, "data-blunder": false });
  }
}

/**
 * Draw them, and mark the one that is asked for.
 * @param {HTMLElement} table
 * @param {import("../../shared/protocol.js").AlongReply} reply
 */
export function drawUnknown(table, { now, view, questions }) {
  for (const { on } of questions) {
    if (on !== "waste") one(table, `[data-pile="${on}"]`).lastElementChild?.classList.add("kd-blank");
  }
  const waste = one(table, '[data-pile="waste"]');
  const fan = now.waste.slice(-view.fan);
  const faces = all(waste, "[data-card]");
  const asked = questions.filter(({ on }) => on === "waste").length;
  let unknown = fan.filter((card) => card === UNKNOWN).length;
  for (const face of faces) {
    if (fan.includes(face.dataset.card ?? "")) continue;
    set(face, { "aria-hidden": "true" });
    face.style.setProperty("--i", "0");
  }
  fan.forEach((card, at) => {
    let piece = faces.find((face) => face.dataset.card === card);
    if (!piece) {
      const kind = unknown-- > asked ? "kd-back" : "kd-blank";
      piece = make("div", { class: `kd-card ${kind}`, "data-unknown": true, "aria-hidden": "true" });
      waste.insertBefore(piece, faces.find((face) => fan.indexOf(face.dataset.card ?? "") > at) ?? null);
    }
    piece.style.setProperty("--i", String(at));
  });
  const [next] = questions.flatMap(({ on }) => all(table, `[data-pile="${on}"] > .kd-blank`));
  if (next) set(next, { "data-chosen": true });
}
