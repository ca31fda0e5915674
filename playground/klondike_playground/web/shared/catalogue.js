// English, which needs no translations. For another language, assets/words.py fills this in.

/** @type {{messages: Record<string, string[]>, plurals: number[]}} */
export const catalogue = { messages: {}, plurals: [] };
