// A glossary term's definition, on hover, focus or tap. site/klondike_site/terms.py marks the terms.

import { make, set } from "../../klondike_playground/web/shared/dom.js";
import { defineElement } from "./elements.js";

const MARGIN = 8;
/** Time for the pointer to cross from a term to its definition. */
const LINGER_MS = 200;

/** @param {Event} event */
function termOf({ target }) {
  return /** @type {HTMLAnchorElement | null} */ (
    target instanceof Element ? target.closest("a.kd-term") : null
  );
}

/** @type {import("../../klondike_playground/web/shared/types.js").Mount} */
function mount(holder, signal) {
  const tip = make("div", { id: "kd-definition", role: "tooltip", hidden: true });
  holder.replaceChildren(tip);
  let current = /** @type {HTMLAnchorElement | null} */ (null);
  let byTouch = false;
  let leaving = 0;

  const hide = () => {
    clearTimeout(leaving);
    if (current) set(current, { "aria-describedby": null });
    current = null;
    tip.hidden = true;
  };

  /** @param {HTMLAnchorElement} term */
  const show = (term) => {
    hide();
    current = term;
    const { term: title = "", definition = "" } = term.dataset;
    tip.replaceChildren(make("b", {}, title), " ", definition);
    // A click or Enter follows the term's own link. A tap cannot, so it gets another.
    if (byTouch) tip.append(" ", make("a", { href: term.href, tabindex: -1 }, holder.dataset.more ?? ""));
    tip.hidden = false;
    set(term, { "aria-describedby": tip.id });
    place(tip, term);
  };

  /** @param {Event} event */
  const isOnTip = ({ target }) => target instanceof Node && tip.contains(target);

  /**
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => void} listener
   */
  const on = (type, listener) => addEventListener(type, listener, { signal, capture: true });

  on("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    byTouch = false;
    const term = termOf(event);
    clearTimeout(leaving);
    if (term) show(term);
    else if (current && !isOnTip(event) && !current.matches(":focus-visible")) {
      leaving = setTimeout(hide, LINGER_MS);
    }
  });
  on("pointerdown", (event) => {
    byTouch = event.pointerType !== "mouse";
    if (!termOf(event) && !isOnTip(event)) hide();
  });
  on("click", (event) => {
    const term = termOf(event);
    if (!term || !byTouch) {
      if (event.target instanceof HTMLAnchorElement) hide();
      return;
    }
    // The theme follows a link even when its default is prevented.
    event.stopPropagation();
    event.preventDefault();
    if (term === current) hide();
    else show(term);
  });
  on("focusin", (event) => {
    const term = termOf(event);
    if (term && !byTouch) show(term);
  });
  on("focusout", (event) => termOf(event) === current && !byTouch && hide());
  on("keydown", ({ key }) => {
    byTouch = false;
    if (key === "Escape") hide();
  });
  on("scroll", () => current && place(tip, current));
  on("resize", () => current && place(tip, current));
}

/**
 * Below the term if there is room, else above it, and never past the window's sides.
 * @param {HTMLElement} tip
 * @param {HTMLElement} term
 */
function place(tip, term) {
  const { clientWidth, clientHeight } = document.documentElement;
  const { left, top, bottom } = term.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const fitsBelow = bottom + height + 2 * MARGIN <= clientHeight;
  tip.style.left = `${Math.max(MARGIN, Math.min(left - MARGIN, clientWidth - width - MARGIN))}px`;
  tip.style.top = `${fitsBelow ? bottom + MARGIN : top - height - MARGIN}px`;
}

defineElement("terms", mount);
