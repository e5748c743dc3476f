"""Cards: a hand, a covered hand, and the card in play."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import place_cursor
from wildride_tui.art.targets import CardSpot
from wildride_tui.rules.cards import WILD, Car, Card, Line
from wildride_tui.rules.decisions import Play
from wildride_tui.words.text import Span, line_chip

MOST_LINES = 6
NAMED = 9
"""A card so wide spells out its colours."""
WIDTHS = (NAMED + 1, NAMED, 5, 4, 3, 2)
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
    prices: Mapping[int, str] = MappingProxyType({})
    own: Collection[Car] = ()


def draw_hand(canvas: Canvas, box: Box, hand: HandShown) -> int:
    """Returns the column after the last card. A hand too wide even so turns like pages."""
    count, height = len(hand.cards), min(box.height, MOST_LINES + 2)
    width = next((width for width in WIDTHS if (width + 1) * count < box.width), WIDTHS[-1])
    shown = _in_sight(count, width + 1, hand.cursor or 0, box.width - 1)
    x = box.x + 1 + (ARROW if shown.start else 0)
    for index in shown:
        card, chosen = hand.cards[index], index == hand.cursor
        face = Box(x, box.y, width, height)
        if chosen:
            _draw_chosen(canvas, face, hand.play or Play(card))
            place_cursor(canvas, x, box.y + height - 1)
        else:
            _draw_dark(canvas, face, card, hand.own, idle=index in hand.unusable)
        number = str(index + 1) if hand.numbered else ""
        _draw_foot(canvas, face, card, hand.prices.get(index, ""), number, chosen=chosen)
        canvas.target(face._replace(width=width + 1), CardSpot(index))
        x += width + 1
    if shown.start:
        _more(canvas, Box(box.x, box.y, ARROW, height), "◂", shown.start, shown.start - 1)
    if rest := count - shown.stop:
        x = _more(canvas, Box(x, box.y, ARROW, height), "▸", rest, shown.stop)
    return x


def _in_sight(count: int, pitch: int, cursor: int, room: int) -> range:
    """All the cards, or the page of them that has the cursor. Pages keep taps from missing."""
    if count * pitch <= room:
        return range(count)
    page = max(1, (room - 2 * ARROW) // pitch)
    start = cursor - cursor % page
    return range(start, min(start + page, count))


def _more(canvas: Canvas, box: Box, arrow: str, count: int, nearest: int) -> int:
    y = box.y + max(0, min(2, box.height - 2))
    canvas.write(box.x, y, arrow * 2, "accent")
    canvas.write(box.x, y + 1, f"+{count}"[-ARROW:], "dim")
    canvas.target(box, CardSpot(nearest))
    return box.x + box.width


def _draw_foot(
    canvas: Canvas, box: Box, card: Card, price: str, number: str, *, chosen: bool
) -> None:
    """The number, with any price above it. Where rows are short, the number goes first."""
    spare = box.height - len(card.lines)
    notes = [Span(price, "on focus" if chosen else "text", bold=True)] if price else []
    if number and spare > len(notes):
        notes.append(Span(number, "on focus" if chosen else "dim"))
    for y, note in enumerate(notes[:spare], box.y + box.height - len(notes[:spare])):
        canvas.write(box.x + (box.width - len(note.text) + 1) // 2, y, [note])


def _draw_dark(canvas: Canvas, box: Box, card: Card, own: Collection[Car], *, idle: bool) -> None:
    """Coloured type on a dark card. The player's own cars are bold."""
    canvas.fill(box, "card")
    for y, line in enumerate(card.lines, box.y):
        ink = f"pale {line.car}" if line.car else "dim"
        x = canvas.write(box.x, y, "▎" if box.width > 2 else "", ink if not idle else "card")
        text = _text(line, box.x + box.width - x)
        canvas.write(x, y, [Span(text, "dim" if idle else ink, bold=line.car in own)])
    if not card.lines:
        _draw_pass(canvas, box, "dim")


def _draw_chosen(
    canvas: Canvas, box: Box, play: Play, to_come: Sequence[int] | None = None
) -> None:
    """Filled with its cars' colours, but for any lines that are done with."""
    canvas.fill(box, "focus" if to_come is None else "card")
    lines, edge = play.card.lines, 1 if box.width > 2 else 0
    for index, line in enumerate(lines):
        text = " " * edge + _text(line, box.width - edge)
        if index == play.skipped:
            span = Span("─" * box.width, "text")
        elif to_come is not None and index not in to_come[:1]:
            span = Span(text, f"pale {line.car}" if line.car and index in to_come else "dim")
        else:
            span = line_chip(line)._replace(text=text)
        canvas.write(box.x, box.y + index, [span])
    if play.reversed and len(lines) < box.height:
        canvas.write(box.x, box.y + len(lines), "▴" * box.width, "text")
    if not lines:
        _draw_pass(canvas, box, "on focus")


def _draw_pass(canvas: Canvas, box: Box, ink: str) -> None:
    for y, text in enumerate(["pass"] if box.width >= 4 else "pass", box.y):
        canvas.write(box.x, y, text.center(box.width), ink)


def _text(line: Line, width: int) -> str:
    if width >= NAMED - 1:
        return f"{(line.car or WILD).title():<7}{line.speed}".ljust(width)
    return line_chip(line, "{}{}" if width < 4 else "{} {}").text.ljust(width)


def draw_backs(canvas: Canvas, box: Box, count: int) -> int:
    """A few cards face down, if they fit. Returns the column after the last."""
    count = min(count, 3, (box.width - 1) // 4)
    for index in range(count):
        back = Box(box.x + 1 + 4 * index, box.y, 3, MOST_LINES)
        canvas.fill(back, "card")
        for y in range(back.y, back.y + back.height):
            canvas.write(back.x, y, " ∙ " if y % 2 else "∙ ∙", "border")
    return box.x + 4 * count + 1 if count > 0 else box.x


def draw_card_in_play(canvas: Canvas, box: Box, play: Play, to_come: Sequence[int]) -> int:
    """Only the line being driven is filled. Returns the column after it."""
    face = Box(
        box.x + 1, box.y, NAMED + 1 if box.width >= 70 else 5, min(box.height, MOST_LINES + 1)
    )
    _draw_chosen(canvas, face, play, to_come)
    return face.x + face.width + 1
