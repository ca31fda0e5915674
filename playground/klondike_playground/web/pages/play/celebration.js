// The win: the pack leaves the foundations and wheels into a wreath around the result.

import { all, make, one, set } from "../../shared/dom.js";
import { say, sayCount } from "../../shared/messages.js";
import { preferences } from "../../store/settings.js";
import { reducedMotion } from "../../board/motion.js";
import { clockText } from "../../game/clock-text.js";
import { summary } from "../../store/statistics.js";

/** @typedef {import("../../store/game-record.js").Win} Win */

const FLIGHT_MS = 1500;
const STAGGER_MS = 38;
const FRAMES = 16;

export class Celebration {
  /** @type {HTMLElement | null} */
  #stage = null;
  #felt;

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#felt = one(board, ".kd-felt");
    for (const type of ["pointerdown", "keydown", "resize"]) {
      addEventListener(type, () => this.#skip(), { signal, capture: true });
    }
  }

  clear() {
    this.#stage?.remove();
    this.#stage = null;
    set(this.#felt, { "data-won": false });
  }

  /**
   * @param {import("../../shared/protocol.js").GameRecord} game
   * @param {Win} win
   * @param {"counted" | "uncounted" | "earlier"} kind an earlier win is shown without motion
   */
  show(game, win, kind) {
    const sources = all(this.#felt, "[data-card]");
    const cards = sources.map((source, index) => {
      const card = make("div", { class: "kd-card", "data-peek": source.dataset.card });
      card.style.setProperty("--turn", `${index / sources.length}turn`);
      return card;
    });
    const wreath = make("div", { class: "kd-wreath", "aria-hidden": "true" }, ...cards);
    const result = make(
      "div",
      { class: "kd-triumph" },
      make("h2", {}, say("You won!")),
      ...(game.scoring === "none" ? [] : [make("p", {}, say("Score {score}", { score: win.score }))]),
      make(
        "p",
        {},
        preferences().clock === "on"
          ? sayCount("{count} move in {time}", "{count} moves in {time}", win.moves, {
              time: clockText(win.seconds),
            })
          : sayCount("{count} move", "{count} moves", win.moves),
      ),
      make("p", {}, kind === "earlier" ? "" : remark(game, win, kind === "counted")),
    );
    this.#stage = this.#felt.appendChild(make("div", { class: "kd-win" }, wreath, result));
    set(this.#felt, { "data-won": true });
    if (kind === "earlier" || reducedMotion()) return;
    fly(wreath, cards, sources);
    const appear = { opacity: [0, 1], scale: [0.6, 1] };
    result.animate(appear, { duration: 500, delay: 700, easing: "ease-out", fill: "backwards" });
  }

  #skip() {
    for (const animation of this.#stage?.getAnimations({ subtree: true }) ?? []) animation.finish();
  }
}

/**
 * Send each card, Kings first, along a spiral from its foundation to its place in the wreath.
 * @param {HTMLElement} wreath
 * @param {HTMLElement[]} cards
 * @param {HTMLElement[]} sources
 */
function fly(wreath, cards, sources) {
  const ring = wreath.getBoundingClientRect();
  const [width, radius] = [cards[0].offsetWidth, (ring.width - cards[0].offsetHeight) / 2];
  const homes = sources.map((source) => (source.parentElement ?? source).getBoundingClientRect());
  cards.forEach((card, index) => {
    const home = homes[index];
    const x = home.x + home.width / 2 - (ring.x + ring.width / 2);
    const y = home.y + home.height / 2 - (ring.y + ring.height / 2);
    const from = Math.atan2(x, -y);
    const to = 2 * Math.PI * (1 + index / cards.length);
    const transform = Array.from({ length: FRAMES + 1 }, (_, frame) => {
      const share = frame / FRAMES;
      const away = (1 - share) ** 3;
      const angle = from + (to - from) * share;
      const reach = radius + (Math.hypot(x, y) - radius) * away;
      const size = 1 + (home.width / width - 1) * away;
      return `rotate(${angle}rad) translateY(${-reach}px) rotate(${-from * away}rad) scale(${size})`;
    });
    const delay = 250 + ((12 - (index % 13)) * 4 + Math.floor(index / 13)) * STAGGER_MS;
    card.animate(
      { transform },
      { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: "backwards" },
    );
  });
}

/**
 * @param {import("../../shared/protocol.js").GameRecord} game
 * @param {Win} win
 * @param {boolean} isCounted
 */
function remark({ countsAs, scoring }, win, isCounted) {
  if (!isCounted) return countsAs ? say("Already counted") : say("Not counted");
  const { won, streak, best } = summary(countsAs.split(":")[0]);
  if (won === 1) return say("Your first win");
  if (win.seconds === best?.seconds && preferences().clock === "on") return say("Your best time");
  if (win.moves === best?.moves) return say("Your fewest moves");
  if (!scoring && win.score === best?.score) return say("Your best score");
  return streak > 1
    ? sayCount("{count} win in a row", "{count} wins in a row", streak)
    : say("Win number {number}", { number: won });
}
