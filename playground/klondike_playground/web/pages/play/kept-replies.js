// What the engine prebuilt on an earlier visit, for as long as it has not started on this one.

import { lookUp } from "../../session/replies.js";
import { playedNames } from "../../store/statistics.js";
import { engine } from "../../worker/client.js";
import { splitMoves } from "../../game/arrival.js";
import { cache, dropCached, readCached } from "./reply-cache.js";

/** @typedef {import("../../game/arrival.js").Game} Game */
/** @typedef {import("../../game/arrival.js").Opened} Opened */
/** @typedef {import("../../shared/protocol.js").DealRequest} DealRequest */

/** @param {string} start */
const whileLoading = async (start) => (engine.state === "ready" ? undefined : readCached(start));

/** @param {DealRequest} request */
const keyOf = ({ pick, value, draw, passes, scoring }) =>
  [pick, value, draw, passes, scoring].join(" ");

/**
 * @param {Opened} opened
 * @param {string} replies the engine's answer to `prebuild`
 */
export function keepReplies({ game: { start, deal, origin }, about }, replies) {
  return cache(start, { deal, origin, about, replies });
}

/**
 * @param {string} start
 * @returns {Promise<import("../../session/replies.js").Prebuilt | undefined>}
 */
export async function keptReplies(start) {
  const kept = await whileLoading(start);
  return kept && JSON.parse(kept.replies);
}

/**
 * A saved game, opened, if the replies hold all its moves, the undone ones too.
 * @param {Game} game
 * @returns {Promise<Opened | undefined>}
 */
export async function keptOpening(game) {
  const kept = await whileLoading(game.start);
  // The same cards may have another title, if they came another way.
  if (!kept || kept.deal !== game.deal || kept.origin !== game.origin) return undefined;
  const replies = JSON.parse(kept.replies);
  const [view, redone] = [game.moves, `${game.moves} ${game.undone}`].map(
    (moves) => lookUp(replies, splitMoves(moves), "show")?.view,
  );
  return view && redone && { game, about: kept.about, view };
}

/**
 * @param {DealRequest} request
 * @param {Opened} opened
 */
export function keepDeal(request, opened) {
  return cache(keyOf(request), opened);
}

/**
 * The game that was dealt ahead for this request, unless it has been played since.
 * @param {DealRequest} request
 * @returns {Promise<Opened | undefined>}
 */
export async function keptDeal(request) {
  const opened = await readCached(keyOf(request));
  return opened && !playedNames().includes(opened.game.countsAs) ? opened : undefined;
}

/**
 * A game that was dealt ahead is given out once.
 * @param {import("../../shared/protocol.js").OpenRequest} request
 */
export async function takeKeptDeal(request) {
  if (request.do !== "deal" || engine.state === "ready") return undefined;
  const opened = await keptDeal(request);
  if (opened) void dropCached(keyOf(request));
  return opened;
}
