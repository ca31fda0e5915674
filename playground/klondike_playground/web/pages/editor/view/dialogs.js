// The editor's dialogs: a fresh start, the rules, the ways to write a position down, and help.

import { html } from "lit-html";

import { keyList } from "../../../board/keys-sheet.js";
import { numberText } from "../../../game/formats.js";
import { handOver } from "../../../game/hand-over.js";
import { copyField } from "../../../game/share.js";
import { Dialog } from "../../../shared/dialog.js";
import { say, sayIn } from "../../../shared/messages.js";
import { answer, button, choice, note, row } from "../../../shared/view.js";
import { drawTitle } from "./words.js";

/**
 * @param {(shape: "deal" | "empty") => void} begin
 * @param {AbortSignal} signal
 */
export function showNew(begin, signal) {
  /** @param {"deal" | "empty"} shape */
  const choose = (shape) => () => {
    dialog.close();
    begin(shape);
  };
  const view = () => [
    row(button(say("A new deal"), choose("deal"), { kind: "kd-primary" })),
    note(say("Name the seven face-up cards, from left to right.")),
    row(button(say("A game under way"), choose("empty"))),
    note(say("Start from an empty table. For each column, count its face-down cards and name the others.")),
  ];
  const dialog = new Dialog(say("New position"), view, signal);
}

/**
 * @param {import("../rules-form.js").RulesForm} rules
 * @param {AbortSignal} signal
 */
export function showRules(rules, signal) {
  /** @param {Dialog} dialog */
  const view = (dialog) => {
    const { draft, along } = rules.now;
    /** @type {<Value>(legend: string, chosen: Value, usual: Value[], title: (value: Value) => string,
     *   choose: (value: Value) => void) => unknown} */
    const field = (legend, chosen, usual, title, choose) => {
      const values = [...new Set([...usual, chosen])];
      const labels = Object.fromEntries(values.map((value, at) => [at, title(value)]));
      return choice(legend, legend, labels, String(values.indexOf(chosen)), (at) => {
        choose(values[Number(at)]);
        dialog.redraw();
      });
    };
    const passes = [1, 2, 3].filter((pass) => pass <= (draft.passes ?? 0));
    const passLegend = along ? say("The pass at the start") : say("The pass under way");
    const limitTitle = (/** @type {number | null} */ limit) => (limit ? numberText(limit) : say("No limit"));
    const restTitle = (/** @type {boolean} */ isOut) => (isOut ? say("Out of play") : say("In the stock"));
    return [
      field(say("Cards turned from the stock"), draft.draw, [1, 3], (draw) => drawTitle({ draw }), rules.setDraw),
      field(say("Passes through the stock"), draft.passes, [1, 2, 3, null], limitTitle, rules.setPasses),
      passes.length > 1 ? field(passLegend, draft.passNumber, passes, numberText, rules.setPass) : "",
      along ? "" : field(say("The rest of the pack"), draft.rest === "out", [false, true], restTitle, rules.setRestOut),
      row(button(say("Done"), dialog.close, { kind: "kd-primary" })),
    ];
  };
  new Dialog(say("Rules"), view, signal);
}

/**
 * @param {import("../../../shared/protocol.js").Exported} exported
 * @param {AbortSignal} signal
 */
export function showExport({ query, block, files }, signal) {
  let file = files.find(({ text, reason }) => text && !reason) ?? files[0];
  let told = file.reason;
  /** @param {string} outcome */
  const tell = (outcome) => {
    told = outcome;
    dialog.redraw();
  };
  /** @type {(title: string, name: string, done: string, text: string) => unknown} */
  const field = (title, name, done, text) => copyField({ title, name, done, text }, tell);
  const choose = (/** @type {any} */ { target }) => tell((file = files[target.selectedIndex]).reason);
  const link = `${location.href.replace(/[?#].*/, "")}?${query}`;
  const download = () => handOver(new File([file.text], file.name, { type: "text/plain" }), signal);
  const view = () => html`
    ${field(say("A link to this position"), say("Copy link to this position"), say("Copied the link to this position."), link)}
    ${field(say("A board for a MkDocs page"), say("Copy klondike block"), say("Copied the klondike block."), block)}
    <label>${say("A file, in this format")}<select @change=${choose}>
      ${files.map((each) => html`<option ?selected=${each === file}>${each.title}</option>`)}
    </select></label>
    ${file.text && field(file.title, say("Copy the file’s text"), say("Copied the file’s text."), file.text)}
    ${file.text && row(button(say("Download"), download))}
    ${answer(told)}`;
  const dialog = new Dialog(say("Link, block or file"), view, signal);
}

/** @param {AbortSignal} signal */
export function showHelp(signal) {
  /** @type {(title: string, ...points: string[]) => unknown} */
  const section = (title, ...points) =>
    html`<h3>${title}</h3><ul>${points.map((point) => html`<li>${point}</li>`)}</ul>`;
  const keys = keyList([
    [["9", "H"], say("Name a card, here the 9 of hearts")],
    [["←", "→"], say("Go from pile to pile")],
    [["↑", "↓"], say("Go along a pile")],
    [["+", "−"], say("One face-down card more, or fewer")],
    [["X"], say("Leave a card unknown")],
    [[sayIn("key", "Delete")], say("Remove a card")],
    [["U", "R"], say("Undo, redo")],
    [["C"], say("Correct a card, in Play along")],
  ]);
  const parts = [
    section(
      say("Set up your game"),
      say("For a new deal, pick its seven face-up cards. The place moves on by itself."),
      say("For a game under way, tap a pile, count its face-down cards with + and −, and pick its face-up cards from the deepest one on. A foundation needs only its top card."),
      say("The stock holds the rest of the pack. Count the stock or the waste, and the other follows. Cards that you cannot see may stay unknown."),
      say("Tap a card to replace or remove it, or drag it to another pile."),
    ),
    section(
      say("Play along"),
      say("Make each move here as you make it in your game, and name each card that turns. Hint gives the coach’s move and plan."),
      say("“Can I still win?” tries the ways that the unknown cards might lie, and gives your chance without seeing them."),
      say("Correct changes a card that you named wrongly, however long ago, and keeps the moves that still hold."),
      say("Play, under More, starts a game here instead, with the unknown cards shuffled."),
    ),
    html`<h3>${say("Keys")}</h3>${keys}`,
  ];
  new Dialog(say("Help"), () => parts, signal);
}
