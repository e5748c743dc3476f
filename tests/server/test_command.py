"""`wildride serve`. Other addresses are only talked of: nothing here listens beyond loopback."""

import socket
import stat

import pytest
from typer.testing import CliRunner

from tests.server.kit import HOST, listed, new_key
from wildride_tui.cli.commands import app
from wildride_tui.network.addresses import addresses_of
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.host import running as host
from wildride_tui.server.host.lock import sole_use_of
from wildride_tui.server.host.running import invitation
from wildride_tui.server.ssh import listener as server
from wildride_tui.server.ssh.entry import Entry, kept_host_key, kept_passphrase


@pytest.fixture(autouse=True)
def contained(monkeypatch):
    # A server that starts by mistake would never end.
    monkeypatch.setattr(host, "invitation", lambda *_: pytest.fail("the server started"))


def refusal(*options):
    with pytest.raises(WildRideError) as caught:
        CliRunner().invoke(app, ["serve", *options], catch_exceptions=False)
    return str(caught.value)


@pytest.mark.parametrize(
    ("options", "address"), [([], "127.0.0.1"), (["--host", "0.0.0.0"], "0.0.0.0")]
)
def test_it_listens_on_loopback_unless_told_otherwise(monkeypatch, options, address):
    async def listen(host, port, **_):
        raise WildRideError(f"{host} {port}")

    monkeypatch.setattr(server.asyncssh, "listen", listen)
    assert refusal(*options) == f"{address} 2222"


@pytest.mark.parametrize(("options", "is_open"), [([], False), (["--anyone"], True)])
def test_letting_anyone_in_takes_a_flag(monkeypatch, options, is_open):
    async def serve(options, entry, say):
        raise WildRideError(str(entry.open_to_anyone))

    monkeypatch.setattr(host, "_serve_until_stopped", serve)
    assert refusal(*options) == str(is_open)


def test_the_invitation_gives_the_command_and_says_how_to_open_up(home):
    entry = Entry(home, by_passphrase=True)
    private = invitation(HOST, 2222, entry, "SHA256:abc")
    for part in ("ssh -p 2222 127.0.0.1\n", entry.passphrase, "SHA256:abc", "--host 0.0.0.0"):
        assert part in private
    public = invitation("0.0.0.0", 2200, Entry(home), "SHA256:abc")
    assert f"ssh -p 2200 {addresses_of('0.0.0.0')[0]}\n" in public
    assert "ANYONE" in public and "--host" not in public


def test_a_web_page_is_refused_with_keys_alone_and_a_public_url_needs_one(tmp_path):
    assert "add --passphrase" in refusal("--web", "0", "--authorized-keys", str(tmp_path / "keys"))
    assert "add --web" in refusal("--public-url", "https://games.invalid")


def test_the_host_key_and_passphrase_are_made_once_and_kept_private(home):
    key, passphrase = kept_host_key(home), kept_passphrase(home)
    assert (kept_host_key(home), kept_passphrase(home)) == (key, passphrase)
    assert kept_passphrase(home, renew=True) != passphrase
    assert [stat.S_IMODE(path.stat().st_mode) for path in home.iterdir()] == [0o600, 0o600]


@pytest.mark.parametrize("name", ["host_key", "passphrase"])
def test_an_emptied_secret_stops_the_server(home, name):
    (home / "server").mkdir(parents=True)
    (home / "server" / name).touch()
    assert "has been damaged" in refusal("--port", "0")


@pytest.mark.parametrize("text", ["", "# nobody\n", "not a key\n"])
def test_a_list_without_keys_stops_the_server(tmp_path, text):
    (tmp_path / "keys").write_text(text)
    assert "not a list of public keys" in refusal("--authorized-keys", str(tmp_path / "keys"))


def test_mistakes_are_named(tmp_path, home):
    assert "no such file" in refusal("--authorized-keys", str(tmp_path / "missing"))
    assert "Choose one of" in refusal("--anyone", "--authorized-keys", "keys")
    assert "tables=20" in refusal("--limit", "tables=many")
    assert "tables" in refusal("--limit", "tabels=3")
    assert "Cannot use" in refusal("--log", str(tmp_path / "nowhere" / "log"))
    assert "--host is empty" in refusal("--host", "")
    with socket.create_server((HOST, 0)) as taken:
        assert "already in use" in refusal("--port", str(taken.getsockname()[1]))
    with sole_use_of(home / "server"):
        assert "Another server" in refusal("--port", "0")


def test_keys_a_passphrase_and_limits_can_be_given_together(monkeypatch, tmp_path):
    async def serve(options, entry, say):
        limits = options.limits
        raise WildRideError(f"{bool(entry.keys and entry.passphrase)} {limits.tables_each}")

    monkeypatch.setattr(host, "_serve_until_stopped", serve)
    (tmp_path / "keys").write_text(listed(new_key()))
    keys = ("--authorized-keys", str(tmp_path / "keys"))
    assert refusal(*keys) == "False 5"
    assert refusal(*keys, "--passphrase", "--limit", "Tables_Each=2") == "True 2"
