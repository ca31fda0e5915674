// A double tap is one action: a control that appears under the finger does not take the second tap.

const DOUBLE_TAP = { ms: 400, px: 32 };
const CONTROLS = "button, a[href], label, summary, dialog";
const OURS = "klondike-board, [class^='kd-']";

/** @typedef {{x: number, y: number, control: Element | null, label: string, isOurs: boolean}} Spot */

/**
 * @param {number} x
 * @param {number} y
 * @returns {Spot}
 */
function spotAt(x, y) {
  const element = document.elementFromPoint(x, y);
  const control = element?.closest(CONTROLS) ?? null;
  const label = control?.matches("button") ? (control.textContent ?? "") : "";
  return { x, y, control, label, isOurs: Boolean(element?.closest(OURS)) };
}

/**
 * Whether a press that is near the one before would reach something else than that did.
 * Two presses on the felt never do, so quick taps on the stock all count, as they do on Undo.
 * @param {Spot} before
 * @param {MouseEvent} event
 */
function hasChanged(before, { clientX, clientY }) {
  if (Math.hypot(clientX - before.x, clientY - before.y) > DOUBLE_TAP.px) return false;
  const now = spotAt(before.x, before.y);
  const isSame = now.control === before.control && now.label === before.label;
  return !isSame && (before.isOurs || now.isOurs);
}

export function guardDoubleTaps() {
  let first = /** @type {Spot | null} */ (null);
  let lifted = -Infinity;
  let isMouse = false;
  let isStray = false;

  /**
   * @param {MouseEvent} event
   * @param {boolean} isRepeat
   */
  const press = (event, isRepeat) => {
    isStray = isRepeat && first !== null && hasChanged(first, event);
    if (!isStray) first = spotAt(event.clientX, event.clientY);
  };
  /** @param {MouseEvent} event */
  const drop = (event) => {
    if (!isStray) return;
    event.preventDefault();
    event.stopPropagation();
  };
  /** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
  const on = (type, listener) => addEventListener(type, listener, { capture: true });

  on("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
    if (isMouse) isStray = false;
    else press(event, event.timeStamp - lifted < DOUBLE_TAP.ms);
    drop(event);
  });
  // A dropped tap starts no new wait, or steady tapping would never get through.
  on("pointerup", (event) => isStray || (lifted = event.timeStamp));
  on("mousedown", (event) => {
    // A mouse's double click is the system's to judge, and only mouse events carry its count.
    if (isMouse) press(event, event.detail > 1);
    // This alone goes on to the table, which drops the second click of a pair for itself.
    if (isStray) event.preventDefault();
  });
  on("click", (event) => {
    // A click with no count comes from a key or a screen reader.
    if (event.detail) drop(event);
  });
}
