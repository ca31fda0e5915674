"""A picture that cards can be laid on."""

from klondike.cards import Card
from klondike_playground.art.back import back
from klondike_playground.art.faces import face, fanned_face
from klondike_playground.art.glyphs import own_letters
from klondike_playground.art.pen import CREAM, FELT, HEIGHT, RADIUS, WIDTH, svg
from klondike_playground.boards.html import plain
from klondike_playground.boards.language import current_catalogue

_OUTLINE = f"width='{WIDTH}' height='{HEIGHT}' rx='{RADIUS}'"


class Canvas:
    """An SVG picture in the units of a card, which is 100 by 140. Later marks cover earlier."""

    def __init__(self, width: int, height: int, background: str = FELT) -> None:
        self.width = width
        self.height = height
        self._cards: dict[str, str] = {}
        self._marks = [f"<rect width='{width}' height='{height}' fill='{background}'/>"]

    def draw(self, *marks: str) -> None:
        """Add any SVG."""
        self._marks += marks

    def card(
        self, card: Card | None, x: float, y: float, turn: float = 0, *, fanned: bool = False
    ) -> None:
        """Lay a card, or a back for `None`, turned by some degrees about the middle of its foot."""
        name = f"{'fanned' if fanned else 'card'}-{card or 'back'}"
        drawn = fanned_face if fanned else face
        if name not in self._cards:
            paper, letters = f"<rect {_OUTLINE} fill='#fff'/>", own_letters(current_catalogue())
            art = paper + drawn(card, letters) if card else back(RADIUS)
            edge = f"<rect {_OUTLINE} fill='none' stroke='#0007' stroke-width='1.5'/>"
            self._cards[name] = f"<g id='{name}'>{art}{edge}</g>"
        place = f"translate({x:.0f} {y:.0f})rotate({turn:.1f} {WIDTH // 2} {HEIGHT})"
        self.draw(f"<use href='#{name}' transform='{place}'/>")

    def stock(self, x: float, y: float) -> None:
        """Lay a squared pile, face down."""
        for depth in (6, 3, 0):
            self.card(None, x + depth, y + depth)

    def foundation(self, x: float, y: float) -> None:
        """Mark where a foundation will be."""
        self.draw(
            f"<rect x='{x:g}' y='{y:g}' {_OUTLINE} fill='#0002' stroke='#fff7' stroke-width='3'/>"
        )

    def text(self, words: str, x: float, y: float, size: float, colour: str = CREAM) -> None:
        """Write a line or a message, centred on x."""
        self.draw(
            f"<text x='{x:.0f}' y='{y:.0f}' font-size='{size:g}' fill='{colour}' font-weight='600' "
            f"font-family='system-ui,sans-serif' text-anchor='middle'>{plain(words)}</text>"
        )

    def svg(self) -> str:
        """The finished document."""
        cards = "".join(self._cards.values())
        return svg(f"<defs>{cards}</defs>{''.join(self._marks)}", self.width, self.height)
