// The language menu: it keeps the reader's place, says why it cannot work offline, and offers itself once.

/** Below the header. Whatever crosses this line is what the reader is at. */
const READING_LINE = 80;

const menu = document.querySelector(".kd-languages");
const links = [...(menu?.querySelectorAll("a") ?? [])];
// Their addresses are relative to the first page.
const homes = new Map(links.map((link) => [link.hreflang, new URL(link.dataset.home ?? "", location.href)]));
const own = links.find((link) => link.hasAttribute("aria-current"));

/**
 * Material's own store, which also holds the choice of dark mode. A browser may block it.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {unknown} value to leave there
 * @returns {any} what was there
 */
function exchange(storage, key, value) {
  const { __md_get: recall, __md_set: remember } = Object(window);
  try {
    const held = recall(key, window[storage]);
    if (held !== value) remember(key, value, window[storage]);
    return held;
  } catch {
    return null;
  }
}

/** Each section, with its distance from the top of the window. Every language has the same anchors. */
function sections() {
  const headings = [...document.querySelectorAll("article :is(h2, h3, .kd-screen)[id]")];
  const tops = headings.filter((each) => each.clientHeight).map((each) => ({ id: each.id, top: each.getBoundingClientRect().top }));
  const end = document.querySelector("article")?.getBoundingClientRect().bottom ?? 0;
  return tops.map(({ id, top }, at) => ({ id, top, height: (tops[at + 1]?.top ?? end) - top }));
}

/** The section that is being read, and what share of it has gone by. */
function place() {
  const section = sections().findLast(({ top }) => top <= READING_LINE);
  if (section) return { hash: `#${section.id}`, share: (READING_LINE - section.top) / section.height };
  const hasLeft = (document.getElementById(location.hash.slice(1))?.getBoundingClientRect().top ?? 0) > innerHeight;
  return { hash: hasLeft ? "" : location.hash, share: 0 };
}

function follow() {
  const page = location.pathname.slice(homes.get(own?.hreflang ?? "")?.pathname.length) + location.search + place().hash;
  for (const link of menu?.querySelectorAll("a") ?? []) link.href = homes.get(link.hreflang) + page;
}

/**
 * Only one language is kept offline, and the others would lead back to it without a word.
 * @param {Event} event
 */
async function change(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const { ctrlKey, metaKey, shiftKey } = Object(event);
  if (!link || link === own || ctrlKey || metaKey || shiftKey || location.protocol === "file:") return;
  event.preventDefault();
  const [address, at] = [link.href, place()];
  exchange("localStorage", "__language", true);
  try {
    await fetch(address, { cache: "no-cache" });
  } catch {
    return show(menu?.querySelector("[role=alert]"));
  }
  exchange("sessionStorage", "__place", at);
  location.assign(address);
}

function returnToPlace() {
  const at = exchange("sessionStorage", "__place", null);
  const section = at?.share && at.hash === location.hash && sections().find(({ id }) => `#${id}` === at.hash);
  if (section) scrollBy(0, section.top + at.share * section.height - READING_LINE);
}

/**
 * A note under the menu, until the reader presses something else.
 * @param {Element | null | undefined} bubble
 */
function show(bubble) {
  bubble?.removeAttribute("hidden");
  /** @param {Event} event */
  const hide = (event) => {
    if (event instanceof KeyboardEvent ? event.key !== "Escape" : bubble?.contains(Object(event.target))) return;
    bubble?.setAttribute("hidden", "");
  };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, hide, true);
}

/** The first of the browser's languages that the site has. */
function offer() {
  const wanted = navigator.languages.flatMap((name) => links.filter(({ hreflang }) => name.split("-")[0] === hreflang))[0];
  if (!wanted?.dataset.offer || exchange("localStorage", "__language", true) || wanted === own) return;
  const { hreflang, href, dataset } = wanted;
  const bubble = Object.assign(document.createElement("p"), { className: "kd-bubble", lang: hreflang });
  const decline = Object.assign(document.createElement("button"), { textContent: "×", title: dataset.decline });
  decline.setAttribute("aria-label", decline.title);
  decline.addEventListener("click", () => bubble.remove());
  bubble.append(Object.assign(document.createElement("a"), { hreflang, href, textContent: dataset.offer }), decline);
  menu?.append(bubble);
  show(bubble);
}

for (const type of ["pointerover", "focusin", "click"]) menu?.addEventListener(type, follow);
menu?.addEventListener("click", change);
// Until then, the browser keeps going back to the heading.
addEventListener("load", () => requestAnimationFrame(returnToPlace));
offer();
