"""Who may come in, and the secrets that the server keeps between runs."""

from __future__ import annotations

import hmac
import secrets
from collections.abc import Callable
from pathlib import Path
from time import time
from typing import Literal

import asyncssh

from wildride_tui.files.atomic import write_private
from wildride_tui.files.reading.model import Model
from wildride_tui.network.codes import same_secret
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.log import log
from wildride_tui.server.ssh.authorized_keys import KeyList, check_admits_somebody, read_key_list
from wildride_tui.server.storage import Storage

MOST_REMEMBERED = 2000


class RememberedKeys(Model):
    format: Literal[1] = 1
    keys: tuple[str, ...] = ()
    """Each a fingerprint hashed with the passphrase, so that a new passphrase voids them all."""


class Entry:
    """With neither a list of keys nor a passphrase, anyone may."""

    def __init__(
        self, folder: Path, keys_path: Path | None = None, *, by_passphrase: bool = False
    ) -> None:
        self.folder, self.keys_path = folder, keys_path
        self.keys: KeyList | None = None
        self.passphrase = kept_passphrase(folder) if by_passphrase else None
        self.storage = Storage()
        self._path = folder / "remembered.json"
        kept = self.storage.load(self._path, RememberedKeys) or RememberedKeys()
        self._remembered = list(kept.keys)
        if keys_path:
            self.keys = read_key_list(keys_path, time())
            check_admits_somebody(self.keys, keys_path, time())

    @property
    def open_to_anyone(self) -> bool:
        return self.keys is None and self.passphrase is None

    def reread(self) -> None:
        """A list that now admits nobody is obeyed: its last key may have been struck off."""
        if self.keys_path:
            self.keys = read_key_list(self.keys_path, time())
            self.log_complaints()
        if self.passphrase:
            self.passphrase = kept_passphrase(self.folder)

    def log_complaints(self) -> None:
        for complaint in self.keys.complaints if self.keys else ():
            log.warning("%s", complaint)

    def accepts_passphrase(self, guess: str, address: str) -> bool:
        if not (right := self.passphrase is not None and same_secret(guess, self.passphrase)):
            log.warning("Wrong passphrase from %s", address)
        return right

    def remembers(self, fingerprint: str) -> bool:
        return self.passphrase is not None and self._hashed(fingerprint) in self._remembered

    def remember(self, fingerprint: str) -> None:
        self._keep([*self._remembered, self._hashed(fingerprint)][-MOST_REMEMBERED:])

    def forget(self, fingerprint: str) -> None:
        if self.remembers(fingerprint):
            self._keep([key for key in self._remembered if key != self._hashed(fingerprint)])

    def _keep(self, keys: list[str]) -> None:
        self._remembered = keys
        self.storage.save(self._path, RememberedKeys(keys=tuple(keys)))

    def _hashed(self, fingerprint: str) -> str:
        assert self.passphrase
        return hmac.new(self.passphrase.encode(), fingerprint.encode(), "sha256").hexdigest()


def kept_passphrase(folder: Path, *, renew: bool = False) -> str:
    """It outlives a restart, so that guests can come straight back."""
    path = folder / "passphrase"
    if renew:
        write_private(path, _new_passphrase())
    passphrase = _kept(path, _new_passphrase).strip()
    if sum(map(str.isalnum, passphrase)) < 8 or not passphrase.isprintable():
        raise WildRideError(f"{path} has been damaged. Replace it with --new-passphrase.")
    return passphrase


def kept_host_key(folder: Path) -> asyncssh.SSHKey:
    path = folder / "host_key"
    try:
        return asyncssh.import_private_key(_kept(path, _new_host_key))
    except ValueError:
        raise WildRideError(
            f"The host key {path} has been damaged. Delete it to have a new one made; "
            "ssh will then warn earlier guests of the change."
        ) from None


def _kept(path: Path, make: Callable[[], str]) -> str:
    if not path.exists():
        write_private(path, make(), replace=False)
    path.chmod(0o600)
    return path.read_text(errors="replace")


def _new_host_key() -> str:
    return asyncssh.generate_private_key("ssh-ed25519").export_private_key().decode()


def _new_passphrase() -> str:
    """Four words of two syllables: 49 bits that can be said aloud."""

    def syllable() -> str:
        return secrets.choice("bdfghjklmnprstv") + secrets.choice("aeiou")

    return "-".join(syllable() + syllable() for _ in range(4)) + "\n"
