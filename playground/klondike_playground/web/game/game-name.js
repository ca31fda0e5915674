// What the engine would call a saved game. A list cannot wait for it to start.

import { say, sayCount } from "../shared/messages.js";

/** @typedef {import("../store/game-record.js").SavedGame} SavedGame */
/** @typedef {import("../shared/protocol.js").VariantRecord} Variant */

/**
 * A game's rules, and their variant if they have one. A game from old statistics has only its name.
 * @param {SavedGame} game
 * @param {Variant[]} variants
 */
export function rulesOf({ start, countsAs }, variants) {
  const written = /_d(\d+)_p\d+(?:of(\d+))?/.exec(start);
  const [draw, passes] = [Number(written?.[1] ?? 1), Number(written?.[2]) || null];
  const variant = variants.find((each) =>
    written ? each.draw === draw && each.passes === passes : countsAs.startsWith(`${each.id}:`),
  );
  return variant ? { draw: variant.draw, passes: variant.passes, variant } : { draw, passes };
}

/**
 * @param {SavedGame} game
 * @param {Variant[]} variants
 */
export function nameOf(game, variants) {
  const { deal, countsAs, scoring, origin = countsAs ? "deck" : "position" } = game;
  const titles = {
    random: say("Random deal"),
    deck: say("Shuffled deck"),
    position: say("Set position"),
  };
  const title = deal ? say("Deal {number}", { number: deal }) : titles[origin];
  const { draw, passes, variant } = rulesOf(game, variants);
  const other = passes
    ? sayCount("Draw {draw}, one pass", "Draw {draw}, {count} passes", passes, { draw })
    : say("Draw {draw}, unlimited passes", { draw });
  const rules = variant?.name ?? other;
  return scoring === "vegas"
    ? say("{title}, {rules}, Vegas", { title, rules })
    : say("{title}, {rules}", { title, rules });
}
