"""A track page that asks: it shows the hand and the options, takes a choice, and says why not."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import TALL, HandShown, draw_card_in_play, draw_hand
from wildride_tui.art.lists import draw_rows
from wildride_tui.art.scene import Scene
from wildride_tui.bots.default_driving import default_choice
from wildride_tui.layout.board import Board
from wildride_tui.rules.decisions import Choice, Drive
from wildride_tui.rules.track import Ramp
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.rules.why_not import ramp_refusal, stop_refusal
from wildride_tui.ui.kit.keys import Key, arrow_keys
from wildride_tui.ui.race.choosers import chooser_for
from wildride_tui.ui.race.choosers.chooser import Chooser
from wildride_tui.ui.race.choosers.driving import CardChooser, StopChooser, WildChooser
from wildride_tui.ui.race.pointer import Pointer
from wildride_tui.ui.race.track_view import TrackPage
from wildride_tui.words.narration import explain, own_affairs, refused
from wildride_tui.words.text import Words, car_name, in_order, strong

LIST_WIDTH = 27


class ChoicePage(TrackPage):
    """Call `ask` to put the view's decision to the player; their answer comes to `answer`."""

    def __init__(self, board: Board, view: View, names: Sequence[str]) -> None:
        super().__init__(board, view, names)
        self.chooser: Chooser | None = None
        self.pointer: Pointer | None = None
        """Set while "why not?" is in use."""
        self.remark: Words = []
        """Stands in for the prompt until the next key."""

    def answer(self, choice: Choice, *, drive_on: bool) -> None:
        raise NotImplementedError

    def ask(self) -> None:
        """A chooser already up for the same decision keeps its highlight."""
        if not self.view.decision:
            self.stop_asking()
        elif not self.chooser or self.chooser.view.decision is not self.view.decision:
            self.stop_asking()
            self.chooser = chooser_for(self.view, self.board, self.names)
            self.help_topic = self.chooser.topic

    def stop_asking(self) -> None:
        self.chooser, self.pointer, self.remark, self.hovered = None, None, [], None

    def scene(self) -> Scene:
        scene = self.chooser.scene() if self.chooser else self.effect
        match self.pointer and self.pointer.at:
            case Ramp(takeoff, landing, _):
                return scene._replace(route=(), cursor=takeoff, spotlight=frozenset([landing]))
            case int(space):
                return scene._replace(route=(), cursor=space)
        return scene

    def prompt(self) -> Words:
        if self.pointer:
            return self.why_not(self.pointer.at)
        return self.remark or (self.chooser.prompt() if self.chooser else [])

    def draw_desk(self, canvas: Canvas, desk: Box) -> Box:
        view, chooser = self.view, self.chooser
        roomy = desk.height > TALL
        if roomy:
            canvas.write(1, desk.y, self._own_affairs(desk.width - 1))
            desk = desk._replace(y=desk.y + 1, height=desk.height - 1)
        x = draw_card_in_play(canvas, desk, view.turn.play, view.turn.lines) if view.turn else 0
        rows = chooser.rows() if chooser else []
        hand = chooser.hand() if chooser else HandShown(in_order(view.hand))
        if view.turn:
            hand = hand._replace(unusable=range(len(hand.cards)))
        beside = LIST_WIDTH if rows else 0 if view.lot or self.areas.log else desk.width * 2 // 7
        room = desk.width - x - beside
        if not rows:  # A large hand comes before the log.
            room = max(room, min(3 * len(hand.cards) + 2, desk.width - x))
        x = self.draw_hand(canvas, Box(x, desk.y, room, desk.height), hand) + 1
        spare = Box(x, desk.y, desk.width - x - 1, desk.height)
        used = 0
        if chooser and rows:
            draw_rows(canvas, spare._replace(width=min(spare.width + 1, 30)), rows, chooser.cursor)
            used = len(rows) + 1
        elif not roomy and (own := self._own_affairs(spare.width + 1)):
            canvas.write(spare.x, spare.y, own)
            used = 1
        return spare._replace(y=spare.y + used, height=spare.height - used)

    @property
    def secrets_on_show(self) -> bool:
        return True

    def _own_affairs(self, width: int) -> Words:
        return own_affairs(self.view, width) if self.secrets_on_show else []

    def draw_hand(self, canvas: Canvas, box: Box, hand: HandShown) -> int:
        return draw_hand(canvas, box, hand)

    def choosing_keys(self) -> list[Key]:
        """Empty when nothing is being asked."""
        chooser = self.chooser
        if not chooser:
            return []
        if self.pointer:
            ramp = Key(
                "r tab", "next ramp" if self.board.track.ramps else "", self.pointer.next_ramp
            )
            back = Key("w enter escape backspace", "back", self._point)
            return [*arrow_keys("point", self.pointer.move, "←↑↓→"), ramp, back]
        on_a_card = isinstance(chooser, CardChooser | WildChooser | StopChooser)
        keys = [
            *arrow_keys("pick", chooser.move, "↑↓" if chooser.rows() else "←→"),
            *(Key(str(digit), "", partial(chooser.digit, digit)) for digit in range(10)),
            Key("tab", "", lambda: chooser.go_to(chooser.cursor + 1)),
            Key("shift+tab", "", lambda: chooser.go_to(chooser.cursor - 1)),
            Key("enter", chooser.verb, self._take),
        ]
        if isinstance(chooser, CardChooser) and len(chooser.ways()) > 1:
            keys.append(Key("p", chooser.power, lambda: chooser.move(0, 1)))
        if on_a_card:
            keys.append(Key("d", "drive all", lambda: self._take(drive_on=True)))
        return [*keys, Key("w", "why not?" if on_a_card else "", self._point, spare=True)]

    def pressed(self, key: str, character: str | None) -> None:
        self.remark = []
        if self.chooser and not (character or "").isdecimal():
            self.chooser.typed = 0
        super().pressed(key, character)

    def hovering(self, target: object) -> None:
        if self.pointer and isinstance(target, int | Ramp):
            self.pointer.at = target
        elif self.chooser and (item := self.chooser.item_at(target)) is not None:
            self.chooser.go_to(item)

    def clicked(self, target: object) -> None:
        """A click highlights, and a click on the highlighted takes; so does hover and click."""
        self.remark = []
        item = self.chooser.item_at(target) if self.chooser and not self.pointer else None
        if self.chooser and item == self.chooser.cursor:
            self._take()
            return
        self.hovering(target)
        if item is None and isinstance(target, int | Ramp):
            self.remark = self.why_not(target)
        elif item is None:
            self.remark = super().explanation(target)

    def explanation(self, thing: object) -> Words:
        if (
            self.pointer
            or self.remark
            or (self.chooser and self.chooser.item_at(thing) is not None)
        ):
            return []
        return super().explanation(thing)

    def why_not(self, place: int | Ramp) -> Words:
        """The rule that closes a space or a ramp to the car in question."""
        turn = self._turn_in_question()
        if not turn or not isinstance(drive := turn.decision, Drive):
            return explain(place, self.view, self.names)
        if isinstance(place, Ramp):
            refusal, allowed = ramp_refusal(drive, place, turn.traffic), " can jump this ramp."
        else:
            refusal, allowed = stop_refusal(drive, place, turn.traffic), " can stop here."
            if self.view.traffic.cars.get(drive.car) == place and refusal:
                return [
                    strong("Why not? "),
                    "Point at a space or a ramp, for ",
                    car_name(drive.car),
                    f" at speed {drive.speed}.",
                ]
        return refused(refusal) if refusal else [car_name(drive.car), allowed]

    def _turn_in_question(self) -> Turn | None:
        """Before a card is played, that is its first move of the player's own car, if any."""
        first = turn = self.chooser.turn() if self.chooser else None
        while isinstance(self.chooser, CardChooser) and turn and turn.decision:
            if isinstance(turn.decision, Drive):
                if turn.teams.owners.get(turn.decision.car) == turn.seat:
                    return turn
                first = first if first and isinstance(first.decision, Drive) else turn
            turn = turn.after(default_choice(turn))
        return first

    def _point(self) -> None:
        turn, cars = self._turn_in_question(), self.view.traffic.cars
        car = turn.decision.car if turn and isinstance(turn.decision, Drive) else None
        start = cars[car] if car else next(iter(cars.values()), 0)
        self.pointer = None if self.pointer else Pointer(self.board, start)

    def _take(self, drive_on: bool = False) -> None:
        if self.chooser and not self.chooser.refusal():
            self.answer(self.chooser.choice, drive_on=drive_on)
