"""What a player may change in the middle of a race."""

from __future__ import annotations

from collections.abc import Callable

from wildride_tui.actions.action import Action, Alert, Reply, setting, switch
from wildride_tui.actions.choices import Choices
from wildride_tui.files.settings.values import Steering
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.table import TOO_SOON_TO_PLAY_OUT
from wildride_tui.words.stakes import left_to_win
from wildride_tui.words.text import as_text, short_name
from wildride_tui.words.variants import ABOUT_RULES

PLAY_OUT = "playout"
FOR_PLAYERS = "That is for a player."


def steering_action(now: Steering, change: Callable[[Steering], object]) -> Action:
    choices = Choices({each: str(each) for each in Steering}, now, change)
    return setting("Steering", ABOUT_RULES["steering"], choices, "brisk")


def race_actions(local: LocalSeats) -> list[Action]:
    """At a shared keyboard, they are for whoever is being asked."""
    table, seat = local.table, local.acting
    nobody = FOR_PLAYERS if seat is None else ""
    seat = seat or 0
    whose, playing_out = _for_whom(local, seat), table.plays_out(seat)

    def steer(steering: Steering) -> Reply:
        table.steer([seat], steering)
        table.changed()
        return Reply([f"Steering for {table.names[seat]}: {steering}."])

    def play_out() -> Reply:
        table.play_out(seat, not playing_out)
        name = table.names[seat]
        return Reply([f"{name} plays on by hand." if playing_out else f"The pro plays for {name}."])

    steering = steering_action(table.steering_of(seat), steer)
    actions = [
        steering._replace(label=f"Steering{whose}", verb="steering", refusal=nobody),
        Action(
            f"Play on by hand{whose}" if playing_out else f"Play it out{whose}",
            "The pro finishes the race for you, quickly. The game stays rated.",
            play_out,
            verb=PLAY_OUT,
            refusal=nobody or ("" if table.may_play_out else TOO_SOON_TO_PLAY_OUT),
            final=True,
        ),
    ]
    if table.may_undo_freely and local.seats:
        about = "Lets undo take back whole turns, the bots' too. The game is then not rated."
        actions.append(switch("Free undo", about, table.free_undo, table.allow_free_undo))
    return actions


def offer_to_play_out(local: LocalSeats) -> Alert | None:
    """For whoever is about to choose a card. It depends on nothing secret."""
    if local.asked is None or local.race.game.turn or not local.table.may_play_out:
        return None
    stakes = as_text(left_to_win(local.race.view(None)))
    remedy = f"play it out{_for_whom(local, local.asked) or ' quickly'}"
    return Alert("play out", stakes, urgent=False, verb=PLAY_OUT, remedy=remedy)


def _for_whom(local: LocalSeats, seat: int) -> str:
    return f" for {short_name(local.table.screen_names[seat], 10)}" if local.seats[1:] else ""
