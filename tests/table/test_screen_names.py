from wildride_tui.bots import BOTS
from wildride_tui.files.saves.format import Player
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.deal import MAX_PLAYERS
from wildride_tui.table.screen_names import BOT_NAMES, screen_names
from wildride_tui.table.seating import seat_players


def test_every_level_has_a_short_name_for_every_seat_and_none_is_a_colour():
    names = [name.lower() for level in BOTS for name in BOT_NAMES[level]]
    assert len(set(names) - set(CARS)) == len(BOTS) * MAX_PLAYERS
    assert all(3 <= len(name) <= 5 for name in names)


def test_a_bot_gives_way_to_a_person_or_an_animal_of_its_name():
    players = seat_players(["dune", "bot:pro", "bot:pro"])
    assert screen_names(players) == ("dune", "Reef", "Koa")
    assert screen_names(players, ["koa"]) == ("dune", "Reef", "Dizzy")


def test_a_users_own_bot_keeps_its_name():
    players = Player(name="Mine", bot="mine.py:Mine"), Player(name="Pro", bot="pro")
    assert screen_names(players) == ("Mine", "Dune")
