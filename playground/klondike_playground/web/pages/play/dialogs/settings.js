// The settings sheet.

import { make } from "../../../board/dom.js";
import { settingsStore } from "../../../store/settings.js";
import { setAside } from "../../../store/storage.js";
import { button, choice, download, note, row, showDialog } from "../../game/dialog.js";

/** @param {AbortSignal} signal */
export function showSettings(signal) {
  const samples = ["9S", "8H", "7C", "6D"].map((card) =>
    make("div", { class: "kd-card", "data-peek": card }),
  );
  const fault = make("p", { class: "kd-fault", role: "alert" });
  const layout = [
    choice("stock", "Stock", { left: "On the left", right: "On the right" }),
    choice("clock", "Clock", { on: "Shown", off: "Off" }),
  ];
  const parts = [
    choice("reds", "Red cards", { plain: "Plain", striped: "Striped" }),
    make("div", { class: "kd-samples", "aria-hidden": "true" }, ...samples),
    note("Stripes tell red from black without colour, on every board of this site."),
    fault,
  ];
  const aside = setAside();
  if (aside.length) {
    const save = () => download("klondike-set-aside.json", JSON.stringify(aside, null, 2));
    parts.push(
      note("Some saved data could not be read, and was set aside."),
      row(button("Download set-aside data", save)),
    );
  }
  const halves = [layout, parts].map((half) => make("div", {}, ...half));
  const dialog = showDialog("Settings", halves, signal);
  dialog.classList.add("kd-halves");
  dialog.addEventListener("change", () => {
    const { trouble } = settingsStore;
    fault.textContent = trouble && `Cannot save: this browser’s storage is ${trouble}.`;
  });
}
