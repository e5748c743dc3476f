"""The API's newer half: games that are kept."""

from importlib.resources import files
from random import Random

import pytest

from wildride_tui import api
from wildride_tui.table.saving import SavedTable


class First:
    def choose(self, view, decision):
        return decision.options[0]


def bots():
    return [First(), api.RandomBot(Random(1)), First()]


@pytest.mark.parametrize("auction", ["lot-by-lot", "One pass"])
def test_a_recorded_game_is_the_one_that_play_game_plays_and_its_save_replays(tmp_path, auction):
    rules = api.load_rules()._replace(betting="Odds", squeeze=True)
    record = api.record_game("savanna", rules, bots(), 4, auction=auction)
    assert record.result == api.play_game("savanna", rules, bots(), 4, auction=auction)
    table = SavedTable.open(record.save(tmp_path / "game.json"))
    assert (table.names, table.results) == (("First 1", "Random", "First 2"), [record.result])
    assert record.save(tmp_path / "game.json").name == "game-2.json"
    asked = {type(decision) for _, decision, _ in record.replay()}
    assert (api.LimitCars in asked) == (auction == "One pass")


def test_a_replay_shows_each_seat_what_it_saw():
    seen = []

    class Watcher(First):
        def choose(self, view, decision):
            seen.append((view.hand, decision, decision.options[0]))
            return decision.options[0]

    record = api.record_game("aloha", api.load_rules(), [Watcher(), Watcher()], 2)
    steps = [(view.hand, *rest) for view, *rest in record.replay() if rest[0].options[1:]]
    assert steps == seen


def test_what_no_save_could_hold_is_refused_before_the_game():
    rules = api.load_rules()
    with pytest.raises(api.WildRideError, match="name or path"):
        api.record_game(api.load_track(), rules, bots())
    with pytest.raises(api.WildRideError, match="prizes"):
        api.record_game("aloha", rules._replace(prizes=(1000,) * 6), bots())


def test_the_package_says_that_it_is_typed_and_names_the_finish():
    assert (files("wildride_tui") / "py.typed").is_file()
    record = api.record_game(
        "aloha", api.load_rules()._replace(betting=api.Betting.ODDS), bots(), 3
    )
    stops = [choice.stop for _, _, choice in record.replay() if isinstance(choice, api.Route)]
    assert stops.count(api.FINISH) == len(record.result.places) > 0
