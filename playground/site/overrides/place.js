// Keeps the reader's place where Material's instant navigation and search would lose it.

const { location$, document$ } = Object(window);

// While a page is fetched, any scroll or resize overwrites Material's note of where to open it.
/** @type {undefined | { hash: string, y?: number }} */
let wanted;
location$?.subscribe((/** @type {URL} */ { hash }) => (wanted = { hash, y: history.state?.y }));
document$?.subscribe(() => {
  if (!wanted) return;
  const target = document.getElementById(wanted.hash.slice(1));
  if (wanted.y === undefined && target) target.scrollIntoView();
  else scrollTo(0, wanted.y ?? 0);
});

// Material does this on `beforeunload`, which Safari on iOS never fires.
addEventListener("pagehide", () => (history.scrollRestoration = "auto"));

// site.css undoes the search's scroll lock, whose release would scroll the next page.
const toggle = document.querySelector("input#__search");
toggle?.addEventListener("change", () => {
  document.documentElement.classList.toggle("kd-searching", toggle.matches(":checked"));
  document.body.style.top = "";
});

// A result is headed by its page. If only a section matched, that is where the reader is going.
document.querySelector(".md-search-result")?.addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  const section = link && !link.hash && !link.querySelector("mark") && link.nextElementSibling;
  if (link && section instanceof HTMLAnchorElement) link.href = section.href;
});

// Material searches only after a key, which pasting and dictation do without.
const query = document.querySelector(".md-search__input");
query?.addEventListener("input", () => query.dispatchEvent(new Event("keyup")));
