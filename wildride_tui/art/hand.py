"""Cards: a hand, a covered hand, and the card in play."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.text import Span, line_chip, plain
from wildride_tui.rules.cards import CARS, WILD, Card, Hand, Line
from wildride_tui.rules.decisions import Play

MOST_LINES = 6
FRAMED_HEIGHT = MOST_LINES + 2


class CardSpot(NamedTuple):
    """What a click on a card means."""

    number: int


class HandShown(NamedTuple):
    cards: Sequence[Card]
    """As they are laid out. A card of no lines stands for passing."""
    cursor: int | None = None
    play: Play | None = None
    """How the highlighted card would be played."""
    numbered: bool = False
    unusable: Collection[int] = ()
    captions: Mapping[int, str] = MappingProxyType({})


def in_order(hand: Hand) -> list[Card]:
    """Grouped by the car on top, so that a colour is quick to find."""

    def key(card: Card) -> tuple[int, int, int, str]:
        car, speed = card.lines[0]
        return CARS.index(car) if car else len(CARS), -speed, len(card.lines), str(card)

    return sorted(hand, key=key)


def pitch_for(count: int, box: Box) -> int:
    """The most columns that each of so many cards can have."""
    pitches = (12, 10, 8, 7, 6, 5, 4) if box.height >= FRAMED_HEIGHT else (5, 4)
    return next((pitch for pitch in pitches if count * pitch < box.width), 3)


def draw_hand(canvas: Canvas, box: Box, hand: HandShown) -> int:
    """Returns the column after the last card. A hand too wide even so scrolls with the cursor."""
    pitch = pitch_for(len(hand.cards), box)
    room = max(1, (box.width - 1) // pitch)
    first = max(0, min((hand.cursor or 0) - room // 2, len(hand.cards) - room))
    x = box.x + 1
    for index, card in list(enumerate(hand.cards))[first : first + room]:
        chosen = index == hand.cursor
        label = str(index + 1) if hand.numbered else ""
        face = Box(x, box.y, pitch - 1, box.height)
        play = hand.play if chosen and hand.play else Play(card)
        draw_card(canvas, face, play, label, chosen=chosen, faded=index in hand.unusable)
        if (caption := hand.captions.get(index)) and len(card.lines) < _inside(face).height - 1:
            inside = _inside(face)
            y = inside.y + inside.height - (1 if inside != face else 2)
            text = caption.center(inside.width)[: inside.width]
            canvas.write(inside.x, y, [Span(text, "dark" if chosen else "accent", bold=True)])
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
    label: str = "",
    *,
    chosen: bool = False,
    faded: bool = False,
    done: Collection[int] = (),
) -> None:
    inside, lines = _inside(box), play.card.lines
    paper = "focus" if chosen else "bar" if faded else "card"
    ink = "dark" if chosen else "dim" if faded else "text"
    if inside != box:
        canvas.fill(box._replace(height=inside.height + 2), paper)
        canvas.frame(box._replace(height=inside.height + 2), "dark" if chosen else "dim")
        canvas.write(box.x + (box.width - len(label)) // 2, inside.y + inside.height, label, ink)
    else:
        canvas.fill(box._replace(height=MOST_LINES), paper)
        if len(lines) < MOST_LINES:
            canvas.write(box.x, box.y + MOST_LINES - 1, label.center(box.width), ink)
        elif not chosen:
            canvas.write(box.x - 1, box.y + MOST_LINES - 1, label[-1:], "dim")
        if chosen:
            for y in range(box.y, box.y + MOST_LINES):
                _edge(canvas, box.x - 1, y, "▐", "[")
                _edge(canvas, box.x + box.width, y, "▌", "]")
    for index, line in enumerate(lines):
        span = _line(line, inside.width)
        if index == play.skipped:
            span = Span("-" * inside.width, ink, paper)
        elif faded or index in done:
            span = Span(span.text, ink if chosen else "dim", paper)
        canvas.write(inside.x, inside.y + index, [span])
    if play.reversed and len(lines) < inside.height:
        canvas.write(inside.x, inside.y + len(lines), "▴" * inside.width, ink)
    if not lines:
        for row, letter in enumerate(["PASS"] if inside.width >= 4 else "PASS"):
            canvas.write(
                inside.x, inside.y + row, [Span(letter.center(inside.width), ink, bold=True)]
            )


def draw_backs(canvas: Canvas, box: Box, count: int) -> int:
    """Cards face down. Returns the column after the last."""
    height = FRAMED_HEIGHT if box.height >= FRAMED_HEIGHT else MOST_LINES
    for index in range(count):
        draw_back(canvas, Box(box.x + 1 + 2 * index, box.y, 7, height))
    return box.x + 2 * count + 7


def draw_back(canvas: Canvas, box: Box) -> None:
    canvas.fill(box, "card")
    for x, y in box.cells():
        canvas.write(x, y, "∙" if (x + y) % 2 else " ", "dim")
    canvas.frame(box, "dim")


def draw_card_in_play(canvas: Canvas, box: Box, play: Play, to_come: Sequence[int]) -> int:
    """With an arrow at the line being resolved. Returns the column after it."""
    face = Box(box.x + 2, box.y, 11 if box.height >= FRAMED_HEIGHT else 4, box.height)
    done = [line for line in range(len(play.card.lines)) if line not in to_come]
    draw_card(canvas, face, play, done=done)
    if to_come:
        canvas.write(box.x + 1, _inside(face).y + to_come[0], [Span("▸", "light", bold=True)])
    return face.x + face.width + 1


def _inside(box: Box) -> Box:
    if box.height >= FRAMED_HEIGHT and box.width >= 5:
        return Box(box.x + 1, box.y + 1, box.width - 2, min(box.height - 2, MOST_LINES + 1))
    return box._replace(height=MOST_LINES)


def _line(line: Line, width: int) -> Span:
    span = line_chip(line, "{}{}" if width < 3 else "{} {}")
    if width >= 9:
        return span._replace(text=f" {(line.car or WILD).title():<{width - 3}}{line.speed} ")
    return span._replace(text=plain([span]).center(width))


def _edge(canvas: Canvas, x: int, y: int, block: str, bracket: str) -> None:
    canvas.write(x, y, [Span(bracket if canvas.look.outlined else block, "focus", bold=True)])
