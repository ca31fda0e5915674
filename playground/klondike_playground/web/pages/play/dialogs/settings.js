// The settings sheet.

import { make } from "../../../board/dom.js";
import { say, sayIn } from "../../../board/messages.js";
import { gamesSetAside } from "../../../store/saved-games.js";
import { settingsStore } from "../../../store/settings.js";
import { cannotSave, setAside } from "../../../store/storage.js";
import { button, choice, download, note, row, showDialog } from "../../game/dialog.js";

/** @param {AbortSignal} signal */
export function showSettings(signal) {
  const samples = ["9S", "8H", "7C", "6D"].map((card) =>
    make("div", { class: "kd-card", "data-peek": card }),
  );
  const fault = make("p", { class: "kd-fault", role: "alert" });
  const layout = [
    choice("stock", say("Stock"), { left: say("On the left"), right: say("On the right") }),
    choice("clock", say("Clock"), { on: sayIn("clock", "Shown"), off: sayIn("clock", "Off") }),
    choice("hints", say("A hint starts with"), { aim: say("Its aim"), move: say("The move") }),
  ];
  const parts = [
    choice("tray", say("Stock cards seen so far"), {
      off: sayIn("seen cards", "Hidden"),
      on: sayIn("seen cards", "Shown"),
    }),
    choice("reds", say("Red cards"), {
      plain: sayIn("red cards", "Plain"),
      striped: sayIn("red cards", "Striped"),
    }),
    make("div", { class: "kd-samples", "aria-hidden": "true" }, ...samples),
    note(say("Stripes tell red from black without colour, on every board of this site.")),
    fault,
  ];
  const halves = [layout, parts].map((half) => make("div", {}, ...half));
  void gamesSetAside().then((games) => {
    const aside = [...setAside(), ...games];
    if (!aside.length) return;
    const save = () => download("klondike-set-aside.json", JSON.stringify(aside, null, 2));
    halves[1].append(
      note(say("Some saved data could not be read, and was set aside.")),
      row(button(say("Download set-aside data"), save)),
    );
  });
  const dialog = showDialog(say("Settings"), halves, signal);
  dialog.classList.add("kd-halves");
  dialog.addEventListener("change", () => {
    fault.textContent = cannotSave(settingsStore.trouble);
  });
}
