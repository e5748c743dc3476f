"""`wildride score FILE`."""

import json
from datetime import UTC, datetime
from time import time

import pytest

from tests.files.kit import ENCODINGS, SAMPLES, edit, write
from tests.records.kit import finished
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.records.book import RecordBook
from wildride_tui.rules.ruleset import Betting
from wildride_tui.scoresheet.scoring import read_sheet

SHEET = """format: 1
places: [red, blue, green, black]
players:
  - {name: Zoë, cars: {red: 4, yellow: 1}, bets: [red, blue, red]}
  - {name: Ben, cars: {blue: 6}, bets: [blue, blue, green]}
"""
RELEASED_ID = json.loads((SAMPLES / "result-1-typed.json").read_bytes())["id"]
TOTALS = (12 + 9 + 4 + 3 - 5, 9 + 6 + 4 + 1 - 6)


def totals(path, *how):
    return read_sheet(path, *how)[1].races[0].totals


@pytest.fixture
def score(wildride, tmp_path):
    def run(text, *flags):
        write(tmp_path / "sheet.yaml", text)
        return wildride("score", "sheet.yaml", *flags)

    return run


def test_it_prints_the_totals_and_winners_or_the_sheet(score):
    status, out, _ = score(SHEET, "--json")
    assert not status and json.loads(out) == {"totals": list(TOTALS), "winners": [0]}
    assert "Zoë wins the game with $23M" in score(SHEET)[1]


@pytest.mark.parametrize("betting", Betting)
def test_a_played_game_typed_up_as_json_comes_to_the_same_result(tmp_path, betting):
    table = finished("Ann,Ben,Cy", board="savanna-stretch")
    save = table.to_save()
    rules = save.rules.model_copy(update={"betting": betting})
    table = type(table)(save.model_copy(update={"rules": rules}))
    (result,), teams = table.results, table.race.view(None).teams
    players = [
        {
            "name": name,
            "cars": {car: teams.prices[car] for car in teams.cars_of(seat)},
            "bets": [
                f"{bet.car} {bet.position}" if betting is Betting.ODDS else bet.car
                for bet, _ in result.scores[seat].bets
            ],
        }
        for seat, name in enumerate(table.names)
    ]
    sheet = {"format": 1, "betting": betting, "places": result.places, "players": players}
    typed = read_sheet(write(tmp_path / "sheet.json", json.dumps(sheet)))[1].races[0]
    assert (typed.totals, typed.winners) == (result.totals, result.winners)


def test_a_tie_goes_to_the_better_car(score):
    out = score(edit(SHEET, "red: 4", "red: 13"), "--json")[1]
    assert json.loads(out) == {"totals": [14, 14], "winners": [0]}


def test_a_sheet_of_format_1_comes_to_the_same_totals():
    assert totals(SAMPLES / "sheet-1.yaml") == (15 + 3 * 3 + 2 * 1 - 5, 10 + 5 * 1 - 6)
    assert totals(SAMPLES / "sheet-1-kept.json") == (8, 6, 20)


def test_a_rule_set_gives_the_payouts(tmp_path):
    rules = load_rules(SAMPLES / "rules-1.yaml")
    path = write(tmp_path / "sheet.yaml", SHEET)
    assert totals(path, rules, Betting.STANDARD) == (15 + 8 + 3 + 2 - 5, 10 + 5 + 3 + 0 - 6)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_it_reads_a_sheet_however_it_was_saved(tmp_path, encoding):
    assert totals(write(tmp_path / "sheet.yaml", ENCODINGS[encoding](SHEET))) == TOTALS


def test_it_reads_colours_and_prices_as_people_write_them(tmp_path):
    text = edit(SHEET, "red: 4", "Red: $4M", "blue: 6", "BLUE: 6m", "[blue, b", "[Blue, b")
    assert totals(write(tmp_path / "sheet.yaml", text)) == TOTALS


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("{blue: 6}", "{blue: 6, red: 2}", 5, "Red is owned twice, by Zoë and by Ben"),
        ("blue, green]}", "blue, green, red]}", 5, "Ben has 4 bets, for 3 betting lines"),
        ("format: 1", "format: 1\nbet_lines: 2", 5, "Zoë has 3 bets, for 2 betting lines"),
        ("green, black]", "green, red]", 2, "Red finishes twice"),
        ("[red, blue, red]", "[red, bleu, red]", 4, "Did you mean 'blue'"),
        ("[red, blue, red]", "[red 3, blue, red]", 4, "Add 'betting: odds'"),
        ("[red, blue, red]", "[red 7, blue, red]", 4, "position 7"),
        ("format: 1", "format: 1\nbetting: odds", 5, "needs the car's position"),
        ("cars: {blue: 6}, ", "", 5, "Ben owns no car"),
        ("blue: 6", "blue: -6", 5, "at least 0"),
        ("blue: 6", "pink: 6", 5, "'pink'"),
        ("Ben", "ZOË", 5, "Two players are called"),
        ("Ben", '"B\\e[2J"', 5, "cannot be printed"),
        ("  - {name: Ben", "# - {name: Ben", 3, "2 to 6 players, not 1"),
        ("format: 1", "format: 2", 1, "newer version"),
    ],
)
def test_a_sheet_that_cannot_be_gets_its_file_line_and_cause(score, old, new, line, cause):
    status, out, err = score(edit(SHEET, old, new))
    assert status and not out and "\x1b" not in err
    assert any(f"sheet.yaml:{line}: " in each and cause in each for each in err.splitlines()), err


