"""The replay viewer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from textual.timer import Timer

from wildride_tui.art.areas import Areas
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown, draw_card_in_play, draw_hand
from wildride_tui.art.targets import Button, KeySpot
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.replay import Replay
from wildride_tui.table.table import Table
from wildride_tui.ui.kit.keys import Key, rare_job
from wildride_tui.ui.race.page import RacePage
from wildride_tui.ui.race.shown import Shown
from wildride_tui.ui.race.source import Source
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Span, Words, dim, in_order, short_name, strong, width_of

LEAST_BAR = 8


def replay_page(*tables: Callable[[], Table]) -> RacePage:
    """The first game is opened now, and each other when it is reached."""
    return RacePage(replay_viewer(*tables))


def replay_viewer(*tables: Callable[[], Table]) -> ReplayViewer:
    def races(open_table: Callable[[], Table]) -> list[Replay]:
        table = open_table()
        return [Replay(race, table.screen_names) for race in table.races_begun]

    return ReplayViewer([partial(races, table) for table in tables])


class ReplayViewer(Source):
    help_topic = "replays"

    def __init__(self, games: Sequence[Callable[[], list[Replay]]], *, recap: bool = False) -> None:
        """A `recap` is of the last few moves of a live game, and starts by itself."""
        self.games, self.recap = games, recap
        self._game, self._races = 0, games[0]()
        self.replay = self._races[0]
        super().__init__(Shown(self.replay.board, self.replay.view(None), self.replay.names))
        self.pinned: int | None = None
        """The seat whose hand is shown; None follows the play."""
        self.playing = False
        self._timer: Timer | None = None

    def start(self) -> None:
        self._show()
        if self.recap and self.page.pace:
            self._play_or_pause()

    @property
    def _seat(self) -> int:
        return self.replay.view(None).to_play or 0 if self.pinned is None else self.pinned

    def _show(self) -> None:
        self.animator.jump_to(self.replay.view(self._seat), self.replay.history())

    def _go_to(self, moment: int) -> None:
        if self._timer:
            self._timer.stop()
        self.playing, self.replay.moment = False, moment
        self._show()

    def _step(self, mark: str, direction: int) -> None:
        replay = self.replay
        moment = replay.find(mark, direction)
        self._go_to((replay.end if direction > 0 else replay.start) if moment is None else moment)

    def _seek(self, mark: str) -> None:
        """Go to the next such event, and play it."""
        if (moment := self.replay.find(mark)) is None:
            words = f"No {'animal move' if mark == 'animal' else mark} from here on."
            self.asker.remark = [Span(words, "warning")]
        else:
            self._go_to(moment - 1)
            self._play_next()

    def _play_or_pause(self) -> None:
        was_playing, replay = self.playing, self.replay
        self._go_to(replay.moment if was_playing or replay.moment < replay.end else replay.start)
        if not was_playing and replay.moment < replay.end:
            self.playing = True
            self._play_next()

    def _play_next(self) -> None:
        answer = self.replay.next_answer(self._seat)
        eventful = bool(answer.next_events())
        self.replay.moment += 1
        self.animator.play(answer, partial(self._played, eventful))

    def _played(self, eventful: bool) -> None:
        self._show()
        self.playing &= self.replay.moment < self.replay.end
        if self.playing:  # Even at instant speed a replay must be slow enough to watch.
            rest = max(0.15, 0.3 * self.page.pace) if eventful else 0.001
            self._timer = self.page.set_timer(rest, self._play_next)
        self.page.redraw()

    def _pin(self, seat: int) -> None:
        self.pinned = seat % len(self.shown.names)
        self._go_to(self.replay.moment)

    def _next_race(self) -> None:
        self._go_to(self.replay.moment)
        later = self._races[self._races.index(self.replay) + 1 :]
        if not later:
            self._game = (self._game + 1) % len(self.games)
            try:
                later = self._races = self.games[self._game]()
            except WildRideError as error:
                self.page.game_app.notice = f"{error} Press {Letter.NEXT} for the next."
                return
        self.replay, self.pinned = later[0], None
        self.shown.change_board(self.replay.board)
        self.shown.names = self.replay.names
        self._show()

    def keys(self) -> list[Key]:
        replay, track = self.replay, self.shown.board.track
        to_seek = {
            "jump": track.ramps,
            "animal": track.animals,
            "bet": not self.shown.view.rules.quick,
            "finish": True,
        }
        keys = [
            Key("space enter", "pause" if self.playing else "play", self._play_or_pause),
            Key("left", "back", partial(self._step, "move", -1)),
            Key("right", "on", partial(self._step, "move", 1)),
            Key("up", "", partial(self._step, "turn", -1)),
            Key("down", "turn", partial(self._step, "turn", 1), "↑↓", spare=True),
            Key("home", "", lambda: self._go_to(replay.start)),
            Key("end", "", lambda: self._go_to(replay.end)),
        ]
        if self.recap:
            back = Key(
                f"escape backspace {Letter.REPLAY}", "back to my turn", self.page.game_app.go_back
            )
            return [*keys, back, *self.page.usual_keys()]
        for mark, possible in to_seek.items():
            if possible:
                keys.append(rare_job(f"next {mark}", partial(self._seek, mark)))
        if replay.finished:
            seats = range(len(replay.names))
            keys += [Key(str(seat + 1), "", partial(self._pin, seat)) for seat in seats]
            keys.append(Key("tab", "", lambda: self._pin(self._seat + 1)))
        if self.games[1:] or self._races[1:]:
            keys.append(Key(Letter.NEXT, "next race", self._next_race))
        leave = self.page.back_key()._replace(label="leave")
        return [*keys, leave, *(key._replace(spare=True) for key in self.page.usual_keys())]

    def prompt(self) -> Words:
        view = self.shown.view
        if self.asker.remark:
            return self.asker.remark
        stage = f"turn {len(view.played)}" if view.played else "auction" if view.lot else "grid"
        if self.recap:
            return [strong("Since your last turn", "accent"), f" {stage}"]
        words: Words = [strong("Replay", "accent"), f" {'end' if view.result else stage}  "]
        if view.seat is None:
            return [*words, dim("Unfinished: hands and bets stay hidden.")]
        whose = f"{short_name(self.shown.names[view.seat], 12)}'s hand"
        return [*words, whose, "  ", strong("tab", "accent"), dim(" next")]

    def draw_hand_area(self, canvas: Canvas, areas: Areas) -> Box:
        hand_area, view, x = areas.hand_area, self.shown.view, areas.hand_area.x
        if view.turn:
            x = draw_card_in_play(canvas, hand_area, view.turn.play, view.turn.lines)
        if not self.replay.finished:
            x = max(x, hand_area.width // 6)
        else:
            end = hand_area.width if areas.news else hand_area.width * 2 // 3 + 3
            box = Box(x, hand_area.y, end - x, hand_area.height)
            draw_hand(canvas, box, HandShown(in_order(view.hand)))
            canvas.target(box, KeySpot("tab"))
            x = box.x + box.width
        return Box(x + 1, hand_area.y, hand_area.width - x - 2, hand_area.height)

    def draw_news(self, canvas: Canvas, box: Box) -> None:
        self.commentator.draw(canvas, box, secrets=True)

    def draw_over(self, canvas: Canvas, areas: Areas) -> None:
        """The bar of progress, beside the prompt."""
        replay, width = self.replay, max(16, canvas.width - 90)
        width = min(width, canvas.width - width_of(self.prompt()) - 3)
        if width < LEAST_BAR or self.explanation(self.page.hovered):
            return
        for column in range(width):
            moment = replay.start + round(column * (replay.end - replay.start) / (width - 1))
            x, passed = canvas.width - width - 1 + column, moment <= replay.moment
            canvas.write(x, areas.prompt.y, "█" if passed else "─", "accent" if passed else "dim")
            go = Button(f"moment {moment}", partial(self._go_to, moment))
            canvas.target(Box(x, areas.prompt.y, 1, 1), go)
