"""One run through a scene on the real rules: the script answers, or in a task the viewer does."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import pairwise

from wildride_tui.bots.advice import Advice
from wildride_tui.bots.default_driving import default_choice
from wildride_tui.demos.builder import DemoScene
from wildride_tui.demos.format import PASS, MoveEntry
from wildride_tui.files.reading.faults import Faults, Where
from wildride_tui.files.rule_sets import parse_card
from wildride_tui.rules.decisions import (
    Bid,
    Choice,
    Decision,
    Drive,
    KeepPower,
    NameCar,
    PlaceBet,
    Play,
    PlayCard,
)
from wildride_tui.rules.events import BetsPlaced, BidsShown, CarMoved
from wildride_tui.rules.movement import Route
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View
from wildride_tui.table.autopilot import Autopilot
from wildride_tui.table.race import Answer, Race

VIEWER = 0
MOVE_KEYS: dict[type, str] = {Bid: "bids", PlaceBet: "bets", KeepPower: "keep"}


class SceneRun:
    """Plays a scene's script, and stops wherever one of `seats` has a choice to make.

    A scripted answer that the rules refuse is noted in `faults`, and a legal one given instead:
    the viewer may have taken the scene somewhere that its author never went.
    """

    def __init__(self, scene: DemoScene, seats: Collection[int] = ()) -> None:
        self.scene, self.seats = scene, seats
        self.script = [*scene.entry.before, *scene.entry.moves]
        self.race = Race(scene.board, scene.start)
        self.faults = Faults()
        self._choices: list[int] = []
        self._run_on()
        ends = [0, *self._ends_of_moves()]
        self.opening = ends[min(len(scene.entry.before), len(ends) - 1)]
        """The moment at which the viewer comes in."""

    @property
    def asked(self) -> Decision | None:
        """What the viewer must answer; None once the scene is over."""
        return self.race.game.pending[0] if self._move() else None

    def answer(self, choice: Choice, *, drive_on: bool = False) -> None:
        """With `drive_on`, the viewer's part of the card is then driven by default."""
        assert self.asked
        autopilot = Autopilot()
        for seat in self.seats if drive_on else ():
            autopilot.set_for_the_card(seat, self.race.game, driving=True)
        self._choices.append(self.race.now)
        self.race.answer(self.asked.seat, choice)
        self._run_on()
        while autopilot.drives(game := self.race.game, brisk=False):
            seat = game.pending[0].seat
            self.race.answer(seat, Advice(game.view(seat)).first_choice())
            self._run_on()

    @property
    def can_undo(self) -> bool:
        return bool(self._choices)

    def undo(self) -> None:
        self.race.rewind(self._choices.pop())

    def car_moves(self) -> list[CarMoved]:
        return [event for event in self.race.events(self.opening) if isinstance(event, CarMoved)]

    def drives(self) -> Iterator[tuple[Drive, Traffic]]:
        """Each time that a car was steered, and how things stood just before."""
        for moment, answer in enumerate(self.race.answers[self.opening :], self.opening):
            if isinstance(answer.decision, Drive):
                yield answer.decision, self.race.game_at(moment).traffic

    def _ends_of_moves(self) -> list[int]:
        return [moment for moment, a in enumerate(self.race.answers, 1) if _ends_a_move(a)]

    def _moves_made(self) -> int:
        return len(self._ends_of_moves())

    def _move(self) -> MoveEntry | None:
        """The script's current move, if there is one and the game is ready for it."""
        pending, moves = self.race.game.pending, self.script[self._moves_made() :]
        if pending and moves and getattr(moves[0], _key_for(pending[0])) is not None:
            return moves[0]
        return None

    def _where(self, number: int) -> Where:
        unseen = len(self.scene.entry.before)
        return ("before", number) if number < unseen else ("moves", number - unseen)

    def _fault(self, cause: str, *within: str) -> None:
        if not self.faults:  # The rest follow from the first.
            self.faults.add((*self._where(self._moves_made()), *within), cause)

    def _run_on(self) -> None:
        while move := self._move():
            game = self.race.game
            decision = game.pending[0]
            seen = self._moves_made() >= len(self.scene.entry.before)
            if seen and decision.seat in self.seats and len(decision.options) > 1:
                return
            choice = self._scripted(move, decision)
            if refusal := game.refusal(decision.seat, choice):
                within = ("stops", decision.car) if isinstance(decision, Drive) else ()
                self._fault(f"The rules refuse this move. {refusal} (rule {refusal.rule})", *within)
                choice = default_choice(game.turn) if game.turn else decision.options[-1]
            self.race.answer(decision.seat, choice)
        if self._moves_made() < len(self.script):
            pending = self.race.game.pending
            due = f"the game is waiting for '{_key_for(pending[0])}'" if pending else ""
            due = due or "the race is over, as nobody has both a card and a car still racing"
            self._fault(f"This move cannot be made: {due}.")

    def loose_ends(self) -> Faults:
        """Parts of a script that was played to its end, but that the game never asked for."""
        faults = Faults()
        spans = pairwise([0, *self._ends_of_moves()])
        for number, (move, span) in enumerate(zip(self.script, spans, strict=True)):
            answers, where = self.race.answers[slice(*span)], self._where(number)
            driven = [a.decision.car for a in answers if isinstance(a.decision, Drive)]
            for car, places in move.stops.items():
                if len(places) > driven.count(car):
                    again = " again" if car in driven else ""
                    cause = f"Nothing on this card moves {name_of(car)}{again}."
                    faults.add(
                        (*where, "stops", car), cause, "Cut the stop, or name it in 'wilds'."
                    )
            if len(move.wilds) > sum(isinstance(a.decision, NameCar) for a in answers):
                faults.add((*where, "wilds"), "These are more cars than the card's wilds can name.")
            for power in sorted(set(move.keep or ()) - set(answers[-1].game.teams.powers)):
                faults.add((*where, "keep"), f"Nobody has {power.title()} to keep.")
            bidders = [a.decision.seat for a in answers]
            for name, card in (move.bids or {}).items():
                if card != PASS and self.scene.seat(name) not in bidders:
                    cause = "The cars left are kept for the players who have none. (rule A5)"
                    faults.add((*where, "bids", name), f"{name} cannot bid.", cause)
        return faults

    def _scripted(self, move: MoveEntry, decision: Decision) -> Choice:
        """Whatever the script leaves open is done by default."""
        scene, turn = self.scene, self.race.game.turn
        match decision:
            case Bid(seat):
                bids = {scene.seat(name): card for name, card in (move.bids or {}).items()}
                return None if bids.get(seat, PASS) == PASS else parse_card(bids[seat])
            case PlaceBet(seat):
                bets = {scene.seat(name): car for name, car in (move.bets or {}).items()}
                return bets.get(seat) or self.race.game.traffic.running_order()[0]
            case KeepPower(_, powers):
                return next((power for power in move.keep or () if power in powers), powers[0])
            case PlayCard(seat):
                return self._play(move, seat)
        assert turn and isinstance(decision, NameCar | Drive)
        if isinstance(decision, NameCar):
            named = sum(turn.play.card.lines[made.line].car is None for made in turn.moves)
            return next(iter(move.wilds[named:]), default_choice(turn))
        driven = sum(made.car is decision.car for made in turn.moves)
        for place in move.stops.get(decision.car, ())[driven:]:
            stop = scene.spaces[place]
            return next((r for r in decision.options if r.stop == stop), Route(stop, ()))
        return default_choice(turn)

    def _play(self, move: MoveEntry, seat: int) -> Play:
        assert move.play
        card, names = parse_card(move.play), self.scene.names
        if seat != (player := self.scene.seat(move.by)):
            self._fault(f"The next to play is {names[seat]}, not {names[player]}.", "by")
        cars = [line.car for line in card.lines]
        if move.skip and move.skip not in cars:
            self._fault(f"This card has no line for {name_of(move.skip)}.", "skip")
        skipped = cars.index(move.skip) if move.skip and move.skip in cars else None
        return Play(card, move.reversed, skipped)


def _key_for(decision: Decision) -> str:
    return MOVE_KEYS.get(type(decision), "play")


def _ends_a_move(answer: Answer) -> bool:
    if isinstance(answer.decision, Bid | PlaceBet):
        return any(isinstance(event, BidsShown | BetsPlaced) for event in answer.events)
    if isinstance(answer.decision, KeepPower):
        return not any(isinstance(decision, KeepPower) for decision in answer.game.pending)
    return not answer.game.turn


def with_cars_in_sight(view: View) -> View:
    """The view, without the option of betting on a car that the scene leaves out."""
    if not isinstance(bet := view.decision, PlaceBet):
        return view
    return view._replace(decision=bet._replace(options=tuple(view.traffic.running_order())))
