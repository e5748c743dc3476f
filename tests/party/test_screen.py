"""The shared screen."""

import asyncio
import re
import subprocess
import sys
from random import Random

import numpy
import pytest
import zxingcpp
from typer.testing import CliRunner

from tests.ui.keyboard import ENVIRON, asks, opened
from tests.ui.keyboard import play_until as fast_forward
from tests.web.kit import Client, play_until, until
from wildride_tui.art.canvas import UPPER_HALF
from wildride_tui.art.targets import CardSpot
from wildride_tui.cli.commands import app
from wildride_tui.files.settings.values import Speed, Steering
from wildride_tui.party.pages.router import party_page
from wildride_tui.records.book import RecordBook
from wildride_tui.rules.decisions import Drive, PlaceBet, PlayCard
from wildride_tui.rules.errors import WildRideError


def screen_for(hosting, **how):
    return opened(lambda: party_page(hosting), **how)


async def start(keyboard):
    await keyboard.tap("enter")
    await until(lambda: keyboard.source and keyboard.page.canvas)


def scan(canvas):
    halves = [
        [(ink if char == UPPER_HALF and top else paper) == "light" for char, ink, paper, _ in row]
        for row in canvas.rows
        for top in (True, False)
    ]
    picture = numpy.kron(numpy.array(halves), numpy.full((4, 4), 255)).astype(numpy.uint8)
    return [code.text for code in zxingcpp.read_barcodes(picture)]


@pytest.mark.parametrize(("size", "ascii_only"), [((80, 24), False), ((130, 44), True)])
async def test_the_link_is_in_words_and_in_a_code_that_scans(host, size, ascii_only):
    hosting = host.new()
    hosting.addresses = ["192.168.100.200", "10.0.0.5"]  # Only shown: it listens on loopback.
    async with screen_for(hosting, size=size, ascii=ascii_only) as keyboard:
        for address in ("192.168.100.200", "10.0.0.5"):
            assert address in hosting.link and hosting.link in keyboard.text
            assert scan(keyboard.page.canvas) == [hosting.link]
            await keyboard.press("n")
        assert "your network, and not encrypted" in keyboard.text


async def test_the_host_is_told_what_to_check_when_nobody_comes(host):
    async with screen_for(host.new()) as keyboard:
        keyboard.page._lose_patience()
        assert "same Wi-Fi" in keyboard.text
        await host.join("Ann")
        assert re.search(r"Ann +phone", keyboard.text) and "Wi-Fi" not in keyboard.text


async def test_the_home_row_opens_a_party_and_leaving_closes_its_port():
    async with opened() as keyboard:
        await keyboard.click("Party")
        hosting = keyboard.page.hosting
        ann = await Client(hosting.address).join("Ann", hosting.party.link)
        await keyboard.press("escape")
        assert "again to end the party" in keyboard.text
        await keyboard.press("escape")
        await until(lambda: ann.socket.closed)
        await ann.close()
        with pytest.raises(ConnectionRefusedError):
            await asyncio.open_connection("127.0.0.1", hosting.port)


@pytest.mark.parametrize(
    "stage", [lambda game: True, asks(PlayCard, 0), asks(PlaceBet), asks(Drive, 0)]
)
async def test_the_screen_is_the_same_whatever_is_held_previewed_or_sealed(host, stage):
    frames = []
    for other in (False, True):
        async with screen_for(host.new(steering=Steering.ASK), size=(120, 36)) as keyboard:
            ann, *_ = await host.join("Ann", "Ben", "Cy")
            await start(keyboard)
            game = fast_forward(host.table, stage).race.game
            await until(lambda ann=ann: ann.go)
            if other:
                pool = Random(0).sample(game.hands[1] + game.hands[2], 2 * len(game.hands[1]) - 2)
                game.hands = game.hands[0], tuple(pool[::2]) + game.hands[1][:1], game.hands[2]
            seen = [keyboard.page.canvas.rows]
            if not game.turn:
                await ann.press(re.findall(r'"(pick \d+)" aria-pressed="\w+">', ann.html)[-other])
                seen.append(keyboard.page.canvas.rows)
            if game.pending[1:]:
                await ann.press(ann.go)
            for key in ("space", "t"):
                await keyboard.tap(key)
                await until(lambda: keyboard.page.canvas)
                seen.append(keyboard.page.canvas.rows)
            frames.append(seen)
    assert frames[0] == frames[1]


async def test_a_stop_lights_up_once_it_is_tapped_and_no_trail_is_drawn(host):
    async with screen_for(host.new(steering=Steering.ASK)) as keyboard:
        ann, _ = await host.join("Ann", "Ben")
        await start(keyboard)
        [drive] = fast_forward(host.table, asks(Drive, 0)).race.game.pending
        await ann.sees("where does")
        assert keyboard.source.scene().stops and keyboard.source.scene().cursor is None
        before = keyboard.page.canvas.rows
        await ann.press("pick 1")
        scene = keyboard.source.scene()
        assert scene.route == drive.options[1].path and not scene.trails
        assert keyboard.page.canvas.rows != before and "Ann: where does" in keyboard.text


