// The player's settings, which hold on every page.

import { set } from "../board/dom.js";
import { sayIn } from "../board/messages.js";
import { Store } from "./storage.js";

/**
 * @typedef {object} Preferences
 * @property {string} draw the next deal's mode
 * @property {"winnable" | "random"} deal
 * @property {string} grade
 * @property {string} clock
 * @property {string} stock the side that it lies on
 * @property {string} reds whether red cards are told from black ones by a pattern too
 */

/** What each setting may be. The first choice is the default. */
const CHOICES = {
  draw: ["1", "3"],
  deal: ["winnable", "random"],
  grade: ["any", "easy", "medium", "hard"],
  clock: ["on", "off"],
  stock: ["left", "right"],
  reds: ["plain", "striped"],
};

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

/** Put the settings where the styles can see them. */
export function applyPreferences() {
  const { clock, stock, reds } = preferences();
  const attributes = { "data-kd-clock": clock, "data-kd-stock": stock, "data-kd-reds": reds };
  set(document.documentElement, attributes);
}
