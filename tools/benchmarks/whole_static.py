"""The yardstick for key to paint: the same board in a Static, replaced whole at each key.

Its pictures are drawn beforehand, so only Textual's own work is timed.
"""

from itertools import cycle

from rich.text import Text
from textual.app import App
from textual.widgets import Static

from wildride_tui.art.look import Look
from wildride_tui.art.scene import Scene
from wildride_tui.art.whole_track.picture import diagram
from wildride_tui.files.boards.library import DEFAULT_BOARD, load_board
from wildride_tui.rules.cards import Car
from wildride_tui.rules.traffic import Traffic


def picture(board, space):
    canvas = diagram(board, Scene(Traffic.arrange(board.track, {Car.RED: space})), Look())
    rows = (canvas.segments(y) for y in range(canvas.height))
    return Text("\n").join(Text.assemble(*(run[:2] for run in row)) for row in rows)


class WholeStatic(App):
    def compose(self):
        board = load_board(DEFAULT_BOARD).board
        self.pictures = cycle([picture(board, space) for space in range(10, 30)])
        yield Static(next(self.pictures))

    def on_key(self):
        self.query_one(Static).update(next(self.pictures))


if __name__ == "__main__":
    WholeStatic().run()
