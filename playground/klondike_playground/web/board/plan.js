// A line of moves drawn over the cards: an arrow for each, to a numbered tag where its card lands.
// Tags stand in order below a pile's last index, so they hide none.

import { html, nothing, render, svg } from "lit-html";

import { all, set } from "../shared/dom.js";
import { sayCount } from "../shared/messages.js";
import { destination, pileOf } from "./cards.js";
import { restingRect } from "./geometry.js";
import { cardName } from "./names.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {HTMLElement | number} Piece a card, or the place in the line's tags of one that stands for a card */
/** @typedef {{pile: HTMLElement, view: unknown, card?: string, from?: Piece, isSkipped: boolean}} Tag */
/** @typedef {{skipped?: number, number?: number}} Part how many of a line's first moves get no arrow, and its first tag's number */

/** In card widths: how far down a card its index reaches, and where its rank and suit part. */
const INDEX = 0.44;
const GAP = 0.53;
const BARB_PX = 9;

let masks = 0;

/**
 * Draw a line until `signal` is aborted. It stops short at a card whose place cannot be told.
 * @param {HTMLElement} table
 * @param {string[]} moves
 * @param {AbortSignal} signal
 * @param {Part} [part]
 */
export function drawPlan(table, moves, signal, part = {}) {
  const tags = withoutSkipped(tagsFor(table, moves, part));
  const plan = table.appendChild(document.createElement("div"));
  set(plan, { class: "kd-plan", "aria-hidden": "true" });
  const show = (/** @type {unknown} */ arrows) => render(html`<svg>${arrows}</svg>${tags.map(({ view }) => view)}`, plan);
  // The arrows run between the tags, whose sizes are known only once they are drawn.
  show(nothing);
  const elements = all(plan, ".kd-tag");
  const id = `kd-indexes-${++masks}`;
  const redraw = () => {
    if (!table.offsetWidth) return;
    placeTags(table, tags, elements);
    const arrows = tags.map(({ from }, at) =>
      from === undefined ? nothing : arrow(table, typeof from === "number" ? elements[from] : from, elements[at]),
    );
    show(svg`${indexMask(table, id)}<g mask="url(#${id})">${arrows}</g>`);
  };
  redraw();
  const size = new ResizeObserver(redraw);
  size.observe(table);
  const side = new MutationObserver(redraw);
  side.observe(document.documentElement, { attributeFilter: ["data-kd-stock", "data-kd-row"] });
  signal.addEventListener("abort", () => {
    size.disconnect();
    side.disconnect();
    plan.remove();
  });
  return plan;
}

/**
 * A skipped move keeps its tag only where a later arrow starts.
 * @param {Tag[]} tags
 */
function withoutSkipped(tags) {
  const kept = tags.filter((tag, at) => !tag.isSkipped || tags.some((other) => !other.isSkipped && other.from === at));
  return kept.map(({ from, ...tag }) => {
    if (tag.isSkipped) return { ...tag, from: undefined };
    return { ...tag, from: typeof from === "number" ? kept.indexOf(tags[from]) : from };
  });
}

/**
 * Follow the line, keeping for each pile the cards and tags that stand for what it then holds.
 * @param {HTMLElement} table
 * @param {string[]} moves
 * @param {Part} part
 */
function tagsFor(table, moves, { skipped = 0, number = 1 }) {
  const piles = new Map(all(table, ".kd-pile").map((pile) => [pileOf(pile), pile]));
  /** @type {Map<string, Piece[]>} */
  const held = new Map([...piles].map(([id, pile]) => [id, all(pile, ".kd-card")]));
  /** @type {Tag[]} */
  const tags = [];
  let taps = 0;
  /** @type {number | undefined} the tag of the latest taps */
  let tapped;
  for (const [index, move] of moves.entries()) {
    const id = destination(move) || "stock";
    const pile = piles.get(id);
    if (!pile) break;
    const isSkipped = index < skipped;
    if (move === "draw") {
      taps += 1;
      if (moves[index + 1] === move) continue;
      tapped = tags.length;
      tags.push({ pile, isSkipped, view: html`<div class="kd-tag kd-taps">${sayCount("{count} tap", "{count} taps", taps)}</div>` });
      continue;
    }
    const card = move.slice(0, 2);
    /** @param {Piece} piece */
    const isIt = (piece) => card === (typeof piece === "number" ? tags[piece].card : (piece.dataset.card ?? piece.dataset.peek));
    const [source, cards = []] = [...held].find(([, pieces]) => pieces.some(isIt)) ?? [];
    const turned = [...held].flatMap(([name, pieces]) =>
      name === "stock" ? [] : pieces.slice(-1).filter((top) => typeof top !== "number" && top.matches(".kd-back")),
    );
    // An unknown card is the stock's, unless the line has turned one that it might be.
    if (!source && turned.length + (tapped === undefined ? 0 : 1) !== 1) break;
    const from = cards.find(isIt) ?? turned[0];
    const stack = [...held.values()].find((pieces) => pieces.includes(from)) ?? [];
    const isTalon = source === "waste" || from === undefined;
    const [, ...carried] = stack.splice(stack.indexOf(from), isTalon ? 1 : Infinity);
    held.get(id)?.push(tags.length, ...carried);
    const view = html`<div class="kd-tag" ?data-skipped=${isSkipped}><b>${number++}</b>${cardName(card)}</div>`;
    // Taps that are not on show get no tag, so the arrow starts from the stock itself.
    const stock = tapped !== undefined && tags[tapped].isSkipped ? tags[tapped].pile : tapped;
    tags.push({ pile, view, card, isSkipped, from: isTalon ? (stock ?? from) : from });
    taps = 0;
  }
  return tags;
}

