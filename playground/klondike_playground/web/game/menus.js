// The More menu. It would be a popover, but those need Safari 17.

import { all, one, set } from "../shared/dom.js";

/**
 * @param {HTMLElement} board
 * @param {AbortSignal} signal
 */
export function mountMenus(board, signal) {
  const opener = one(board, ".kd-tools [aria-controls]");
  const menu = one(board, ".kd-menu");
  const isOpen = () => menu.hasAttribute("data-open");
  /** @param {boolean} open */
  const show = (open) => {
    set(opener, { "aria-expanded": String(open) });
    set(menu, { "data-open": open });
    set(board, { "data-menu-open": open });
  };
  const closeToOpener = () => {
    if (!isOpen()) return;
    show(false);
    opener.focus();
  };
  /** @param {Event} event */
  const closeIfOutside = (event) => {
    const path = event.composedPath();
    if (isOpen() && !path.includes(menu) && !path.includes(opener)) show(false);
  };
  const toggle = () => {
    show(!isOpen());
    if (isOpen()) all(menu, "button:enabled").find((item) => item.offsetParent)?.focus();
  };

  const first = { signal, capture: true };
  set(opener, { disabled: false });
  opener.addEventListener("click", toggle, { signal });
  // Before the item's own action, so that a dialog gives the focus back to the menu's button.
  menu.addEventListener("click", closeToOpener, first);
  addEventListener("keydown", ({ key }) => key === "Escape" && closeToOpener(), first);
  addEventListener("pointerup", closeIfOutside, first);
  addEventListener("focusin", closeIfOutside, first);
}
