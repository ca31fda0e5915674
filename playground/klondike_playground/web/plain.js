// A classic script, for the times when the modules do not run: a browser is too old, or loads none
// from a file:// address, or a download fails. It keeps to ES2015, so that old browsers can read it.
// It also runs before any card is painted, which the modules do not.

/* global WORDS -- assets/bundles.py writes them in front of this script */
{
  /** A browser with module workers reads the option, and is stopped before it starts one. */
  const hasModuleWorkers = () => {
    const stop = new Error();
    try {
      const options = {
        /** @returns {never} */
        get type() {
          throw stop;
        },
      };
      new Worker("data:,", options).terminate();
    } catch (error) {
      return error === stop;
    }
    return false;
  };

  // The last of our needs that Safari, Chrome and Firefox met, in that order.
  const isRecent =
    matchMedia("(width >= 0px)").matches &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    hasModuleWorkers();

  /** @param {string} text */
  const tell = (text) => {
    for (const board of Array.from(document.querySelectorAll("klondike-board"))) {
      board.setAttribute("data-engine", "failed");
      const status = board.querySelector(".kd-status:not(.kd-unseen)");
      if (status) status.textContent = text;
    }
  };

  /** As `store/settings.js` will, which has the last word. */
  const showSettings = () => {
    const root = document.documentElement;
    const saved = JSON.parse(localStorage.getItem("klondike:settings") || "{}");
    for (const name of ["clock", "stock", "reds", "tray", "row", "print", "letters", "felt", "back", "sound", "speed"]) {
      const attribute = `data-kd-${name}`;
      if (name in saved && !root.hasAttribute(attribute)) root.setAttribute(attribute, saved[name]);
    }
  };

  // Each page with boards runs this again, also when instant navigation brings it.
  if (isRecent) {
    const fail = (/** @type {Event} */ { target }) => {
      if (!(target instanceof Element && target.matches("script[data-klondike]"))) return;
      tell(location.protocol === "file:" ? WORDS.asFile : WORDS.notArrived);
    };
    addEventListener("error", fail, true);
    try {
      showSettings();
      // eslint-disable-next-line no-unused-vars -- ES2015 has no bare catch
    } catch (_) {
      // The page reports storage that is blocked or damaged.
    }
  } else {
    document.documentElement.setAttribute("data-kd-too-old", "");
    tell(WORDS.tooOld);
    addEventListener("DOMContentLoaded", () => tell(WORDS.tooOld));
  }
}
