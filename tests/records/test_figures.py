"""What is counted, and how it is rated."""

from itertools import combinations_with_replacement, pairwise

import pytest
from openskill.models import PlackettLuce

from tests.records.kit import by_name, finished, result
from wildride_tui.records.book import RecordBook
from wildride_tui.records.game_record import Mark
from wildride_tui.records.rating import Skill, rate
from wildride_tui.rules.scoring import score_tour, winners
from wildride_tui.words.text import plain


def said(news):
    return " ".join(map(plain, news.lines))


def test_games_wins_best_total_rivals_and_boards_are_counted(book):
    book.add_result(result(1, "Ann", "Ben", "pro"))
    book.add_result(result(2, "Ben", "Ann", board="Savanna Stretch"))
    book.add_result(result(3, "pro", "Ann", "Ben"))
    ann = by_name(book)["Ann"]
    assert (ann.games, ann.wins, ann.best_total) == (3, 1, 20)
    (record,) = book.player_records(ann.player)
    assert record.rivals == [("Ben", None, 2, 1, 0), ("Pro", "pro", 1, 1, 0)]
    assert record.boards == [("Aloha Sands", 2, 1, 20, 17.5), ("Savanna Stretch", 1, 0, 15, 15)]
    assert [(game.rank, game.players) for game in record.recent] == [(2, 3), (2, 2), (1, 3)]


def test_a_name_is_the_same_in_any_case_but_a_person_is_never_a_bot(book):
    book.add_result(result(1, "Ann", "pro"))
    record = result(2, "Ann", "Pro")
    shouting = record.seats[0].model_copy(update={"name": "ANN"})
    book.add_result(record.model_copy(update={"seats": (shouting, record.seats[1])}))
    counted = {(each.name, each.bot): each.games for each in book.standings()}
    assert counted == {("Ann", None): 2, ("Pro", "pro"): 1, ("Pro", None): 1}


def test_two_rookies_at_one_table_make_one_game_for_the_rookie(book):
    book.add_game(finished("Ann,bot:rookie,bot:rookie"))
    assert {name: each.games for name, each in by_name(book).items()} == {"Ann": 1, "Rookie": 1}


def test_a_season_is_one_game_and_a_race_on_each_of_its_boards(book):
    table = finished(later_boards=("savanna-stretch", "aloha-sands"))
    book.add_game(table)
    ann = by_name(book)["Ann"]
    assert (ann.games, ann.wins) == (1, 0 in winners(score_tour(table.results)))
    assert ann.best_total == max(race.totals[0] for race in table.results)
    (record,) = book.player_records(ann.player)
    assert [board[:2] for board in record.boards] == [("Aloha Sands", 2), ("Savanna Stretch", 1)]
    assert record.recent[0].total == sum(race.totals[0] for race in table.results)


def test_the_ratings_are_the_librarys_own(book):
    model = PlackettLuce()
    expected = {name: model.rating() for name in ("Ann", "Ben", "Cy")}
    for number, order in enumerate([("Ann", "Ben", "Cy"), ("Cy", "Ann"), ("Ben", "Cy", "Ann")]):
        book.add_result(result(number, *order))
        teams = model.rate([[expected[name]] for name in order])
        expected |= {name: team[0] for name, team in zip(order, teams, strict=True)}
    ratings = {name: each.rating for name, each in by_name(book).items()}
    assert ratings == {name: round(500 + 40 * each.mu) for name, each in expected.items()}


def test_a_shared_win_favours_neither_winner_whatever_the_seating():
    last, first, level = rate("abc", [Skill()] * 3, [3, 1, 1])
    assert first == level and first.rating > 1500 > last.rating


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_among_equals_finishing_ahead_rates_better_whoever_is_level(players):
    for ranks in combinations_with_replacement(range(1, players + 1), players):
        if all(rank == ranks.index(rank) + 1 for rank in ranks):
            skills = rate(range(players), [Skill()] * players, ranks)
            for (rank, skill), (next_rank, next_skill) in pairwise(zip(ranks, skills, strict=True)):
                assert skill == next_skill if rank == next_rank else skill.mu > next_skill.mu


def test_a_bot_in_two_seats_gets_the_mean_of_them():
    first, _, last = rate("abc", [Skill()] * 3, [1, 2, 3])
    bot, _, same_bot = rate("aba", [Skill()] * 3, [1, 2, 3])
    mean = ((first.mu + last.mu) / 2, (first.sigma + last.sigma) / 2)
    assert bot == same_bot == pytest.approx(mean)


@pytest.mark.parametrize(
    ("help_taken", "mark"), [({"hinted": True}, "help"), ({"free_undo": True}, "free undo")]
)
def test_a_game_with_help_is_counted_and_marked_but_not_rated(book, help_taken, mark):
    news = book.add_game(finished("Ann,bot:rookie", **help_taken))
    assert f"not rated: played with {mark}" in said(news)
    for each in book.standings():
        assert (each.games, each.rated_games, each.rating) == (1, 0, 1500)
        assert book.player_records(each.player)[0].recent[0].mark == mark


def test_correcting_an_old_result_rates_the_later_games_again(book, tmp_path):
    for record in (result(1, "Ben", "Amn"), result(2, "Ann", "Cy"), result(1, "Ann", "Ben")):
        book.add_result(record)
    right = RecordBook(tmp_path / "right")
    for record in (result(1, "Ann", "Ben"), result(2, "Ann", "Cy")):
        right.add_result(record)
    assert [each[1:] for each in book.standings()] == [each[1:] for each in right.standings()]


@pytest.mark.parametrize(
    ("games", "advice", "opponents"),
    [
        ([("Ann", "rookie", "rookie")], "a pro and a rookie", ("pro", "rookie")),
        ([("Ann", "rookie", "pro")] * 2, "a champion and a pro", ("pro", "champion")),
        ([("pro", "Ann", "pro")], "two pros again", ()),
        ([("pro", "pro", "Ann")], "two pros again", ()),
        ([("pro", "pro", "Ann")] * 2, "a pro and a rookie", ("rookie", "pro")),
        ([("rookie", "Ann")] * 2, "a rookie again", ()),
        ([("Ann", "champion")], "a champion again", ()),
    ],
)
def test_after_a_solo_game_the_next_opponents_are_suggested(book, games, advice, opponents):
    *_, news = (book.add_result(result(number, *order)) for number, order in enumerate(games))
    assert said(news).endswith(f"Next, try {advice}") and news.opponents == opponents


def test_a_win_with_hints_earns_no_harder_opponents_and_friends_get_no_advice(book):
    assert not book.add_result(result(1, "Ann", "rookie", mark=Mark.HELP)).opponents
    assert "Next" not in said(book.add_result(result(2, "Ann", "Ben", "rookie")))


def test_the_screen_says_nothing_of_a_rating_until_it_has_settled(book):
    games = [book.add_result(result(number, "Ann", "pro")) for number in range(1, 6)]
    assert all("Rating" in said(news) for news in games)
    on_screen = ["Rating" in " ".join(map(plain, news.on_screen)) for news in games]
    assert on_screen == [False] * 4 + [True]
