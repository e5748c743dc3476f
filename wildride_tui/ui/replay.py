"""The replay viewer."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from functools import partial

from textual.worker import Worker

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown, draw_card_in_play, draw_hand, in_order
from wildride_tui.art.panels import short_name
from wildride_tui.art.scene import Scene
from wildride_tui.art.text import Span, Words, chip, dim, strong
from wildride_tui.table.reel import Reel
from wildride_tui.table.table import Table
from wildride_tui.ui.keys import Key
from wildride_tui.ui.track_page import TrackPage

SEEK_KEYS = {"j": "jump", "a": "animal", "b": "bet", "f": "finish"}


class ReplayPage(TrackPage):
    help_topic = "replays"

    def __init__(self, tables: Sequence[Table]) -> None:
        self.reels = [Reel(race, table.names) for table in tables for race in table.races_begun]
        self.reel = self.reels[0]
        super().__init__(self.reel.board, self.reel.view(None), self.reel.names)
        self.pinned: int | None = None
        """The seat whose hand is shown; None follows the play."""
        self.playing = False
        self.remark = ""
        self._player: Worker[None] | None = None
        self._show()

    def _show(self) -> None:
        public = self.reel.view(None)
        seat = public.to_play or 0 if self.pinned is None else self.pinned
        self.view = self.reel.view(seat)
        self.race_log = []
        for event in self.reel.history():
            self.log_event(event)

    def _go_to(self, moment: int) -> None:
        if self._player:
            self._player.cancel()
        self.skipped.clear()
        self.effect, self.reveal = Scene(), None  # The cancelled animation clears them too late.
        self.playing, self.reel.moment = False, moment
        self._show()

    def _step(self, mark: str, direction: int) -> None:
        moment = self.reel.find(mark, direction)
        self._go_to((self.reel.length if direction > 0 else 0) if moment is None else moment)

    def _seek(self, mark: str) -> None:
        """Go to the next such event, and play it."""
        moment = self.reel.find(mark)
        if moment is None:
            self.remark = f"No {mark}{' move' * (mark == 'animal')} from here on."
            return
        self._go_to(moment)
        if self.pace:
            self._player = self.run_worker(self._play_again())

    async def _play_again(self) -> None:
        reel = self.reel
        reel.moment -= 1
        self._show()
        events = reel.next_events()
        reel.moment += 1
        for event in events:
            await self.show_event(event)
        self._show()
        self.redraw()

    def _play_or_pause(self) -> None:
        was_playing, reel = self.playing, self.reel
        self._go_to(reel.moment if was_playing or reel.moment < reel.length else 0)
        if not was_playing:
            self.playing = True
            self._player = self.run_worker(self._play())

    async def _play(self) -> None:
        while self.reel.moment < self.reel.length:
            events = self.reel.next_events()
            for event in events:
                await self.show_event(event)
            self.skipped.clear()
            self.reel.moment += 1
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
        self._go_to(self.reel.moment)

    def _next_race(self) -> None:
        self._go_to(self.reel.moment)
        self.reel = self.reels[(self.reels.index(self.reel) + 1) % len(self.reels)]
        self.names, self.pinned = self.reel.names, None
        self.show_board(self.reel.board, self.reel.view(None))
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
            Key("end", "", lambda: self._go_to(self.reel.length)),
        ]
        keys += [
            Key(key, "" if absent.get(m) else m, partial(self._seek, m))
            for key, m in SEEK_KEYS.items()
        ]
        if self.reel.finished:
            keys += [
                Key(str(seat + 1), "", partial(self._pin, seat)) for seat in range(len(self.names))
            ]
            keys.append(Key("tab", "", self._next_hand))
        if len(self.reels) > 1:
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

    def clicked(self, target: object) -> None:
        if isinstance(target, float):
            self._go_to(round(target * self.reel.length))
        elif target == "hand":
            self._next_hand()

    def prompt(self) -> Words:
        view, reel = self.view, self.reel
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
        whose = f"{short_name(reel.names[view.seat], 12)}'s hand"
        return [*words, whose, *bets, "  ", strong("tab", "accent"), dim(" next")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        width, y = max(16, canvas.width - 90), self.areas.prompt.y
        for column in range(width if not self.explanation(self.hovered) else 0):
            part, x = column / (width - 1), canvas.width - width - 1 + column
            passed = part <= self.reel.moment / max(self.reel.length, 1)
            canvas.write(x, y, "█" if passed else "─", "accent" if passed else "dim")
            canvas.target(Box(x, y, 1, 1), part)

    def draw_desk(self, canvas: Canvas, desk: Box) -> Box:
        turn, x = self.view.turn, desk.x
        if turn:
            x = draw_card_in_play(canvas, desk, turn.play, turn.lines)
        box = Box(x, desk.y, desk.width * 2 // 3 - x + 3, desk.height)
        draw_hand(canvas, box, HandShown(in_order(self.view.hand)))
        if self.reel.finished:
            canvas.target(box, "hand")
        x = box.x + box.width
        return Box(x, desk.y, desk.width - x - 1, desk.height)
