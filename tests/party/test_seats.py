"""Who gets a seat, moving it, and reopening the party."""

import json
import os
import shutil
from time import time

import aiohttp
import pytest

from tests.files.kit import SAMPLES, write
from tests.ui.keyboard import play_until as fast_forward
from tests.web.kit import play_until, until
from wildride_tui.files.saves.store import read_save
from wildride_tui.network.codes import COOKIE_DAYS
from wildride_tui.party.actions import HostActions
from wildride_tui.party.hosting import Hosting
from wildride_tui.party.keeping import PartyFile, kept_party
from wildride_tui.party.party import MOST_PEOPLE
from wildride_tui.records.game_record import Mark, record_of
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.saving import SavedTable


def do(party, name, label):
    [person] = [each for each in HostActions(party, bool)() if each.label == name]
    next(each for each in person.parts() if each.label.startswith(label)).do()


async def test_a_lone_player_gets_a_bot_and_bots_make_way_for_people(host):
    party = host.open()
    with pytest.raises(WildRideError, match="Nobody has joined"):
        party.start()
    await host.join("A")
    assert party.line_up == ("A", "bot:rookie")
    party.bots = ["pro", "champion"]
    await host.join(*"BCDE")
    assert party.line_up == (*"ABCDE", "bot:pro")
    _, seventh = await host.join("F", "G")
    assert host.start().names == tuple("ABCDEF")
    await seventh.sees("You are watching")


async def test_a_full_party_says_so(host):
    party = host.open(",".join("A" * MOST_PEOPLE))
    status, page = await host.stranger().post(party.link, name="Eve")
    assert status == 403 and "party is full" in page


async def test_a_watcher_cannot_take_a_bots_seat_by_its_name(host):
    party = host.open("Ann,bot:rookie")
    bots_name = host.start().names[1]
    [eve] = await host.join(bots_name)
    assert party.seat_of(party.people[-1]) is None and "You are watching" in eve.text


async def test_the_start_closes_a_phones_menus_and_nobody_can_leave_a_seat(host):
    party = host.open("Ben")
    [ann] = await host.join("Ann")
    await ann.press("Leave the party")
    host.start()
    await until(lambda: ann.go)
    party.remove(party.people[1])
    assert len(party.people) == 2


async def test_a_second_game_has_a_new_deal_and_a_save_of_its_own(host, home):
    party = host.open("Ann,Ben", save_path=home / "first.json")
    first = host.start()
    party.gather_again()
    second = host.start()
    assert second.seed != first.seed and second.slot.path != first.slot.path


async def test_a_guest_may_rename_choose_their_steering_and_leave(host):
    party = host.open()
    ann, ben, cy = await host.join("Ann", "Ben", "Cy")
    await ann.press("Name", "Ben")
    await ben.press("Steering", "ask")
    await cy.press("Leave the party")
    await cy.socket.send_json({"question": cy.question, "button": cy.buttons[0]})
    await until(lambda: cy.socket.closed)
    table = host.start()
    assert table.names == ("Ben 2", "Ben") and table.brisk == {0} and len(party.people) == 2


async def test_a_seat_moves_to_another_phone_and_the_old_one_is_shut_out(host):
    party = host.open()
    ann, _ = await host.join("Ann", "Ben")
    host.start()
    await until(lambda: ann.go)
    hand = ann.text
    [spare] = await host.join("Ann")
    do(party, "Ann", "To the phone of Ann 2")
    await until(lambda: spare.go and ann.socket.closed)
    assert spare.text == hand
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await ann.connect()


async def test_a_menu_left_open_cannot_give_one_phone_a_second_seat(host):
    party = host.open("Ann,Ben")
    host.start()
    await host.join("Sam")
    ann, ben, sam = party.people
    for person in (ann, ben):
        party.move_seat_to_phone(person, sam)
    assert (ann.phone, ben.phone) == (sam.phone, None)


async def test_a_seat_at_the_keyboard_is_off_the_phone_until_it_is_moved_back(host):
    party = host.open()
    ann, _ = await host.join("Ann", "Ben")
    host.start()
    do(party, "Ann", "To the keyboard")
    await ann.sees("Your seat is at the keyboard")
    assert party.keyboard_seats == [0] and not ann.go and 'class="card' not in ann.html
    do(party, "Ann", "Back to their phone")
    await until(lambda: ann.go)


