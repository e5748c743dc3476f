"""Joining, and what is refused."""

import asyncio
import re

import aiohttp
import pytest

from tests.web.kit import until
from wildride_tui.network import addresses
from wildride_tui.network.rates import Allowance
from wildride_tui.web import listener, site, tab


async def test_the_link_or_the_code_lets_a_phone_in_and_nothing_else_does(host):
    party, stranger = host.open(), host.stranger()
    assert (await stranger.post(name="Eve"))[0] == 403
    assert (await stranger.post("x" * 16, name="Eve"))[0] == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await stranger.connect()
    page = await (await stranger.session.get(stranger.address)).text()
    assert party.link not in page and party.code not in page
    await host.join("Ann")
    assert [person.name for person in party.people] == ["Ann"]


async def test_wrong_codes_are_slowed_but_never_keep_out_the_link_or_a_seated_phone(host):
    party = host.open()
    ann = await host.stranger().join("Ann", code=party.code.lower().replace("-", " "))
    guesser = host.stranger()
    for _ in range(2):
        assert "not the code" in (await guesser.post(name="Eve", code="AAA-AAA"))[1]
    assert "Too many wrong tries" in (await guesser.post(name="Eve", code=party.code))[1]
    await ann.connect()
    await host.join("Ben")
    assert len(party.people) == 2


async def test_joining_twice_is_one_person_and_a_name_wins_no_seat(host):
    party, ann = host.open(), host.stranger()
    await ann.session.get(ann.address + party.link)
    await asyncio.gather(*(ann.post(party.link, name="Ann") for _ in range(2)))
    await host.join("Ben")
    host.start()
    [other] = await host.join("ann")
    assert [person.name for person in party.people] == ["Ann", "Ben", "ann 2"]
    assert "You are watching" in other.text and 'class="card' not in other.html


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "empty"), ("x" * 25, "longer"), ("bot:pro", "cannot begin"), ("a\x1b[2J", "printed")],
)
async def test_a_name_that_will_not_do_is_refused_with_the_cause(host, name, cause):
    party = host.open()
    status, page = await host.stranger().post(party.link, name=name)
    assert status == 403 and cause in page and not party.people


async def test_a_name_stays_text_on_every_page(host):
    host.open()
    name = "<i>\"'{{7*7}}&lt;"
    phones = await host.join(name, "Ben")
    await phones[1].sees(name)
    host.start()
    await until(lambda: all(phone.go for phone in phones))
    await phones[1].press("money")
    refused = await host.stranger().post(name=name)
    assert not any("<i>" in page for page in [*phones[0].received, *phones[1].received, refused[1]])


async def test_the_cookie_is_long_hidden_from_scripts_and_needed(host):
    party, client = host.open(), host.stranger()
    reply = await client.session.get(client.address + party.link)
    assert re.search(r"=[0-9a-f]{64}; HttpOnly; .*SameSite=Lax", reply.headers["Set-Cookie"])
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    client.session.cookie_jar.clear()
    form = {"data": {"name": "Ann"}, "headers": client.origin}
    reply = await client.session.post(client.address + party.link, **form)
    assert "cookie" in await reply.text() and not party.people


async def test_each_visit_renews_the_cookies(host):
    host.open()
    [ann] = await host.join("Zoë 100%")
    held = {cookie.key: cookie.value for cookie in ann.session.cookie_jar}
    renewed = (await ann.session.get(ann.address)).cookies.values()
    assert {cookie.key: cookie.value for cookie in renewed if cookie["max-age"]} == held


async def test_with_no_proxy_a_guesser_is_not_believed_about_their_address(host):
    host.open()
    eve = host.stranger()
    for number in range(3):
        eve.origin["X-Forwarded-For"] = f"192.0.2.{number}"
        _, page = await eve.post(name="Eve", code="AAA-AAA")
    assert "Too many wrong tries" in page


@pytest.mark.parametrize("origin", [{}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}])
async def test_a_form_or_a_socket_from_another_site_is_refused(host, origin):
    party = host.open()
    [ann], eve = await host.join("Ann"), host.stranger()
    ann.origin = eve.origin = origin
    assert await eve.post(party.link, name="Eve") == (403, "That request came from another site.")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await ann.connect()


@pytest.mark.parametrize("name", ["games.invalid", "[", "127.0.0.1:x", ""])
async def test_a_name_that_is_not_this_machines_is_refused(host, name):
    host.open()
    client = host.stranger()
    assert (await client.session.get(client.address, headers={"Host": name})).status in (400, 421)


