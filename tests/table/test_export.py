import json
from pathlib import Path

import pytest

from tests.table.kit import SPRINT, new_save, random_answers
from wildride_tui.files.boards.builder import build_board
from wildride_tui.table.export import export_race, export_track
from wildride_tui.table.saving import SavedTable

TRACK = build_board(SPRINT).track
FIELDS = {
    "start": "players grid hands betting squeeze",
    "lot": "car power bids seat price",
    "keep": "seat power",
    "card": "seat card reversed skipped",
    "move": "car line by path bonus",
    "animal": "name to",
    "bet": "seat car",
    "end": "places totals winners",
}


def exported(**options):
    table = SavedTable(new_save(**options))
    list(random_answers(table))
    return json.loads(json.dumps(list(export_race(table.race, table.names))))


def test_a_board_is_exported_with_its_steps_lines_ramps_and_animals():
    board, ids = json.loads(json.dumps(export_track(TRACK))), TRACK.ids
    spaces = {space["id"]: space for space in board["spaces"]}
    takeoff, way_in = spaces[ids["start right 4"]], ids["neck middle 1"]
    assert (takeoff["front"], takeoff["straight"], takeoff["next"]) == (4, True, [way_in])
    assert spaces[ids["home left 5"]]["next"] == ["finish"]
    corner = [ids[f"start {name}"] for name in ("middle 2", "left 2", "middle 1")]
    assert spaces[ids["start left 1"]]["between"] == [corner]
    assert (board["name"], board["bet_lines"]) == ("Sprint", [5, 9])
    assert board["grid"] == [ids[name] for name in SPRINT.grid]
    assert board["ramps"] == [{"from": takeoff["id"], "to": ids["home right 1"], "speed": 5}]
    stops = [{"space": ids["neck left 2"], "line": 6}, {"space": ids["home left 3"], "line": 10}]
    assert board["animals"] == [{"name": "python", "stops": stops}]


@pytest.mark.parametrize("players", ["Ann,Ben", "Ann,Ben,Cy"])
def test_every_event_has_its_fields(players):
    events = exported(players=players)
    assert {event["event"] for event in events} == set(FIELDS)
    assert all(set(FIELDS[event["event"]].split()) <= set(event) for event in events)
    assert (events[0]["players"], events[-1]["event"]) == (players.split(","), "end")
    assert ("piles" in events[0]) == (players == "Ann,Ben")


def test_a_quick_race_says_who_was_dealt_which_car():
    events = exported(rules={"quick": True})
    assert sorted(events[0]["owners"].values()) == [0, 0, 1, 1, 2, 2]
    assert not {"lot", "keep", "bet"} & {event["event"] for event in events}


def transcript():
    def words(value, field):
        if field == "card":
            return f"({', '.join(f'{car} {speed}' for car, speed in value)})" if value else "pass"
        if field == "bids":
            return " ".join(words(card, "card") for card in value)
        if field == "path":
            return " > ".join(TRACK.names[s] if s != "finish" else s for s in value) or "none"
        if field == "to" and value is not None:
            return TRACK.names[value]
        return json.dumps(value).replace('"', "")

    return "".join(
        f"{event.pop('event'):7}"
        + "  ".join(f"{k}={words(v, k)}" for k, v in event.items() if k != "hands")
        + "\n"
        for event in exported(players="Ann,Ben,Cy", seed=3)
    )


def test_a_whole_game_reads_as_it_always_has():
    assert transcript() == Path(__file__).with_name("transcript.txt").read_text()
