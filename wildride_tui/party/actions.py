"""What the host may do at the shared screen, and a guest on their phone."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from wildride_tui.actions.action import Action, Field, setting
from wildride_tui.actions.choices import Choices
from wildride_tui.actions.race import steering_action
from wildride_tui.actions.variants import Variants
from wildride_tui.bots import BOTS
from wildride_tui.files.settings.values import Steering
from wildride_tui.party.party import USUAL_STEERING, Party, Person
from wildride_tui.phrases import counted
from wildride_tui.rules.deal import MAX_PLAYERS
from wildride_tui.table.game_setup import boards_on_offer
from wildride_tui.words.text import Span, Words, dim, short_name
from wildride_tui.words.variants import ABOUT_BOTS

NO_BOT = "none"
NAME_WIDTH = 16


class HostActions:
    def __init__(self, party: Party, is_connected: Callable[[Person], bool]) -> None:
        self.party, self._is_connected = party, is_connected
        self._boards = boards_on_offer(party.setup)

    def __call__(self) -> list[Action]:
        party = self.party
        people = list(map(self._person, party.people))
        if party.table:
            return people
        board, _ = self._variants.board_actions()
        return [
            Action("Start the game", self._about_start(), party.start, final=True),
            *people,
            *map(self._bot, range(min(len(party.bots) + 1, party.room_for_bots))),
            Action(
                "Add a player with no phone",
                "They play at this keyboard, while the others look away.",
                read=party.add,
                verb="name",
            ),
            board,
            Action("Variants", " ".join(self._variants.summary()), parts=self._variant_actions),
        ]

    def _about_start(self) -> str:
        players, people = len(self.party.line_up), min(len(self.party.people), MAX_PLAYERS)
        if not people:
            return "Point a phone's camera at the square. There is nothing to install."
        bots = f", with {counted(players - people, 'bot')}" if players > people else ""
        return f"Enter starts it for {counted(people, 'player')}{bots}."

    @property
    def _variants(self) -> Variants:
        return Variants(self.party.setup, self._boards, partial(setattr, self.party, "setup"))

    def _variant_actions(self) -> list[Action]:
        party = self.party

        def steer(steering: Steering) -> None:
            party.setup = party.setup._replace(steering=steering)
            party.changed()

        return [
            self._variants.board_actions()[1],
            *self._variants.rule_actions(),
            steering_action(party.setup.steering or USUAL_STEERING, steer),
        ]

    def _bot(self, number: int) -> Action:
        bots = self.party.bots

        def change(kind: str) -> None:
            bots[number : number + 1] = [] if kind == NO_BOT else [kind]

        kind = bots[number] if number < len(bots) else NO_BOT
        about = ABOUT_BOTS.get(kind, "A bot gives up its seat to anyone who needs it.")
        kinds = sorted(BOTS, key=lambda bot: bot == "random")  # The first step gives a fair one.
        choices = Choices({each: each for each in (NO_BOT, *kinds)}, kind, change)
        action = setting(f"Bot {number + 1}", about, choices)
        return action._replace(value=[dim(kind)]) if kind == NO_BOT else action

    def _person(self, person: Person) -> Action:
        party, name = self.party, short_name(person.name, NAME_WIDTH)
        if party.seat_of(person) is None:
            remove = Action(f"Remove {name}", do=partial(party.remove, person), final=True)
            return Action(name, value=self._state(person), parts=lambda: [remove])
        about = (
            "Move this seat to the keyboard, to a bot or to another phone. "
            "A new phone joins first, by any name."
        )
        return Action(name, about, value=self._state(person), parts=partial(self._moves, person))

    def _state(self, person: Person) -> Words:
        party = self.party
        seated = (
            party.seat_of(person) is not None
            if party.table
            else person in party.people[:MAX_PLAYERS]
        )
        if not seated:
            return [dim("watching")]
        if party.has_stand_in(person):
            return [dim("a bot plays")]
        if person.at_keyboard:
            return ["keyboard"]
        return ["phone"] if self._is_connected(person) else [Span("phone away", "warning")]

    def _moves(self, person: Person) -> list[Action]:
        party, move = self.party, partial(self.party.move_seat, person)
        stood_in, moves = party.has_stand_in(person), []
        for watcher in party.people:
            if watcher.phone and party.seat_of(watcher) is None:
                label = f"To the phone of {short_name(watcher.name, NAME_WIDTH)}"
                about = f"It will show {person.name}'s hand and bets."
                moves.append(
                    Action(label, about, partial(party.move_seat_to_phone, person, watcher))
                )
        if person.phone and (person.at_keyboard or stood_in):
            moves.append(Action("Back to their phone", do=partial(move, at_keyboard=False)))
        if stood_in or not person.at_keyboard:
            about = "The others look away while their hand is up."
            moves.append(Action("To the keyboard", about, partial(move, at_keyboard=True)))
        if not stood_in:
            about = "The pro plays until the seat is taken back. The game is not rated."
            moves.append(Action("To a bot", about, partial(party.stand_in, person, playing=True)))
        return [action._replace(final=True) for action in moves]


def guest_actions(party: Party, person: Person) -> list[Action]:
    """Before the start."""

    def steer(steering: Steering) -> None:
        person.steering = steering

    about = "The others see it on the screen."
    return [
        Action("Name", about, field=Field(person.name, partial(party.rename, person))),
        steering_action(person.steering or party.setup.steering or USUAL_STEERING, steer),
        Action("Leave the party", do=partial(party.remove, person), grave=True),
    ]
