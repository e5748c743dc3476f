"""Who may come in, and the secrets that the server keeps between runs."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import asyncssh

from wildride_tui.files.atomic import write_private
from wildride_tui.files.reading.faults import cause_of, shown
from wildride_tui.rules.errors import WildRideError


class Entry(NamedTuple):
    """With neither keys nor a passphrase, anyone may."""

    keys: asyncssh.SSHAuthorizedKeys | None = None
    passphrase: str | None = None

    @property
    def open_to_anyone(self) -> bool:
        return self.keys is None and self.passphrase is None

    def is_passphrase(self, guess: str) -> bool:
        return self.passphrase is not None and same_secret(guess, self.passphrase)


def same_secret(typed: str, secret: str) -> bool:
    """Secrets are read out to friends, so case, spaces and hyphens do not count."""
    first, second = ("".join(s.replace("-", "").lower().split()) for s in (typed, secret))
    return secrets.compare_digest(first.encode(errors="replace"), second.encode())


def new_rejoin_code() -> str:
    """39 bits, with no two characters that look alike."""
    letters = "".join(secrets.choice("ABCDEFGHJKMNPQRSTUVWXYZ2345679") for _ in range(8))
    return f"{letters[:4]}-{letters[4:]}"


def read_authorized_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    try:
        # asyncssh objects to text with no key in it, unless there is no text at all.
        return asyncssh.import_authorized_keys(path.read_text(errors="replace") + "\n")
    except OSError as error:
        raise WildRideError(f"Cannot read {shown(str(path))}: {cause_of(error)}.") from None
    except ValueError:
        raise WildRideError(
            f"{shown(str(path))} is not a list of public keys. "
            "Give it one a line, as in a guest's ~/.ssh/id_ed25519.pub."
        ) from None


def kept_passphrase(folder: Path, *, renew: bool = False) -> str:
    """It outlives a restart, so that guests can come straight back."""
    path = folder / "passphrase"
    if renew:
        path.unlink(missing_ok=True)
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
