// English, which needs no translations. The build puts another language's in place of this file.

/** @type {{messages: Record<string, string[]>, plurals: number[]}} */
export const catalogue = { messages: {}, plurals: [] };
