"""The review's first page: the chart, and the choices that cost most."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import clipped, draw_rows
from wildride_tui.art.targets import RowSpot, Target
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.review.chart import Point, draw_chart
from wildride_tui.review.judging import Verdict, judge
from wildride_tui.review.retry import Retry
from wildride_tui.review.seat_review import MOST_LISTED, SeatReview
from wildride_tui.review.words import MARKS, choice_words, cost_words, percent, summary, when
from wildride_tui.rules.decisions import PlaceBet
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.thinking import DaemonThreads
from wildride_tui.ui.kit.keys import Care, Key, arrow_keys
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.page import RacePage
from wildride_tui.words.text import Span, Words, dim, padded, short_name, strong

WIDEST, TALLEST_CHART = 120, 28
ROOMY = 64
"""Columns from which a row has room for its verdict in words."""


class ReviewPage(Page):
    help_topic = "review"

    def __init__(
        self,
        table: SavedTable,
        seat: int | None = None,
        *,
        play_on: Callable[[SaveFile], Page] | None = None,
        executor: Executor | None = None,
    ) -> None:
        """`play_on` gives the page that plays a new save. This page touches no file itself."""
        super().__init__()
        self.table, self.play_on, self.executor = table, play_on, executor or DaemonThreads()
        self.review = SeatReview(table, 0, (*table.humans, 0)[0] if seat is None else seat)
        self._reviews = {(0, self.review.seat): self.review}
        self._judging = False
        self.cursor = 0

    def on_mount(self) -> None:
        self._open(self.review.number, self.review.seat)

    def _open(self, race: int, seat: int) -> None:
        key = race % len(self.table.races), seat % len(self.table.names)
        if key not in self._reviews:
            self._reviews[key] = SeatReview(self.table, *key)
        self.review, self.cursor = self._reviews[key], 0
        if not self._judging:
            self._judging = True
            self.run_worker(self._judge())

    async def _judge(self) -> None:
        """For whichever review is on show. One job at a time leaves a server's others free."""
        loop = asyncio.get_running_loop()
        while (review := self.review).unjudged:
            question = review.unjudged[0]
            judgement = await loop.run_in_executor(self.executor, judge, question)
            picked = self.review.costliest()[self.cursor : self.cursor + 1]
            review.judgements.append(judgement)
            listed = self.review.costliest()  # A costlier one may have pushed another out.
            self.cursor = next((listed.index(n) for n in picked if n in listed), 0)
            self.redraw()
        self._judging = False

    # Input

    def offered_keys(self) -> list[Key]:
        review, keys = self.review, []
        if listed := review.costliest():
            keys += arrow_keys("pick", lambda dx, dy: self._go_to(self.cursor + dx + dy), "↑↓")
            keys += [Key(str(n + 1), "", partial(self._go_to, n)) for n in range(len(listed))]
            keys.append(Key("enter", "try again", self._retry, care=Care.ONCE))
            keys.append(Key("b", "show better", partial(self._retry, reveal=True)))
            keys += self._play_on_keys()
        keys.append(Key("tab", "next player", partial(self._open, review.number, review.seat + 1)))
        keys.append(Key("shift+tab", "", partial(self._open, review.number, review.seat - 1)))
        if self.table.races[1:]:
            keys.append(Key("n", "next race", partial(self._open, review.number + 1, review.seat)))
        return [*keys, *super().offered_keys()]

    def _play_on_keys(self) -> list[Key]:
        review, play_on = self.review, self.play_on
        if not play_on:
            return []
        moment = review.judgements[review.costliest()[self.cursor]].answer

        def start() -> None:
            if self.game_app.may_leave():
                self.game_app.start_over(play_on(review.save_at(moment)))

        return [Key("g", "play on from here", start, care=Care.ANSWER)]

    def _go_to(self, row: int) -> None:
        self.cursor = row % len(self.review.costliest())

    def _retry(self, *, reveal: bool = False) -> None:
        number = self.review.costliest()[self.cursor]
        retry = Retry(self.review, number, self.executor, self._play_on_keys(), reveal=reveal)
        self.app.push_screen(RacePage(retry))

    def hovering(self, target: Target | None) -> None:
        if isinstance(target, RowSpot):
            self._go_to(target.number)

    def clicked(self, target: Target | None) -> None:
        if target == RowSpot(self.cursor):
            self._retry()
        else:
            self.hovering(target)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        review, listed = self.review, self.review.costliest()
        name = short_name(self.table.names[review.seat], canvas.width // 2 - 4)
        race = f"race {review.number + 1} of {len(self.table.races)}, " * bool(self.table.races[1:])
        draw_bar(canvas, 0, [strong(f"Review: {name}")], race + review.race.board.track.name)
        width = min(canvas.width - 2, WIDEST)
        below = 7 if width >= ROOMY else 8
        x, height = (
            (canvas.width - width) // 2,
            min(TALLEST_CHART, canvas.height - MOST_LISTED - below),
        )
        canvas.write(x, 1, "Chance of winning, from what was known"[:width], "dim")
        numbered = {index: row for row, index in enumerate(listed)}
        draw_chart(canvas, Box(x, 2, width, height), self._points(), numbered, self.cursor)
        y = canvas.write_wrapped(
            Box(x, height + 2 + (width >= ROOMY), width, 2), self._state(width)
        )
        rows = [self._row(row, index, width) for index, row in numbered.items()]
        draw_rows(canvas, Box(x, y, width, MOST_LISTED), rows, self.cursor)
        if listed:
            y += len(rows) + 1
            about = cost_words(review.judgements[listed[self.cursor]])
            canvas.write_wrapped(Box(x, y, width, canvas.height - 1 - y), about)

    def _state(self, width: int) -> Words:
        review = self.review
        done, whole = len(review.judgements), len(review.questions)
        if done == whole:
            return [strong(summary(review.judgements))]
        bar = min(40, width - 22)
        filled = bar * done // whole
        return [
            Span("█" * filled, "accent"),
            dim("─" * (bar - filled)),
            f" judging {done + 1} of {whole}",
        ]

    def _points(self) -> list[Point | None]:
        review, stage = self.review, ""
        points: list[Point | None] = []
        for question, judged in zip(review.questions, review.judgements, strict=False):
            view, before = question.view, stage
            stage = "race" if view.to_play is not None else "auction"
            label = "bet" if isinstance(view.decision, PlaceBet) else stage * (stage != before)
            missed = 0 if judged.verdict is Verdict.GOOD else judged.best_chance
            points.append(Point(judged.chance, missed, label))
        end = Point(review.share_won, label="won" if review.share_won else "lost")
        return [*points, *[None] * len(review.unjudged), None if review.unjudged else end]

    def _row(self, row: int, index: int, width: int) -> Words:
        view, judged = self.review.questions[index].view, self.review.judgements[index]
        roomy = width >= ROOMY
        verdict = padded(judged.verdict, 12) if roomy else padded(MARKS[judged.verdict], 3)
        cost = f"-{percent(judged.cost)}".rjust(4) + " " * (1 + roomy)
        start: Words = [
            f"{row + 1} ",
            padded(when(view), 8 + roomy),
            Span(verdict, "warning"),
            cost,
        ]
        return clipped([*start, *choice_words(view, judged.choice)], width - 1)
