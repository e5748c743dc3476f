"""Cards: a hand, a covered hand, and the card in play."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate
from types import MappingProxyType
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import place_cursor
from wildride_tui.art.targets import CardSpot
from wildride_tui.rules.cards import CARS, WILD, Card, Line, total_for
from wildride_tui.rules.decisions import Play
from wildride_tui.words.text import Span, chip, line_chip

MOST_LINES = 6
TALL = MOST_LINES + 2
FRAMED = 10
"""A card so wide has a frame."""
TOTALS_WIDTH = 8
ARROW = 2
"""Columns for the sign that there are more cards that way."""


class HandShown(NamedTuple):
    cards: Sequence[Card]
    """As they are laid out. A card of no lines stands for passing."""
    cursor: int | None = None
    play: Play | None = None
    """How the highlighted card would be played."""
    numbered: bool = False
    unusable: Collection[int] = ()
    captions: Mapping[int, str] = MappingProxyType({})


def draw_hand(canvas: Canvas, box: Box, hand: HandShown) -> int:
    """Returns the column after the last card. A hand too wide even so turns like pages."""
    height = _height(box)
    notes = [
        [note for note in (hand.captions.get(n, ""), str(n + 1) * hand.numbered) if note]
        for n in range(len(hand.cards))
    ]
    for width in (FRAMED + 2, FRAMED, 8, 5, 4, 3, 2) if height >= TALL else (5, 4, 3, 2):
        tabs = [
            _tab(card, note, width, height) for card, note in zip(hand.cards, notes, strict=True)
        ]
        if (width + 1) * len(tabs) + sum(tabs) < box.width:
            break
    shown = _in_sight([width + 1 + tab for tab in tabs], hand.cursor or 0, box.width - 1)
    x = box.x + 1 + ARROW * (shown.start > 0)
    for index in shown:
        card, chosen = hand.cards[index], index == hand.cursor
        face = Box(x, box.y, width + tabs[index], height)
        play = hand.play if chosen and hand.play else Play(card)
        idle = index in hand.unusable
        paper = "focus" if chosen else "bar" if idle else "card"
        # A card that cannot bid still counts towards the worth of the hand.
        draw_card(canvas, face, play, paper, pale=idle and not hand.numbered, tab=tabs[index])
        _draw_notes(canvas, face, card, notes[index], tabs[index], "dark" if chosen else "text")
        canvas.target(face._replace(width=face.width + 1), CardSpot(index))
        if chosen:
            place_cursor(canvas, x, box.y + height - 1)
        x += face.width + 1
    if shown.start:
        _more(canvas, Box(box.x, box.y, ARROW, height), "◂", shown.start, shown.start - 1)
    if rest := len(hand.cards) - shown.stop:
        x = _more(canvas, Box(x, box.y, ARROW, height), "▸", rest, shown.stop)
    return x


def _in_sight(widths: Sequence[int], cursor: int, room: int) -> range:
    """All the cards, or the page of them that has the cursor. Pages keep taps from missing."""
    if sum(widths) <= room:
        return range(len(widths))
    start = 0
    while True:
        ends = accumulate(widths[start:], initial=ARROW * (1 + (start > 0)))
        stop = start + max(1, sum(end <= room for end in ends) - 1)
        if cursor < stop or stop >= len(widths):
            return range(start, stop)
        start = stop


def _more(canvas: Canvas, box: Box, arrow: str, count: int, nearest: int) -> int:
    canvas.write(box.x, box.y + 2, arrow * 2, "accent")
    canvas.write(box.x, box.y + 3, f"+{count}"[-ARROW:], "dim")
    canvas.target(box, CardSpot(nearest))
    return box.x + box.width


def _foot(card: Card, notes: Sequence[str], width: int, height: int) -> Sequence[str]:
    """The notes that fit under a card's lines: a row each, or else all on one."""
    spare = height - len(card.lines) - (width >= FRAMED)
    if 0 < spare < len(notes) and len(" ".join(notes)) <= width:
        return [" ".join(reversed(notes))]
    return notes[max(0, len(notes) - spare) :]


def _tab(card: Card, notes: Sequence[str], width: int, height: int) -> int:
    """The columns to add at a card's side, for the notes that do not fit under it."""
    foot = " ".join(_foot(card, notes, width, height)).split()
    return max((1 + len(note) for note in notes if note not in foot), default=0)


