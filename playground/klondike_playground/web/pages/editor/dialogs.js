// The editor's dialogs: a fresh start, the rules, the ways to write a position down, and help.

import { make, one, set } from "../../shared/dom.js";
import { keyList } from "../../board/keys-sheet.js";
import { say, sayIn } from "../../shared/messages.js";
import { button, download, note, row, showDialog } from "../../game/dialog.js";
import { numberText } from "../../game/formats.js";
import { copyField } from "../../game/share.js";
import { draw } from "../../shared/view.js";
import { changed } from "./draft.js";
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
  const parts = [
    row(button(say("A new deal"), choose("deal"), { class: "kd-primary" })),
    note(say("Name the seven face-up cards, from left to right.")),
    row(button(say("A game under way"), choose("empty"))),
    note(say("Start from an empty table. For each column, count its face-down cards and name the others.")),
  ];
  const dialog = showDialog(say("New position"), parts, signal);
}

/**
 * Each choice takes effect as it is made.
 * @param {import("./editor-page.js").EditorPage} page
 * @param {import("../../shared/protocol.js").VariantRecord[]} variants
 * @param {AbortSignal} signal
 */
export function showRules(page, variants, signal) {
  const body = make("div", { class: "kd-form" });
  const first = page.now.draft;
  let { passNumber } = first;
  /**
   * @template Value
   * @param {string} legend
   * @param {Value} chosen
   * @param {Value[]} usual
   * @param {(value: Value) => string} title
   * @param {(draft: import("./draft.js").Draft, value: Value) => unknown} apply
   */
  const choice = (legend, chosen, usual, title, apply) => {
    const options = [...new Set([...usual, chosen])].map((value) => {
      const input = make("input", { type: "radio", name: legend, checked: value === chosen });
      input.addEventListener("change", () => {
        const draft = changed(page.now.draft, (copy) => {
          apply(copy, value);
          copy.passNumber = Math.min(passNumber, copy.passes ?? Infinity);
        });
        page.change({ draft });
        draw(legend);
      });
      return make("label", {}, input, title(value));
    });
    return make("fieldset", { name: legend }, make("legend", {}, legend), make("div", { class: "kd-segments" }, ...options));
  };

  /** @param {string} [focused] a legend */
  const draw = (focused) => {
    const { draft, along } = page.now;
    const passes = [1, 2, 3].filter((pass) => pass <= (draft.passes ?? 0));
    const fieldsets = [
      choice(say("Cards turned from the stock"), draft.draw, [1, 3], (draw) => drawTitle({ draw }), (copy, draw) => {
        const mode = [first, ...variants.filter(({ isMode }) => isMode)].find((rules) => rules.draw === draw);
        Object.assign(copy, { draw }, mode && { passes: mode.passes });
      }),
      choice(say("Passes through the stock"), draft.passes, [1, 2, 3, null], (value) => (value ? numberText(value) : say("No limit")), (copy, value) => (copy.passes = value)),
      passes.length > 1 &&
        choice(along ? say("The pass at the start") : say("The pass under way"), draft.passNumber, passes, numberText, (_, value) => (passNumber = value)),
      !along &&
        choice(say("The rest of the pack"), draft.rest === "out", [false, true], (isOut) => (isOut ? say("Out of play") : say("In the stock")), (copy, isOut) => {
          copy.rest = isOut ? "out" : "stock";
          while (isOut && copy.stock.at(-1) === "??") copy.stock.pop();
        }),
    ].flatMap((fieldset) => fieldset || []);
    body.replaceChildren(...fieldsets);
    for (const fieldset of fieldsets) if (fieldset.name === focused) one(fieldset, ":checked").focus();
  };
  draw();
  const done = row(button(say("Done"), () => dialog.close(), { class: "kd-primary" }));
  const dialog = showDialog(say("Rules"), [body, done], signal);
}

/**
 * @param {import("../../shared/protocol.js").Exported} exported
 * @param {AbortSignal} signal
 */
export function showExport({ query, block, files }, signal) {
  const told = note();
  set(told, { "aria-live": "polite" });
  /** @type {(title: string, name: string, done: string, text: string) => HTMLElement} */
  const field = (title, name, done, text) => {
    const place = make("div");
    draw(place, copyField({ title, name, done, text }, (outcome) => (told.textContent = outcome)));
    return place;
  };
  const options = files.map(({ title }) => make("option", {}, title));
  const format = make("select", {}, ...options);
  format.selectedIndex = files.findIndex(({ text, reason }) => text && !reason);
  const file = make("div", { class: "kd-form" });
  const showFile = () => {
    const { title, name, text, reason } = files[format.selectedIndex];
    told.textContent = reason;
    const copy = field(title, say("Copy the file’s text"), say("Copied the file’s text."), text);
    file.replaceChildren(...(text ? [copy, row(button(say("Download"), () => download(name, text)))] : []));
  };
  format.addEventListener("change", showFile);
  showFile();
  const link = `${location.href.replace(/[?#].*/, "")}?${query}`;
  const parts = [
    field(say("A link to this position"), say("Copy link to this position"), say("Copied the link to this position."), link),
    field(say("A board for a MkDocs page"), say("Copy klondike block"), say("Copied the klondike block."), block),
    make("label", {}, say("A file, in this format"), format),
    file,
    told,
  ];
  showDialog(say("Link, block or file"), parts, signal);
}

/** @param {AbortSignal} signal */
export function showHelp(signal) {
  /** @type {(title: string, ...points: string[]) => Node[]} */
  const section = (title, ...points) => [
    make("h3", {}, title),
    make("ul", {}, ...points.map((point) => make("li", {}, point))),
  ];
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
    ...section(
      say("Set up your game"),
      say("For a new deal, pick its seven face-up cards. The place moves on by itself."),
      say("For a game under way, tap a pile, count its face-down cards with + and −, and pick its face-up cards from the deepest one on. A foundation needs only its top card."),
      say("The stock holds the rest of the pack. Count the stock or the waste, and the other follows. Cards that you cannot see may stay unknown."),
      say("Tap a card to replace or remove it, or drag it to another pile."),
    ),
    ...section(
      say("Play along"),
      say("Make each move here as you make it in your game, and name each card that turns. Hint gives the coach’s move and plan."),
      say("“Can I still win?” tries the ways that the unknown cards might lie, and gives your chance without seeing them."),
      say("Correct changes a card that you named wrongly, however long ago, and keeps the moves that still hold."),
      say("Play, under More, starts a game here instead, with the unknown cards shuffled."),
    ),
    make("h3", {}, say("Keys")),
    make("div", { class: "kd-keys" }, keys),
  ];
  showDialog(say("Help"), parts, signal);
}
