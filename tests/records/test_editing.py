"""Putting the records right."""

import json
from datetime import datetime

import pytest

from tests.files.kit import write
from tests.records.kit import by_name, finished, game_of, games_by_name, rebuilt, result, saved
from tests.ui.keyboard import opened
from wildride_tui.actions.action import Place
from wildride_tui.features import LocalFeatures
from wildride_tui.records.book import RecordBook
from wildride_tui.records.game_record import digest
from wildride_tui.records.page import RecordsPage
from wildride_tui.rules.errors import WildRideError

GAMES = [result(1, "Amn", "Ben", "pro"), result(2, "Ben", "Cy"), result(3, "Cy", "Ann")]


def filled(book, games=GAMES):
    for game in games:
        book.add_result(game)
    return book


def test_a_merge_rates_as_if_the_name_had_been_right_and_outlives_a_rebuild(book, tmp_path):
    assert filled(book).rename("amn", "ANN") == "Merged Amn into Ann."
    right = filled(RecordBook(tmp_path / "right"), [result(1, "Ann", "Ben", "pro"), *GAMES[1:]])
    assert book.standings() == rebuilt(book).standings() == right.standings()
    assert book.games() == right.games()


def test_a_deletion_rates_as_if_the_game_had_not_been_played(book, tmp_path):
    filled(book).delete(GAMES[0].id[:4].upper())
    right = filled(RecordBook(tmp_path / "right"), GAMES[1:])
    assert book.standings() == rebuilt(book).standings() == right.standings()


def test_the_start_of_two_ids_deletes_neither(book):
    filled(book, [GAMES[n].model_copy(update={"id": f"abcd{n:028}"}) for n in range(2)])
    with pytest.raises(WildRideError, match="ids of 2 games"):
        book.delete("abcd")


def test_a_deleted_sheet_comes_back_once_it_is_corrected_and_not_before(book):
    filled(book, GAMES[:1]).delete(GAMES[0].id)
    assert not filled(book, GAMES[:1]).games()
    assert filled(book, [result(1, "Ann", "Ben", "pro")]).games()


def test_a_deleted_game_does_not_come_back_from_its_save(book):
    saved(table := finished())
    book.delete(book.games()[0].id)
    saved(table)
    news = rebuilt(book).add_game(table)
    assert news.kept and "deleted" in news.lines[0][0].text and not book.standings()


def test_slips_are_undone_in_turn(book):
    filled(book)
    states = []
    for slip in (("Ben", "Cy"), None, ("Cy", "Dee"), ("Dee", "DEE")):
        states.append(book.standings())
        if slip:
            book.rename(*slip)
        else:
            book.delete(GAMES[2].id)
    assert "DEE" in by_name(book)
    for state in reversed(states):
        rebuilt(book).undo()
        assert book.standings() == state
    with pytest.raises(WildRideError, match="nothing to undo"):
        book.undo()


def test_two_names_can_be_swapped_and_later_games_go_by_the_name_that_they_give(book):
    filled(book, [result(1, "Ann", "Ben")])
    for old, new in (("Ann", "Spare"), ("Ben", "Ann"), ("Spare", "Ben")):
        book.rename(old, new)
    book.add_result(result(2, "Ben", "Spare"))
    assert {name: each.wins for name, each in by_name(book).items()} == {
        "Ben": 2,
        "Ann": 0,
        "Spare": 0,
    }


def test_two_who_shared_a_table_are_merged_if_asked_and_that_game_counts_once(book):
    filled(book, [game_of(1, "O'Neil", "Ann", "O’Neil"), game_of(2, "Ann", "O’Neil")])
    with pytest.raises(WildRideError, match="could be"):
        book.rename("O`Neil", "Sean")
    assert "Both played in 1 game" in book.rename("O’Neil", "O'Neil")
    merged = by_name(rebuilt(book))["O'Neil"]
    assert (merged.games, merged.wins) == (2, 1)
    assert [rival.name for rival in book.player_records(merged.player)[0].rivals] == ["Ann"]


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (("rename", "Benn", "Bob"), "Did you mean 'Ben'"),
        (("rename", "Pro", "Bob"), "bot goes by its kind"),
        (("rename", "Ben", "Ben"), "already"),
        (("rename", "Ben", " "), "cannot be empty"),
        (("rename", "Ben", "B\x1b[2J"), "cannot be printed"),
        (("rename", "Ben", "bot:ben"), "cannot begin"),
        (("delete", ""), "No game"),
        (("delete", GAMES[0].id[:2]), "No game"),
        (("delete", "\udcff"), "No game"),
        (("--json", "games"), "Put --json after"),
    ],
)
def test_what_cannot_be_done_is_refused_and_changes_nothing(book, wildride, words, why):
    filled(book)
    status, out, err = wildride("records", *words)
    assert status and why in err and not out and not book.last_correction()


