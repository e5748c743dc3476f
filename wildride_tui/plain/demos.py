"""The rules demos: scenes are told, and tasks are answered as in a game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from wildride_tui.bots.advice import Advice
from wildride_tui.demos.builder import DemoScene
from wildride_tui.demos.checking import TRIES, gives_away, misses
from wildride_tui.demos.loading import Demo
from wildride_tui.demos.scene_run import VIEWER, SceneRun, with_cars_in_sight
from wildride_tui.demos.words import transcript
from wildride_tui.phrases import all_of
from wildride_tui.plain import road
from wildride_tui.plain.commands import Command, obey
from wildride_tui.plain.console import Console
from wildride_tui.plain.enquiries import Enquiries
from wildride_tui.plain.menu import pause
from wildride_tui.plain.questioner import Questioner
from wildride_tui.plain.speech import millions, read_aloud
from wildride_tui.plain.telling import hand_lines, lot_line, teams_lines
from wildride_tui.rules.decisions import Choice, Play, PlayCard
from wildride_tui.rules.events import Event
from wildride_tui.rules.scoring import Result
from wildride_tui.rules.view import View
from wildride_tui.words.reading import Unclear, number_in, numbered
from wildride_tui.words.text import in_order


class Jump(Exception):
    """To another scene, by its index. One past either end leaves the demo."""

    def __init__(self, scene: int) -> None:
        self.scene = scene


async def play_demo(console: Console, demo: Demo, first: int = 0, *, puzzle: bool = False) -> None:
    console.heading(demo.title)
    console.explain(read_aloud(demo.about))
    console.explain("Besides a game's commands there are next, back, again, scene and menu.")
    number = first
    while 0 <= number < len(demo.scenes):
        try:
            await _ScenePlayer(console, demo, number, puzzle=puzzle).play()
            number += 1
        except Jump as jump:
            number = jump.scene


class _ScenePlayer:
    def __init__(self, console: Console, demo: Demo, number: int, *, puzzle: bool) -> None:
        self.console, self.demo, self.number, self._puzzle = console, demo, number, puzzle
        self.scene = demo.scenes[number]
        self._start(SceneRun(self.scene))
        self._hint = read_aloud(self.scene.entry.hint)
        self._giving_up = False

    async def play(self) -> None:
        console, entry, count = self.console, self.scene.entry, len(self.demo.scenes)
        console.heading(f"Scene {self.number + 1} of {count}: {entry.title}")
        console.say(read_aloud(f"Your turn: {entry.task}" if entry.task else entry.say))
        console.say_all(_setting(self.scene, self._view()))
        if entry.task and await self._solved():
            console.say("That's it.")
        elif entry.moves:
            if not entry.task:
                await pause(console, "Press Enter to play it", self._commands())
            console.say("The answer:" if entry.task else "")
            self._start(SceneRun(self.scene))
            self._tell()
        if (result := self.run.race.game.result) and entry.expect.money:
            console.say_all(_sums(result, self.scene.names))
        console.say(read_aloud(entry.then))
        onward = "for the next scene" if self.number + 1 < count else "to finish"
        await pause(console, f"Press Enter {onward}", self._commands())

    async def _solved(self) -> bool:
        """False if the viewer would rather hear the answer."""
        for tried in range(1, TRIES + 1):
            await self._try()
            if self._giving_up:
                break
            if not (missed := misses(self.run)):
                return True
            self.console.say(["Not quite. ", missed[0].reason, " ", self._hint])
            if tried < TRIES:
                self.console.say("Try again, or say show for the answer.")
        else:
            await pause(self.console, "Say again, or press Enter for the answer", self._commands())
        return False

    async def _try(self) -> None:
        self._start(SceneRun(self.scene, [VIEWER]))
        questioner = Questioner(self.console, self.run.answer, self._advice, always_in_full=True)
        self._tell()
        while self.run.asked and not self._giving_up:
            line = await self.console.ask(questioner.put(self._view(), self.scene.names))
            obey(self.console, line, [*questioner.commands(), *self._solving()], questioner.answer)
            self._tell()

    def _start(self, run: SceneRun) -> None:
        self.run, self._told = run, run.opening

    def _view(self) -> View:
        return with_cars_in_sight(self.run.race.view(VIEWER, self._told))

    def _advice(self, view: View) -> Advice:
        return (
            Advice(view)
            if self.run.can_undo
            else _NoGiveaway(view, self.scene, puzzle=self._puzzle)
        )

    def _tell(self) -> None:
        self.console.say_all(transcript(self.run, self._told))
        self._told = self.run.race.now

    # Commands

    def _commands(self) -> list[Command]:
        def jump(scene: int, _: str) -> None:
            raise Jump(scene)

        def go_to(text: str) -> None:
            if (number := number_in(text)) is not None:
                raise Jump(numbered(number, len(self.demo.scenes), "scene"))
            titles = enumerate((scene.entry.title for scene in self.demo.scenes), 1)
            self.console.say_all(f"{number}: {title}" for number, title in titles)

        def history() -> Iterator[Event]:
            return self.run.race.events(self.run.opening, self._told)

        return [
            *Enquiries(self.console, self.scene.names, self._view, history).commands(),
            Command("next n", "The next scene.", partial(jump, self.number + 1)),
            Command("back b", "The scene before.", partial(jump, max(0, self.number - 1))),
            Command("again", "This scene from its start.", partial(jump, self.number)),
            Command("scene", "List the scenes, or go to one.", go_to, "3"),
            Command("menu", "Leave this demo.", partial(jump, -1)),
        ]

    def _solving(self) -> list[Command]:
        def give_up(_: str) -> None:
            self._giving_up = True

        def undo(_: str) -> None:
            if not (self.run.can_undo and self.run.asked):
                raise Unclear("There is nothing to undo.")
            self.run.undo()
            self._told = self.run.race.now

        return [
            Command(
                "hint h", "A nudge.", lambda _: self.console.say(self._hint or "There is no hint.")
            ),
            Command("undo u", "Take back your last choice.", undo),
            Command("show", "Give the answer.", give_up, "me"),
            *self._commands(),
        ]


class _NoGiveaway(Advice):
    """Enter is never the answer to a lesson's task, or there would be nothing to solve."""

    def __init__(self, view: View, scene: DemoScene, *, puzzle: bool) -> None:
        super().__init__(view)
        self._scene, self._puzzle = scene, puzzle

    def first_choice(self) -> Choice:
        if self._puzzle and isinstance(self.decision, PlayCard):
            # The leftmost card: avoiding the right one would reveal that this one is wrong.
            return Play(in_order(self.view.hand)[0])
        choices = (super().first_choice(), *self.decision.options)
        return next((each for each in choices if not gives_away(self._scene, each)), choices[0])


def _setting(scene: DemoScene, view: View) -> Iterator[str]:
    """What the picture shows, as far as the scene is about it."""
    entry, names = scene.entry, view.traffic.track.names
    if view.lot and not entry.task:
        yield f"For sale: {lot_line(view.lot, view, brief=True)}"
    if view.hand and not entry.moves:
        yield "Your hand:"
        yield from hand_lines(view)
    if entry.players and view.teams.owners:
        yield from teams_lines(view, scene.names)
    if entry.cars:
        yield from road.running_order(view, scene.names)
    if entry.cars or entry.animals:
        yield from road.animals_near(view.traffic)
    if marks := [names[space] for space in scene.marks]:
        yield f"Starred: {all_of(marks)}."


def _sums(result: Result, names: Sequence[str]) -> Iterator[str]:
    for name, score in zip(names, result.scores, strict=True):
        parts = f"Prizes {score.prizes}, bets {score.winnings}"
        yield f"{name}: {millions(score.total)}. {parts}, paid {score.prices}."
    yield f"The winner: {all_of(names[seat] for seat in result.winners)}."
