"""Who gets in, and as whom."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

import asyncssh
import pytest

from tests.server.kit import (
    OPENSSH,
    PASSPHRASE,
    connect,
    dealt,
    keep_table,
    listed,
    new_key,
    openssh,
    until,
)
from wildride_tui.server.ssh import login
from wildride_tui.server.ssh.authorized_keys import read_key_list
from wildride_tui.server.ssh.entry import Entry

KEY = new_key()
NEW_YEAR = datetime(2030, 1, 1, tzinfo=UTC).timestamp()


async def gets_in(venue, *keys, name="ann", password=None):
    try:
        async with connect(venue.port, name, client_keys=list(keys) or None, password=password):
            return True
    except asyncssh.PermissionDenied:
        return False


def read(tmp_path, text):
    (tmp_path / "keys").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_key_list(tmp_path / "keys", NEW_YEAR)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ('expiry-time="20200101"', "expired"),
        ('EXPIRY-TIME="20400101",expiry-time="202912312359Z"', "expired"),
        ('expiry-time="soon"', "YYYYMMDD"),
        ('expiry-time="20401301"', "YYYYMMDD"),
        ("restrict", "forbids a terminal"),
        ("no-pty", "forbids a terminal"),
        ("pty,restrict", "forbids a terminal"),
        ('command="echo \\"a, b\\""', "forces a command"),
        ("verify-required", "cannot check"),
        ('from="*.example.org"', "addresses and networks"),
        ('from="10.0.0.1/8"', "addresses and networks"),
        ('from=""', "addresses and networks"),
        ('from="10.0.0.1",from="10.0.0.2"', "repeated"),
        ('principals="ann"', "needs cert-authority"),
        ('cert-authority,principals="*"', "plain names"),
        ("no-such-thing", "unknown"),
        ("expiry-time=20200101", "mistyped"),
    ],
)
def test_a_line_that_cannot_mean_what_sshd_says_is_refused_by_number(tmp_path, options, cause):
    keys = read(tmp_path, f"# Friends\n\n{listed(KEY, options)}")
    [complaint] = keys.complaints
    assert "line 3, is refused" in complaint and cause in complaint
    assert all(line.objection("10.0.0.1", NEW_YEAR) for line in keys.lines)


@pytest.mark.parametrize(
    "text",
    [
        listed(KEY, "restrict,pty"),
        listed(KEY, 'No-X11-Forwarding,permitopen="a:1",environment="A=b c",no-touch-required'),
        listed(KEY, 'from="10.0.0.0/8,!10.9.*,fe80::*",expiry-time="20300101000001Z"'),
        "\ufeff" + listed(KEY).strip() + " Zoë's laptop\r\n",
        listed(KEY).encode("utf-16"),
        KEY.export_public_key("rfc4716").replace(b"\n", b'\r\nComment: "eddsa-key"\r\n', 1),
    ],
    ids=["pty", "moot options", "from and expiry", "BOM and CRLF", "UTF-16", "PuTTY"],
)
def test_a_key_is_read_however_it_was_saved(tmp_path, text):
    keys = read(tmp_path, text)
    [line] = keys.lines_for(KEY, authority=False)
    assert not keys.complaints and not line.objection("10.0.0.1", NEW_YEAR)


def test_lines_are_counted_past_a_key_that_takes_several(tmp_path):
    block = KEY.export_public_key("rfc4716").decode()
    text = block + listed(KEY)[:50] + "\n" + KEY.export_private_key().decode()
    cut, private = read(tmp_path, text).complaints
    assert f"line {len(block.splitlines()) + 1}," in cut and "cut" in cut and "private" in private


async def test_a_key_stops_working_when_it_expires_and_each_refusal_is_logged(
    venue, caplog, monkeypatch
):
    far, stranger = new_key(), new_key()
    monkeypatch.setattr(login, "time", lambda: NEW_YEAR - 10)
    keys = listed(KEY, 'expiry-time="20300101Z"') + listed(far, 'from="127.0.0.2"')
    await venue.start(keys, passphrase=False)
    assert await gets_in(venue, stranger, KEY)
    assert "Refused" not in caplog.text
    monkeypatch.setattr(login, "time", lambda: NEW_YEAR + 1)
    assert not await gets_in(venue, KEY, far, stranger, password=PASSPHRASE)
    await until(lambda: caplog.text.count("Refused the key SHA256:") == 3)
    for why in ("line 1: it has expired", "line 2: its from=", "it is not listed"):
        assert why in caplog.text


async def test_an_authority_admits_its_certificates_and_not_itself(venue):
    open_, narrow = new_key(), new_key()
    keys = listed(open_, "cert-authority") + listed(narrow, 'cert-authority,principals="racers"')
    await venue.start(keys, passphrase=False)

    def signed(by, *principals, **more):
        return KEY, by.generate_user_certificate(KEY, "id", principals=principals, **more)

    assert await gets_in(venue, signed(open_, "ann"))
    assert await gets_in(venue, signed(narrow, "racers"))
    assert not await gets_in(venue, signed(open_, "ben"))
    assert not await gets_in(venue, signed(open_), signed(narrow))
    assert not await gets_in(venue, signed(narrow, "ann"))
    assert not await gets_in(venue, signed(open_, "ann", valid_before="20200101"))
    assert not await gets_in(venue, signed(new_key(), "ann"), open_)


async def test_only_the_passphrase_lets_a_stranger_in(venue, caplog):
    await venue.start(listed(KEY))
    assert not await gets_in(venue, new_key(), password="tiki-boda-lumo🏎")
    assert await gets_in(venue, password=PASSPHRASE.upper().replace("-", " "))
    assert await gets_in(venue, KEY)
    assert "Wrong passphrase from 127.0.0.1" in caplog.text and "tiki" not in caplog.text


async def test_a_key_that_came_with_the_passphrase_does_alone_until_that_changes(venue):
    await venue.start()
    assert not await gets_in(venue, KEY)
    ann = await venue.guest(client_keys=[KEY])
    await ann.choose("Open a table")
    await ann.sees("taking seats")
    await venue.restart()
    ann = await venue.guest("other", client_keys=[new_key(), KEY], password=None)
    await ann.sees("Back to table 1 as Ann")
    venue.orders.new_passphrase()
    assert not await gets_in(venue, KEY)


async def test_a_key_that_was_only_offered_wins_no_seat_and_is_not_remembered(venue):
    keep_table(venue.folder, dealt(), keys=[KEY])
    await venue.start()
    [pair] = asyncssh.load_keypairs([KEY])
    pair.sign = asyncssh.load_keypairs([new_key()])[0].sign  # Ann's public half, and no more.
    guest = await venue.guest("ann", client_keys=[pair])
    assert guest.guest.key is None and "table 1" not in guest.text
    assert not await gets_in(venue, KEY)


async def test_the_list_has_the_last_word_on_a_key_that_was_remembered(venue):
    await venue.start(listed(new_key()))
    assert await gets_in(venue, KEY, password=PASSPHRASE) and await gets_in(venue, KEY)
    venue.keys_path.write_text(listed(KEY, 'expiry-time="20200101"'))
    assert "line 1, is refused" in venue.orders.reload()
    assert not await gets_in(venue, KEY)


def test_remembered_keys_of_format_1_are_still_known(tmp_path):
    sample = Path(__file__).parents[1] / "samples" / "remembered-1.json"
    (tmp_path / "remembered.json").write_bytes(sample.read_bytes())
    (tmp_path / "passphrase").write_text(PASSPHRASE)
    entry = Entry(tmp_path, by_passphrase=True)
    assert entry.remembers("SHA256:ann") and not entry.remembers("SHA256:ben")


@pytest.mark.skipif(not OPENSSH, reason="OpenSSH is not installed")
async def test_openssh_comes_back_by_its_key_whatever_its_login_name(venue, tmp_path):
    await venue.start()
    KEY.write_private_key(tmp_path / "id")
    (tmp_path / "id").chmod(0o600)
    for password in (PASSPHRASE, "forgotten"):
        options = ("-i", str(tmp_path / "id"), "echo")
        command, environ = openssh(venue.port, tmp_path, "zoë🏎", *options, password=password)
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
        ssh = await asyncio.create_subprocess_exec(*command, env=environ, **pipes)
        assert b"only plays Wild Ride" in (await asyncio.wait_for(ssh.communicate(), 20))[1]


@pytest.mark.parametrize(("login", "name"), [("zoë🏎", "Zoë🏎"), ("aא", "Aא"), ("\x1b[2J", "Guest")])
async def test_any_login_name_is_let_in(venue, login, name):
    await venue.start(passphrase=False)
    assert (await venue.guest(login, password=None)).guest.name == name