def test_two_bets_at_one_line_cannot_put_a_car_in_two_positions(score):
    sample = (SAMPLES / "sheet-1.yaml").read_text("utf-8")
    assert "has Red 5th, and another has it 3rd" in score(edit(sample, "green 5", "red 5"))[2]


def test_a_typed_sheet_joins_the_records_only_when_asked_and_only_once(score, wildride):
    def counted():
        players = json.loads(wildride("records", "--json")[1])["players"]
        return [(each["name"], each["games"], each["wins"], each["rating"]) for each in players]

    score(SHEET)
    assert counted() == []
    score(SHEET, "--record")
    score(SHEET, "--record")
    assert counted() == [("Zoë", 1, 1, 1605), ("Ben", 1, 0, 1395)]
    assert "1605?" in wildride("records")[1]


def recorded():
    return RecordBook.local().games()


def test_a_sheet_recorded_again_with_a_price_corrected_replaces_the_first_and_says_so(score):
    assert score(SHEET, "--record")[2] == "Recorded.\n"
    assert "already" in score(SHEET, "--record")[2]
    assert "replaces" in score(edit(SHEET, "blue: 6", "blue: 5"), "--record")[2]
    (game,) = recorded()
    assert game.seats[1].total == TOTALS[1] + 1


@pytest.mark.parametrize(
    "other",
    [
        SHEET + "track: River Station",
        SHEET + "played: 2026-03-14",
        edit(SHEET, "Ben", "Benn"),
        edit(SHEET, "green, black]", "black, green]"),
    ],
    ids=["track", "date", "name", "finish"],
)
def test_a_sheet_that_differs_in_one_thing_is_another_game_and_is_pointed_out(score, other):
    score(SHEET, "--record")
    (first,) = recorded()
    assert f"much like game {first.id[:8]}" in score(other, "--record")[2]
    assert len(recorded()) == 2


def test_of_several_like_games_the_nearest_in_time_is_pointed_out(score):
    for day in ("07", "14", "21"):
        score(f"{SHEET}played: 2026-03-{day}", "--record")
    assert "14 Mar 2026" in score(f"{SHEET}played: 2026-03-14 20:30", "--record")[2]


def test_another_game_of_the_same_people_is_not_called_a_duplicate(score):
    score(SHEET, "--record")
    other = edit(SHEET, "blue: 6", "blue: 2", "[red, blue, green, black]", "[blue, red]")
    assert score(other, "--record")[2] == "Recorded.\n"


def test_a_sheet_that_version_0_1_recorded_is_still_the_same_game(score, home):
    write(home / "results" / f"{RELEASED_ID}.json", (SAMPLES / "result-1-typed.json").read_bytes())
    assert "replaces" in score(edit(SHEET, "blue: 6", "blue: 5"), "--record")[2]
    assert "much like" in score(SHEET + "track: River Station", "--record")[2]
    assert len(recorded()) == 2


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2026-03-14", datetime(2026, 3, 14, 12)),
        ("20260314", datetime(2026, 3, 14, 12)),
        ("2026-03-14 20:30", datetime(2026, 3, 14, 20, 30)),
        ("2026-03-14T20:30:00Z", datetime(2026, 3, 14, 20, 30, tzinfo=UTC)),
        ("1700000000", datetime.fromtimestamp(1700000000)),
    ],
)
def test_a_sheet_may_say_when_it_was_played(score, written, meant):
    score(f"{SHEET}played: {written}", "--record")
    assert recorded()[0].played == meant.timestamp()


@pytest.mark.parametrize("written", ["14/03/2026", "2026-02-30", "1926-03-14", "last night"])
def test_a_date_that_will_not_do_is_refused_with_an_example(score, written):
    status, _, err = score(f"{SHEET}played: {written}")
    assert status and "sheet.yaml:6" in err and "Write it as 2026-03-14" in err


def test_a_date_in_the_future_is_not_trusted(score):
    assert "in the future" in score(f"{SHEET}played: 2626-03-14", "--record")[2]
    assert recorded()[0].played <= time()


@pytest.mark.parametrize("blocked", ["results", "records.sqlite3/store"])
def test_a_sheet_that_cannot_be_recorded_is_a_failure(score, home, blocked):
    write(home / blocked, "In the way.")
    status, _, err = score(SHEET, "--record")
    assert status and "Recorded" not in err


def test_a_deleted_sheet_comes_back_only_if_it_is_recorded_again(score):
    score(SHEET, "--record")
    RecordBook.local().delete(recorded()[0].id)
    assert not recorded()
    assert score(SHEET, "--record")[2] == "Recorded.\n" and recorded()
