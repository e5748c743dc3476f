"""Guests in a browser, at the same tables as guests over ssh."""

import aiohttp
import pytest

from tests.server.kit import CODES, PASSPHRASE, dealt, keep_table
from tests.web.kit import Client, play_until, until
from wildride_tui.actions.action import every
from wildride_tui.network.addresses import read_public_url
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.actions.seating import SeatingActions
from wildride_tui.server.browser.visit import AWAY_SECONDS
from wildride_tui.server.host.invitation import Web
from wildride_tui.web import phone


@pytest.fixture
async def browser(venue, monkeypatch):
    monkeypatch.setattr(phone, "PRESSES", 100_000)
    clients = []

    def open_one():
        clients.append(Client(f"http://127.0.0.1:{venue.web_port}/"))
        return clients[-1]

    yield open_one
    for client in clients:
        await client.close()


async def join(browser, name):
    return await browser().join(name, passphrase=PASSPHRASE)


async def lock(venue, client):
    count = len(venue.lobby.services.guests)
    await client.socket.close()
    await until(lambda: venue.wait(AWAY_SECONDS + 1) or len(venue.lobby.services.guests) < count)


async def come_back(client):
    await client.socket.send_json({"question": client.question, "button": "enter"})
    await until(lambda: client.socket.closed)


async def two_at_a_table(venue, browser):
    await venue.start(web=Web(0))
    ann, ben = await join(browser, "Ann"), await join(browser, "Ben")
    await ann.press(ann.go)
    await ben.sees("Join Ann")
    await ben.press(ben.go)
    return ann, ben


async def test_two_browsers_play_from_the_lobby_to_a_rematch(venue, browser):
    ann, ben = await two_at_a_table(venue, browser)
    assert not ben.go
    await ann.press("Seats", "2")
    await ann.press("Quick race", "on")
    await play_until(
        [ann, ben], lambda: "Final results" in ann.text and "Final results" in ben.text
    )
    assert venue.table.brisk == {0, 1}
    assert not venue.lobby.services.archive.unseen_by(venue.room.guests[0])
    await ann.press("rematch")
    await until(lambda: ben.go)
    assert "Final results" in ben.text
    await ben.press(ben.go)
    assert "Waiting for the start" in ben.text
    await ben.press("Leave the table")
    await ben.press("More")
    assert "Finished games" in ben.text and "Puzzles" not in ben.text, "Those need a terminal."
    await ben.press("Records")
    await ben.sees("Rating")


async def test_a_browser_and_ssh_share_a_table_and_chat_stays_text(venue, browser):
    await venue.start(web=Web(0))
    ann, ben = await venue.guest("ann"), await join(browser, "Ben")
    room = venue.lobby.open_table(ann.guest)
    await ben.sees("Join Ann")
    await ben.press(ben.go)
    room.start(ann.guest)
    await until(lambda: ben.go)
    await ben.press(ben.go)
    room.chat.say(ann.guest, "<script>x</script>")
    await ben.sees("Ann: <script>x</script>")
    for name in ("menu", "Chat"):
        await ben.press(name)
    await ben.press("Say", "[b]hello")
    await ann.sees("[b]hello")
    assert not any("<script>" in page or room.groups[0].code in page for page in ben.received)


async def test_an_alert_has_a_button_for_its_remedy(venue, browser):
    keep_table(venue.folder, dealt(("Ann", "Ben")))
    await venue.start(web=Web(0))
    ann = await join(browser, "Ann")
    await ann.press("Rejoin or join with a code", CODES[0])
    await ann.sees("Ben holds up play.")
    await ann.press("standin Ben")
    assert list(venue.table.stand_ins) == [1]


async def test_every_action_at_the_seating_has_its_row(venue, browser):
    await venue.start(web=Web(0))
    ann = await join(browser, "Ann")
    await ann.press(ann.go)
    actions = every(SeatingActions(venue.room, venue.room.guests[0])())
    simple = [a.label for a in actions if (a.do or a.choices) and not a.refusal and a.verb != "add"]
    assert set(simple) <= {name.rpartition("/")[2] for name in ann.buttons} and simple[5:]


async def test_a_locked_phone_and_a_restart_both_lead_straight_back_to_the_seat(venue, browser):
    await venue.start(web=Web(0))
    ann = await join(browser, "Ann")
    for _ in range(2):
        await ann.press(ann.go)
    await until(lambda: "Bid" in ann.text or "Pass" in ann.text)
    hand = ann.text
    await lock(venue, ann)
    assert (await ann.connect()).text == hand
    await venue.restart(web=Web(venue.web_port))
    assert (await ann.connect()).text == hand