def _draw_notes(
    canvas: Canvas, box: Box, card: Card, notes: Sequence[str], tab: int, ink: str
) -> None:
    width = box.width - tab
    foot = _foot(card, notes, width, box.height)
    beside = notes[: len(notes) - len(foot)] if tab else []
    for y, note in enumerate([*beside, *foot], box.y + box.height - len(beside) - len(foot)):
        x = width + 1 if note in beside else (width - len(note)) // 2
        canvas.write(box.x + x, y, [Span(note, ink, bold=not note.isdecimal())])


def draw_card(
    canvas: Canvas,
    box: Box,
    play: Play,
    paper: str = "card",
    *,
    pale: bool = False,
    done: Collection[int] | None = None,
    tab: int = 0,
) -> None:
    """`done` is for the card in play. `tab` leaves columns free at the side."""
    inside, lines = _inside(box._replace(width=box.width - tab)), play.card.lines
    chosen = paper == "focus"
    ink = "dark" if chosen else "text"
    canvas.fill(box, paper)
    if inside.x > box.x:
        canvas.frame(box, "dark" if chosen else "dim")
    elif chosen:
        for y in range(box.y, box.y + box.height):
            _edge(canvas, box.x - 1, y, "▐", "[")
            _edge(canvas, box.x + box.width, y, "▌", "]")
    if play.reversed and len(lines) < inside.height:
        canvas.write(inside.x, inside.y + len(lines), "▴" * inside.width, ink)
    for index, line in enumerate(lines):
        span = _line(line, inside.width)
        if index == play.skipped:
            span = Span("-" * inside.width, ink, paper)
        elif done and index in done:
            span = Span(span.text, "dim", paper)
        elif done is None and not chosen and not canvas.look.coloured:
            span = span._replace(paper=paper, bold=paper == "card")  # Only the highlight reverses.
        elif pale:
            span = Span(span.text, f"pale {line.car}" if line.car else "dim", paper)
        canvas.write(inside.x, inside.y + index, [span])
    if not lines:
        for y, text in enumerate(["PASS"] if inside.width >= 4 else "PASS", inside.y):
            canvas.write(inside.x, y, [Span(text.center(inside.width), ink, bold=True)])


def draw_totals(canvas: Canvas, box: Box, cards: Sequence[Card]) -> int:
    """A hand that has no room, as its speed for each car. Returns the column after it."""
    top = box.y + (box.height > len(CARS))
    canvas.write(box.x + 1, box.y, "my hand" * (top > box.y), "dim")
    for y, car in enumerate(CARS, top):
        canvas.write(box.x + 1, y, [chip(car), f"{total_for(car, cards):>4}"])
    return box.x + TOTALS_WIDTH


def draw_backs(canvas: Canvas, box: Box, count: int) -> int:
    """A few cards face down, if they fit. Returns the column after the last."""
    width = 11 if box.height >= TALL else 7
    count = min(count, 4, (box.width - width) // 2)
    for index in range(count):
        back = Box(box.x + 1 + 2 * index, box.y, width, _height(box))
        canvas.fill(back, "card")
        for y in range(back.y, back.y + back.height):
            canvas.write(back.x + y % 2, y, "∙ " * (width // 2), "dim")
        canvas.frame(back, "dim")
    return box.x + 2 * count + width if count > 0 else box.x


def draw_card_in_play(canvas: Canvas, box: Box, play: Play, to_come: Sequence[int]) -> int:
    """With an arrow at the line being resolved. Returns the column after it."""
    face = Box(box.x + 2, box.y, 12 if box.height >= TALL else 5, _height(box))
    done = [line for line in range(len(play.card.lines)) if line not in to_come]
    draw_card(canvas, face, play, done=done)
    if to_come:
        canvas.write(box.x + 1, _inside(face).y + to_come[0], [Span("▸", "light", bold=True)])
    return face.x + face.width + 1


def _height(room: Box) -> int:
    return max(MOST_LINES, min(room.height, TALL + 1))


def _inside(card: Box) -> Box:
    """Where the lines go."""
    if card.width < FRAMED:
        return card
    return Box(card.x + 1, card.y + 1, card.width - 2, card.height - 2)


def _line(line: Line, width: int) -> Span:
    span = line_chip(line, "{}{}" if width < 3 else "{} {}")
    if width >= 8:
        named = f"{(line.car or WILD).title():<7}{line.speed}"
        return span._replace(text=named.center(width))
    return span._replace(text=span.text.center(width))


def _edge(canvas: Canvas, x: int, y: int, block: str, bracket: str) -> None:
    canvas.write(x, y, [Span(bracket if canvas.look.outlined else block, "focus", bold=True)])
