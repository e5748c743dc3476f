"""Logging in, by a key or the passphrase.

A stranger's key is asked for its signature, and then turned down, so that ssh goes on to the
passphrase. If that is right, the key is known from then on. A key that never signed is nobody's.
"""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from time import time
from typing import NamedTuple

import asyncssh
from asyncssh.public_key import (
    SSHOpenSSHCertificate,
    decode_ssh_certificate,
    decode_ssh_public_key,
)

from wildride_tui.network.rates import Guesses
from wildride_tui.server.log import log
from wildride_tui.server.ssh.authorized_keys import KeyLine
from wildride_tui.server.ssh.entry import Entry

MOST_KEYS = 20
"""That one connection may offer."""


def _any_name(name: str) -> str:
    return name or " "  # asyncssh would skip `begin_auth` for an empty one.


# asyncssh refuses a login name with anything newer than Unicode 3.2 in it, or of mixed direction.
# Here the name is only a suggestion, and is checked like any other.
vars(asyncssh.connection).update(saslprep=_any_name)
vars(asyncssh.auth).update(saslprep=str)  # Likewise, such a passphrase is merely wrong.


class Offer(NamedTuple):
    key: asyncssh.SSHKey
    authority: asyncssh.SSHKey | None = None
    """Who signed it, if it came in a certificate."""
    principals: Sequence[str] = ()


class Login:
    def __init__(
        self, ssh: asyncssh.SSHServerConnection, address: str, entry: Entry, guesses: Guesses
    ) -> None:
        self.key: str | None = None
        """The fingerprint of a key that the guest has proved to be theirs."""
        self._ssh, self._address, self._entry = ssh, address, entry
        self._guesses = guesses
        self._offered: set[bytes] = set()
        self._refusals: dict[str, str] = {}
        # asyncssh's own hook is not told whether a key has signed, so this replaces its caller.
        self._verify = ssh.validate_public_key
        vars(ssh).update(validate_public_key=self._try_key)

    async def try_passphrase(self, guess: str) -> bool:
        """The wait comes first, so neither hanging up nor guessing in parallel avoids it."""
        while wait := self._guesses.wait(self._address):
            await asyncio.sleep(wait)
        if not self._entry.accepts_passphrase(guess, self._address):
            self._guesses.note_wrong(self._address)
            return False
        if self.key:
            self._entry.remember(self.key)
        return True

    def log_refusals(self) -> None:
        """For a guest who never got in. One who did may well have tried other keys first."""
        for fingerprint, why in self._refusals.items():
            log.warning("Refused the key %s from %s: %s", fingerprint, self._address, why)

    async def _try_key(self, user: str, key_data: bytes, message: bytes, signature: bytes) -> bool:
        """Without a message, the client only asks whether it is worth signing one."""
        self._offered.add(key_data)
        if len(self._offered) > MOST_KEYS:
            raise asyncssh.PermissionDenied("Too many keys were offered. Name one with -i.")
        if not (offer := _read_offer(key_data)):
            return False

        async def holds(keys: asyncssh.SSHAuthorizedKeys) -> bool:
            self._ssh.set_authorized_keys(keys)
            return await self._verify(user, key_data, message, signature)

        fingerprint, listed = offer.key.get_fingerprint(), self._entry.keys
        signer, certified = offer.authority or offer.key, offer.authority is not None
        lines = listed.lines_for(signer, authority=certified) if listed else []
        why = "it is not listed" if listed else "the passphrase was not given"
        for line in lines:
            objection = line.objection(self._address, time())
            if certified and not offer.principals:  # asyncssh would take it for anybody's.
                objection = objection or "its certificate names no principal"
            if not objection and await holds(line.for_asyncssh()):
                self.key = fingerprint if message else self.key
                return True
            why = f"line {line.number}: {objection or 'its certificate or signature will not do'}"
        self._refusals[fingerprint] = why
        # What the list says of a key is final.
        if lines or certified or not self._entry.passphrase:
            return False
        known = self._entry.remembers(fingerprint)
        if (self.key and not known) or not await holds(KeyLine(0, offer.key).for_asyncssh()):
            return False
        self.key = fingerprint if message else self.key
        return known or not message


def _read_offer(key_data: bytes) -> Offer | None:
    with suppress(ValueError):
        return Offer(decode_ssh_public_key(key_data))
    with suppress(ValueError):
        certificate = decode_ssh_certificate(key_data)
        if isinstance(certificate, SSHOpenSSHCertificate):
            return Offer(certificate.key, certificate.signing_key, certificate.principals)
    return None
