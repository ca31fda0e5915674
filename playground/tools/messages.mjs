// Finds the scripts' messages for `messages.py`: `node messages.mjs FILE...` prints them as JSON.
// Babel's own reader is lost inside nested templates, which is where the views have their words.

import { readFileSync } from "node:fs";

import { parse } from "acorn";
import { simple } from "acorn-walk";

/** What each function's leading arguments are. */
const CALLS = {
  say: ["one"],
  sayCount: ["one", "many"],
  sayIn: ["context", "one"],
  term: ["context", "one"],
};
const MARK = " Translators: ";

function messagesIn(path) {
  const comments = [];
  const options = { ecmaVersion: "latest", sourceType: "module", locations: true, onComment: comments };
  const messages = [];
  simple(parse(readFileSync(path, "utf8"), options), {
    CallExpression({ callee, arguments: given, loc }) {
      if (!Object.hasOwn(CALLS, callee.name)) return;
      const note = comments.find((each) => each.loc.end.line === loc.start.line - 1)?.value;
      messages.push({
        ...Object.fromEntries(CALLS[callee.name].map((part, at) => [part, given[at]?.value ?? null])),
        path,
        comments: note?.startsWith(MARK) ? [note.slice(MARK.length)] : [],
      });
    },
  });
  return messages;
}

console.log(JSON.stringify(process.argv.slice(2).flatMap(messagesIn)));