async def test_a_bot_plays_until_the_phone_takes_over_and_the_game_is_not_rated(host):
    party = host.open(rules={"quick": True})
    ann, ben = await host.join("Ann", "Ben")
    table = host.start()
    do(party, "Ann", "To a bot")
    await play_until([ben], lambda: len(table.race.game.played) > 3)
    await ann.press("back")
    assert not table.stand_ins
    await play_until([ann, ben], lambda: table.finished)
    assert record_of(read_save(table.slot.path), table.results, 0).mark is Mark.STAND_IN


async def test_a_phone_with_a_stand_in_can_leave_the_results_and_need_not(host):
    party = host.open(rules={"quick": True}, later_boards=("aloha-sands",))
    ann, ben = await host.join("Ann", "Ben")
    table = host.start()
    fast_forward(table, lambda _: table.results)
    do(party, "Ann", "To a bot")
    await until(lambda: ben.go == "next")
    await ben.press("next")
    assert host.hosting.phones.have_left(table.races[0])
    await ann.press("next")
    assert ann.go == "back"


async def test_a_phone_gathers_no_more_cookies_from_party_to_party(host):
    host.open()
    [ann] = await host.join("Ann")
    count = len(ann.session.cookie_jar)
    host.open()
    ann.address, ann.origin = host.hosting.address, host.stranger().origin
    assert (await ann.post(name="Ann", code="wrong"))[0] == 403
    await ann.socket.close()
    await ann.join("Ann", host.hosting.party.link)
    assert len(ann.session.cookie_jar) == count


async def test_a_party_reopens_with_its_link_and_seats_and_its_save_holds_none_of_them(host, home):
    party = host.open("Cy")
    ann, _ = await host.join("Ann", "Ben")
    path, link = host.start().slot.path, host.hosting.link
    await until(lambda: ann.go)
    press, hand = {"question": ann.question, "button": ann.go}, ann.text
    do(party, "Ben", "To a bot")
    await host.stop()

    [kept] = (home / "parties").iterdir()
    cookies = [cookie.value for cookie in ann.session.cookie_jar if len(cookie.value) > 20]
    secrets = [party.link, party.code, party.people[1].phone, *cookies]
    assert not any(secret in path.read_text() for secret in secrets)
    assert cookies[0] not in kept.read_text() and kept.stat().st_mode & 0o077 == 0
    assert not kept_party(SavedTable.open(shutil.copy(path, home / "sent.json")))

    table = SavedTable.open(path)
    again = host.serve(Hosting.again(kept_party(table), table))
    await ann.connect()
    assert host.hosting.link == link and again.keyboard_seats == [0] and 2 in table.stand_ins
    now = table.race.now
    await ann.send(press)
    assert ann.text == hand and table.race.now == now


async def test_a_damaged_party_file_leaves_a_game_for_the_keyboard_and_says_so(host, home):
    host.open()
    await host.join("Ann", "Ben")
    table = SavedTable.open(host.start().slot.path)
    next((home / "parties").iterdir()).write_text("{")
    assert kept_party(table) is None and "at the keyboard" in table.warning


@pytest.mark.parametrize("change", [{"seed": 2}, {"people": [{"name": "Ann"}]}])
async def test_the_file_of_another_game_at_that_path_opens_no_party(host, home, change):
    host.open("Ann,Ben")
    table, [kept] = SavedTable.open(host.start().slot.path), (home / "parties").iterdir()
    assert kept_party(table)
    kept.write_text(json.dumps(json.loads(kept.read_text()) | change))
    assert kept_party(table) is None


async def test_a_party_whose_port_is_taken_says_that_its_link_has_changed(host):
    host.open("Ann,Ben")
    table = SavedTable.open(host.start().slot.path)
    host.serve(Hosting.again(kept_party(table), table))
    await host.join("Sam")
    assert "link has changed" in table.warning


async def test_a_partys_file_is_cleared_once_its_cookies_have_run_out(host, home):
    old, recent = (write(home / "parties" / f"{name}.json", "{}") for name in ("old", "recent"))
    for path, days in ((old, COOKIE_DAYS + 1), (recent, COOKIE_DAYS - 1)):
        os.utime(path, (0, time() - days * 24 * 3600))
    host.open("Ann,Ben")
    host.start()
    assert recent.exists() and not old.exists()


def test_the_frozen_sample_still_opens_whole():
    text = (SAMPLES / "party-1.json").read_text()
    assert PartyFile.model_validate_json(text).model_dump(mode="json") == json.loads(text)