/**
 * @param {HTMLElement} table
 * @param {Tag[]} tags
 * @param {HTMLElement[]} elements theirs
 */
function placeTags(table, tags, elements) {
  for (const pile of new Set(tags.map((tag) => tag.pile))) {
    const own = elements.filter((_, at) => tags[at].pile === pile);
    const top = all(pile, "[data-card]").at(-1);
    const card = boxOf(table, top ?? pile);
    const height = own[0].offsetHeight;
    const stack = own.length * (height + 2);
    const isStock = pileOf(pile) === "stock";
    const isColumn = pile.matches(".kd-column");
    const floor = isColumn ? boxOf(table, pile).bottom : table.offsetHeight;
    const below = card.y + (isStock ? Math.max(0, card.height - stack) / 2 : card.width * INDEX);
    // Tags that have no room under a pile at the table's foot stand over it.
    const highest = !isColumn && below + stack > floor && card.y > stack ? card.y - stack : below;
    // At a column's foot, the arrows have the bare felt to cross.
    const wanted = top && isColumn ? card.y + card.width * 1.3 : highest;
    const first = Math.max(highest, Math.min(wanted, floor - stack));
    const room = (floor - first - height) / Math.max(1, own.length - 1);
    own.forEach(({ style, offsetWidth }, index) => {
      const left = card.x + (card.width - offsetWidth) / 2;
      style.left = `${Math.max(-3, Math.min(left, table.offsetWidth + 3 - offsetWidth))}px`;
      style.top = `${first + index * Math.min(height + 2, room)}px`;
    });
  }
}

/**
 * @param {HTMLElement} table
 * @param {HTMLElement} from a card, a pile, or the tag of an earlier move
 * @param {HTMLElement} tag
 */
function arrow(table, from, tag) {
  const [source, target] = [boxOf(table, from), boxOf(table, tag)];
  if (!source.width || !target.width) return nothing;
  const isTag = from.matches(".kd-tag");
  const isCovered = from.matches(".kd-column > :not(:last-child)");
  const down = source.width * (isCovered ? 0.2 : from.matches(".kd-column > *") ? 0.75 : 1.15);
  const start = isTag ? middle(source) : { x: source.x + source.width * GAP, y: source.y + down };
  const end = middle(target);
  // It bows downwards, where there are fewer indexes to cross, and sideways if it runs straight up.
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const bow = Math.min(0.22, source.width / Math.hypot(dx, dy)) * (dx < 0 ? -1 : 1);
  const bend = { x: start.x + dx / 2 - dy * bow, y: start.y + dy / 2 + dx * bow };
  const [tail, tip] = [isTag ? edge(source, bend) : start, edge(target, bend)];
  const angle = Math.atan2(bend.y - tip.y, bend.x - tip.x);
  const [left, right] = [angle - 0.5, angle + 0.5].map((turn) => ({
    x: tip.x + Math.cos(turn) * BARB_PX,
    y: tip.y + Math.sin(turn) * BARB_PX,
  }));
  const [a, b, c, d, e] = [tail, bend, tip, left, right].map(({ x, y }) => `${x},${y}`);
  // The same path twice: a dark edge keeps the arrow clear on cards and felt alike.
  const path = svg`<path d="M${a}Q${b} ${c}M${d}L${c} ${e}"></path>`;
  return svg`<g>${path}${path}${isTag ? nothing : svg`<circle cx=${tail.x} cy=${tail.y} r="3.5"></circle>`}</g>`;
}

/**
 * Fades the arrows where they cross a rank or a suit.
 * @param {HTMLElement} table
 * @param {string} id
 */
function indexMask(table, id) {
  const corners = all(table, "[data-card]:not([aria-hidden])").flatMap((card) => {
    const { x, y, width } = boxOf(table, card);
    return [x, x + width * 0.6].map(
      (left) => svg`<rect x=${left} y=${y} width=${width * 0.4} height=${width * 0.36} fill="#333"></rect>`,
    );
  });
  return svg`<mask id=${id} maskUnits="userSpaceOnUse" stroke="none" x="-10%" y="-10%" width="120%" height="120%">
    <rect fill="#fff" x="-10%" y="-10%" width="120%" height="120%"></rect>${corners}</mask>`;
}

/**
 * Where a piece or a tag rests on the table.
 * @param {HTMLElement} table
 * @param {HTMLElement} piece
 */
function boxOf(table, piece) {
  const [box, origin] = [restingRect(table, piece), table.getBoundingClientRect()];
  return new DOMRect(box.x - origin.x, box.y - origin.y, box.width, box.height);
}

/** @param {DOMRect} box */
function middle({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Just outside a box, on the way from its middle to a point.
 * @param {DOMRect} box
 * @param {Point} towards
 */
function edge(box, towards) {
  const { x, y } = middle(box);
  const [dx, dy] = [towards.x - x, towards.y - y];
  const share = Math.min((box.width / 2 + 2) / Math.abs(dx), (box.height / 2 + 2) / Math.abs(dy), 0.9);
  return { x: x + dx * share, y: y + dy * share };
}