async def test_a_tap_on_a_secret_is_never_taken_for_one_on_the_road(host):
    host.open(steering=Steering.ASK)
    ann, _ = await host.join("Ann", "Ben")
    fast_forward(host.start(), asks(PlaceBet))
    await until(lambda: ann.go)
    await ann.press("pick 1")
    [drive] = fast_forward(host.table, asks(Drive)).race.game.pending
    assert host.hosting.phones.considered(drive) is None


async def test_a_fault_in_a_phones_page_is_named_but_not_quoted(host):
    async with screen_for(host.new()) as keyboard:
        host.hosting.phones.report(KeyError("red 6"))
        assert "page failed: KeyError" in keyboard.text and "red 6" not in keyboard.text


async def test_even_a_lone_player_at_the_keyboard_is_covered_until_the_room_looks_away(host):
    def shows_cards():
        return any(isinstance(target, CardSpot) for _, target in keyboard.page.canvas.targets)

    async with screen_for(host.new("Ann")) as keyboard:
        [ben] = await host.join("Ben")
        await start(keyboard)
        for _ in range(2):
            await until(lambda: "look away" in keyboard.text)
            await keyboard.tap("enter")
            assert not shows_cards()
            await keyboard.tap("space")
            assert shows_cards()
            await keyboard.tap("enter")
            assert not shows_cards() and "Waiting for Ben" in keyboard.text
            await ben.press(ben.go)
        assert "Pass the keyboard" not in keyboard.text


async def test_a_dead_phone_is_named_and_its_seat_moved_to_the_keyboard(host):
    async with screen_for(host.new()) as keyboard:
        ann, _ = await host.join("Ann", "Ben")
        await start(keyboard)
        await ann.socket.close()
        await until(lambda: "Wake the phone, Ann" in keyboard.text)
        for key, words in (
            ("g", "phone away"),
            ("enter", "To the keyboard"),
            ("enter", "look away"),
        ):
            await keyboard.tap(key)
            await until(lambda words=words: words in keyboard.text, lambda: keyboard.text)


async def test_a_season_needs_no_key_is_recorded_and_has_a_rematch(host, home):
    hosting = host.new("bot:rookie", rules={"quick": True}, later_boards=("aloha-sands",))
    async with screen_for(hosting, environ=ENVIRON) as keyboard:
        [ann] = await host.join("Ann")
        await start(keyboard)
        first = host.table
        await play_until([ann], lambda: "Final results" in ann.text)
        await until(lambda: "Final results" in keyboard.text and keyboard.page.news.kept)
        assert not any((home / "parties").iterdir())
        assert "Ann" in [each.name for each in RecordBook.local().standings()]
        await keyboard.tap("n")
        await until(lambda: ann.go and keyboard.source)
        assert host.table is not first and any((home / "parties").iterdir())


async def test_a_bot_that_bids_in_the_next_race_does_not_take_the_results_away(host):
    async with screen_for(host.new("bot:rookie", later_boards=("aloha-sands",))) as keyboard:
        [ann] = await host.join("Ann")
        await start(keyboard)
        game, table = keyboard.source, host.table
        fast_forward(table, lambda _: table.results)
        await until(lambda: ann.go == "next")
        if not table.race.answers:
            table.answer(1, table.race.game.decision(1).options[0])
        await ann.connect()
        game.keep_up_with_phones()
        assert game.ending
        await ann.press("next")
        await until(lambda: keyboard.page is game.page)


async def test_phones_keep_the_results_back_until_the_screen_has_them(host):
    async with screen_for(host.new(rules={"quick": True})) as keyboard:
        ann, _ = await host.join("Ann", "Ben")
        await start(keyboard)
        await keyboard.tap("t")
        fast_forward(host.table, lambda game: not game.pending)
        await ann.sees("The race is over")
        await keyboard.tap("escape")
        await ann.sees("Final results")
        await until(lambda: "Final results" in keyboard.text)
        await keyboard.tap("g")
        await ann.sees("You are in")


async def test_phones_wait_while_the_bids_turn_over_in_sight(host):
    async with screen_for(host.new(), speed=Speed.SLOW) as keyboard:
        ann, ben = await host.join("Ann", "Ben")
        await start(keyboard)
        await until(lambda: ann.go and ben.go and "Bid on your phones" in keyboard.text)
        for phone in (ann, ben):
            await phone.press(phone.go)
        await ann.sees("Watch the big screen")
        assert not ann.go and "lot 2" not in "".join(ann.received + ben.received)
        keyboard.source.went_out_of_sight()
        assert not host.hosting.phones.held
        await ann.sees("lot 2")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--host", " "], "--host is empty"),
        (["--players", "A,B,C,D,E,F,G"], "2 to 6"),
        (["--players", "Ann,ann"], "Two players"),
        (["--players", "bot:nobody"], "no bot"),
        (["--board", "nowhere"], "nowhere"),
        (["--free-undo"], "needs --open-hands"),
    ],
)
def test_a_mistake_is_reported_before_anything_listens(words, cause):
    with pytest.raises(WildRideError, match=cause):
        CliRunner().invoke(app, ["party", *words], catch_exceptions=False)


def test_no_other_command_loads_the_web():
    modules = "cli.commands features ui.race.hot_seat party.keeping server.host.running plain.home"
    imports = "; ".join(f"import wildride_tui.{name}" for name in modules.split())
    check = "import sys; assert not {'aiohttp', 'jinja2', 'segno'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", f"{imports}; {check}"], check=True)
