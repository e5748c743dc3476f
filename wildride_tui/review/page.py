"""The review's first page: every choice that was an error, each on the track."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import clipped, draw_rows, draw_scrollbar, scrolled
from wildride_tui.art.scene import Scene, Trail
from wildride_tui.art.targets import KeySpot, RowSpot, Target
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.review.chart import Point, draw_chart
from wildride_tui.review.judging import judge
from wildride_tui.review.retry import Retry
from wildride_tui.review.seat_review import SeatReview
from wildride_tui.review.words import choice_words, cost_words, percent, summary, when
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Bid, PlaceBet
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.thinking import DaemonThreads
from wildride_tui.ui.kit.keys import Care, Key, arrow_keys, rare_job
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.menus.picture import draw_picture
from wildride_tui.ui.race.page import RacePage
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Span, Words, dim, padded, short_name, strong, width_of

WIDEST, LIST_WIDTH = 120, 52
FEWEST_ROWS = 4
"""Kept for the list, which scrolls if it must."""
ROOMY = LIST_WIDTH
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
        self._picked: int | None = None
        """The judgement that the player chose. Until then the highlight is on the costliest."""

    def on_mount(self) -> None:
        self._open(self.review.number, self.review.seat)

    def _open(self, race: int, seat: int) -> None:
        key = race % len(self.table.races), seat % len(self.table.names)
        if key not in self._reviews:
            self._reviews[key] = SeatReview(self.table, *key)
        self.review, self._picked = self._reviews[key], None
        if not self._judging:
            self._judging = True
            self.run_worker(self._judge())

    async def _judge(self) -> None:
        """Judge the review on show, one job at a time, to leave a server's other workers free."""
        loop = asyncio.get_running_loop()
        while (review := self.review).unjudged:
            question = review.unjudged[0]
            review.judgements.append(await loop.run_in_executor(self.executor, judge, question))
            self.redraw()
        self._judging = False

    @property
    def cursor(self) -> int:
        listed = self.review.errors()
        if self._picked in listed:
            return listed.index(self._picked)
        costs = [self.review.judgements[number].cost for number in listed]
        return costs.index(max(costs)) if costs else 0

    # Input

    def offered_keys(self) -> list[Key]:
        review, keys = self.review, []
        if listed := review.errors():
            keys += arrow_keys("pick", lambda dx, dy: self._go_to(self.cursor + dx + dy), "↑↓")
            keys += [Key(str(n + 1), "", partial(self._go_to, n)) for n in range(len(listed))[:9]]
            keys.append(Key("pageup home", "", partial(self._go_to, 0)))
            keys.append(Key("pagedown end", "", partial(self._go_to, -1)))
            keys.append(Key("enter", "try again", self._retry, care=Care.ONCE))
            keys.append(Key(Letter.ANSWER, "answer", partial(self._retry, reveal=True)))
            keys += self._play_on_keys()
        keys.append(Key("tab", "", partial(self._open, review.number, review.seat + 1)))
        keys.append(Key("shift+tab", "", partial(self._open, review.number, review.seat - 1)))
        if self.table.races[1:]:
            keys.append(
                Key(Letter.NEXT, "next race", partial(self._open, review.number + 1, review.seat))
            )
        return [*keys, self.back_key(), *(key._replace(spare=True) for key in self.usual_keys())]

    def _play_on_keys(self) -> list[Key]:
        review, play_on = self.review, self.play_on
        if not play_on:
            return []
        moment = review.judgements[review.errors()[self.cursor]].answer

        def start() -> None:
            if self.game_app.may_leave():
                self.game_app.start_over(play_on(review.save_at(moment)))

        return [rare_job("play on", start, Care.GRAVE)]

    def _go_to(self, row: int) -> None:
        listed = self.review.errors()
        self._picked = listed[row % len(listed)]

    def _retry(self, *, reveal: bool = False) -> None:
        number = self.review.errors()[self.cursor]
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
        review, listed = self.review, self.review.errors()
        self._draw_title(canvas)
        width = min(canvas.width - 2, WIDEST)
        x, about_rows = (canvas.width - width) // 2, 2 if width >= ROOMY else 3
        room = canvas.height - 4 - about_rows - FEWEST_ROWS
        y = draw_picture(canvas, 1, room, review.race.board, self._scene(listed), margin=0)
        y = canvas.write_wrapped(Box(x, y, width, 2), self._state(width))
        box = Box(x, y, width, min(canvas.height - 1 - about_rows - y, 12))
        if width >= LIST_WIDTH + 24:
            left = max(LIST_WIDTH + 2, width * 3 // 5)
            chart = box._replace(x=x + left, width=width - left)
            numbered = {index: row for row, index in enumerate(listed)}
            draw_chart(canvas, chart, self._points(listed), numbered, self.cursor)
            box = box._replace(width=left - 2)
        in_sight = scrolled(self.cursor, len(listed), box.height)
        rows = [self._row(row, listed[row], box.width) for row in in_sight]
        draw_rows(canvas, box, rows, self.cursor, in_sight.start)
        draw_scrollbar(canvas, box, in_sight, len(listed))
        if listed:
            about = cost_words(review.judgements[listed[self.cursor]])
            canvas.write_wrapped(Box(x, box.y + box.height, width, about_rows), about)

    def _scene(self, listed: list[int]) -> Scene:
        """The position at the highlighted error, with what the choice did; or else the last."""
        questions, bet_lines = self.review.questions, not self.review.race.game.rules.quick
        if not listed:
            return Scene(questions[-1].view.traffic if questions else None, bet_lines=bet_lines)
        view = questions[listed[self.cursor]].view
        done = len(view.turn.moves) if view.turn else 0
        judged = self.review.judgements[listed[self.cursor]]
        trails = tuple(Trail(move.car, move.route.path) for move in judged.moves[done:])
        car = view.decision.lot.car if isinstance(view.decision, Bid) else judged.choice
        cursor = view.traffic.cars.get(car) if isinstance(car, Car) else None
        return Scene(view.traffic, trails=trails, cursor=cursor, bet_lines=bet_lines)

    def _draw_title(self, canvas: Canvas) -> None:
        review, races = self.review, len(self.table.races)
        name = short_name(self.table.screen_names[review.seat], min(24, canvas.width - 28))
        title: Words = [strong(f"Review: {name}  "), strong("tab", "accent"), dim(" next player")]
        race = f"race {review.number + 1} of {races}, " if races > 1 else ""
        draw_bar(canvas, 0, title, race + review.race.board.track.name)
        canvas.target(Box(1, 0, width_of(title), 1), KeySpot("tab"))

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

    def _points(self, listed: list[int]) -> list[Point | None]:
        review, stage = self.review, ""
        points: list[Point | None] = []
        for question, judged in zip(review.questions, review.judgements, strict=False):
            view, before = question.view, stage
            stage = "race" if view.to_play is not None else "auction"
            label = stage if stage != before else ""
            if isinstance(view.decision, PlaceBet):
                label = "bet"
            missed = judged.best_chance if len(points) in listed else 0
            points.append(Point(judged.chance, missed, label))
        end = Point(review.share_won, label="won" if review.share_won else "lost")
        return [*points, *[None] * len(review.unjudged), None if review.unjudged else end]

    def _row(self, row: int, index: int, width: int) -> Words:
        view, judged = self.review.questions[index].view, self.review.judgements[index]
        roomy = width >= ROOMY
        verdict = padded(judged.verdict, 12) if roomy else ""
        cost = f"-{percent(judged.cost)}".rjust(4) + ("  " if roomy else " ")
        stage = padded(when(view), 8 + roomy)
        start: Words = [f"{row + 1:2} ", stage, Span(verdict, "warning"), cost]
        return clipped([*start, *choice_words(view, judged.choice, brief=not roomy)], width - 1)
