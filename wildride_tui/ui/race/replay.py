"""The replay viewer."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from functools import partial

from textual.worker import Worker

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown, draw_card_in_play, draw_hand
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import Button, KeySpot
from wildride_tui.table.replay import Replay
from wildride_tui.table.table import Table
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.race.track_view import TrackPage
from wildride_tui.words.text import Span, Words, chip, dim, in_order, short_name, strong

SEEK_KEYS = {"j": "jump", "a": "animal", "b": "bet", "f": "finish"}


class ReplayPage(TrackPage):
    help_topic = "replays"

    def __init__(self, tables: Sequence[Table]) -> None:
        self.replays = [Replay(race, table.names) for table in tables for race in table.races_begun]
        self.replay = self.replays[0]
        super().__init__(self.replay.board, self.replay.view(None), self.replay.names)
        self.pinned: int | None = None
        """The seat whose hand is shown; None follows the play."""
        self.playing = False
        self.remark = ""
        self._player: Worker[None] | None = None
        self._show()

    def _show(self) -> None:
        public = self.replay.view(None)
        seat = public.to_play or 0 if self.pinned is None else self.pinned
        self.view = self.replay.view(seat)
        self.race_log = []
        for event in self.replay.history():
            self.log_event(event)

    def _go_to(self, moment: int) -> None:
        if self._player:
            self._player.cancel()
        self.skipped.clear()
        self.effect, self.reveal = Scene(), None  # The cancelled animation clears them too late.
        self.playing, self.replay.moment = False, moment
        self._show()

    def _step(self, mark: str, direction: int) -> None:
        moment = self.replay.find(mark, direction)
        self._go_to((self.replay.length if direction > 0 else 0) if moment is None else moment)

    def _seek(self, mark: str) -> None:
        """Go to the next such event, and play it."""
        moment = self.replay.find(mark)
        if moment is None:
            self.remark = f"No {mark}{' move' * (mark == 'animal')} from here on."
            return
        self._go_to(moment)
        if self.pace:
            self._player = self.run_worker(self._play_again())

    async def _play_again(self) -> None:
        replay = self.replay
        replay.moment -= 1
        self._show()
        events = replay.next_events()
        replay.moment += 1
        for event in events:
            await self.show_event(event)
        self._show()
        self.redraw()

    def _play_or_pause(self) -> None:
        was_playing, replay = self.playing, self.replay
        self._go_to(replay.moment if was_playing or replay.moment < replay.length else 0)
        if not was_playing:
            self.playing = True
            self._player = self.run_worker(self._play())

    async def _play(self) -> None:
        while self.replay.moment < self.replay.length:
            events = self.replay.next_events()
            for event in events:
                await self.show_event(event)
            self.skipped.clear()
            self.replay.moment += 1
            self._show()
            self.redraw()
            # Even at instant speed a replay must be slow enough to watch.
            await asyncio.sleep(max(0.15, 0.3 * self.pace) if events else 0)
        self.playing = False
        self.redraw()

    def _next_hand(self) -> None:
        self._pin(((self.view.seat or 0) + 1) % len(self.names))

    def _pin(self, seat: int) -> None:
        self.pinned = seat
        self._go_to(self.replay.moment)

    def _next_race(self) -> None:
        self._go_to(self.replay.moment)
        self.replay = self.replays[(self.replays.index(self.replay) + 1) % len(self.replays)]
        self.names, self.pinned = self.replay.names, None
        self.show_board(self.replay.board, self.replay.view(None))
        self._show()

    def offered_keys(self) -> list[Key]:
        track = self.board.track
        absent = {
            "jump": not track.ramps,
            "animal": not track.animals,
            "bet": self.view.rules.quick,
        }
        keys = [
            Key("space enter", "pause" if self.playing else "play", self._play_or_pause),
            Key("left", "", partial(self._step, "move", -1)),
            Key("right", "move", partial(self._step, "move", 1), "←→"),
            Key("up", "", partial(self._step, "turn", -1)),
            Key("down", "turn", partial(self._step, "turn", 1), "↑↓"),
            Key("home", "", lambda: self._go_to(0)),
            Key("end", "", lambda: self._go_to(self.replay.length)),
        ]
        keys += [
            Key(key, "" if absent.get(m) else m, partial(self._seek, m))
            for key, m in SEEK_KEYS.items()
        ]
        if self.replay.finished:
            keys += [
                Key(str(seat + 1), "", partial(self._pin, seat)) for seat in range(len(self.names))
            ]
            keys.append(Key("tab", "", self._next_hand))
        if len(self.replays) > 1:
            keys.append(Key("n", "next race", self._next_race))
        help_key, quit_key = self.usual_keys()
        return [
            *keys,
            self.back_key(),
            help_key._replace(spare=True),
            quit_key._replace(spare=True),
        ]

    def pressed(self, key: str, character: str | None) -> None:
        self.remark = ""
        if self.effect.motion or self.reveal:
            self.skipped.set()
        super().pressed(key, character)

    def prompt(self) -> Words:
        view, replay = self.view, self.replay
        if self.remark:
            return [Span(self.remark, "warning")]
        stage = f"turn {len(view.played)}" if view.played else "auction" if view.lot else "grid"
        words: list[Span | str] = [
            strong("Replay", "accent"),
            f" {'end' if view.result else stage}  ",
        ]
        if view.seat is None:
            return [*words, dim("Unfinished: hands and bets stay hidden.")]
        bets = [dim(" bet "), *(chip(bet.car) for bet in view.bets)] if view.bets else []
        whose = f"{short_name(replay.names[view.seat], 12)}'s hand"
        return [*words, whose, *bets, "  ", strong("tab", "accent"), dim(" next")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        width, y = max(16, canvas.width - 90), self.areas.prompt.y
        for column in range(width if not self.explanation(self.hovered) else 0):
            part, x = column / (width - 1), canvas.width - width - 1 + column
            passed = part <= self.replay.moment / max(self.replay.length, 1)
            canvas.write(x, y, "█" if passed else "─", "accent" if passed else "dim")
            go = partial(self._go_to, round(part * self.replay.length))
            canvas.target(Box(x, y, 1, 1), Button(f"{part:.0%}", go))

    def draw_desk(self, canvas: Canvas, desk: Box) -> Box:
        turn, x = self.view.turn, desk.x
        if turn:
            x = draw_card_in_play(canvas, desk, turn.play, turn.lines)
        box = Box(x, desk.y, desk.width * 2 // 3 - x + 3, desk.height)
        draw_hand(canvas, box, HandShown(in_order(self.view.hand)))
        if self.replay.finished:
            canvas.target(box, KeySpot("tab"))
        x = box.x + box.width
        return Box(x, desk.y, desk.width - x - 1, desk.height)
