// The player's settings, which hold on every page.

import { set } from "../shared/dom.js";
import { sayIn } from "../shared/messages.js";
import { Store } from "./storage.js";

/**
 * @typedef {object} Preferences
 * @property {string} draw the next deal's mode
 * @property {"winnable" | "random"} deal
 * @property {string} grade
 * @property {string} expert whether Expert stands in for `grade`
 * @property {string} passes1 the passes of Draw 1, as a link gives them
 * @property {string} passes3 those of Draw 3
 * @property {string} scoring
 * @property {"random" | "winnable"} vegasDeal stands for `deal` when the scoring is Vegas
 * @property {string} total whether the running total of Vegas scores is on show
 * @property {string} clock
 * @property {string} stock the side that it lies on
 * @property {string} reds whether red cards are told from black ones by a pattern too
 * @property {string} hints the stage that a hint starts at
 * @property {string} tutor whether it warns of mistakes; "auto" is for the first few games
 * @property {string} tray whether the stock cards seen so far are laid out
 * @property {string} safe whether safe cards go up by themselves
 * @property {string} tap where a tap sends a card that has two places
 * @property {string} row where the stock and foundations lie on an upright screen
 * @property {string} print the size of the cards' ranks and suits
 * @property {string} letters whether court cards have the language's own letters, or K Q J
 * @property {string} felt
 * @property {string} back
 * @property {string} sound
 * @property {string} speed how fast cards travel
 * @property {string} puzzles the draw of the puzzles that are chosen
 */

/**
 * What each setting may be. The first choice is the default. An older release ignores a new key,
 * but takes a new value of its own keys for damage.
 */
export const CHOICES = {
  draw: ["1", "3"],
  deal: ["winnable", "random"],
  grade: ["easy", "medium", "hard", "any"],
  expert: ["off", "on"],
  passes1: ["unlimited", "1"],
  passes3: ["3", "unlimited"],
  scoring: ["standard", "vegas", "none"],
  vegasDeal: ["random", "winnable"],
  total: ["off", "on"],
  clock: ["on", "off"],
  stock: ["left", "right"],
  reds: ["plain", "striped"],
  hints: ["aim", "move"],
  tutor: ["auto", "on", "off"],
  tray: ["off", "on"],
  safe: ["stay", "up"],
  tap: ["foundation", "column"],
  row: ["top", "bottom"],
  print: ["standard", "large"],
  letters: ["own", "english"],
  felt: ["green", "blue", "wine", "grey"],
  back: ["blue", "red", "purple", "black"],
  sound: ["off", "on"],
  speed: ["normal", "slow", "fast", "off"],
  puzzles: ["1", "3", "both"],
};

/** The settings that the page shows. `plain.js` has the same list, for the first paint. */
const SHOWN = ["clock", "stock", "reds", "tray", "row", "print", "letters", "felt", "back", "sound", "speed"];

/** @type {Store<Partial<Preferences>>} */
export const settingsStore = new Store({
  name: "settings",
  title: sayIn("saved data", "settings"),
  version: 1,
  empty: () => ({}),
  isValid: (data) =>
    Object.entries(CHOICES).every(([name, all]) => !(name in data) || all.includes(data[name])),
});

export function preferences() {
  const defaults = Object.entries(CHOICES).map(([name, [first]]) => [name, first]);
  return /** @type {Preferences} */ ({ ...Object.fromEntries(defaults), ...settingsStore.read() });
}

/**
 * @param {keyof Preferences} name
 * @param {string} value
 */
export function prefer(name, value) {
  settingsStore.update((data) => Object.assign(data, { [name]: value }));
  applyPreferences();
}

export function toggleTray() {
  prefer("tray", preferences().tray === "on" ? "off" : "on");
}

/** Put the settings where the styles can see them. */
export function applyPreferences() {
  for (const [name, value] of Object.entries(preferences())) {
    if (SHOWN.includes(name)) set(document.documentElement, { [`data-kd-${name}`]: value });
  }
}
