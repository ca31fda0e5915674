// A glossary term's definition, on hover, focus or tap. site/klondike_site/terms.py marks the terms.

import { html, nothing } from "lit-html";

import { one, set } from "../../klondike_playground/web/shared/dom.js";
import { draw } from "../../klondike_playground/web/shared/view.js";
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

/**
 * @param {HTMLAnchorElement | null} term
 * @param {string} [more] a link's words. A click or Enter follows the term's own link; a tap cannot
 */
function tipView(term, more) {
  const link = more && term ? html` <a href=${term.href} tabindex="-1">${more}</a>` : nothing;
  return html`<div id="kd-definition" role="tooltip" ?hidden=${!term}
    ><b>${term?.dataset.term}</b> ${term?.dataset.definition}${link}</div>`;
}

/** @type {import("../../klondike_playground/web/shared/types.js").Mount} */
function mount(holder, signal) {
  let current = /** @type {HTMLAnchorElement | null} */ (null);
  let byTouch = false;
  let leaving = 0;
  const redraw = () => draw(holder, tipView(current, byTouch ? holder.dataset.more : undefined));
  redraw();
  const tip = one(holder, "div");

  const hide = () => {
    clearTimeout(leaving);
    if (current) set(current, { "aria-describedby": null });
    current = null;
    redraw();
  };

  /** @param {HTMLAnchorElement} term */
  const show = (term) => {
    hide();
    current = term;
    redraw();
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
