// What the site keeps in the browser: versioned records that survive faults and other tabs.

import { say, sentences } from "../shared/messages.js";

const PREFIX = "klondike:";
const ASIDE = `${PREFIX}set-aside:`;

/** @typedef {"" | "blocked" | "full"} Trouble */

/**
 * @template Data
 * @typedef {object} Format
 * @property {string} name the key, after `klondike:`
 * @property {string} title what a message calls it, such as "statistics"
 * @property {number} version
 * @property {() => Data} empty
 * @property {(data: any) => boolean} isValid it may throw instead of answering no
 */

/**
 * Why some data is not a record of this format, or nothing if it is one.
 * @param {any} data
 * @param {Pick<Format<unknown>, "version" | "isValid">} format
 * @returns {"damaged" | "newer" | undefined}
 */
export function faultOf(data, { version, isValid }) {
  try {
    if (Number.isInteger(data.version) && data.version > version) return "newer";
    return data.version === version && isValid(data) ? undefined : "damaged";
  } catch {
    return "damaged";
  }
}

/** @type {(text: string, format: Parameters<typeof faultOf>[1]) => ReturnType<typeof faultOf>} */
function faultIn(text, format) {
  try {
    return faultOf(JSON.parse(text), format);
  } catch {
    return "damaged";
  }
}

/** @template {object} Data */
export class Store {
  /** Why the last change is not saved, or nothing if it is. */
  trouble = /** @type {Trouble} */ ("");
  /** Changes that could not be saved, and the stored text that they were made to. */
  #unsaved = /** @type {{data: Data, over: string | null} | null} */ (null);
  #news = "";

  /** @param {Format<Data>} format */
  constructor(format) {
    this.format = format;
    this.key = PREFIX + format.name;
  }

  /** The record as it is stored now. One that cannot be used reads as empty, and is left alone. */
  read() {
    const text = this.#text();
    if (this.#unsaved?.over === text) return structuredClone(this.#unsaved.data);
    if (text === null || faultIn(text, this.format)) return this.format.empty();
    return /** @type {Data} */ (JSON.parse(text));
  }

  /**
   * Change the record as it is stored now, so that another tab's changes are kept.
   * If it cannot be saved, it is held in memory until the page is closed.
   * @param {(data: Data) => void} change edits its argument
   */
  update(change) {
    const isClear = this.#clearFault();
    const data = this.read();
    change(data);
    const text = JSON.stringify({ version: this.format.version, ...data });
    const saved = isClear && this.#write(this.key, text);
    this.#unsaved = saved ? null : { data, over: this.#text() };
    return data;
  }

  /** Try again to save what is held in memory. */
  flush() {
    if (this.#unsaved) this.update(() => {});
  }

  /** Set aside a record that cannot be used. Returns, once, a sentence on what was found. */
  inspect() {
    this.#clearFault();
    const news = this.#news;
    this.#news = "";
    return news;
  }

  erase() {
    this.#unsaved = null;
    if (this.#text() !== null) localStorage.removeItem(this.key);
  }

  /**
   * Call `listener` whenever another tab may have changed the record.
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    const isOurs = (/** @type {StorageEvent} */ { key }) => key === this.key || key === null;
    addEventListener("storage", (event) => isOurs(event) && listener(), { signal });
    // A page in the back-and-forward cache hears no storage events.
    addEventListener("pageshow", (event) => event.persisted && listener(), { signal });
  }

  /** Whether the key may be written: a faulty record must be set aside first. */
  #clearFault() {
    const text = this.#text();
    const fault = text !== null && faultIn(text, this.format);
    if (!fault) return true;
    const held = this.#unsaved?.over === text ? this.#unsaved : null;
    const isMoved = this.#moveAside(text);
    if (isMoved && held) held.over = null;
    if (!held) this.#news = setAsideNews(fault, this.format.title);
    return isMoved;
  }

  /** @param {string} text */
  #moveAside(text) {
    const stem = `${ASIDE}${this.format.name}:`;
    let time = Date.now();
    while (localStorage.getItem(stem + time) !== null) time++;
    const isCopied = setAside().some((item) => item.text === text) || this.#write(stem + time, text);
    if (!isCopied && this.trouble !== "full") return false;
    localStorage.removeItem(this.key);
    // There may be no room for two of a large record, but there is for one.
    if (isCopied || this.#write(stem + time, text)) return true;
    localStorage.setItem(this.key, text);
    return false;
  }

  #text() {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #write(key, text) {
    try {
      localStorage.setItem(key, text);
      this.trouble = "";
    } catch (error) {
      this.trouble = troubleOf(error);
    }
    return !this.trouble;
  }
}

/**
 * @param {unknown} error from a write
 * @returns {Trouble}
 */
export function troubleOf(error) {
  return Object(error).name === "QuotaExceededError" ? "full" : "blocked";
}

/**
 * @param {"damaged" | "newer"} fault
 * @param {string} title
 */
export function setAsideNews(fault, title) {
  const found =
    fault === "damaged"
      ? say("The saved data for your {title} is damaged.", { title })
      : say("The saved data for your {title} is from a newer version.", { title });
  return sentences(found, say("It has been set aside, not erased."));
}

/**
 * Why nothing can be saved, as a sentence.
 * @param {Trouble} trouble
 */
export function cannotSave(trouble) {
  if (trouble === "full") return say("Cannot save: this browser’s storage is full.");
  return trouble && say("Cannot save: this browser’s storage is blocked.");
}

/**
 * The names of the stored records that start with `stem`.
 * @param {string} stem
 */
export function namesFrom(stem) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + stem))
      .map((key) => key.slice(PREFIX.length))
      .sort();
  } catch {
    return [];
  }
}

/** Every text that has been set aside, by any store. */
export function setAside() {
  return namesFrom(ASIDE.slice(PREFIX.length))
    .map((name) => PREFIX + name)
    .map((key) => ({ key, text: localStorage.getItem(key) ?? "" }));
}

/**
 * A way to tell other tabs of a change, unless a browser that blocks storage refuses it too.
 * @param {string} name
 */
export function openChannel(name) {
  try {
    return new BroadcastChannel(PREFIX + name);
  } catch {
    return null;
  }
}
