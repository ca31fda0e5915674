"""Every refusal on every board is true, and links to text that states its rule.

Each sentence is read back into claims, which are held against the referee's own table.
"""

import random
import re

import pytest

from klondike import DRAW_3, Cause, Game
from klondike.rules import apply
from klondike.slices import finished
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.turns import reply
from klondike_playground.service.board.words import RULE_ANCHORS
from tests.engine.layouts import layout
from tests.engine.referee import RANK, steps, table_of
from tests.support.site_boards import DOCS, PAGES, boards_on

SUITS = dict(zip("♣♦♥♠", "CDHS", strict=True))
SUIT_WORDS = dict(zip("CDHS", ("clubs", "diamonds", "hearts", "spades"), strict=True))
RANK_WORDS = ["", "Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
LABEL = "(?:10|[2-9AJQK])[♣♦♥♠]"
FIELDS = {
    "card": f"({LABEL})",
    "kind": r"((?:red|black) \w+)",
    "colour": "(red|black)",
    "suit": "(clubs|diamonds|hearts|spades)",
}


def colour(card):
    return "red" if card[1] in "DH" else "black"


def kind(card, step=0):
    """`black 9` for the 9♠. With a step, the cards that far from it in a run."""
    shade = {"red": "black", "black": "red"}[colour(card)] if step else colour(card)
    return f"{shade} {RANK_WORDS[RANK[card] + step]}"


class Scene:
    """A gesture, and the table as the referee sees it."""

    def __init__(self, position, piles, action):
        self.table = table = table_of(position)
        self.piles = piles
        self.card, _, self.target = action.removeprefix("tap ").partition("-")
        runs = {str(at): run for at, run in enumerate(table.runs, 1)}
        homes = {f"F{suit}": home for suit, home in zip("CDHS", table.homes, strict=True)}
        self.cards = runs | homes | {"waste": table.waste}
        self.columns = [run for name, run in runs.items() if name in piles]
        self.source = next((name for name, pile in self.cards.items() if self.card in pile), "")
        self.pile = self.cards.get(self.source, ())
        self.covers = self.pile[self.pile.index(self.card) + 1 :] if self.pile else ()
        self.host = (runs.get(self.target) or (None,))[-1]
        self.legal = {step.move for step in steps(table)}
        self.is_built = self.source in runs and self.card in self.pile[1:]
        self.has_space = () in self.columns
        self.is_king = self.card[0] == "K"
        self.has_foundation = f"F{self.card[1]}" in piles
        self.fits = any(f"{self.card}-{name}" in self.legal for name in piles)

    def lacks(self, wanted):
        """Whether `wanted` would take the card, and no column on show ends in one."""
        ends = [kind(run[-1]) for run in self.columns if run]
        return bool(self.columns) and wanted == kind(self.card, 1) and wanted not in ends

    def awaits(self, card):
        """Whether `card` has yet to go up before this one can, on a foundation on show."""
        earlier = card[1] == self.card[1] and RANK[card] < RANK[self.card]
        return self.has_foundation and earlier and card not in self.cards[f"F{card[1]}"]

    def awaits_last(self, card):
        return self.awaits(card) and RANK[card] + 1 == RANK[self.card]

    def awaits_next(self, card):
        return self.awaits(card) and RANK[card] == len(self.cards[f"F{card[1]}"]) + 1


# A sentence; when it is true; and words that the section which it links to must hold.
# In a sentence, {it} is the card that the reader touched.
SENTENCES = [
    ("The game is already won.", lambda s: not s.legal, ["You win when"]),
    (
        "The stock and the waste are both empty.",
        lambda s: not s.table.stock + s.table.waste,
        ["stock and the waste are both empty"],
    ),
    (
        "That was the last pass, so the waste stays as it is. Its top card is still in play.",
        lambda s: s.table.waste and not s.table.stock and not s.table.recycles,
        ["does not turn over after the last one", "top of the waste are still in play"],
    ),
    (
        "The {it} lies under the {card}: only the top card of the waste plays.",
        lambda s, top: s.source == "waste" and s.covers[-1] == top,
        ["Only the top of the waste plays"],
    ),
    (
        "The {it} lies under the {card}: only the top card of a foundation plays.",
        lambda s, top: s.source[0] == "F" and s.covers[-1] == top,
        ["The top card of a foundation may return"],
    ),
    ("The {it} is already there.", lambda s: s.source == s.target, ["on its own pile stays"]),
    (
        "Only cards turned from the stock go on the waste.",
        lambda s: s.target == "waste",
        ["Only cards turned from the stock go on the waste"],
    ),
    (
        "Cards cannot be put back on the stock.",
        lambda s: s.target == "stock",
        ["cannot be put back on the stock"],
    ),
    (
        "An empty column takes only a King, not the {it}.",
        lambda s: not s.cards[s.target] and not s.is_king,
        ["An empty column takes a King", "nothing else"],
    ),
    (
        "Nothing goes on the {card} in a column: an Ace is the lowest card.",
        lambda s, host: host == s.host and RANK[host] == 1,
        ["nothing goes on an Ace"],
    ),
    (
        "No card is higher than a King, so the {it} needs an empty column.",
        lambda s: s.is_king and s.host,
        ["No card is higher than a King"],
    ),
    (
        "The {card} takes a {kind}, not the {it}: columns go down one by one.",
        lambda s, host, wanted: (
            host == s.host and wanted == kind(host, -1) and RANK[host] != RANK[s.card] + 1
        ),
        ["one rank lower"],
    ),
    (
        "The {it} is {colour}, and so is the {card}: colours must alternate.",
        lambda s, shade, host: host == s.host and shade == colour(host) == colour(s.card),
        ["of the other colour"],
    ),
    (
        "Cards never move from one foundation to another.",
        lambda s: s.source[0] == s.target[0] == "F",
        ["never move from one foundation to another"],
    ),
    (
        "The {card} covers the {it}: cards go to a foundation one at a time.",
        lambda s, cover: s.covers[0] == cover and (s.target or s.has_foundation),
        ["one at a time"],
    ),
    (
        "That foundation is for {suit}. The {it} belongs with the {suit}.",
        lambda s, its, own: SUIT_WORDS[s.target[1]] == its != own == SUIT_WORDS[s.card[1]],
        ["belongs to one suit"],
    ),
    (
        "A foundation starts with its Ace: the {it} must wait for the {card}.",
        lambda s, ace: RANK[ace] == 1 and s.awaits_next(ace),
        ["starts with its Ace"],
    ),
    (
        "The {it} must wait: its foundation needs the {card} next.",
        Scene.awaits_next,
        ["goes up in order"],
    ),
    (
        "To bring the {it} back down, drag it to a column.",
        lambda s: s.source[0] == "F" and s.fits,
        ["Drag it: a tap brings it down only if"],
    ),
    (
        "The {it} cannot come back down until a column ends in a {kind}.",
        lambda s, wanted: s.source[0] == "F" and s.lacks(wanted),
        ["may return to a column", "one rank higher and of the other colour"],
    ),
    (
        "The {it} cannot come back down until a column is empty.",
        lambda s: s.source[0] == "F" and s.is_king and not s.has_space,
        ["for a King, in an empty column"],
    ),
    (
        "The {it} could go up, but its foundation is not on show.",
        lambda s: f"{s.card}-F" in s.legal and not s.has_foundation,
        ["only between the piles on show"],
    ),
    (
        "This board shows no column or foundation for the {it}.",
        lambda s: not s.columns and not s.has_foundation,
        ["only between the piles on show"],
    ),
    (
        "This board shows no column for the {it} to come down to.",
        lambda s: s.source[0] == "F" and not s.columns,
        ["only between the piles on show"],
    ),
    (
        "The {it} already heads a column of its own.",
        lambda s: s.is_king and s.pile[0] == s.card and not s.table.hidden[int(s.source) - 1],
        ["heads a column of his own"],
    ),
    (
        "The {it} has nowhere to go yet: it needs an empty column.",
        lambda s: s.is_king and not s.has_space,
        ["only to an empty column"],
    ),
    (
        "The {it} has nowhere to go yet: it needs a column that ends in a {kind}.",
        Scene.lacks,
        ["one rank lower and of the other colour"],
    ),
    (
        "The {it} cannot go up while it is covered, and no column is empty.",
        lambda s: s.is_king and s.covers and s.has_foundation and not s.has_space,
        ["only to an empty column", "uncovered"],
    ),
    (
        "The {it} cannot go up while it is covered, and no column ends in a {kind}.",
        lambda s, wanted: s.covers and s.has_foundation and s.lacks(wanted),
        ["one rank higher and of the other colour", "no card covers it"],
    ),
    (
        "The {it} needs an empty column, or the {card} on its foundation.",
        lambda s, queen: s.is_king and not s.has_space and not s.covers and s.awaits_last(queen),
        ["only to an empty column", "after his Queen"],
    ),
    (
        "The {it} needs a column that ends in a {kind}, or the {card} on its foundation.",
        lambda s, wanted, below: (
            s.lacks(wanted) and not (s.covers or s.is_built) and s.awaits_last(below)
        ),
        ["one rank higher and of the other colour", "the card below it in its suit"],
    ),
    (
        "The {it} already lies on a {kind}. To go up, it needs the {card} on its foundation.",
        lambda s, host, below: s.is_built and kind(s.pile[-2]) == host and s.awaits_last(below),
        ["one rank higher and of the other colour", "the card below it in its suit"],
    ),
]
PATTERNS = [
    (re.compile(sentence.replace(".", r"\.").format(it=f"(?P<it>{LABEL})", **FIELDS)), *rest)
    for sentence, *rest in SENTENCES
]


def rule_sections():
    """The prose from each anchored heading to the next heading, without its boards."""
    text = re.sub(r"(?s)```.*?```", "", (DOCS / "rules/index.md").read_text(encoding="utf-8"))
    sections = (" ".join(part.split()) for part in re.split(r"\n#+ ", text))
    return {found[1]: part for part in sections if (found := re.search(r"\{#(.+?)\}", part))}


SECTIONS = rule_sections()


def code(word):
    return word[:-1].replace("10", "T") + SUITS[word[-1]] if word[-1] in SUITS else word


def check(scene, refusal):
    """Check one refusal, and return the pattern of its sentence."""
    reason = refusal["reason"]
    [(found, is_true, phrases)] = [
        (found, *rest) for pattern, *rest in PATTERNS if (found := pattern.fullmatch(reason))
    ]
    words = [code(word) for word in found.groups()]
    if at := found.re.groupindex.get("it"):
        assert words.pop(at - 1) == scene.card, reason
    assert is_true(scene, *words), (reason, scene.table)
    for phrase in phrases:
        assert phrase in SECTIONS[refusal["rule"]], (reason, refusal["rule"])
    return found.re


def check_moment(lesson, position, *, drags):
    """Tap the stock and every card on show, perhaps drag each everywhere, and check the answers."""
    here = Lesson(position, lesson.piles, lesson.goal, lesson.reveal)
    cards = [card.code for pile in lesson.piles for card in position.face_up(pile)]
    actions = ["draw"] * ("stock" in lesson.piles) + [f"tap {card}" for card in cards]
    actions += [f"{card}-{pile}" for card in cards for pile in lesson.piles] if drags else []
    said = set()
    for action in actions:
        if refusal := finished(reply(here, [], action)).get("refusal"):
            said.add(check(Scene(position, lesson.piles, action), refusal))
    return said


def moments(board):
    """Where the author's lines lead, and where a few careless moves do."""
    lesson, chance = board.lesson, random.Random(10)
    found = []
    for line in [*(line.moves for line in board.shown_lines), *(t[:-1] for t in board.trials)]:
        game = Game(lesson.start)
        game.play_all(line)
        found += game.positions
    position = lesson.start
    for _ in range(8):
        if moves := lesson.legal_moves(position):
            found.append(position := apply(position, chance.choice(moves)))
    return dict.fromkeys(found)


@pytest.mark.parametrize("page", PAGES)
def test_every_refusal_of_every_card_on_every_board(page):
    said = set()
    for board in boards_on(page).values():
        said |= check_moment(board.lesson, board.lesson.start, drags=True)
        for position in moments(board) if board.is_playable else ():
            said |= check_moment(board.lesson, position, drags=False)
    assert said


def test_every_sentence_is_said_and_checked():
    full = ["2C / KS", "3C / KH QS", "TS 9H 8C", "4C", "AS", "9C", "7C"]
    lessons = [
        Lesson(layout(*full, home="8H KD", waste="5S 6S", rules=DRAW_3, pass_number=3)),
        Lesson(layout("2C / KH QS", "3C / KD", "9S", *full[3:], home="QH JD")),
        Lesson(layout("KS", "", "3S", "9D", "8S", "9C", "TS", home="2H 4D")),
        Lesson(layout("8H 7S", "9C 8D", home="7H")),
        Lesson(layout("AS", "9D"), ("1", "2")),
        Lesson(layout(waste="9D", home="AS"), ("stock", "waste", "FS")),
        Lesson(layout(home="KC KD KH KS")),
    ]
    said = set().union(*(check_moment(each, each.start, drags=True) for each in lessons))
    assert [pattern.pattern for pattern, *_ in PATTERNS if pattern not in said] == []


@pytest.mark.parametrize(
    ("cause", "phrase"),
    [
        (Cause.NOT_FACE_UP, "the face-down card beneath it turns over"),
        (Cause.CANNOT_FINISH, "every tableau card is face up"),
        (Cause.UNREADABLE, "Controls"),
    ],
)
def test_causes_that_no_gesture_meets_link_to_their_rule_too(cause, phrase):
    assert phrase in SECTIONS[RULE_ANCHORS[cause]]


@pytest.mark.parametrize(
    ("page", "name", "moves", "card", "words", "rule"),
    [
        ("rules/index.md", "start-a-foundation", "", "2H", "wait for the A♥", "foundations"),
        ("rules/index.md", "start-a-foundation", "", "2S", "wait for the A♠", "foundations"),
        ("rules/index.md", "start-a-foundation", "", "3H", "The 2♠ covers", "foundations"),
        ("rules/index.md", "worry-back", "", "4C", "ends in a red 5.", "building"),
        ("rules/index.md", "red-on-black", "", "9C", "ends in a red 10.", "building"),
        ("practice/first-moves.md", "aces-first", "", "3C", "wait for the A♣", "foundations"),
        ("practice/first-moves.md", "aces-first", "AC-F", "3C", "the 2♣ next", "foundations"),
        ("practice/choices.md", "split-the-run", "", "8H", "The 7♠ covers", "foundations"),
        ("practice/foundations.md", "not-so-fast", "5H-F", "4C", "red 5, or the 3♣", "no-place"),
        ("practice/kings.md", "make-room", "", "KS", "an empty column.", "empty-columns"),
        ("practice/kings.md", "abdication", "", "KS", "The Q♦ covers", "foundations"),
        ("index.md", "", "", "5H", "black 6, or the 4♥", "no-place"),
        ("index.md", "", "", "TS", "red Jack, or the 9♠", "no-place"),
    ],
)
def test_a_tap_is_answered_as_it_was_meant(page, name, moves, card, words, rule):
    lesson = boards_on(page)[name].lesson
    refusal = finished(reply(lesson, moves.split(), f"tap {card}"))["refusal"]
    assert words in refusal["reason"]
    assert refusal["rule"] == rule


def test_the_answer_to_a_tap_does_not_depend_on_unseen_cards():
    def answer(hidden):
        lesson = Lesson(layout(f"{hidden} / 4C", "9D", home="AC"))
        return finished(reply(lesson, [], "tap 4C"))

    assert answer("5H JS") == answer("2C 3C") == answer("TS JS")
