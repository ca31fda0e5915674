// The settings sheet.

import { all, make, set } from "../../../shared/dom.js";
import { say, sayIn } from "../../../shared/messages.js";
import { courtLetters } from "../../../board/names.js";
import { playSound } from "../../../board/sound.js";
import { gamesSetAside } from "../../../store/saved-games.js";
import { CHOICES, prefer, preferences, settingsStore } from "../../../store/settings.js";
import { cannotSave, setAside } from "../../../store/storage.js";
import { button, choice, download, note, row, showDialog } from "../../../game/dialog.js";

/** @typedef {keyof typeof CHOICES} Name */

/** @param {AbortSignal} signal */
export function showSettings(signal) {
  const fault = make("p", { class: "kd-fault", role: "alert" });
  const halves = [[...playing(), ...table()], looks()].map((half) => make("div", {}, ...half));
  halves[0].prepend(fault);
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
  dialog.classList.add("kd-halves", "kd-settings");
  dialog.addEventListener("change", ({ target }) => {
    fault.textContent = cannotSave(settingsStore.trouble);
    if (Object(target).name === "sound") playSound("home");
  });
}

function playing() {
  return [
    make("h3", {}, sayIn("settings", "Play")),
    tick("safe", say("Safe cards go up by themselves")),
    tick("tap", say("A tap prefers a column")),
    choice("hints", say("A hint starts with"), { aim: say("Its aim"), move: say("The move") }),
  ];
}

function table() {
  const bottom = tick("row", say("Stock at the bottom"));
  bottom.classList.add("kd-upright-only");
  return [
    make("h3", {}, sayIn("settings", "Table")),
    choice("stock", say("Stock"), { left: sayIn("side", "Left"), right: sayIn("side", "Right") }),
    bottom,
    tick("tray", say("Show seen cards")),
    choice("clock", say("Clock"), { on: sayIn("clock", "Shown"), off: sayIn("clock", "Off") }),
    tick("sound", say("Quiet sounds")),
  ];
}

function looks() {
  const samples = [
    make("div", { class: "kd-card kd-back" }),
    ...["QS", "JH", "TC"].map((card) => make("div", { class: "kd-card", "data-peek": card })),
  ];
  const letters = { own: courtLetters(), english: "K Q J" };
  return [
    make("h3", {}, sayIn("settings", "Look")),
    make("div", { class: "kd-samples", "aria-hidden": "true" }, ...samples),
    swatches("felt", say("Felt"), {
      green: sayIn("felt", "Green"),
      blue: sayIn("felt", "Blue"),
      wine: sayIn("felt", "Wine"),
      grey: sayIn("felt", "Grey"),
    }),
    swatches("back", say("Card back"), {
      blue: sayIn("card back", "Blue"),
      red: sayIn("card back", "Red"),
      purple: sayIn("card back", "Purple"),
      black: sayIn("card back", "Black"),
    }),
    ...(letters.own === letters.english ? [] : [choice("letters", say("Letters"), letters)]),
    tick("print", say("Large print")),
    tick("reds", say("Striped red cards")),
  ];
}

/**
 * A box that is ticked for the second of a setting's two values.
 * @param {Name} name
 * @param {string} label
 */
function tick(name, label) {
  const [usual, value] = CHOICES[name];
  const checked = preferences()[name] === value;
  const input = make("input", { type: "checkbox", name, value, checked });
  input.addEventListener("change", () => prefer(name, input.checked ? value : usual));
  return make("label", { class: "kd-switch" }, label, input);
}

/**
 * A `choice` whose values are shown, and named only in a tooltip and to a screen reader.
 * @param {Name} name
 * @param {string} legend
 * @param {Record<string, string>} labels
 */
function swatches(name, legend, labels) {
  const group = choice(name, legend, labels);
  group.classList.add("kd-swatches");
  const places = all(group, "label");
  Object.entries(labels).forEach(([value, title], at) => {
    set(places[at], { [`data-kd-${name}`]: value, title });
    places[at].lastChild?.replaceWith(make("span", { class: "kd-unseen" }, title));
  });
  return group;
}
