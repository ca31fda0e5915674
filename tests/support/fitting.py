"""Finding words that do not fit the place that they were given."""

_CRAMPED = r"""() => {
  const faults = new Set();
  const open = document.querySelector("dialog[open]") ?? document.querySelector("article");
  const texts = document.createTreeWalker(open, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowX);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (parent.closest("svg, code, select")) continue;
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    const boxes = [];
    for (let each = parent; each && each !== open; each = each.parentElement) {
      const clips = getComputedStyle(each).overflowX !== "visible" && !scrolls(each);
      const holds = each.matches("button, .md-button, label, th, td");
      if (clips || holds) boxes.push(each.getBoundingClientRect());
    }
    // Words for a screen reader alone.
    if (boxes.some(({ width }) => width <= 1)) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width);
      const isOutside = ({ left, right }) =>
        boxes.some((box) => left < box.left - 1 || right > box.right + 1);
      if (parts.length > 1) faults.add(`broken: ${word}`);
      if (parts.some(isOutside)) faults.add(`cut off: ${word} in ${text.data.trim()}`);
    }
  }
  for (const box of [document.documentElement, ...document.querySelectorAll("dialog[open]")]) {
    if (box.scrollWidth > box.clientWidth) faults.add(`too wide: ${box.localName}`);
  }
  return [...faults];
}"""


def cramped(page):
    """The words of the open dialog, or else of the page, that are broken in two or cut off."""
    return page.evaluate(_CRAMPED)