async def test_malformed_and_oversized_requests_are_refused_and_the_party_goes_on(host):
    party = host.open()
    [ann], eve = await host.join("Ann"), host.stranger()
    assert (await eve.post(party.link, name="x" * 5000))[0] == 413
    for kind in ("multipart/form-data", "application/x-www-form-urlencoded; charset=nope"):
        headers = eve.origin | {"Content-Type": kind}
        assert (await eve.session.post(eve.address, data=b"a=b", headers=headers)).status == 400
    for message in ([], None, {"question": 1, "button": []}, {"button": "go", "seat": 1}):
        await ann.send(message)
        assert "not understood" in ann.text
    await ann.socket.send_str("x" * 5000)
    await until(lambda: ann.socket.closed)
    assert ann.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    await ann.connect()
    assert [person.name for person in party.people] == ["Ann"]


async def test_floods_are_refused_and_a_strangers_costs_a_guest_nothing(host, monkeypatch):
    monkeypatch.setattr(site, "Allowance", lambda _: Allowance(3, 1000))
    host.open()
    [ann], eve = await host.join("Ann"), host.stranger()
    statuses = [(await eve.session.get(eve.address)).status for _ in range(3)]
    assert statuses[-1] == 429 and (await ann.session.get(ann.address)).status == 200
    [guest] = host.hosting.phones._guests.values()
    guest.phone.allowance = Allowance(0.9, 0.1)
    await ann.press("Name", "Annie")
    assert "too much at once" in ann.text and host.hosting.party.people[0].name == "Ann"


async def test_silent_connections_are_limited_in_number_and_in_time(host, monkeypatch):
    monkeypatch.setattr(listener, "REQUEST_SECONDS", 0.3)
    monkeypatch.setattr(listener, "MOST_FROM_ONE", 3)
    host.open()
    [ann] = await host.join("Ann")
    links = [await asyncio.open_connection("127.0.0.1", host.hosting.port) for _ in range(4)]
    assert b"too many connections" in await links[-1][0].read()
    assert [await reader.read() for reader, _ in links[:-1]] == [b""] * 3
    await ann.press("Name", "Annie")
    assert "Annie" in ann.text


async def test_the_oldest_of_too_many_tabs_is_closed(host):
    host.open()
    [ann] = await host.join("Ann")
    first = ann.socket
    for _ in range(tab.MOST_TABS):
        await ann.connect()
    await until(lambda: first.closed)
    assert first.close_code == tab.REPLACED and not ann.socket.closed


async def test_an_idle_phone_gets_only_pings(host, monkeypatch):
    monkeypatch.setattr(tab, "PING_SECONDS", 0.1)
    host.open()
    [ann] = await host.join("Ann")
    await until(lambda: len(ann.received) > 3)
    assert not any(ann.received[1:])


async def test_nothing_is_fetched_from_elsewhere(host):
    host.open()
    [ann] = await host.join("Ann")
    for path in ("", "phone.css", "phone.js"):
        text = await (await ann.session.get(ann.address + path)).text()
        assert len(text) > 300 and not re.search(r"https?://|@import|url\(", text)


async def test_a_press_is_paid_for_in_each_tab_that_it_redraws(host):
    host.open()
    [ann] = await host.join("Ann")
    await ann.connect()
    spent, [guest] = [], host.hosting.phones._guests.values()
    guest.phone.allowance.spend = lambda amount: spent.append(amount) or True
    await ann.press("how to play")
    assert spent == [2]


def test_the_address_of_the_room_comes_before_a_vpn_or_docker(monkeypatch):
    import ifaddr

    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tun0": "192.168.9.1",
        "en1": "169.254.1.1",
    }
    found |= {"eth0": "10.0.0.5", "wlan0": "192.168.1.7"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses.addresses_of("0.0.0.0") == [
        "192.168.1.7",
        "10.0.0.5",
        "192.168.9.1",
        "172.17.0.1",
    ]
    assert addresses.addresses_of("10.0.0.5") == ["10.0.0.5"]
    adapters[-1].ips += [ifaddr.IP((ip, 0, 0), 64, "wlan0") for ip in ("fe80::7", "2001:db8::7")]
    assert addresses.addresses_of("::") == ["2001:db8::7"], "That socket takes no IPv4."
