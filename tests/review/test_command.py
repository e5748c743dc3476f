import json

import pytest

from tests.review.kit import finished
from tests.table.kit import new_save
from wildride_tui.files.saves.store import SaveSlot


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr("wildride_tui.review.seat_review.FULL_LOAD", 0.5)


def saved(save, folder):
    SaveSlot(folder / "game.json").write(save)
    return str(folder / "game.json")


@pytest.mark.parametrize(("flags", "seat"), [([], 1), (["--seat", "0"], 0)])
def test_json_judges_the_people_or_the_seat_named(wildride, tmp_path, flags, seat):
    save = finished("bot:rookie,Ann").to_save()
    status, out, err = wildride("review", saved(save, tmp_path), "--json", *flags)
    decisions = json.loads(out)["decisions"]
    assert (status, err) == (0, "")
    assert {decision["seat"] for decision in decisions} == {seat}
    for decision in decisions:
        assert save.races[0].answers[decision["answer"]] == (seat, decision["choice"])
        assert 0 <= decision["chance"] <= decision["best_chance"] <= 1
        assert decision["verdict"] in ("good", "inaccuracy", "mistake", "blunder")


def test_an_unfinished_game_and_a_missing_seat_are_refused_by_name(wildride, tmp_path):
    status, out, err = wildride("review", saved(new_save(), tmp_path), "--json")
    assert (status, out, "not over" in err) == (1, "", True)
    (tmp_path / "game.json").unlink()
    status, out, err = wildride("review", saved(finished().to_save(), tmp_path), "--seat", "3")
    assert (status, out, "2 is Cy" in err) == (1, "", True)


def test_with_no_file_the_latest_finished_game_is_reviewed_in_plain_lines(wildride, monkeypatch):
    monkeypatch.setattr("wildride_tui.review.seat_review.FULL_LOAD", 3)
    assert "no finished game" in wildride("review", "--plain")[2]
    SaveSlot.fresh().write(finished("Ann,bot:rookie").to_save())
    SaveSlot.fresh().write(new_save("Di,Ed"))
    status, out, _ = wildride("review", "--plain")
    assert status == 0
    assert "Review of Ann on Sprint" in out
    assert "  Better: " in out
