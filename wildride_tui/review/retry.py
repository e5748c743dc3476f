"""One costly moment on the race page: a second try at it, and then the better choice."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple

from wildride_tui.art.areas import NARROW, Areas
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_rows
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import RowSpot, Target
from wildride_tui.bots.advice import Advice, ProAdvice
from wildride_tui.choosers import chooser_for
from wildride_tui.choosers.chooser import Question
from wildride_tui.review.judging import Judgement, Verdict, judge_against
from wildride_tui.review.seat_review import SeatReview
from wildride_tui.review.words import choice_words, percent, verdict_word, when
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Choice, NameCar
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.movement import Route
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.table.race import Race
from wildride_tui.table.replay import Playhead
from wildride_tui.ui.kit.keys import Care, Key, arrow_keys
from wildride_tui.ui.race.hand_area import draw_hand_area
from wildride_tui.ui.race.shown import Shown
from wildride_tui.ui.race.source import Source
from wildride_tui.ui.race.standing import StandingPage
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Words, padded, strong


class Option(NamedTuple):
    """One row of the comparison."""

    name: str
    choice: Choice
    chance: float
    moves: tuple[CarMoved, ...]


class _AsJudged(Advice):
    """Drives a card as the judge did."""

    def __init__(self, view: View, option: Option) -> None:
        super().__init__(view)
        self.option = option

    def first_choice(self) -> Choice:
        return self.option.choice

    def steer(self, turn: Turn) -> Car | Route:
        move = self.option.moves[len(turn.moves)]
        return move.car if isinstance(turn.decision, NameCar) else move.route


class Retry(Source):
    """It shows only what the seat could see then. It is asking, weighing a try, or comparing."""

    help_topic = "review"

    def __init__(
        self,
        review: SeatReview,
        number: int,
        executor: Executor,
        more_keys: Sequence[Key],
        *,
        reveal: bool = False,
    ) -> None:
        """`number` is the judgement's. With `reveal`, it opens on the better choice."""
        self.question, self.played = review.questions[number], review.judgements[number]
        self.race, self.executor, self.more_keys = review.race, executor, more_keys
        super().__init__(Shown(self.race.board, self.question.view, review.table.screen_names))
        self.shown.sealed = self.race.game_at(self.played.answer).sealed_by(review.seat)
        self.revealed, self.weighing = reveal, False
        self.tried: Judgement | None = None
        self.cursor = 0

    def start(self) -> None:
        if self.revealed:
            self._reveal()
        else:
            self._ask()

    def _rewind(self) -> None:
        self.animator.jump_to(self.question.view, self.race.events(0, self.played.answer))

    def _ask(self) -> None:
        self._rewind()
        self.asker.ask(ProAdvice(self.question.view))
        assert self.asker.chooser
        self.asker.chooser.highlight((self.tried or self.played).choice)
        played = choice_words(self.question.view, self.played.choice)
        verdict = verdict_word(self.played.verdict)
        self.asker.remark = [verdict, ": ", *played, ". Find a better one."]

    def answer(self, choice: Choice, drive_on: bool) -> None:
        if choice == self.played.choice:
            self._ask()
            self.asker.remark = [
                f"That is what was played. Pick another, or press {Letter.ANSWER}."
            ]
            return
        self.weighing = True
        self.page.run_worker(self._weigh(choice))

    async def _weigh(self, choice: Choice) -> None:
        job = partial(judge_against, self.question._replace(choice=choice), self.played.best)
        self.tried = await asyncio.get_running_loop().run_in_executor(self.executor, job)
        self.weighing = False
        self.revealed |= self._solved
        self._go_to(len(self.options()) - 1)
        self.page.redraw()

    @property
    def _solved(self) -> bool:
        return self.tried is not None and self.tried.verdict is Verdict.GOOD

    def _reveal(self) -> None:
        self.asker.stop()
        self.revealed = True
        self._go_to(len(self.options()) - 1)

    def options(self) -> list[Option]:
        played, tried = self.played, self.tried
        options = [Option("Played", played.choice, played.chance, played.moves)]
        if tried and tried.choice != played.best:
            chance = max(0, played.best_chance - tried.cost)
            options.append(Option("Your try", tried.choice, chance, tried.moves))
        if self.revealed:
            options.append(Option("Better", played.best, played.best_chance, played.best_moves))
        return options

    def _go_to(self, row: int) -> None:
        self._rewind()
        self.cursor = row % len(self.options())

    def _watch(self) -> None:
        """Drive the highlighted choice to the end of its card, in a race of its own."""
        if self.animator.running:  # The press has skipped to the end.
            return
        self._rewind()
        option, seat = self.options()[self.cursor], self.played.seat
        race = Race(self.race.board, self.race.game_at(self.played.answer))
        advice = _AsJudged(self.question.view, option)
        race.answer(seat, option.choice)
        while turn := race.game.turn:
            race.answer(race.game.pending[0].seat, advice.steer(turn))

        def arrive() -> None:
            self.animator.jump_to(
                race.view(seat), [*self.race.events(0, self.played.answer), *race.events()]
            )
            self.page.redraw()

        self.animator.play(Playhead(race, seat, 0, race.now), arrive, [seat])

    # Input

    def situation(self) -> object:
        return super().situation(), self.weighing

    def keys(self) -> list[Key]:
        keys = self.asker.keys()
        if not keys and not self.weighing:
            options = self.options()
            if options[1:]:
                keys += arrow_keys("compare", lambda x, y: self._go_to(self.cursor + x + y), "↑↓")
            keys += [Key(str(n + 1), "", partial(self._go_to, n)) for n in range(len(options))]
            if not self.revealed:
                keys.append(Key(f"enter {Letter.UNDO}", "try again", self._ask, care=Care.ANSWER))
            else:
                if options[self.cursor].moves:
                    keys.append(Key("enter", "watch", self._watch, care=Care.ANSWER))
                keys.append(Key(Letter.UNDO, "try again", self._ask, care=Care.ONCE))
        if not self.weighing:
            on_show = self.revealed and not self.asker.chooser
            keys.append(Key(Letter.ANSWER, "" if on_show else "answer", self._reveal))
        standing = partial(StandingPage, lambda: self.question.view, self.shown.names)
        money = Key(
            Letter.MONEY, "money", lambda: self.page.app.push_screen(standing()), spare=True
        )
        return [*keys, *self.more_keys, money, *super().keys()]

    def clicked(self, target: Target | None) -> None:
        if self.asker.chooser or self.animator.running or not isinstance(target, RowSpot):
            super().clicked(target)
        elif target.number == self.cursor and self.options()[self.cursor].moves:
            self._watch()
        else:
            self._go_to(target.number)

    # Drawing

    def title(self) -> str:
        return f"Review: {when(self.question.view)}"

    def scene(self) -> Scene:
        view, shown = self.question.view, self.shown
        if self.asker.chooser or self.weighing or self.animator.running or shown.view is not view:
            return super().scene()
        advice = _AsJudged(view, self.options()[self.cursor])
        return chooser_for(Question(view, advice, shown.names, view.hand)).scene()

    def prompt(self) -> Words:
        if self.asker.chooser or self.asker.remark:
            return super().prompt()
        if self.weighing:
            return ["Weighing it up…"]
        if self.tried and not self.revealed:
            better = self.tried.cost < self.played.cost
            verdict = "better, but there is more" if better else "no better"
            return [f"That is {verdict}. Try again, or press {Letter.ANSWER}."]
        if self.tried and self._solved:
            found = self.tried.choice == self.played.best
            return [strong("That's the one." if found else "That is about as good.", "accent")]
        return [strong("A better choice", "accent"), ", and the chance of winning after each."]

    def draw_news(self, canvas: Canvas, box: Box) -> None:
        view = self.shown.view
        since = None if view.turn else view.seat
        self.commentator.draw(canvas, box, since_turn=since, reader=view.seat, secrets=True)

    def draw_hand_area(self, canvas: Canvas, areas: Areas) -> Box:
        hand_area, view, chooser = areas.hand_area, self.question.view, self.asker.chooser
        if chooser or self.weighing:
            return draw_hand_area(
                canvas, hand_area, view, self.asker.hand(), chooser, news_here=not areas.news
            )
        rows = [
            [
                padded(option.name, 9),
                strong(percent(option.chance).rjust(4)),
                " ",
                *choice_words(view, option.choice, brief=hand_area.width < NARROW),
            ]
            for option in self.options()
        ]
        box = Box(hand_area.x + 1, hand_area.y, min(hand_area.width - 2, 78), hand_area.height)
        draw_rows(canvas, box, rows, self.cursor)
        if self.revealed:
            top = len(rows) + (hand_area.width >= NARROW)
            canvas.write_wrapped(
                box._replace(y=box.y + top, height=box.height - top), self.played.reason
            )
        return hand_area._replace(width=0)
