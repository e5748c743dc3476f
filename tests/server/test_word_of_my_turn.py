"""`status`, turns at other tables, nudges that wait, and --on-turn."""

import json
import shlex
import sys

import pytest

from tests.server.kit import CODES, HOST, connect, dealt, keep_table, new_key, play_until, until
from tests.server.test_waiting import bens_turn
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.guest import BROWSER_KEY, caller_from
from wildride_tui.server.on_turn import OnTurn
from wildride_tui.server.rooms import waiting

KEYS = [new_key(), new_key()]
OTHER_CODES = CODES[3:]


async def status(venue, *keys):
    async with connect(venue.port, client_keys=list(keys) or None) as connection:
        return await connection.run("status", timeout=20)


def pass_the_turn_to(table, seat):
    play_until(table, lambda game: game.to_play == seat and game.pending[0].seat == seat)


async def test_status_has_a_line_for_each_table_and_disturbs_nothing(venue):
    keep_table(venue.folder, bens_turn(("your turn", "Ben", "Cat")), keys=KEYS)
    keep_table(venue.folder, dealt(), 2, OTHER_CODES, keys=KEYS)
    await venue.start()
    ann = await venue.player(0, client_keys=KEYS[:1])
    result = await status(venue, KEYS[0])
    assert result.exit_status == 0
    assert result.stdout == "table 2: your turn, auction\ntable 1: racing, turn 3\n"
    assert venue.lobby.services.guests == [ann.guest] and venue.room.group_of(ann.guest)
    assert (await status(venue, new_key())).stdout == ""
    keyless = await status(venue)
    assert keyless.exit_status == 1 and "knows no SSH key" in keyless.stderr


async def test_a_guest_at_one_table_hears_of_a_turn_at_another(venue):
    keep_table(venue.folder, bens_turn(), keys=KEYS)
    keep_table(venue.folder, bens_turn(), 2, OTHER_CODES, keys=KEYS, slow=True)
    await venue.start()
    ann = await venue.player(0, client_keys=KEYS[:1])
    await ann.sees_the_race()
    pass_the_turn_to(venue.lobby.rooms[1].table, 0)
    await ann.sees("Your turn at table 2.")
    assert ann.bells and b"\x1b]2;Your turn" in ann.received


@pytest.mark.parametrize("has_key", [True, False])
async def test_a_nudge_waits_for_a_player_who_is_away_and_is_heard_once(venue, has_key):
    [ann] = await venue.seated(bens_turn(), 0, room={"slow": True, "keys": KEYS})
    await ann.take("nudge")
    await ann.sees("leaves a nudge for Ben")
    await venue.restart()
    ben = await (venue.guest(client_keys=KEYS[1:]) if has_key else venue.player(1))
    await ben.sees("Ann nudged you at table 1.")
    assert venue.room.groups[1].nudge is None


async def test_a_nudge_that_has_waited_is_not_heard_from_one_who_is_muted(venue):
    [ann] = await venue.seated(bens_turn(), 0, room={"slow": True})
    waiting.nudge(venue.room, ann.guest)
    ben = venue.lobby.admit(caller_from("ben", HOST, None), print)
    venue.lobby.services.moderation.mute(ben, ann.guest, True)
    assert venue.room.groups[1].nudge and not venue.room.take_nudge(ben, venue.room.groups[1])


@pytest.fixture
def hook(tmp_path):
    """A program that notes its arguments and environment, and a way to read the notes."""
    notes = tmp_path / "notes"
    code = "import json, os, sys; print(json.dumps([sys.argv[2:], dict(os.environ)]), file=open(sys.argv[1], 'a'))"  # noqa: E501
    command = f"{shlex.join([sys.executable, '-c', code, str(notes)])} $HOME;"
    notes.touch()
    return (lambda: OnTurn(command, 20)), lambda: list(map(json.loads, notes.open()))


async def test_the_hosts_program_runs_once_for_each_wait_with_no_shell_or_secret(venue, hook):
    on_turn, calls = hook
    table = dealt(("$(Ann)", "Ben", "Cat"), rules=load_rules().model_copy(update={"quick": True}))
    pass_the_turn_to(table, 1)
    keep_table(venue.folder, table, keys=KEYS, slow=True)
    keep_table(venue.folder, bens_turn(), 2, OTHER_CODES)
    await venue.start(on_turn=on_turn())
    await until(calls)
    (await venue.player(1)).drop()
    await until(lambda: not venue.lobby.services.guests)
    await venue.restart(on_turn=on_turn())
    venue.room.groups[2].key = BROWSER_KEY + "cookie"  # It is no fingerprint.
    pass_the_turn_to(venue.table, 2)
    await until(lambda: len(calls()) == 2)
    pass_the_turn_to(venue.table, 0)
    await venue.stop()
    told = [
        [env[f"WILDRIDE_{n}"] for n in ("TABLE", "PLAYER", "FINGERPRINT")] for _, env in calls()
    ]
    assert told == [
        ["1", "Ben", KEYS[1].get_fingerprint()],
        ["1", "Cat", ""],
        ["1", "$(Ann)", KEYS[0].get_fingerprint()],
    ]
    assert calls()[0][0] == ["$HOME;"] and not any(code in str(calls()) for code in CODES)


async def test_a_player_who_is_connected_is_called_only_on_leaving_without_an_answer(venue, hook):
    on_turn, _ = hook
    keep_table(venue.folder, bens_turn(), slow=True)
    await venue.start(on_turn=on_turn())
    cat = await venue.player(2)
    pass_the_turn_to(venue.table, 2)
    assert venue.room.groups[2].called_for is None
    cat.drop()
    await until(lambda: "Cat" in str(hook[1]()))


async def test_a_program_that_hangs_is_stopped(caplog):
    on_turn = OnTurn(shlex.join([sys.executable, "-c", "import time; time.sleep(60)"]), 0.1)
    on_turn.run(3, "Ann", "")
    await on_turn.finish(20)
    assert "for Ann at table 3 was stopped after 0.1 seconds" in caplog.text


@pytest.mark.parametrize("command", ["", "no-such-program now", "echo 'open"])
def test_a_command_that_cannot_run_is_refused_at_the_start(command):
    with pytest.raises(WildRideError, match="--on-turn"):
        OnTurn(command, 1)
