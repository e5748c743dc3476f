"""A race on phones: each kind of question, stale presses, and secrecy."""

import re
from random import Random

import pytest

from tests.ui.keyboard import asks
from tests.ui.keyboard import play_until as fast_forward
from tests.web.kit import play_until, until
from wildride_tui.art.scene import Scene, Trail
from wildride_tui.files.boards.library import load_board
from wildride_tui.files.rule_sets import parse_card
from wildride_tui.files.settings.values import Steering
from wildride_tui.rules.cards import Car, Power
from wildride_tui.rules.decisions import Drive, PlaceBet, PlayCard
from wildride_tui.rules.powers import ways_to_play
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.rules.traffic import Traffic
from wildride_tui.web.road import road_picture
from wildride_tui.words.prompts import way_labels


async def at(host, condition, names=("Ann", "Ben", "Cy"), **setup):
    """Phones in a game that has got so far."""
    host.open(**setup)
    phones = await host.join(*names)
    table = fast_forward(host.start(), condition)
    await until(lambda: all(phones[each.seat].go for each in table.race.game.pending))
    return table, *phones


async def test_the_large_button_alone_finishes_a_season_with_a_one_pass_auction(host):
    rules = {"auction": Bidding.ONE_PASS}
    host.open("bot:rookie", rules=rules, later_boards=("savanna-stretch",))
    phones = await host.join("Ann", "Ben")
    table = host.start()
    assert table.brisk == {0, 1}
    await play_until(phones, lambda: all("Final results" in each.text for each in phones))
    assert table.finished and not phones[0].go
    assert not any("Final results" in page for page in phones[0].received[:-2])


async def test_a_tap_previews_a_card_and_only_the_button_plays_it(host):
    table, ann, *_ = await at(host, asks(PlayCard, 0), steering=Steering.ASK)
    now, pictures = table.race.now, set()
    for number in (0, 5, 9):
        await ann.press(f"pick {number}")
        pictures.add(re.search(r"(?s)<svg.*</svg>", ann.html)[0])
    assert len(pictures) == 3 and table.race.now == now
    chosen = re.search(r'(?s)aria-pressed="true">(.*?)</button>', ann.html)[1]
    await ann.press(ann.go)
    lines = table.race.game.played[-1].play.card.lines
    assert re.findall(r"(\w+) <b>(\d)", chosen) == [
        ((line.car or "wild").title(), str(line.speed)) for line in lines
    ]


async def test_a_repeated_late_or_borrowed_press_plays_nothing(host):
    table, ann, ben, _ = await at(host, asks(PlayCard, 0), steering=Steering.ASK)
    press, now = {"question": ann.question, "button": ann.go}, table.race.now
    await ben.send(press)
    await ben.send(press | {"question": ben.question})
    await ann.send(press | {"button": "go 99"})
    await ann.send(press | {"button": "pick -1"})
    assert table.race.now == now
    await ann.send(press)
    played = table.race.now
    for button in (press["button"], ann.go, "undo"):
        await ann.send(press | {"button": button})
    assert now < played == table.race.now


async def test_the_button_of_one_tab_never_plays_what_another_has_highlighted(host):
    table, ann, *_ = await at(host, asks(PlayCard, 0))
    await ann.press("pick 0")
    press, now = {"question": ann.question, "button": ann.go}, table.race.now
    await ann.press("pick 9")
    await ann.send(press)
    assert table.race.now == now


async def test_a_press_from_a_phone_that_is_being_sent_away_plays_nothing(host):
    table, ann, *_ = await at(host, lambda game: True)
    guest, *_ = host.hosting.phones._guests.values()
    guest.phone.shut_out = True  # Its tab has yet to hear of it.
    await ann.socket.send_json({"question": ann.question, "button": ann.go})
    await until(lambda: ann.socket.closed)
    assert not table.race.answers


async def test_a_press_on_one_menu_does_nothing_on_the_next(host):
    _, ann, *_ = await at(host, asks(PlayCard, 0))
    await ann.press("money")
    late = {"question": ann.question, "button": "back"}
    await ann.press("back")
    await ann.press("help")
    await ann.send(late)
    assert "back" in ann.buttons


async def test_a_watchers_menu_has_nothing_of_a_players(host):
    await at(host, lambda game: True)
    [sam] = await host.join("Sam")
    await sam.press("menu")
    assert "Steering" not in sam.text


async def test_undo_takes_back_a_card_or_a_sealed_bid_and_highlights_it(host):
    table, ann, ben, cy = await at(host, lambda game: True)
    await ann.press(re.findall(r'"(pick \d+)" aria-pressed="false">', ann.html)[0])
    bid = ann.go
    await ann.press(bid)
    await ben.press(ben.go)
    assert "You bid" in ann.text and "undo" not in cy.buttons
    await ann.press("undo")
    assert ann.go == bid and [each.seat for each in table.race.game.pending] == [0, 2]


