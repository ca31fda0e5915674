// The <klondike-board> element: it follows the engine's state and mounts its kind's controller.

import { all, one, set } from "./dom.js";
import { engine } from "./engine/client.js";
import { isTooOld } from "./engine/site.js";

/**
 * @param {HTMLElement} board
 * @returns {import("./types.js").Settings}
 */
export function settingsOf(board) {
  return JSON.parse(board.dataset.settings ?? "{}");
}

/** @param {Record<string, import("./types.js").Mount>} mounts by `data-kind` */
export function defineBoard(mounts) {
  if (isTooOld) return;
  class KlondikeBoard extends HTMLElement {
    #life = new AbortController();

    connectedCallback() {
      const { signal } = (this.#life = new AbortController());
      const mount = () => {
        if (signal.aborted) return;
        followEngine(this, signal);
        mounts[this.dataset.kind ?? ""]?.(this, signal);
      };
      // Each later board has a task of its own, so that a long page never blocks a first tap.
      if (this === document.querySelector("klondike-board")) mount();
      else setTimeout(mount);
      engine.startWhenIdle();
    }

    disconnectedCallback() {
      this.#life.abort();
    }
  }
  if (!customElements.get("klondike-board")) customElements.define("klondike-board", KlondikeBoard);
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
