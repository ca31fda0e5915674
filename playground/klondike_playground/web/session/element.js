// The <klondike-board> element: it follows the engine's state and mounts its kind's controller.

import { all, one, set } from "../shared/dom.js";
import { guardDoubleTaps } from "../board/double-taps.js";
import { applyPreferences, settingsStore } from "../store/settings.js";
import { engine } from "../worker/client.js";
import { isOutdated, isTooOld } from "../worker/site.js";

/** @type {Record<string, import("../shared/types.js").Mount>} */
const mounts = {};

class KlondikeBoard extends HTMLElement {
  /** Aborted when the board leaves the page. There is none until the board is mounted. */
  #life = /** @type {AbortController | null} */ (null);

  connectedCallback() {
    // A page from another build needs its own scripts and engine, which only a full load gives it.
    if (isOutdated()) return location.reload();
    const mount = mounts[this.dataset.page ?? this.dataset.kind ?? ""];
    if (this.#life || !mount) return;
    const { signal } = (this.#life = new AbortController());
    const start = () => {
      if (signal.aborted) return;
      followEngine(this, signal);
      mount(this, signal);
    };
    // Each later board has a task of its own, so that a long page never blocks a first tap.
    if (this === document.querySelector("klondike-board")) start();
    else setTimeout(start);
    engine.startWhenIdle();
  }

  disconnectedCallback() {
    this.#life?.abort();
    this.#life = null;
  }
}

/**
 * Bring more kinds of board alive, on this page and on any that instant navigation brings.
 * @param {typeof mounts} added by `data-page` or, without one, by `data-kind`
 */
export function defineBoards(added) {
  if (isTooOld) return;
  Object.assign(mounts, added);
  if (!customElements.get("klondike-board")) {
    guardDoubleTaps();
    applyPreferences();
    settingsStore.watch(applyPreferences);
    customElements.define("klondike-board", KlondikeBoard);
  }
  for (const board of all(document, "klondike-board")) {
    if (board instanceof KlondikeBoard) board.connectedCallback();
  }
}

/**
 * @param {HTMLElement} board
 * @param {AbortSignal} signal
 */
function followEngine(board, signal) {
  // A board that only steps through prebuilt views has no need of the engine, or of its troubles.
  const [notice] = board.querySelector('[role="application"]') ? all(board, ".kd-engine") : [];
  const [progress] = all(board, ".kd-progress");
  const show = () => {
    set(board, { "data-engine": engine.state });
    if (!notice) return;
    progress.style.setProperty("--progress", engine.progress.toFixed(2));
    const failed = engine.state === "failed";
    set(notice, { hidden: !failed });
    one(notice, "span").textContent = failed ? engine.problem : "";
    set(one(notice, "button"), { hidden: !failed, disabled: false });
  };
  notice?.querySelector("button")?.addEventListener("click", () => engine.retry(), { signal });
  engine.addEventListener("change", show, { signal });
  show();
}
