// The settings sheet.

import { html, nothing } from "lit-html";

import { courtLetters } from "../../../board/names.js";
import { firstHintStage, isTutorOn } from "../../../game/newcomer.js";
import { say, sayIn } from "../../../shared/messages.js";
import { button, choice, note, row } from "../../../shared/view.js";
import { CHOICES, preferences } from "../../../store/settings.js";

/** @typedef {keyof typeof CHOICES} Name */
/** @typedef {import("../settings.js").SettingsSheet} Sheet */
/** @typedef {(sheet: Sheet, name: Name, legend: string, labels: Record<string, string>) => unknown} Choice */

/** @type {(sheet: Sheet, fault: string) => unknown} */
export const settingsView = (sheet, fault) =>
  html`<div>
      <p class="kd-fault" role="alert">${fault}</p>
      <h3>${sayIn("settings", "Play")}</h3>
      ${tutor(sheet)}
      ${tick(sheet, "safe", say("Safe cards go up by themselves"))}
      ${tick(sheet, "tap", say("A tap prefers a column"))}
      ${choice("hints", say("A hint starts with"), { aim: say("Its aim"), move: say("The move") }, firstHintStage(), (value) => sheet.choose("hints", value))}
      <h3>${sayIn("settings", "Table")}</h3>
      ${either(sheet, "stock", say("Stock"), { left: sayIn("side", "Left"), right: sayIn("side", "Right") })}
      ${tick(sheet, "row", say("Stock at the bottom"), "kd-upright-only")}
      ${tick(sheet, "tray", say("Show seen cards"))}
      ${either(sheet, "clock", say("Clock"), { on: sayIn("clock", "Shown"), off: sayIn("clock", "Off") })}
      ${tick(sheet, "sound", say("Quiet sounds"))}
    </div>
    <div>${looks(sheet)} ${sheet.setAside.length ? setAside(sheet) : ""}</div>`;

/** @param {Sheet} sheet */
function looks(sheet) {
  const letters = { own: courtLetters(), english: "K Q J" };
  return html`<h3>${sayIn("settings", "Look")}</h3>
    <div class="kd-samples" aria-hidden="true">
      <div class="kd-card kd-back"></div>
      ${["QS", "JH", "TC"].map((card) => html`<div class="kd-card" data-peek=${card}></div>`)}
    </div>
    ${swatches(sheet, "felt", say("Felt"), {
      green: sayIn("felt", "Green"),
      blue: sayIn("felt", "Blue"),
      wine: sayIn("felt", "Wine"),
      grey: sayIn("felt", "Grey"),
    })}
    ${swatches(sheet, "back", say("Card back"), {
      blue: sayIn("card back", "Blue"),
      red: sayIn("card back", "Red"),
      purple: sayIn("card back", "Purple"),
      black: sayIn("card back", "Black"),
    })}
    ${letters.own === letters.english ? "" : either(sheet, "letters", say("Letters"), letters)}
    ${tick(sheet, "print", say("Large print"))}
    ${tick(sheet, "reds", say("Striped red cards"))}
    <div class="kd-stacked">
      ${either(sheet, "speed", say("Animation"), {
        slow: sayIn("animation", "Slow"),
        normal: sayIn("animation", "Normal"),
        fast: sayIn("animation", "Fast"),
        off: sayIn("animation", "None"),
      })}
    </div>`;
}

/** @param {Sheet} sheet */
const setAside = (sheet) => [
  note(say("Some saved data could not be read, and was set aside.")),
  row(button(say("Download set-aside data"), () => sheet.download())),
];

/** @type {Choice} */
const either = (sheet, name, legend, labels) =>
  choice(name, legend, labels, preferences()[name], (value) => sheet.choose(name, value));

/**
 * A box that is ticked for the second of a setting's two values.
 * @param {Sheet} sheet
 * @param {Name} name
 * @param {string} label
 */
function tick(sheet, name, label, kind = "") {
  const [usual, value] = CHOICES[name];
  /** @param {{target: HTMLInputElement}} event */
  const change = ({ target }) => sheet.choose(name, target.checked ? value : usual);
  return html`<label class="kd-switch ${kind}">${label}<input type="checkbox" name=${name} value=${value}
    .checked=${preferences()[name] === value} @change=${change} /></label>`;
}

/** It starts ticked for a newcomer, who has chosen nothing. @param {Sheet} sheet */
function tutor(sheet) {
  /** @param {{target: HTMLInputElement}} event */
  const change = ({ target }) => sheet.choose("tutor", target.checked ? "on" : "off");
  return html`<label class="kd-switch">${say("Tutor warns of mistakes")}<input type="checkbox" name="tutor" value="on"
    .checked=${isTutorOn()} @change=${change} /></label>`;
}

/** Its values are shown, and named only in a tooltip and to a screen reader. @type {Choice} */
function swatches(sheet, name, legend, labels) {
  const options = Object.entries(labels).map(
    ([value, title]) =>
      html`<label title=${title} data-kd-felt=${name === "felt" ? value : nothing} data-kd-back=${name === "back" ? value : nothing}>
        <input type="radio" name=${name} value=${value} .checked=${preferences()[name] === value}
          @change=${() => sheet.choose(name, value)} />
        <span class="kd-unseen">${title}</span>
      </label>`,
  );
  return html`<fieldset class="kd-swatches"><legend>${legend}</legend><div class="kd-segments">${options}</div></fieldset>`;
}
