// A board's message may link to the book. Not everyone knows the phone's own way back, so the page shows one.

const { location$, document$ } = Object(window);
const button = document.querySelector(".kd-way-back");

/** The board's link that is being followed. @type {string | undefined} */
let followed;
let hasArrived = false;

addEventListener(
  "click",
  ({ target }) => {
    const link = target instanceof Element && target.closest('klondike-board [role="status"] a');
    const isToPassage = link instanceof HTMLAnchorElement && link.hash && link.pathname !== location.pathname;
    followed = isToPassage ? link.href : undefined;
  },
  true,
);
// After any other step, Back would not lead to the cards.
location$?.subscribe((/** @type {URL} */ { href }) => {
  hasArrived = href === followed;
  button?.setAttribute("hidden", "");
});
document$?.subscribe(() => button?.toggleAttribute("hidden", !hasArrived));
button?.addEventListener("click", () => {
  // A double tap would go back twice.
  button.setAttribute("hidden", "");
  history.back();
});
