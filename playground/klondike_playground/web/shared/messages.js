// Words for the reader, as `klondike/messages.py` makes them.
// `dev.py make messages` finds each id by these functions' names.

import { catalogue } from "./catalogue.js";

/** @typedef {(form?: string) => string} Term a word whose form the sentence around it may choose */
/** @typedef {Record<string, string | number | Term>} Arguments */

/** @type {(text: string, values?: Arguments) => string} */
export const say = (text, values) => translate(text, text, values);

/** @type {(one: string, many: string, count: number, values?: Arguments) => string} */
export const sayCount = (one, many, count, values) => {
  const plural = catalogue.plurals[Math.min(count, 100 + (count % 100))];
  return translate(one, count === 1 ? one : many, { count, ...values }, plural);
};

/** @type {(context: string, text: string, values?: Arguments) => Term} */
export const term = (context, text, values) => (form) =>
  translate(`${context}\x04${text}`, text, values, 0, form);

/** @type {(context: string, text: string, values?: Arguments) => string} */
export const sayIn = (context, text, values) => translate(`${context}\x04${text}`, text, values);

/**
 * Whole sentences in a row, less any that are missing.
 * @param {...(string | false | undefined)} parts
 */
export function sentences(...parts) {
  const [head = "", ...rest] = parts.flatMap((part) => part || []);
  return rest.reduce(
    (first, second) => sayIn("two sentences", "{first} {second}", { first, second }),
    head,
  );
}

/**
 * @param {string} key
 * @param {string} english
 * @param {Arguments} [values]
 * @returns {string}
 */
function translate(key, english, values = {}, plural = 0, form = "") {
  const [usual, ...named] = catalogue.messages[key]?.[plural]?.split(/\|(\w+)=/) ?? [english];
  const at = named.findIndex((name, index) => index % 2 === 0 && name === form.toLowerCase());
  const whole = (at < 0 ? usual : named[at + 1]).replace(
    /\{(\w+)(?::([\w,]+))?\}/g,
    (_, name, wanted) => {
      const value = values[name];
      if (typeof value === "function") return value(wanted);
      if (wanted !== ",") return String(value);
      return value.toLocaleString("en").replaceAll(",", sayIn("thousands separator", ","));
    },
  );
  return /^[A-Z]/.test(form) ? whole.charAt(0).toUpperCase() + whole.slice(1) : whole;
}
