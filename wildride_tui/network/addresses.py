"""Where to listen, and the addresses at which others can reach that."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address

import ifaddr

from wildride_tui.phrases import cause_of
from wildride_tui.rules.errors import WildRideError

LOOPBACK, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vbox|vm|utun|tun|tap|wg|zt|tailscale|.*(vpn|virtual|wsl)", re.I
)
"""The names of adapters that seldom lead to the room."""


def check_host(host: str) -> None:
    if not host.strip():  # To a socket, that would mean every network.
        raise WildRideError(f"--host is empty. Name an address, or {EVERY_NETWORK} for all.")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def addresses_of(host: str) -> list[str]:
    """For whoever listens on `host`, the likeliest first. Nothing is sent to find them."""
    if host not in (EVERY_NETWORK, "::"):
        return [host]
    found = [
        (bool(VIRTUAL.match(adapter.nice_name)), ip_address(ip if isinstance(ip, str) else ip[0]))
        for adapter in ifaddr.get_adapters()
        for ip in (each.ip for each in adapter.ips if each.is_IPv4 == (host == EVERY_NETWORK))
    ]
    found.sort(key=lambda each: (each[0], not str(each[1]).startswith("192.168.")))
    usable = [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
    return usable or [LOOPBACK if host == EVERY_NETWORK else "::1"]


def web_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def read_public_url(typed: str) -> str:
    """It ends in a slash, since the page names its files relative to it."""
    url = re.fullmatch(
        r"(https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?)((?:/[\w.~-]+)*)/?",
        typed.strip(),
        re.I,
    )
    if not url or int(url[2] or 0) > 65535:
        raise WildRideError("Give --public-url in full, as in https://games.example.org/wildride.")
    return f"{url[1].lower()}{url[3]}/"


@contextmanager
def explaining_failure(host: str, port: int, port_option: str = "--port") -> Iterator[None]:
    """Round an attempt to listen."""
    try:
        yield
    except UnicodeError:
        raise WildRideError(f"{host[:60]!a} is not an address. Check --host.") from None
    except OSError as error:
        # asyncio buries the cause in a sentence of its own.
        number = error.errno or 0
        cause = os.strerror(number).lower() if number > 0 else cause_of(error)
        option = port_option if number in (errno.EADDRINUSE, errno.EACCES) else "--host"
        raise WildRideError(
            f"Cannot listen on {host} port {port}: {cause}. Try another {option}."
        ) from None
