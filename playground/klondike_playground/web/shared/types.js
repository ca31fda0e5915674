// The scripts' own shapes. Those that Python sends are in protocol.d.ts. This file holds no code.

/** @typedef {[moves: string[], note: string]} Step moves that are shown together */
/** @typedef {"plain" | "good" | "warn" | "wait" | "prompt"} Tone */

/**
 * Brings one kind of board alive. `signal` is aborted when the board leaves the page.
 * @typedef {(board: HTMLElement, signal: AbortSignal) => void} Mount
 */

export {};
