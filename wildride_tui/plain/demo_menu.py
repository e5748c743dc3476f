"""The menu of rules demos."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from wildride_tui.demos.library import TOPICS, user_demos
from wildride_tui.demos.loading import Demo, load_demo, load_topic
from wildride_tui.plain.console import Console
from wildride_tui.plain.demos import play_demo
from wildride_tui.plain.menu import Entry, choose
from wildride_tui.rules.errors import WildRideError


async def play_topic(console: Console, topic: str) -> None:
    await play_demo(console, load_topic(topic))


async def demo_menu(console: Console, *, own_files: bool) -> None:
    """A guest on the server is not offered the host's `own_files`."""
    entries: list[Entry[Callable[[], Demo] | None]] = [
        Entry(load_topic(topic).title, partial(load_topic, topic), load_topic(topic).about)
        for topic in TOPICS
    ]
    if own_files:
        entries += [Entry(path.stem, partial(load_demo, path)) for path in user_demos()]
    entries.append(Entry("Back", None))
    default = 0
    while True:
        console.heading("Rules demos")
        if not (load := await choose(console, "Which demo?", entries, default)):
            return
        default = len(entries) - 1
        try:
            await play_demo(console, load())
        except WildRideError as error:
            for line in str(error).splitlines():
                console.quote(line)
