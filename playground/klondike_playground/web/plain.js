// A classic script, for the times when the modules do not run: a browser is too old, or loads none
// from a file:// address, or a download fails. It keeps to ES2015, so that old browsers can read it.

{
  const TOO_OLD = "This browser is too old to move the cards, so please update it or try another.";
  const AS_FILE =
    "These cards cannot move in a page opened as a file. Serve the folder instead: " +
    "run “python3 -m http.server” in it.";
  const NOT_ARRIVED = "Part of this page did not arrive. Check your connection, and reload it.";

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

  if (isRecent) {
    addEventListener("load", () => {
      if (location.protocol === "file:") tell(AS_FILE);
      else if (!customElements.get("klondike-board")) tell(NOT_ARRIVED);
    });
  } else {
    document.documentElement.setAttribute("data-kd-too-old", "");
    addEventListener("DOMContentLoaded", () => {
      tell(TOO_OLD);
      // Instant navigation brings new boards without a load.
      const pages = Object(window).document$;
      if (pages) pages.subscribe(() => tell(TOO_OLD));
    });
  }
}
