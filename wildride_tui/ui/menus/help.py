"""The help, open at the topic in hand."""

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_rows, place_cursor
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import KeySpot, RowSpot, Target
from wildride_tui.ui.kit.keys import Key, arrow_keys, rare_job
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.kit.scroll import Scroll
from wildride_tui.ui.menus.picture import draw_picture
from wildride_tui.words.help import TOPICS, Topic
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Words, dim, padded, strong, width_of, wrap

LIST_WIDTH, TEXT_WIDTH, TERM_WIDTH = 20, 76, 15
TEXT_HEIGHT, LEAST_PICTURE = 18, 15
LEAST_TEXT_WIDTH = 48
"""With less room beside the list of topics, the text has the whole window."""


class HelpPage(Page):
    def __init__(self, topic: str) -> None:
        super().__init__()
        self.topics = list(TOPICS.values())
        self.cursor = list(TOPICS).index(topic)
        self.text = Scroll()

    def draw(self, canvas: Canvas) -> None:
        topic = self.topics[self.cursor]
        draw_bar(canvas, 0, [strong(f"Help: {topic.title}")])
        if canvas.width < LIST_WIDTH + 4 + LEAST_TEXT_WIDTH:
            self._draw_topic_arrows(canvas)
            self._draw_text(canvas, Box(1, 2, canvas.width - 3, canvas.height - 3), topic)
            return
        x = max(0, (canvas.width - LIST_WIDTH - TEXT_WIDTH - 4) // 2)
        room = canvas.height - TEXT_HEIGHT - 3  # Cars in the picture would pass for the game's own.
        y = (draw_picture(canvas, 1, room, scene=Scene()) if room >= LEAST_PICTURE else 1) + 1
        titles = [[" ", each.title] for each in self.topics]
        draw_rows(canvas, Box(x, y, LIST_WIDTH, canvas.height - y - 1), titles, self.cursor)
        x += LIST_WIDTH + 2
        width = min(canvas.width - x - 1, TEXT_WIDTH)
        self._draw_text(canvas, Box(x, y, width, canvas.height - y - 1), topic)

    def offered_keys(self) -> list[Key]:
        back, demo = self.back_key(), self.topics[self.cursor].demo
        scrolling = self.text.keys()
        label = "read on" if self.text.length > self.text.room else "topic"
        return [
            *arrow_keys(label, self._move, "↑↓"),
            *(key._replace(label="") for key in scrolling),
            *([rare_job("watch its demo", self._open_demo)] if demo else []),
            Key("/", "ask a question", self._ask),
            back._replace(names=f"{back.names} enter space ? f1"),
            Key(Letter.QUIT, "quit", self.quit),
        ]

    def clicked(self, target: Target | None) -> None:
        if isinstance(target, RowSpot):
            self.cursor, self.text.top = target.number, 0

    def _draw_topic_arrows(self, canvas: Canvas) -> None:
        place = f" {self.cursor + 1:>2} of {len(self.topics)} "
        x = canvas.width - len(place) - 6
        canvas.write(x, 0, [strong(" ◂", "accent"), dim(place), strong(" ▸", "accent")])
        half = (canvas.width - x) // 2
        canvas.target(Box(x, 0, half, 2), KeySpot("left"))
        canvas.target(Box(x + half, 0, canvas.width - x - half, 2), KeySpot("right"))
        place_cursor(canvas, 0, 0)

    def _draw_text(self, canvas: Canvas, box: Box, topic: Topic) -> None:
        self.text.draw(canvas, box, _lines(topic, box.width))

    def _open_demo(self) -> None:
        if topic := self.topics[self.cursor].demo:
            # In the help's place, so that leaving the demo goes straight back to the game.
            self.app.switch_screen(self.game_app.feature.demo(topic))

    def _ask(self) -> None:
        self.app.push_screen(self.game_app.feature.questions())

    def _move(self, dx: int, dy: int) -> None:
        """Up and down read to the end of a topic, and then go on to the next."""
        before = self.text.top
        self.text.move(3 * dy)
        if self.text.top == before:
            self.cursor, self.text.top = (self.cursor + dx + dy) % len(self.topics), 0


def _lines(topic: Topic, width: int) -> list[Words]:
    lines: list[Words] = []
    for mark, meaning in topic.marks:
        for number, line in enumerate(wrap(meaning, width - TERM_WIDTH + 1)):
            drawn = [] if number else mark
            lines.append([*drawn, " " * (TERM_WIDTH - 1 - width_of(drawn)), *line])
    if lines:
        lines.append([])
    for paragraph in topic.paragraphs + topic.tips:
        term, _, meaning = paragraph.rpartition("\t")
        if not term:
            lines += [*wrap(meaning, width), []]
        elif width < LEAST_TEXT_WIDTH:
            lines += wrap([strong(term, "accent"), "  ", meaning], width, 2)
        else:
            for number, line in enumerate(wrap(meaning, width - TERM_WIDTH)):
                lines.append([strong(padded("" if number else term, TERM_WIDTH), "accent"), *line])
    return lines if lines[-1] else lines[:-1]
