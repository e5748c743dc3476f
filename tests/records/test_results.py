"""The results, in words and on the screen."""

import pytest

from tests.files.kit import write
from tests.records.kit import by_name, finished, result, saved
from tests.ui.keyboard import opened, playing
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.look import look_for
from wildride_tui.art.results import draw_results
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.settings.store import Settings
from wildride_tui.records.book import RecordBook
from wildride_tui.records.page import RecordsPage
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.scoring import score_race, score_tour
from wildride_tui.rules.teams import Teams
from wildride_tui.ui.menus.saves import SavesPage
from wildride_tui.ui.race import scores
from wildride_tui.words.results import Results, say_results
from wildride_tui.words.text import money, plain

LONG_NAMES = [f"{letter}{'小' * 23}" for letter in "ABCDEF"]


def results_of(names, races=1, run=1, places=CARS):
    """Seat 0 owns Black, which is first home, but paid dearly for it."""
    teams = Teams.empty(len(names))
    for number, car in enumerate(CARS):
        teams = teams.with_car(number % len(names), car, 40 if car is Car.BLACK else 1)
    bets = [Bet(seat, line, Car.BLACK, 1) for seat in range(len(names)) for line in range(3)]
    race = score_race(places, teams, bets, load_rules().build())
    return Results(names, ["Savanna Stretch"] * races, [race] * run, teams)


def drawn(results, width):
    canvas = Canvas(width + 20, 70, look_for({"TERM": "xterm", "LANG": "C.UTF-8"}, Settings()))
    draw_results(canvas, Box(0, 0, width, 70), results)
    return canvas.plain()


def test_only_the_games_winner_is_said_to_win():
    results = results_of(["Ann", "Ben"])
    for text in (drawn(results, 80), "\n".join(map(plain, say_results(results)))):
        assert "Ben wins the game with $28M" in text and text.count("win") == 1
        assert "First home: Black, owned by Ann" in text


def test_between_races_somebody_leads_and_the_next_board_is_named():
    results = results_of(["Ann", "Ben"], races=3, run=2)
    assert results.heading == "After race 2 of 3"
    assert list(map(plain, say_results(results)))[-4:] == [
        "1st, Ben: $56M, from $28M, $28M.",
        "2nd, Ann: -$8M, from -$4M, -$4M.",
        "Ben leads the season with $56M.",
        "Next: Savanna Stretch.",
    ]


def test_a_race_that_nobody_finished_says_so():
    assert "No car reached the finish" in drawn(results_of(["Ann", "Ben"], places=()), 40)


@pytest.mark.parametrize("width", [40, 57, 80, 200])
@pytest.mark.parametrize("names", [["Ann", "Ben"], LONG_NAMES])
@pytest.mark.parametrize(("races", "run"), [(1, 1), (8, 1), (8, 8)])
def test_every_total_is_whole_at_any_width(width, names, races, run):
    results = results_of(names, races, run)
    rows = [line.lstrip(" *") for line in drawn(results, width).splitlines()]
    for name, score in zip(names, score_tour(results.races), strict=True):
        assert any(row[:1] == name[0] and row.endswith(f" {money(score.total)}") for row in rows)


def test_two_long_names_stay_distinct_on_a_phone():
    text = drawn(results_of(["Alexandria the Great", "Alexandria the Small"]), 40)
    names = [
        line[3:].split()[0] for line in text.splitlines() if line.endswith("M") and "…" in line
    ]
    assert len(set(names)) == 2


async def test_a_phone_scrolls_from_the_verdict_to_the_story():
    async with playing(finished("Ann,Ben,Cy,Dee"), size=(40, 22)) as keyboard:
        await keyboard.until(lambda: keyboard.page.news.kept)
        assert "the game with" in keyboard.text and "Top bet" not in keyboard.text
        await keyboard.press("end")
        assert "Final results" in keyboard.text and "Top bet" in keyboard.text


async def test_a_solo_win_is_recorded_and_one_key_takes_up_the_suggestion(book):
    tables = (finished("bot:rookie,Ann", seed) for seed in range(1, 20))
    async with playing(next(t for t in tables if t.results[0].winners == (1,))) as keyboard:
        await keyboard.until(lambda: "Next, try a pro" in keyboard.text)
        await keyboard.take("suggested bots")
        assert keyboard.source.table.names == ("Pro", "Ann")
    assert by_name(book)["Ann"].wins == 1


async def test_one_key_opens_the_review_of_my_seat(monkeypatch):
    asked = []
    async with playing(table := finished("bot:rookie,Ann")) as keyboard:
        await keyboard.until(lambda: "Final results" in keyboard.text)
        feature = keyboard.app.feature
        monkeypatch.setattr(feature, "review", lambda *what: asked.append(what) or feature.home())
        await keyboard.press("v")
    assert asked == [(table, 1)]


async def test_the_records_page_lists_everyone_and_opens_a_record(book):
    async with opened(lambda: RecordsPage(book), (40, 22)) as keyboard:
        await keyboard.until(lambda: "No games yet" in keyboard.text)
    book.add_result(result(1, "[B]Ann", "Ben", "pro"))
    async with opened(lambda: RecordsPage(book), (40, 22)) as keyboard:
        await keyboard.until(lambda: "[B]Ann" in keyboard.text)
        await keyboard.click("Ben")
        await keyboard.until(lambda: "Head to head" in keyboard.text)
        assert "Aloha Sands" in keyboard.text and "2nd of 3" in keyboard.text


async def test_no_fault_in_the_records_spoils_the_results_and_the_game_is_offered_again(
    book, monkeypatch
):
    monkeypatch.setattr(scores, "RETRY_SECONDS", 0.01)
    working = RecordBook.add_game
    monkeypatch.setattr(RecordBook, "add_game", lambda *_: 1 / 0)
    async with playing(finished()) as keyboard:
        await keyboard.until(lambda: "The records failed" in keyboard.text)
        assert "Final results" in keyboard.text
        monkeypatch.setattr(RecordBook, "add_game", working)
        await keyboard.until(lambda: keyboard.page.news.kept)
        assert "failed" not in keyboard.text


async def test_a_save_is_not_deleted_while_the_records_cannot_keep_its_game(book):
    path = saved(finished())
    write(book.results.folder, "A file in the folder's place.")
    async with opened(SavesPage) as keyboard:
        await keyboard.press("x", "y")
        assert "Not deleted" in keyboard.text and path.exists()
