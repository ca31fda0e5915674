// The shapes of what Python sends. This file holds no code.

/**
 * @typedef {object} PileView
 * @property {string} name what a screen reader calls the pile
 * @property {number} hidden how many face-down cards it has
 * @property {string[]} cards its face-up cards, deepest first
 * @property {string[]} [peek] its face-down cards, on a board that reveals them
 */

/**
 * @typedef {object} View
 * @property {Record<string, PileView>} piles
 * @property {Record<string, string[]>} targets each card that can be picked up, and its legal piles
 * @property {"turn" | "recycle" | "spent" | "empty"} stock what a tap on the stock would find
 * @property {number} fan how many waste cards show
 * @property {string} passes "Pass 2 of 3", or nothing
 * @property {"playing" | "won" | "stuck"} status
 * @property {string[]} finish the moves of Finish game, when it is on offer
 * @property {number} score
 * @property {boolean} solved whether the board's task is done
 * @property {string} told the last move, in words
 * @property {string} last the card to mark as last moved
 * @property {[Tone, string]} [comment] the author's words on this position
 * @property {string[][][]} [talon] the turns of this pass and of the next, when revealed
 */

/**
 * @typedef {object} Refusal
 * @property {string} reason
 * @property {string} cause
 * @property {string} rule the anchor of the rule on the rules page
 */

/**
 * @typedef {object} Reply
 * @property {View} [view]
 * @property {string} [move]
 * @property {Refusal} [refusal]
 * @property {string} [obstacle]
 */

/** @typedef {{start: string, reveal?: boolean} & Record<string, unknown>} Lesson */
/** @typedef {[moves: string[], note: string]} Step */
/** @typedef {"plain" | "good" | "warn" | "wait"} Tone */
/** @typedef {Partial<Record<"rules" | "strategy" | "play", string>>} Links */

/**
 * A board's `data-settings`.
 * @typedef {object} Settings
 * @property {Lesson} lesson
 * @property {Links} links
 * @property {string} [replies] the URL of its prebuilt replies
 * @property {Step[]} [solution]
 * @property {Step[][]} [lines]
 * @property {string} [hint]
 * @property {string} [success]
 * @property {number} [par]
 * @property {boolean} [watch] whether to ask, after each move, if the goal is still in reach
 */

/**
 * Brings one kind of board alive. `signal` is aborted when the board leaves the page.
 * @typedef {(board: HTMLElement, signal: AbortSignal) => void} Mount
 */

export {};
