// The page's language. Its words come in a file of their own, ahead of any script. English has none.

/** @type {{messages: Record<string, string[]>, plurals: number[]}} */
export const catalogue = Object(globalThis).klondikeWords ?? { messages: {}, plurals: [] };
