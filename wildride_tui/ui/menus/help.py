"""The help, open at the topic in hand."""

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_rows
from wildride_tui.art.targets import RowSpot, Target
from wildride_tui.ui.kit.keys import Key, arrow_keys
from wildride_tui.ui.kit.page import Page
from wildride_tui.words.help import TOPICS
from wildride_tui.words.text import strong

LIST_WIDTH = 20
TERM_WIDTH = 15


class HelpPage(Page):
    def __init__(self, topic: str) -> None:
        super().__init__()
        self.topics = list(TOPICS.values())
        self.cursor = list(TOPICS).index(topic)

    def draw(self, canvas: Canvas) -> None:
        topic = self.topics[self.cursor]
        draw_bar(canvas, 0, [strong(f"Help: {topic.title}")])
        x = max(0, (canvas.width - 100) // 2)
        titles = [[" ", each.title] for each in self.topics]
        draw_rows(canvas, Box(x, 2, LIST_WIDTH, len(titles)), titles, self.cursor)
        x, y = x + LIST_WIDTH + 2, 2
        width = min(canvas.width - x - 1, 76)
        for paragraph in topic.paragraphs:
            term, _, meaning = paragraph.rpartition("\t")
            indent = TERM_WIDTH if term else 0
            canvas.write(x, y, [strong(term, "accent")])
            box = Box(x + indent, y, width - indent, canvas.height - 1 - y)
            y = canvas.write_wrapped(box, meaning) + (not term)

    def offered_keys(self) -> list[Key]:
        back, demo = self.back_key(), self.topics[self.cursor].demo
        return [
            *arrow_keys("topic", self._move, "↑↓"),
            Key("d", "watch its demo" if demo else "", self._open_demo),
            back._replace(names=f"{back.names} enter space ? f1"),
            Key("q", "quit", self.quit),
        ]

    def clicked(self, target: Target | None) -> None:
        if isinstance(target, RowSpot):
            self.cursor = target.number

    def _open_demo(self) -> None:
        if topic := self.topics[self.cursor].demo:
            # In the help's place, so that leaving the demo goes straight back to the game.
            self.app.switch_screen(self.game_app.feature.demo(topic))

    def _move(self, dx: int, dy: int) -> None:
        self.cursor = (self.cursor + dx + dy) % len(self.topics)
