"""What the host is told to pass on to friends."""

from __future__ import annotations

from typing import NamedTuple

from wildride_tui.network.addresses import addresses_of, is_loopback, web_address
from wildride_tui.server.ssh.entry import Entry


class Web(NamedTuple):
    port: int
    public_url: str | None = None


def invitation(host: str, port: int, entry: Entry, fingerprint: str, web: Web | None = None) -> str:
    addresses = addresses_of(host)
    lines = [
        "Wild Ride is open. Guests type\n",
        *(f"    ssh -p {port} {address}" for address in addresses),
        "\nFor a screen reader, they add the word plain at the end.\n",
    ]
    if web:
        own = [web_address(address, web.port) for address in addresses]
        links = [web.public_url] if web.public_url else own
        lines += ["Or in a browser they open\n", *(f"    {link}" for link in links), ""]
        if web.public_url:
            lines.append(f"The proxy should pass that on to {own[0]}\n")
        if not links[0].startswith("https:"):
            lines.append("That is plain HTTP, so somebody on the way could listen in.\n")
    lines += [
        _way_in(entry),
        f"The host key that ssh shows them should be\n\n    ED25519 {fingerprint}\n",
    ]
    if is_loopback(host):
        lines.append("Only this machine can connect. To open it up, add --host 0.0.0.0")
    elif addresses != [host]:
        lines.append("Those are this machine's own addresses. Beyond a router, forward the port.")
    lines.append("In another terminal, `wildride host` lists what you can do while it runs.")
    return "\n".join([*lines, "Ctrl+C stops the server. Races carry on when it starts again.\n"])


def _way_in(entry: Entry) -> str:
    if not entry.passphrase:
        return (
            "Only the keys in your file are let in."
            if entry.keys
            else "ANYONE who can reach that port is let in."
        )
    keys = "\nThe keys in your file are let in without it.\n" if entry.keys else ""
    return (
        f"When they are asked for a password, the passphrase is\n\n    {entry.passphrase}\n{keys}"
    )
