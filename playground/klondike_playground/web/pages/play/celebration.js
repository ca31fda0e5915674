// The win: the pack leaves the foundations and wheels into a wreath around the result.

import { nothing, render } from "lit-html";

import { reducedMotion } from "../../board/motion.js";
import { all, one, set } from "../../shared/dom.js";
import { winView } from "./view/win.js";

const FLIGHT_MS = 1500;
const STAGGER_MS = 38;
const FRAMES = 16;

export class Celebration {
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
    render(nothing, this.#felt);
    set(this.#felt, { "data-won": false });
  }

  /**
   * @param {import("../../shared/protocol.js").GameRecord} game
   * @param {import("./view/win.js").Win} win
   * @param {import("./view/win.js").Kind} kind an earlier win is shown without motion
   * @param {string} [outcome] against a friend
   */
  show(game, win, kind, outcome) {
    const sources = all(this.#felt, "[data-card]");
    render(winView(game, win, kind, sources.map(({ dataset }) => dataset.card), outcome), this.#felt);
    set(this.#felt, { "data-won": true });
    if (kind === "earlier" || reducedMotion()) return;
    const wreath = one(this.#felt, ".kd-wreath");
    fly(wreath, all(wreath, ".kd-card"), sources);
    const appear = { opacity: [0, 1], scale: [0.6, 1] };
    one(this.#felt, ".kd-triumph").animate(appear, { duration: 500, delay: 700, easing: "ease-out", fill: "backwards" });
  }

  #skip() {
    const animations = this.#felt.querySelector(".kd-win")?.getAnimations({ subtree: true });
    for (const animation of animations ?? []) animation.finish();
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
