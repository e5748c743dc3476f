"""Putting a decision to the player: the highlight, its keys and clicks, and "why not?"."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from wildride_tui.art.hand import HandShown
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import AnimalSpot, BetLineSpot, RampSpot, SpaceSpot, Target
from wildride_tui.bots.advice import Advice
from wildride_tui.choosers import chooser_for
from wildride_tui.choosers.chooser import Chooser, Question
from wildride_tui.choosers.driving import CardChooser
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.decisions import Choice, Drive
from wildride_tui.rules.track import FINISH, Ramp
from wildride_tui.rules.turn import Turn
from wildride_tui.ui.kit.keys import Care, Key, arrow_keys
from wildride_tui.ui.race.pointer import Pointer
from wildride_tui.ui.race.shown import Shown
from wildride_tui.words.explanations import explain, explain_bet_line, why_not
from wildride_tui.words.keys import Letter
from wildride_tui.words.narration import refused
from wildride_tui.words.prompts import addressed
from wildride_tui.words.text import Words, car_name, in_order


class Asker:
    def __init__(self, shown: Shown, answer: Callable[[Choice, bool], object]) -> None:
        """`answer` gets the choice, and whether to drive the rest of the card."""
        self.shown, self._answer = shown, answer
        self.chooser: Chooser | None = None
        self.pointer: Pointer | None = None
        """Set while "why not?" is in use."""
        self.remark: Words = []
        """Stands in for the prompt until the next key."""
        self._sorted_by: dict[int | None, Car | None] = {}

    def ask(self, advice: Advice, stake: str = "", *, neutral: bool = False) -> None:
        """A chooser that is already up for the same decision keeps its highlight. A `neutral`
        one starts on the first option."""
        if not self.chooser or self.chooser.advice.decision != advice.decision:
            self.stop()
            self._open(advice, neutral)
        assert self.chooser
        self.chooser.stake = stake

    def stop(self) -> None:
        self.chooser, self.pointer, self.remark = None, None, []

    def _open(self, advice: Advice, neutral: bool = False) -> None:
        shown = self.shown
        cards = in_order(shown.view.hand, self._sorted_by.get(shown.view.seat))
        question = Question(shown.view, advice, shown.names, cards, neutral)
        self.chooser = chooser_for(question)

    # What is shown

    def hand(self) -> HandShown:
        if self.chooser:
            return self.chooser.hand()
        view = self.shown.view
        return HandShown(in_order(view.hand, self._sorted_by.get(view.seat)))

    def scene(self) -> Scene:
        scene = self.chooser.scene() if self.chooser else self.shown.effect
        match self.pointer and self.pointer.at:
            case Ramp(takeoff, landing, _):
                return scene._replace(route=(), cursor=takeoff, spotlight=frozenset([landing]))
            case int(space):
                return scene._replace(route=(), cursor=space)
        return scene

    def prompt(self) -> Words:
        chooser = self.chooser
        if self.pointer:
            return self._why_not(self.pointer.at)
        if self.remark or not chooser:
            return self.remark
        if refusal := chooser.refusal():
            return refused(refusal)
        return addressed(self.shown.names[chooser.advice.seat], chooser.prompt())

    def explanation(self, target: Target | None) -> Words:
        """Of what is under the mouse. Options and plain spaces keep quiet, for the prompt."""
        view, names = self.shown.view, self.shown.names
        if self.pointer or self.remark or self._item_at(target) is not None:
            return []
        match target:
            case BetLineSpot(number):
                return explain_bet_line(number, view)
            case RampSpot(ramp):
                return explain(ramp, view, names)
            case AnimalSpot(animal):
                return explain(animal, view, names)
            case SpaceSpot(space):
                takeoffs = [ramp.takeoff for ramp in view.traffic.track.ramps]
                if space in (FINISH, *takeoffs) or view.traffic.at(space):
                    return explain(space, view, names)
        return []

    # Keys and the mouse

    def keys(self) -> list[Key]:
        """Empty when nothing is being asked."""
        chooser = self.chooser
        if not chooser:
            return []
        if self.pointer:
            ramps = self.shown.board.track.ramps
            ramp = Key("tab", "next ramp" if ramps else "", self.pointer.next_ramp)
            back = Key(f"escape {Letter.WHY_NOT} enter backspace", "back", self.point)
            move = partial(self.pointer.move, straight=self.shown.straight)
            return [*arrow_keys("point", move, "←↑↓→"), ramp, back]
        on_a_card = chooser.turn() is not None
        keys = [
            *arrow_keys("pick", chooser.move, chooser.arrows),
            *(Key(str(digit), "", partial(chooser.digit, digit)) for digit in range(10)),
            Key("tab", "", lambda: chooser.go_to(chooser.cursor + 1)),
            Key("shift+tab", "", lambda: chooser.go_to(chooser.cursor - 1)),
            Key("enter", chooser.verb, self.take, care=Care.ANSWER),
        ]
        if isinstance(chooser, CardChooser) and len(chooser.ways()) > 1:
            keys.append(Key(Letter.POWER, chooser.power, lambda: chooser.move(0, 1)))
        if on_a_card:
            keys.append(
                Key(Letter.DRIVE, "drive all", lambda: self.take(drive_on=True), care=Care.ANSWER)
            )
        return [
            *keys,
            Key(Letter.WHY_NOT, "why not?" if on_a_card else "", self.point, listed=True),
        ]

    def note_key(self, key: str) -> None:
        self.remark = []
        if self.chooser and not key.isdecimal():
            self.chooser.typed = 0

    def hovering(self, target: Target | None) -> None:
        if self.pointer and (place := _place(target)) is not None:
            self.pointer.at = place
        elif self.chooser and (item := self._item_at(target)) is not None:
            self.chooser.go_to(item)

    def clicked(self, target: Target | None) -> None:
        """A click highlights, and a click on the highlighted takes; so does hover and click."""
        self.remark = []
        item, place = self._item_at(target), _place(target)
        if self.chooser and item == self.chooser.cursor:
            self.take()
        elif item is not None or self.pointer:
            self.hovering(target)
        else:
            self.remark = self.explanation(target) if place is None else self._why_not(place)

    def sort_by_next_car(self) -> None:
        """The car on offer comes first, then the player's own, then the rest, then no sorting."""
        view, chooser = self.shown.view, self.chooser
        first = [view.lot.car] if view.lot else []
        own = [] if view.seat is None else view.teams.cars_of(view.seat)
        cars = [None, *dict.fromkeys([*first, *own, *CARS])]
        by = cars[(cars.index(self._sorted_by.get(view.seat)) + 1) % len(cars)]
        self._sorted_by[view.seat] = by
        if chooser:
            self._open(chooser.advice)
            assert self.chooser
            self.chooser.highlight(chooser.choice)
            self.chooser.stake = chooser.stake
        self.remark = ["Best for ", car_name(by), " first."] if by else ["Sorted by the top line."]

    def point(self) -> None:
        """Start or stop asking "why not?"."""
        turn, cars = self._turn_in_question(), self.shown.view.traffic.cars
        car = turn.decision.car if turn and isinstance(turn.decision, Drive) else None
        start = cars[car] if car else next(iter(cars.values()), 0)
        self.pointer = None if self.pointer else Pointer(self.shown.board, start)

    def _item_at(self, target: Target | None) -> int | None:
        item = self.chooser.item_at(target) if self.chooser and not self.pointer else None
        return item if self.chooser and item in range(len(self.chooser.items)) else None

    def take(self, drive_on: bool = False) -> None:
        if self.chooser and not self.chooser.refusal():
            choice = self.chooser.choice
            self.stop()
            self._answer(choice, drive_on)

    def _why_not(self, place: int | Ramp) -> Words:
        turn = self._turn_in_question()
        if turn and isinstance(turn.decision, Drive):
            return why_not(turn.decision, place, turn.traffic)
        return explain(place, self.shown.view, self.shown.names)

    def _turn_in_question(self) -> Turn | None:
        """Before a card is played, that is its first move of the player's own car, if any."""
        first = turn = self.chooser.turn() if self.chooser else None
        while isinstance(self.chooser, CardChooser) and turn and turn.decision:
            if isinstance(turn.decision, Drive):
                if turn.teams.owners.get(turn.decision.car) == turn.seat:
                    return turn
                first = first if first and isinstance(first.decision, Drive) else turn
            turn = turn.after(self.chooser.advice.steer(turn))
        return first


def _place(target: Target | None) -> int | Ramp | None:
    if isinstance(target, RampSpot):
        return target.ramp
    return target.space if isinstance(target, SpaceSpot) else None
