"""Putting one seat's question and taking its answer, in a game and in a demo alike."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from wildride_tui.bots.advice import Advice, Adviser
from wildride_tui.phrases import sentence
from wildride_tui.plain.answers import answer_in
from wildride_tui.plain.commands import Command
from wildride_tui.plain.console import Console
from wildride_tui.plain.menu import with_default
from wildride_tui.plain.outcomes import preview
from wildride_tui.plain.questions import (
    Wording,
    card_line,
    card_lines,
    few_options,
    first_choice,
    label,
    wording,
)
from wildride_tui.plain.speech import card_name
from wildride_tui.plain.telling import check_uncovered, hand_lines, numbered_cards
from wildride_tui.rules.cards import WILD, Car
from wildride_tui.rules.decisions import Choice, Drive, NameCar, Play, PlayCard
from wildride_tui.rules.movement import Route
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.view import View
from wildride_tui.words.explanations import why_not
from wildride_tui.words.hints import Hint
from wildride_tui.words.reading import Unclear, car_in, named
from wildride_tui.words.text import YOU


def question_in(view: View) -> object:
    """Equal while a question stands, whatever sealed answers others give or take back."""
    return view.decision, view.traffic, view.auction, view.played


class Answerer(Protocol):
    def __call__(self, choice: Choice, /, *, drive_on: bool = False) -> None: ...


class Questioner:
    """`answer` and the commands are about the question that was last `put`."""

    _names: Sequence[str]
    _advice: Advice
    _wording: Wording
    _default: Choice

    def __init__(
        self, console: Console, give: Answerer, adviser: Adviser, *, always_in_full: bool = False
    ) -> None:
        """Only the best few options are read out, unless `always_in_full`."""
        self._always_in_full = always_in_full
        self.console, self._give, self._adviser = console, give, adviser
        self._asked: object = None

    def put(self, view: View, names: Sequence[str]) -> str:
        """Read the question out, unless that has been done. Returns its prompt."""
        assert view.decision
        self._names = names
        if self.is_new(view):
            self._asked, self._advice = question_in(view), self._adviser(view)
            self._default = first_choice(self._advice)
            if not view.turn:
                self.console.quote("")
            self._read_out(everything=self._always_in_full)
        name, question = self._names[view.decision.seat], self._wording.question
        question = sentence(question) if name == YOU else f"{name}: {question}"
        return with_default(question, label(self._default, view))

    def is_new(self, view: View) -> bool:
        """A prompt comes again after each command, but what leads up to it is said once."""
        return question_in(view) != self._asked

    def forget(self) -> None:
        """The next question is read out, even if it is the same one."""
        self._asked = None

    def answer(self, text: str) -> None:
        self._give(self._choice_in(text))

    def suggest(self, hint: Hint) -> None:
        self._default = hint.choice
        self.console.say([f"Hint: {label(hint.choice, self._advice.view)}. ", hint.reason])

    def commands(self) -> list[Command]:
        return [
            Command("repeat r list", "The question and all its options.", self._repeat),
            Command("cards", "Your cards for one car.", self._cards, "green"),
            Command("preview p", "Where a choice would leave every car.", self._preview, "3"),
            Command("drive d", "Choose, and drive the rest as previewed.", self._drive, "3"),
            Command("why w", "Why a car cannot stop on a space.", self._why, "dunes left 1"),
        ]

    def _read_out(self, *, everything: bool) -> None:
        console, advice = self.console, self._advice
        self._wording = wording(advice, self._names, brief=console.brief)
        console.say_all(self._wording.lead_in)
        if everything:
            console.say_all(self._wording.options())
            # That has each card as printed, so a power's way with one is added.
            if isinstance(play := self._default, Play) and play != Play(play.card):
                console.say(f"{sentence(label(play, advice.view))}: {card_line(advice, play)}")
        else:
            console.say_all(few_options(advice, self._default, self._names, brief=console.brief))
        console.teach(self._wording.teaching)

    def _choice_in(self, text: str) -> Choice:
        return answer_in(text, self._advice.view) if text else self._default

    def move_in(self, text: str) -> Play | Car | Route:
        if not isinstance(self._advice.decision, PlayCard | NameCar | Drive):
            raise Unclear("That is for when you play a card.")
        choice = self._choice_in(text)
        assert isinstance(choice, Play | Car | Route)
        return choice

    def _repeat(self, _: str) -> None:
        self._read_out(everything=True)

    def _cards(self, text: str) -> None:
        advice, view = self._advice, self._advice.view
        check_uncovered(view)
        if not text:
            self.console.say_all(hand_lines(view))
            return
        car = None if text.lower() in (WILD, f"{WILD}s") else car_in(text)
        cards = [card for card in view.hand if any(line.car is car for line in card.lines)]
        if not cards:
            raise Unclear(f"You have no card with {name_of(car) if car else 'a wild'} on it.")
        if isinstance(advice.decision, PlayCard):
            self.console.say_all(card_lines(advice, cards))
        else:
            self.console.say_all(numbered_cards(view, cards))

    def _preview(self, text: str) -> None:
        advice, choice = self._advice, self.move_in(text)
        card = f" {card_name(choice.card)}" if isinstance(choice, Play) else ""
        self.console.say(f"Preview of {label(choice, advice.view)}:{card}")
        done = advice.drive(advice.turn_after(choice))
        self.console.say_all(preview(done, advice.view, self._names))

    def _drive(self, text: str) -> None:
        self._give(self.move_in(text), drive_on=True)

    def _why(self, text: str) -> None:
        drive, traffic = self._advice.decision, self._advice.view.traffic
        if not isinstance(drive, Drive):
            raise Unclear("That is for when you choose a stop.")
        track, text = traffic.track, text.lower().removeprefix("not").strip()
        ramps = [r for r in track.ramps if track.fronts[r.takeoff] >= traffic.front(drive.car)]
        if text in ("ramp", "jump", "") and ramps:
            nearest = min(ramps, key=lambda ramp: track.fronts[ramp.takeoff])
            self.console.say(why_not(drive, nearest, traffic))
            return
        example = track.names[drive.options[0].stop]
        space = named(text, track.ids, "a space") if text else traffic.cars[drive.car]
        if space == traffic.cars[drive.car]:
            raise Unclear(f"Name a space ahead, as in: why {example}.")
        self.console.say(why_not(drive, space, traffic))
