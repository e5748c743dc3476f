"""What a party costs, with six phones in Chromium and the real program on a pty at 80x24.

    python -m tools.benchmarks.phones [ROUNDS]

It needs the `test` extra and Chromium. A tap and a key take turns, each choosing another stop in
the same position: the tap at a party, and the key in a game at the keyboard.
"""

import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import sleep, time

from tests.chromium import browser, join, link_on, new_phone, tap_until
from tests.pty_driver import DOWN, ENTER, PATIENCE, WILDRIDE, Terminal
from tools.benchmarks.screen_cost import report
from wildride_tui.files.saves.store import saved_games

IDLE_SECONDS = 25
SENT = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
KEEP_MESSAGES = """window.messages = [];
WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => messages.push(data));
  }
};"""
"""Playwright's own record leaves out the empty ones, which are the pings."""
TAP_AT = """([when, name]) => setTimeout(() => {
  window.tapped = (performance.timeOrigin + performance.now()) / 1000;
  document.querySelector(`button[data-button="${name}"]`).click();
}, when * 1000 - Date.now())"""
"""By the page's own timer, so that the time that Playwright takes to ask for it is left out."""


def painted_at(terminal):
    patience, last = PATIENCE, None
    while terminal.read(patience):
        last, patience = time(), 0.06
    return last


def tap_and_key(party, phone, keyboard, rounds):
    taps, keys, rng = [], [], Random(1)
    for number in range(rounds):
        phone.evaluate(TAP_AT, [time() + rng.uniform(0.1, 0.12), f"pick {number % 2}"])
        taps.append(painted_at(party) - phone.evaluate("tapped"))
        sleep(rng.uniform(0.1, 0.12))
        began = time()
        keyboard.type(DOWN)
        keys.append(painted_at(keyboard) - began)
    return 1000 * median(taps), 1000 * median(keys)


def main(rounds=60):
    words = "party", "--host", "127.0.0.1", "--port", 0, "--seed", 1, "--speed", "instant"
    with (
        TemporaryDirectory() as home,
        Terminal((*WILDRIDE, *words), home) as party,
        browser() as chromium,
    ):
        link = link_on(party)
        phones = [new_phone(chromium) for _ in range(6)]
        phones[0].add_init_script(KEEP_MESSAGES)
        phones[0].goto(link)
        first_load = phones[0].evaluate(SENT)
        for number, phone in enumerate(phones):
            join(phone, link, f"Player {number + 1}")
        first_load += phones[0].evaluate(SENT) + len(phones[0].evaluate("messages[0]").encode())
        party.press(ENTER)
        phone = tap_until(party, phones, lambda label: label == "Drive")
        party.settle(0.5)

        copy = Path(home, "copy.json")
        copy.write_bytes(saved_games(Path(home, "saves"))[0].read_bytes())
        with Terminal((*WILDRIDE, "resume", copy, "--speed", "instant"), home) as keyboard:
            keyboard.wait_for("more")
            if "where does" not in keyboard.text:
                keyboard.press(" ")
            tap, key = tap_and_key(party, phone, keyboard, rounds)

        largest = max(len(frame.encode()) for frame in phones[0].evaluate("messages.splice(0)"))
        phones[0].wait_for_timeout(1000 * IDLE_SECONDS)
        frames = phones[0].evaluate("messages")
    met = [
        report("tap to paint", tap / key, "x", 2, f"{tap:.1f} ms; a key {key:.1f}"),
        report("first load", first_load, "bytes", 150_000, f"largest page {largest:,}"),
        report("idle", sum(map(len, frames)), "bytes", 0, f"in {len(frames)} pings"),
    ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
