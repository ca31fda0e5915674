// Keeps each link of the language menu on the page, and the place in it, that the reader is at.

const menu = document.querySelector(".kd-languages");
// Their addresses are relative to the first page.
const homes = new Map(
  [...(menu?.querySelectorAll("a") ?? [])].map((link) => [link, new URL(link.dataset.home ?? "", location.href)]),
);

function follow() {
  const own = [...homes].find(([link]) => link.hasAttribute("aria-current"))?.[1];
  const place = location.pathname.slice(own?.pathname.length) + location.search + location.hash;
  for (const [link, home] of homes) link.href = home.href + place;
}

for (const type of ["pointerover", "focusin", "click"]) menu?.addEventListener(type, follow);
