"""What a guest may do about the others at a table, and about their own seat."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from wildride_tui.actions.action import Action, Place, Reply, switch, verb_for_subjects
from wildride_tui.server import words
from wildride_tui.server.guest import Group, Guest
from wildride_tui.server.rooms import admission, waiting
from wildride_tui.server.rooms.room import FOR_THE_RUNNER, Room
from wildride_tui.server.rooms.services import Services
from wildride_tui.server.rooms.waiting import FOR_THE_PLAYERS
from wildride_tui.words.text import dim, short_name

NAME_WIDTH = 14
MUTE, STAND_IN = "mute unmute", "standin away"
NOBODY_ASKS = "Nobody is asking for a seat."
MUTING = verb_for_subjects(
    MUTE, "Stop hearing a guest, or start again.", "Ben", "Nobody else is here."
)
VERBS = [
    verb_for_subjects(STAND_IN, "Have a bot play for you, or another.", "Ben", FOR_THE_PLAYERS),
    verb_for_subjects(
        "sit", "Take a free seat, or ask for a bot's.", "Rookie 1", "No seat is to be had."
    ),
    verb_for_subjects("allow", "Give a latecomer the seat.", "Cy", NOBODY_ASKS),
    verb_for_subjects("refuse", "Refuse them.", "Cy", NOBODY_ASKS),
    verb_for_subjects("remove", "Send somebody from your table.", "Cy", "You can remove nobody."),
    MUTING,
]


def mute_actions(services: Services, guest: Guest, others: Mapping[str, Guest]) -> list[Action]:
    mutes = [_mute(services, guest, name, who) for name, who in others.items() if who is not guest]
    return [MUTING, *mutes]


def _mute(services: Services, guest: Guest, name: str, other: Guest) -> Action:
    def turn(muted: bool) -> Reply:
        services.moderation.mute(guest, other, muted)
        return Reply([f"You {'no longer hear' if muted else 'hear'} {name}."])

    about = "You see nothing that they say, and hear no nudge of theirs. They are not told."
    muted = services.moderation.has_muted(guest, other.mark)
    return switch(f"Mute {_short(name)}", about, muted, turn)._replace(verb=MUTE, subject=name)


class CompanyActions:
    def __init__(self, room: Room, guest: Guest, *, on_screen: bool = False) -> None:
        self.room, self.guest, self.on_screen = room, guest, on_screen

    def _seat_name(self, seat: int) -> str:
        table = self.room.table
        return table.screen_names[seat] if table and self.on_screen else self.room.seat_names[seat]

    def __call__(self) -> list[Action]:
        room, group = self.room, self.room.group_of(self.guest)
        actions = [*self._requests(), *self.seats_to_take()]
        actions += [*map(self.person, room.groups), *map(self.person, room.watchers)]
        if room.score:
            score = words.running_score(room, on_screen=self.on_screen)
            actions.append(Action("Score so far", score))
        actions.append(self.privacy())
        if group:
            about = "If you are cut off, it gets your seat back. So it would for anyone who saw it."
            actions.append(Action("Rejoin code", about, value=group.code))
        return [*actions, *self.own_seat(), self.leave(), *VERBS]

    def privacy(self) -> Action:
        room, guest = self.room, self.guest
        turn = partial(room.set_private, guest)
        action = switch("Private", words.ABOUT_PRIVATE, bool(room.code), turn)
        return action._replace(
            value=room.code if room.code and room.group_of(guest) else action.value,
            refusal="" if room.is_run_by(guest) else FOR_THE_RUNNER,
        )

    def leave(self) -> Action:
        kept = self.room.has_a_future and self.room.group_of(self.guest)
        about = "Back to the lobby. Your seat is kept." if kept else "Back to the lobby."
        return Action(
            "Leave the table",
            about,
            lambda: Place.HOME,
            verb="leave lobby",
            help="Back to the lobby. In a race your seat is kept.",
            final=True,
        )

    def own_seat(self) -> list[Action]:
        room, guest, group = self.room, self.guest, self.room.group_of(self.guest)
        racing = "" if group and room.under_way else FOR_THE_PLAYERS
        stood_in = bool(group and waiting.has_stand_in(room, group))
        actions = [
            Action(
                "Nudge",
                "Ring for whoever keeps you waiting.",
                partial(waiting.nudge, room, guest),
                refusal=racing,
            ),
            Action(
                "Take over",
                "Take your seat back from the bot.",
                partial(waiting.take_seat_back, room, guest),
                verb="back",
                refusal=racing or ("" if stood_in else "No bot is playing for you."),
            ),
            Action(
                "Give up your seat",
                "You cannot come back to it. In a race, a bot plays on for you.",
                partial(admission.give_up_seat, room, guest),
                verb="resign",
                help="Give up your seat for good.",
                refusal="" if group else "You have no seat.",
                grave=True,
            ),
        ]
        if group:
            actions.insert(1, self._stand_in(group)._replace(default=True))
        return actions

    def seats_to_take(self) -> list[Action]:
        room, guest = self.room, self.guest
        if guest not in room.watchers:
            return []
        if room.free_seats:
            join = partial(room.join, guest)
            return [Action("Take a seat", "You are only watching.", join, verb="sit")]
        return [
            Action(
                f"Ask for {_short(self._seat_name(seat))}'s seat",
                "If whoever runs the table agrees, you play on with its cars, cards and bets.",
                partial(self._ask_for, seat),
                verb="sit",
                subject=room.seat_names[seat],
                default=True,
                final=True,
            )
            for seat in admission.open_seats(room)
        ]

    def person(self, who: Group | Guest) -> Action:
        room, name = self.room, self._name(who)
        state = words.presence(room, who) if isinstance(who, Group) else "watching"
        about = f"{name} runs the table." if who is room.runner else ""
        dealings = None if self.guest is _guest_of(who) else partial(self._dealings, who)
        return Action(_short(name), about, value=[dim(state)], parts=dealings)

    def _dealings(self, who: Group | Guest) -> list[Action]:
        room, guest, name = self.room, self.guest, self._name(who)
        if who not in (*room.groups, *room.watchers):
            return []
        actions = []
        if other := _guest_of(who):
            actions.append(_mute(room.services, guest, name, other))
        if isinstance(who, Group):
            actions.append(self._stand_in(who))
        if isinstance(who, Group) and admission.may_free(room, guest, who):
            free = partial(admission.free_seat, room, guest, who)
            about = "They are away, and may yet come back."
            actions.append(Action("Free the seat", about, free, verb="remove", subject=name))
        removal = Action(
            f"Remove {_short(name)}",
            "They cannot come back to this table. A bot plays on in any seat of theirs.",
            partial(admission.remove, room, guest, who),
            subject=name,
            refusal="" if admission.may_remove(room, guest, who) else admission.FOR_THE_OPENER,
            grave=True,
        )
        return [*actions, removal]

    def _stand_in(self, group: Group) -> Action:
        room, guest = self.room, self.guest
        refusal = "" if room.under_way and room.group_of(guest) else FOR_THE_PLAYERS
        if waiting.has_stand_in(room, group):
            refusal = f"A bot is playing for {group.name}."
        return Action(
            "Call in a stand-in",
            waiting.why_no_stand_in(room, guest, group) or "The pro plays until it is taken back.",
            partial(waiting.call_stand_in, room, guest, group),
            verb=STAND_IN,
            subject=group.name,
            refusal=refusal,
        )

    def _requests(self) -> list[Action]:
        room, actions = self.room, []
        for latecomer, seat in room.requests.items():
            name = room.name_of(latecomer)
            answer = partial(admission.answer_request, room, self.guest, latecomer)
            allow = Action(
                f"Let {_short(name)} play",
                f"{name} would play on with {self._seat_name(seat)}'s cars, cards and bets.",
                partial(answer, agreed=True),
                verb="allow",
                subject=name,
                default=True,
                refusal="" if room.is_run_by(self.guest) else FOR_THE_RUNNER,
                final=True,
            )
            no = partial(answer, agreed=False)
            actions += [
                allow,
                allow._replace(label=f"Say no to {_short(name)}", do=no, verb="refuse"),
            ]
        return actions

    def _ask_for(self, seat: int) -> Reply:
        admission.ask_for_seat(self.room, self.guest, seat)
        return Reply([f"You have asked for {self._seat_name(seat)}'s seat."])

    def _name(self, who: Group | Guest) -> str:
        return who.name if isinstance(who, Group) else self.room.name_of(who)


def _guest_of(who: Group | Guest) -> Guest | None:
    return who.guest if isinstance(who, Group) else who


def _short(name: str) -> str:
    return short_name(name, NAME_WIDTH)
