"""What a page can get wrong at the edges: text cut off, sideways scrolling, and dark print."""

_CUT_TEXT = """(root, wideTables) => {
    const faults = new Set();
    const page = document.documentElement;
    if (page.scrollWidth > page.clientWidth) faults.add('the page scrolls sideways');
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode, words = text.data.trim().slice(0, 40);
        const parent = text.parentElement;
        const exempt = '.kd-unseen, .headerlink, .footnote-backref, [data-suit], option';
        if (!words || parent.closest(exempt) || !parent.checkVisibility({opacityProperty: true}))
            continue;
        // Listings wrap only on a narrow screen. On a wider one they keep their lines, and scroll.
        if (innerWidth >= 600 && parent.closest('pre')) continue;
        if (wideTables && parent.closest('table')) continue;
        range.selectNode(text);
        const box = range.getBoundingClientRect();
        if (!box.width) continue;
        if (box.left < 0 || box.right > page.clientWidth + 1) faults.add(`off screen: ${words}`);
        for (let frame = parent; frame !== document.body; frame = frame.parentElement) {
            const style = getComputedStyle(frame);
            const isFrame = frame.matches(
                'button, .md-button, .kd-segments label, klondike-board, figure, th, td');
            if (style.overflowX === 'visible' && !isFrame) continue;
            const area = frame.getBoundingClientRect();
            const across = Math.max(area.left - box.left, box.right - area.right);
            const down = Math.max(area.top - box.top, box.bottom - area.bottom);
            if (across > 1 || (down > 3 && style.overflowY !== 'auto')) faults.add(`cut: ${words}`);
            if (style.position === 'fixed') break;
        }
    }
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    for (const menu of root.querySelectorAll('select')) {
        const style = getComputedStyle(menu), arrow = 20;
        pen.font = `${style.fontSize} ${style.fontFamily}`;
        const room = menu.clientWidth - 2 * parseFloat(style.paddingLeft) - arrow;
        for (const {text} of menu.checkVisibility() ? menu.options : [])
            if (pen.measureText(text).width > room) faults.add(`cut: ${text}`);
    }
    return [...faults];
}"""
_BROKEN_WORDS = r"""root => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = new Range(), broken = [];
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest('code, .kd-unseen')) continue;
        for (const {0: word, index} of text.data.matchAll(/\p{L}{2,}/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = [...range.getClientRects()].filter(({width}) => width);
            if (lines.length > 1) broken.push(`broken: ${word}`);
        }
    }
    return broken;
}"""
_SMALL_PRINT = r"""root => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = new Range(), faults = [], labels = [];
    const size = (...of) => parseFloat(getComputedStyle(...of).fontSize);
    const isShown = element => element.checkVisibility() && !element.closest('.kd-unseen, option');
    while (texts.nextNode()) {
        const text = texts.currentNode, words = text.data.trim(), parent = text.parentElement;
        if (!words || !isShown(parent) || !size(parent)) continue;
        const isMessage = parent.closest('[role=status], [role=alert]') && !parent.matches('b');
        if (size(parent) < (isMessage ? 16 : 13)) faults.push(`small: ${words}`);
        range.selectNode(text);
        const box = range.getBoundingClientRect();
        const gap = ({left, right}) => Math.min(box.left - left, right - box.right);
        const button = parent.closest('button:not(.kd-figure, .kd-why), .kd-segments label');
        const tile = parent.closest('.kd-tray-cards > *, .kd-day, .kd-felt');
        const [area, least] = button ? [button, 1.9] : [tile, -0.5];
        if (area && gap(area.getBoundingClientRect()) < least) faults.push(`touching: ${words}`);
        if (!parent.closest('.kd-label')) continue;
        const meets = other => other.top === box.top && other.right + 2 > box.left;
        if (labels.some(meets)) faults.push(`touching: ${words}`);
        labels.push(box);
    }
    // Counts and prompts are written by the styles.
    for (const element of [...root.querySelectorAll('*')].filter(isShown)) {
        for (const part of ['::before', '::after']) {
            const {content} = getComputedStyle(element, part);
            const words = /^"([^"]*[\p{L}\d][^"]*)"/u.exec(content)?.[1];
            if (words && size(element, part) < 13) faults.push(`small: ${words}`);
        }
    }
    return faults;
}"""
_COLOURS = """() => [...document.querySelectorAll('html, body, main, main *')]
    .filter(element => element.checkVisibility())
    .map(element => {
        const {color, backgroundColor, borderTopColor, colorScheme} = getComputedStyle(element);
        const colours = [color, backgroundColor, borderTopColor, colorScheme.includes('dark')];
        return `${element.localName}.${element.classList}: ${colours}`;
    })"""
COVERED_RANKS = """board => [...board.querySelectorAll('.kd-column [data-card]')].filter(card => {
    const {x, y, width} = card.getBoundingClientRect();
    // The point that is tested is a pixel high.
    return document.elementFromPoint(x + width * 0.2, y + width * 0.33 - 1) !== card;
}).map(card => card.dataset.card)"""


def cut_text(locator, *, wide_tables=False):
    """The text in an element that is clipped, spills from its frame or needs sideways scrolling."""
    return locator.evaluate(_CUT_TEXT, wide_tables)


def cramped(locator):
    """The same, and any word that is broken across two lines."""
    return cut_text(locator) + locator.evaluate(_BROKEN_WORDS)


def hard_to_read(locator):
    """The same, any message under 16 px or label under 13 px, and any that touches its box."""
    return cramped(locator) + locator.evaluate(_SMALL_PRINT)


def colours(page, scheme):
    """The colours of all that shows, in the theme's `default` or `slate` scheme."""
    page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
    return page.evaluate(_COLOURS)


def contrast(light, dark):
    """The WCAG contrast of two colours, each as red, green and blue from 0 to 255."""

    def luminance(colour):
        red, green, blue = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in colour)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)
