"""The menu of demos."""

from __future__ import annotations

from functools import cached_property, partial
from math import ceil
from pathlib import Path

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import Button
from wildride_tui.art.whole_track.picture import diagram
from wildride_tui.demos.library import EXPANSION, INTRO, LESSONS, user_demos
from wildride_tui.demos.loading import Demo, load_demo, load_topic
from wildride_tui.demos.pages.player import demo_page
from wildride_tui.demos.pages.questions import QuestionPage
from wildride_tui.demos.pages.sandbox import sandbox_page
from wildride_tui.demos.sandbox import Sandbox
from wildride_tui.files.boards.library import DEFAULT_BOARD
from wildride_tui.files.reading.faults import Faulty
from wildride_tui.phrases import shown
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Key
from wildride_tui.words.text import dim, fit, strong

IN_ORDER = (INTRO, EXPANSION, *LESSONS)
PICTURE_WIDTH, PICTURE_HEIGHT = 80, 15


class DemoMenu(FormPage):
    """Without `may_save`, nothing here reads, writes or names a file of the user's."""

    heading = "Rules demos"
    list_width = 30

    def __init__(self, may_save: bool = True) -> None:
        super().__init__()
        self.may_save = may_save

    @cached_property
    def sandbox(self) -> Sandbox:
        """Kept here, so that a stray Esc does not lose the position."""
        return Sandbox(DEFAULT_BOARD)

    @cached_property
    def own(self) -> list[Path]:
        return user_demos() if self.may_save else []

    def on_screen_resume(self) -> None:
        vars(self).pop("own", None)  # The sandbox may have saved another.

    def rows(self) -> list[Row]:
        topics = [self._topic_row(load_topic(topic)) for topic in IN_ORDER]
        about = "Put cars and animals anywhere, pick any card and power, and play it out."
        own = [
            Row(shown(path.stem), "", "One of your own demos.", partial(self._open_file, path))
            for path in self.own
        ]
        asking = Row("Ask a question", "", "Settle an argument, in your own words.", self._ask)
        return [*topics, asking, Row("Sandbox", "", about, self._open_sandbox), *own]

    def offered_keys(self) -> list[Key]:
        keys = super().offered_keys()
        at = next(n for n, key in enumerate(keys) if key.names == self.back_key().names)
        return [*keys[:at], Key("/", "ask", self._ask), *keys[at:]]

    def draw(self, canvas: Canvas) -> None:
        """A tall window also has room for the position that the demo opens with."""
        if canvas.height < PICTURE_HEIGHT + 22 or canvas.width < PICTURE_WIDTH:
            super().draw(canvas)
            return
        draw_bar(canvas, 0, [strong(self.heading)])
        scene = load_topic(IN_ORDER[self.cursor if self.cursor < len(IN_ORDER) else 0]).scenes[0]
        marked = Scene(scene.start.traffic, dict.fromkeys(scene.marks, "**"))
        x, y = (canvas.width - PICTURE_WIDTH) // 2, (canvas.height - PICTURE_HEIGHT - 18) // 2
        window = Box(0, 0, PICTURE_WIDTH, PICTURE_HEIGHT)
        canvas.paste(x, y, diagram(scene.board, marked, canvas.look, window=window))
        y += PICTURE_HEIGHT + 1
        box = Box(x, y, self.list_width, canvas.height - y - 2)
        self.draw_list(canvas, box)
        self.draw_beside(
            canvas, box._replace(x=x + box.width + 3, width=PICTURE_WIDTH - box.width - 3)
        )

    def draw_beside(self, canvas: Canvas, box: Box) -> None:
        if self.cursor >= len(IN_ORDER):
            super().draw_beside(canvas, box)
            return
        demo = load_topic(IN_ORDER[self.cursor])
        top = canvas.write_wrapped(box, demo.about, "dim") + 1
        room = box.y + box.height - top
        for number, scene in enumerate(demo.scenes[: max(room, 0)]):
            title = "…" if number + 1 == room < len(demo.scenes) else scene.entry.title
            canvas.write(box.x, top + number, [dim(f"{number + 1:>2} "), fit(title, box.width - 3)])
            button = Button(f"scene {number + 1}", partial(self._open, demo, number))
            canvas.target(Box(box.x, top + number, box.width, 1), button)

    def _topic_row(self, demo: Demo) -> Row:
        minutes = [dim(f"{ceil(demo.reading_minutes)} min")]
        return Row(demo.title, minutes, demo.about, partial(self._open, demo))

    def _open(self, demo: Demo, first: int = 0) -> None:
        self.app.push_screen(demo_page(demo, first))

    def _open_file(self, path: Path) -> None:
        try:
            self._open(load_demo(path))
        except Faulty as error:
            self.problem = error.summary

    def _ask(self) -> None:
        self.app.push_screen(QuestionPage())

    def _open_sandbox(self) -> None:
        self.app.push_screen(sandbox_page(self.may_save, self.sandbox))