async def test_a_power_is_a_way_to_play_the_card(host):
    def tricky_to_play(game):
        return asks(PlayCard)(game) and game.teams.powers[game.to_play] is Power.TRICKY

    table, *phones = await at(host, tricky_to_play, ("A", "B", "C", "D", "E", "F"))
    phone = phones[table.race.game.to_play]
    for number in range(3):
        if "backwards" not in phone.text:
            await phone.press(f"pick {number}")
    await phone.press([name for name in phone.buttons if name.startswith("way")][1])
    await phone.press(phone.go)
    assert table.race.game.played[-1].play.reversed


async def test_by_hand_asks_for_a_stop_that_brisk_steering_would_not(host):
    table, ann, *_ = await at(host, asks(PlayCard, 0), seed=2)
    await ann.press("pick 0")
    await ann.press(next(name for name in ann.buttons if name.endswith("steer")))
    stakes = []
    while table.race.game.turn and ann.go:
        if isinstance(table.race.game.pending[0], Drive):
            stakes.append("at stake" in ann.text)
        await ann.press(ann.go)
    assert not all(stakes)


async def test_money_help_and_the_menu_lie_over_the_race_and_say_when_to_come_back(host):
    table, ann, *_ = await at(host, asks(PlayCard, 0))
    for name, words in (("money", "Speed left"), ("help", "A step goes"), ("menu", "Steering")):
        await ann.press(name)
        assert words in ann.text and "Back. Your turn" in ann.text and not ann.go
        assert "Enter" not in ann.text
        if name == "menu":
            await ann.press("Steering", "ask")
        await ann.press("back")
    assert ann.go and table.brisk == {1, 2}


async def test_playing_it_out_closes_the_menu_and_says_so(host):
    _, *phones = await at(host, lambda game: game.traffic.places[2:] and not game.turn)
    await (phone := next(each for each in phones if each.go)).press("menu")
    await phone.press("Play it out")
    assert "The pro plays for" in phone.text and "back" not in phone.buttons


@pytest.mark.parametrize("stage", [lambda game: True, asks(PlayCard, 1), asks(PlaceBet)])
async def test_a_phone_is_sent_the_same_bytes_whatever_the_others_hold_tap_and_seal(host, stage):
    heard = []
    for other in (False, True):
        table, ann, ben, _ = await at(host, stage, steering=Steering.ASK)
        [watcher], game = await host.join("Sam"), table.race.game
        if other:
            mine, bens, cys = game.hands
            pool = Random(0).sample(bens + cys, len(bens + cys))
            keep = bens if game.decision(1) else tuple(pool[: len(bens)])
            game.hands = mine, keep, tuple(pool[len(bens) :])
        for phone in (ann, watcher):
            phone.received.clear()
            await phone.connect()
        picks = re.findall(r'"(pick \d+)" aria-pressed="\w+">', ben.html)
        await ben.press(picks[-1 if other else 0])
        if not isinstance(game.decision(1), PlayCard):
            await ben.press(ben.go)
        for phone in (ann, watcher):
            for name in ("money", "back"):
                await phone.press(name)
        pages = [*ann.received, *watcher.received]
        heard.append({re.sub(r'data-question="\w+"', "", page) for page in pages})
        secrets = [host.hosting.party.code, host.hosting.party.link]
        assert not any(secret in page for secret in secrets for page in pages)
    assert heard[0] == heard[1] and len(heard[0]) > 2


async def test_a_row_has_no_key_on_it_and_each_way_has_a_short_label(host):
    _, *phones = await at(host, asks(PlaceBet))
    assert re.search(r"1st", phones[0].text) and not re.search(r"\b1 [A-Z]\w+ +1st", phones[0].text)
    card = parse_card("red 6, blue 4")
    assert way_labels(ways_to_play(card, Power.STRATEGIC)) == ["all", "no Red", "no Blue"]
    assert way_labels(ways_to_play(card, Power.TRICKY)) == ["as printed", "backwards"]


def test_the_trail_of_a_car_that_moves_twice_is_one_line():
    board = load_board("aloha-sands").board
    traffic = Traffic.arrange(board.track, {Car.RED: 0})
    trails = Trail(Car.RED, (3, 6)), Trail(Car.RED, (9,))
    picture = road_picture(board, Scene(traffic, trails=trails), [], whole=True)
    first, second = map(str.split, re.findall(r'trail ink-pale-red" points="(.*?)"', picture))
    assert first[-2:] == second[:2]
