"""The host's list of keys. Each option means what sshd(8) says, or its line is refused."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from ipaddress import ip_network
from math import inf
from pathlib import Path
from typing import NamedTuple

import asyncssh
from asyncssh.misc import ip_address
from asyncssh.pattern import HostPatternList

from wildride_tui.files.reading.text import read_text
from wildride_tui.phrases import quote, shown
from wildride_tui.rules.errors import WildRideError

LARGEST_FILE = 1_000_000
_KEY_TYPE = re.compile(r"(ssh|ecdsa|sk)-\S+\s")
_OPTION = re.compile(r'([\w-]+)(?:="((?:\\"|[^"])*)")?(,|\s+)')
_EXPORTED = re.compile(r"^-+ ?BEGIN [^\n]*\n.*?^-+ ?END [^\n]*$", re.MULTILINE | re.DOTALL)
_NEVER_OFFERED = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
_MOOT_FLAGS = {"touch-required", *_NEVER_OFFERED, *(f"no-{name}" for name in _NEVER_OFFERED)}
_MOOT_VALUES = {"permitopen", "permitlisten", "tunnel", "environment"}
"""They narrow what no guest has anyway. sshd too ignores `environment`, unless told otherwise."""


class KeyLine(NamedTuple):
    number: int
    key: asyncssh.SSHKey
    authority: bool = False
    """Whether it admits the certificates that the key has signed, and not the key."""
    principals: str | None = None
    sources: str | None = None
    expires: float = inf
    touch_required: bool = True
    fault: str = ""
    """Why it admits nobody."""

    def objection(self, address: str, now: float) -> str:
        if self.fault:
            return self.fault
        if now > self.expires:
            return "it has expired"
        if self.sources is not None and not HostPatternList(self.sources).matches(
            address, address, ip_address(address)
        ):
            return "its from= leaves that address out"
        return ""

    def for_asyncssh(self) -> asyncssh.SSHAuthorizedKeys:
        """With only those options that asyncssh enforces as sshd does."""
        wanted = {
            "cert-authority": self.authority,
            "no-touch-required": not self.touch_required,
            f'principals="{self.principals}"': self.principals is not None,
        }
        options = [option for option, applies in wanted.items() if applies]
        key = " ".join(self.key.export_public_key().decode(errors="replace").split()[:2])
        return asyncssh.import_authorized_keys(f"{','.join(options)} {key}")


class KeyList(NamedTuple):
    lines: list[KeyLine]
    complaints: list[str]
    """A sentence for each line that admits nobody."""

    def usable(self, now: float) -> list[KeyLine]:
        return [line for line in self.lines if not line.fault and now <= line.expires]

    def lines_for(self, key: asyncssh.SSHKey, *, authority: bool) -> list[KeyLine]:
        return [
            line
            for line in self.lines
            if line.key.public_data == key.public_data and line.authority == authority
        ]


def read_key_list(path: Path, now: float) -> KeyList:
    keys = KeyList([], [])
    for number, text in _entries(read_text(path, LARGEST_FILE)):
        try:
            line = _parse(number, text)
        except ValueError as error:
            fault = str(error)
        else:
            keys.lines.append(line)
            fault = line.fault or ("it has expired" if now > line.expires else "")
        if fault:
            keys.complaints.append(f"{shown(str(path))}, line {number}, is refused: {fault}.")
    return keys


def check_admits_somebody(keys: KeyList, path: Path, now: float) -> None:
    if not keys.usable(now):
        advice = (
            f"{shown(str(path))} is not a list of public keys that would let anyone in. "
            "Give it one a line, as in a guest's ~/.ssh/id_ed25519.pub."
        )
        raise WildRideError("\n".join([*keys.complaints[:10], advice]))


def _entries(text: str) -> Iterator[tuple[int, str]]:
    """Each with the number of its first line. A key exported by PuTTY takes several."""
    blocks = {text.count("\n", 0, found.start()): found[0] for found in _EXPORTED.finditer(text)}
    resume = 0
    for index, line in enumerate(text.split("\n")):
        entry = blocks.get(index, line).strip().lstrip("\ufeff")  # Files that were joined.
        if index >= resume and entry and not entry.startswith("#"):
            resume = index + entry.count("\n") + 1
            yield index + 1, entry


def _parse(number: int, text: str) -> KeyLine:
    if "PRIVATE KEY--" in text or text.startswith("PuTTY-User-Key-File"):
        raise ValueError("it is a private key, which its owner should never have sent")
    options: list[tuple[str, str | None]] = []
    more = not (text.startswith("-") or _KEY_TYPE.match(text))
    while more and (found := _OPTION.match(text)):
        options.append((found[1].lower(), found[2]))
        text, more = text[found.end() :], found[3] == ","
    try:
        line = KeyLine(number, asyncssh.import_public_key(_without_comment(text)))
    except ValueError:
        raise ValueError("it is no public key, or has been cut or mistyped") from None
    try:
        return _with_options(line, options)
    except ValueError as error:
        return line._replace(fault=str(error), authority=("cert-authority", None) in options)


def _without_comment(text: str) -> bytes:
    return (text if text.startswith("-") else " ".join(text.split()[:2])).encode()


def _with_options(line: KeyLine, options: list[tuple[str, str | None]]) -> KeyLine:
    terminal = True
    for name, value in options:
        match name, value:
            case "restrict" | "no-pty" | "pty", None:
                terminal = name == "pty"
            case "cert-authority", None:
                line = line._replace(authority=True)
            case "no-touch-required", None:
                line = line._replace(touch_required=False)
            case "expiry-time", str():
                line = line._replace(expires=min(line.expires, _moment(value)))
            case "from", str() if line.sources is None:
                line = line._replace(sources=_addresses(value))
            case "principals", str() if line.principals is None:
                if not re.fullmatch(r'[^*?!"\\]+', value):  # asyncssh would take it for a pattern.
                    raise ValueError("principals= must be a list of plain names")
                line = line._replace(principals=value)
            case "command", _:
                raise ValueError("command= forces a command, and this server runs none")
            case "verify-required", None:
                raise ValueError("this server cannot check verify-required")
            case _ if name not in (_MOOT_FLAGS if value is None else _MOOT_VALUES):
                raise ValueError(f"the option {quote(name)} is unknown, repeated or misspelt")
    if not terminal:
        raise ValueError("it forbids a terminal. To let the key play, end its options with ,pty")
    if line.principals is not None and not line.authority:
        raise ValueError("principals= needs cert-authority")
    return line


def _moment(text: str) -> float:
    """In the host's time zone, or with a Z in UTC."""
    if found := re.fullmatch(r"(\d{8}|\d{12}|\d{14})(Z|UTC)?", text, re.IGNORECASE):
        with suppress(ValueError, OverflowError, OSError):
            moment = datetime.strptime(found[1].ljust(14, "0"), "%Y%m%d%H%M%S")
            return moment.replace(tzinfo=UTC if found[2] else None).timestamp()
    raise ValueError("expiry-time= must be YYYYMMDD, or YYYYMMDDHHMM")


def _addresses(text: str) -> str:
    for pattern in (each.removeprefix("!") for each in text.split(",")):
        if not re.fullmatch(r"[\d.]*[*?][\d.*?]*|(?=.*:)(?=.*[*?])[\da-fA-F:.*?]+", pattern):
            try:
                ip_network(pattern)
            except ValueError:
                cause = f"from= takes addresses and networks, and {quote(pattern)} is neither"
                raise ValueError(cause) from None
    return text.lower()