def test_a_correction_that_cannot_be_written_is_a_failure(book, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    before = filled(book).standings()
    monkeypatch.setattr("wildride_tui.files.json_store.write_private", full)
    with pytest.raises(WildRideError, match="no space"):
        book.rename("Amn", "Ann")
    assert book.standings() == before


def test_a_damaged_list_of_corrections_is_named_and_kept_and_undoes_nothing(book, home):
    filled(book).rename("Amn", "Ann")
    write(home / "corrections.json", '{"format": 1, "ma')
    assert "Amn" not in by_name(book) and "corrections.json: it is damaged" in book.take_notice()
    book.rename("Ben", "Bob")
    assert set(by_name(rebuilt(book))) == {"Ann", "Bob", "Cy", "Pro"}
    assert (home / "corrections.json.old").exists()


def test_the_commands_list_rename_delete_and_undo(book, wildride):
    def listed():
        return json.loads(wildride("records", "games", "--json")[1])["games"]

    filled(book)
    assert "wildride records undo" in wildride("records", "rename", "Amn", "Ann")[1]
    newest, _, oldest = listed()
    assert oldest["players"] == ["Ann", "Ben", "Pro"]
    assert datetime.fromisoformat(newest["played"]).timestamp() == 3
    short_id = wildride("records", "games")[1].split()[0]
    assert not wildride("records", "delete", short_id)[0] and newest not in listed()
    assert "Undid deleting game" in wildride("records", "undo")[1] and newest in listed()


def test_the_host_merges_a_guests_two_keys_and_their_later_games_follow(book, home, wildride):
    server = RecordBook(home / "server" / "records")
    keys = ["old key", "new key", "a stranger's", "new key"]
    games = [game_of(n, "Ann", "Ben", owners=[key, "Ben's key"]) for n, key in enumerate(keys)]
    filled(server, games[:3])
    assert "Ann (3)" in wildride("host", "records")[1]
    assert "host records undo" in wildride("host", "records", "rename", "Ann (2)", "Ann")[1]
    server.add_result(games[3])
    assert games_by_name(server) == {"Ann": 3, "Ann (2)": 1, "Ben": 4}
    assert digest("new key") in server.owners() and not book.standings()


async def test_the_page_renames_deletes_and_undoes(book):
    async def edit(*steps):
        await keyboard.until(lambda: "edit" in [job.label for job in keyboard.page.listed_jobs()])
        await keyboard.take("edit")
        for step in steps:
            await keyboard.until(lambda step=step: step in keyboard.text)
            await keyboard.click(step)

    filled(book, GAMES[:1])
    async with opened(lambda: LocalFeatures().page_for(Place.RECORDS), (40, 22)) as keyboard:
        await edit()
        await keyboard.press(*"Ann", "enter")
        await keyboard.until(lambda: "Renamed Amn to Ann" in keyboard.text)
        await edit("Ann's games", "Ann, Ben, Pro", "Delete it")
        await keyboard.until(lambda: "No games yet" in keyboard.text)
        await edit("Undo")
        await keyboard.until(lambda: "Ben" in keyboard.text)
    assert set(by_name(book)) == {"Ann", "Ben", "Pro"}


async def test_the_page_changes_nothing_unless_it_is_told_that_it_may(book):
    async with opened(lambda: RecordsPage(filled(book))) as keyboard:
        await keyboard.until(lambda: "Ben" in keyboard.text)
        await keyboard.press(".")
        assert isinstance(keyboard.page, RecordsPage) and "edit" not in keyboard.text


@pytest.mark.parametrize("bot", ["Pro bot", "pro BOT", "bot:pro"])
def test_a_person_and_a_bot_are_never_taken_for_each_other(book, bot):
    before = filled(book).standings()
    for names in (("Ben", bot), (bot, "Ben")):
        with pytest.raises(WildRideError, match="A bot goes by its kind"):
            book.rename(*names)
    assert book.standings() == before
