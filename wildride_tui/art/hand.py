"""Cards: a hand, a covered hand, and the card in play."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.targets import CardSpot
from wildride_tui.rules.cards import WILD, Card, Line
from wildride_tui.rules.decisions import Play
from wildride_tui.words.text import Span, line_chip

MOST_LINES = 6
TALL = MOST_LINES + 2


class HandShown(NamedTuple):
    cards: Sequence[Card]
    """As they are laid out. A card of no lines stands for passing."""
    cursor: int | None = None
    play: Play | None = None
    """How the highlighted card would be played."""
    numbered: bool = False
    unusable: Collection[int] = ()
    captions: Mapping[int, str] = MappingProxyType({})


def pitch_for(count: int, box: Box) -> int:
    """The most columns that each of so many cards can have."""
    pitches = (13, 11, 9, 6, 5, 4) if box.height >= TALL else (6, 5, 4)
    return next((pitch for pitch in pitches if count * pitch < box.width), 3)


def draw_hand(canvas: Canvas, box: Box, hand: HandShown) -> int:
    """Returns the column after the last card. A hand too wide even so scrolls with the cursor."""
    pitch = pitch_for(len(hand.cards), box)
    room = max(1, (box.width - 1) // pitch)
    first = max(0, min((hand.cursor or 0) - room // 2, len(hand.cards) - room))
    x = box.x + 1
    for index, card in list(enumerate(hand.cards))[first : first + room]:
        chosen = index == hand.cursor
        face = Box(x, box.y, pitch - 1, _height(box))
        play = hand.play if chosen and hand.play else Play(card)
        notes = [hand.captions.get(index, ""), str(index + 1) if hand.numbered else ""]
        draw_card(canvas, face, play, notes, chosen=chosen, faded=index in hand.unusable)
        canvas.target(face._replace(width=pitch), CardSpot(index))
        x += pitch
    if first:
        canvas.write(box.x, box.y + 2, "◂", "accent")
    if first + room < len(hand.cards):
        canvas.write(x - 1, box.y + 2, "▸", "accent")
    return x


def draw_card(
    canvas: Canvas,
    box: Box,
    play: Play,
    notes: Sequence[str] = (),
    *,
    chosen: bool = False,
    faded: bool = False,
    done: Collection[int] = (),
) -> None:
    """`notes` go at the foot, as far as the lines leave room."""
    inside, lines = _inside(box), play.card.lines
    paper = "focus" if chosen else "bar" if faded else "card"
    ink = "dark" if chosen else "dim" if faded else "text"
    canvas.fill(box, paper)
    if inside.x > box.x:
        canvas.frame(box, "dark" if chosen else "dim")
    elif chosen:
        for y in range(box.y, box.y + box.height):
            _edge(canvas, box.x - 1, y, "▐", "[")
            _edge(canvas, box.x + box.width, y, "▌", "]")
    for y, note in enumerate(notes, box.y + box.height - len(notes)):
        canvas.write(box.x + (box.width - len(note)) // 2, y, note, ink)
    if play.reversed:
        canvas.write(
            inside.x, inside.y + min(len(lines), inside.height - 1), "▴" * inside.width, ink
        )
    for index, line in enumerate(lines):
        span = _line(line, inside.width)
        if index == play.skipped:
            span = Span("-" * inside.width, ink, paper)
        elif notes and not chosen and not canvas.look.coloured:
            span = span._replace(paper=paper, bold=not faded)  # Only the highlight is reversed.
        elif faded or index in done:
            span = Span(span.text, ink if chosen else "dim", paper)
        x, number = inside.x, notes[-1] if notes else ""
        if index == box.height - 1 and 0 < len(number) <= inside.width - 2:
            # A sixth line shares the foot of a short card with the card's number.
            x = canvas.write(x, inside.y + index, number.ljust(inside.width - 2), ink)
            span = span._replace(text=span.text.replace(" ", "")[:2])
        canvas.write(x, inside.y + index, [span])
    if not lines:
        for y, text in enumerate(["PASS"] if inside.width >= 4 else "PASS", inside.y):
            canvas.write(inside.x, y, [Span(text.center(inside.width), ink, bold=True)])


def draw_backs(canvas: Canvas, box: Box, count: int) -> int:
    """Cards face down. Returns the column after the last."""
    width = 11 if box.height >= TALL else 7
    for index in range(count):
        back = Box(box.x + 1 + 2 * index, box.y, width, _height(box))
        canvas.fill(back, "card")
        for y in range(back.y, back.y + back.height):
            canvas.write(back.x + y % 2, y, "∙ " * (width // 2), "dim")
        canvas.frame(back, "dim")
    return box.x + 2 * count + width


def draw_card_in_play(canvas: Canvas, box: Box, play: Play, to_come: Sequence[int]) -> int:
    """With an arrow at the line being resolved. Returns the column after it."""
    face = Box(box.x + 2, box.y, 12 if box.height >= TALL else 5, _height(box))
    done = [line for line in range(len(play.card.lines)) if line not in to_come]
    draw_card(canvas, face, play, done=done)
    if to_come:
        canvas.write(box.x + 1, _inside(face).y + to_come[0], [Span("▸", "light", bold=True)])
    return face.x + face.width + 1


def _height(room: Box) -> int:
    return min(room.height, TALL + 1) if room.height >= TALL else MOST_LINES


def _inside(card: Box) -> Box:
    """Where the lines go. A tall card has a margin, and a wide one a frame too."""
    if card.height < TALL:
        return card
    margin = card.width >= 10
    return Box(card.x + margin, card.y + 1, card.width - 2 * margin, card.height - 2)


def _line(line: Line, width: int) -> Span:
    span = line_chip(line, "{}{}" if width < 3 else "{} {}")
    if width >= 8:
        named = f"{(line.car or WILD).title():<7}{line.speed}"
        return span._replace(text=named.center(width))
    return span._replace(text=span.text.center(width))


def _edge(canvas: Canvas, x: int, y: int, block: str, bracket: str) -> None:
    canvas.write(x, y, [Span(bracket if canvas.look.outlined else block, "focus", bold=True)])
