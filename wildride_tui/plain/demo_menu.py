"""The menu of rules demos."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from wildride_tui.demos.library import EXPANSION, INTRO, LESSONS, user_demos
from wildride_tui.demos.loading import Demo, load_demo, load_topic
from wildride_tui.plain.commands import Command
from wildride_tui.plain.console import Console
from wildride_tui.plain.demos import play_demo
from wildride_tui.plain.menu import Entry, choose, read_out
from wildride_tui.plain.speech import read_aloud
from wildride_tui.rules.errors import WildRideError
from wildride_tui.words.reading import Unclear


class Showing(NamedTuple):
    load: Callable[[], Demo]
    scene: int = 0


async def play_topic(console: Console, topic: str) -> None:
    await play_demo(console, load_topic(topic))


async def demo_menu(console: Console, *, own_files: bool) -> None:
    """A guest on the server is not offered the host's `own_files`."""
    entries: list[Entry[Showing | None]] = [
        Entry(load_topic(name).title, Showing(partial(load_topic, name)), load_topic(name).about)
        for name in (INTRO, *LESSONS)  # Scripts rely on the numbers, so the expansion has none.
    ]
    if own_files:
        entries += [Entry(path.stem, Showing(partial(load_demo, path))) for path in user_demos()]
    entries.append(Entry("Back", None))
    expansion = Entry[Showing | None](
        "Wild Ride, the expansion", Showing(partial(load_topic, EXPANSION))
    )
    default = 0
    while True:
        console.heading("Rules demos")
        console.say("To ask a question, type find first, as in: find can I jump with one left.")
        console.say("For what Wild Ride adds to Downforce, type expansion.")
        listed = list(entries)
        find = Command(
            "find", "The scenes for a question.", partial(_find, console, listed), "ties"
        )
        if not (
            showing := await choose(console, "Which demo?", listed, default, [find], [expansion])
        ):
            return
        default = len(entries) - 1
        try:
            await play_demo(console, showing.load(), showing.scene)
        except WildRideError as error:
            for line in str(error).splitlines():
                console.quote(line)


def _find(console: Console, entries: list[Entry[Showing | None]], question: str) -> None:
    """The scenes that are found join the menu, after its other entries."""
    from wildride_tui.demos.questions.search import NOTHING_FOUND, answers_to  # Slow to load.

    scenes, rules = answers_to(question)
    if not (scenes or rules):
        raise Unclear(NOTHING_FOUND)
    console.say_all(read_aloud(str(rule)) for rule in rules)
    first = len(entries)
    for topic, number, scene in scenes:
        entries.append(Entry(scene.title, Showing(partial(load_topic, topic), number - 1)))
    read_out(console, entries, first)