async def test_the_passphrase_is_needed_and_a_new_one_voids_old_cookies(venue, browser, caplog):
    await venue.start(web=Web(0))
    ann, eve = await join(browser, "Ann"), browser()
    for _ in range(2):
        assert (await eve.post(name="Eve", passphrase="wrong"))[0] == 403
    assert venue.shared.guesses.wait("127.0.0.1"), "ssh counts them too"
    assert caplog.text.count("Wrong passphrase from 127.0.0.1") == 2
    venue.orders.new_passphrase()
    await venue.restart(web=Web(venue.web_port))
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await ann.connect()


async def test_the_limit_on_guests_and_the_hosts_removal_hold_for_browsers(venue, browser):
    await venue.start(web=Web(0), passphrase=False, guests=1)
    ann = await browser().join("Ann")
    assert "The server is full" in (await browser().post(name="Ben"))[1]
    venue.orders.remove("Ann")
    await ann.sees("The host has removed you")
    await come_back(ann)
    assert "The host has removed you" in (await ann.post(name="Ann"))[1]
    assert not venue.lobby.services.guests


async def test_a_menu_about_a_guest_closes_when_they_have_gone(venue, browser):
    ann, ben = await two_at_a_table(venue, browser)
    await ann.sees("Ben")
    for button in ("guests", "Ben"):
        await ann.press(button)
    assert "Remove Ben" in ann.text
    await ben.press(next(name for name in ben.buttons if name.startswith("leave")))
    await ann.sees("Guests")


async def test_a_seat_taken_from_another_connection_is_not_taken_back_unasked(venue, browser):
    await venue.start(web=Web(0))
    first, second = await join(browser, "Ann"), await join(browser, "Ann")
    await first.press(first.go)
    await second.press("Rejoin or join with a code", venue.room.groups[0].code)
    await first.sees("another connection")
    await come_back(first)
    assert "The lobby" in (await first.connect()).text and "Table 1" in second.text


async def test_behind_a_proxy_its_origin_and_its_word_on_addresses_are_taken(venue, browser):
    await venue.start(web=Web(0, read_public_url("HTTPS://games.invalid/ride")))
    assert "    https://games.invalid/ride/\n" in venue.orders.invitation()
    client = browser()
    reply = await client.session.get(client.address, headers={"Host": "games.invalid"})
    cookie = reply.headers["Set-Cookie"]
    assert "Path=/ride/" in cookie and "Secure" in cookie
    headers = {"Origin": "https://games.invalid", "Cookie": cookie.partition(";")[0]}
    headers["X-Forwarded-For"] = "10.9.9.9, 192.0.2.7"
    form = {"name": "Ann", "passphrase": PASSPHRASE}
    await client.session.post(client.address, data=form, headers=headers, allow_redirects=False)
    assert [guest.address for guest in venue.lobby.services.guests] == ["192.0.2.7"]


@pytest.mark.parametrize("typed", ["games.invalid", "ftp://x", "https://x/?a", "http://x:99999"])
def test_a_public_url_must_be_given_in_full(typed):
    with pytest.raises(WildRideError, match="in full"):
        read_public_url(typed)


async def test_a_locked_phone_wakes_at_its_table_and_not_at_one_that_it_left(venue, browser):
    await venue.start(web=Web(0))
    ann = await join(browser, "Ann")
    for name in ("Open a table", "Start now, with 3 bots", "menu", "Leave the table"):
        await ann.press(name)
    await ann.press("Open a table")
    await lock(venue, ann)
    assert "Table 2" in (await ann.connect()).text


async def test_a_locked_phone_keeps_its_steering_whether_or_not_it_wakes_in_time(venue, browser):
    await venue.start(web=Web(0))
    ann, ben, cy = [await join(browser, name) for name in ("Ann", "Ben", "Cy")]
    for client in (ann, ben, cy):
        await until(lambda client=client: client is ann or "Join Ann" in client.text)
        await client.press(client.go)
    await cy.press("Steering", "ask")
    for client in (ben, cy):
        await lock(venue, client)
    await cy.connect()
    await ann.press(ann.go)
    assert venue.table.brisk == {0, 1}


async def test_a_tab_that_was_sent_away_needs_a_new_passphrase_to_come_back(venue, browser):
    await venue.start(web=Web(0))
    ann = await join(browser, "Ann")
    venue.orders.remove("Ann")
    await ann.sees("The host has removed you")
    passphrase = venue.orders.new_passphrase()
    venue.orders.reload()
    await come_back(ann)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await ann.connect()
    assert "The lobby" in (await ann.join("Ann", passphrase=passphrase)).text
