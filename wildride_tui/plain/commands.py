"""Short commands, which can be given at any prompt."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wildride_tui.files.names import caseless
from wildride_tui.phrases import is_printable, listed
from wildride_tui.plain.console import Console, Quit
from wildride_tui.plain.help import TOPIC_NAMES, help_on
from wildride_tui.rules.errors import WildRideError
from wildride_tui.words.reading import NotUnderstood, Unclear


class Command(NamedTuple):
    names: str
    """Its name, then any others. A single letter is its short form."""
    about: str
    run: Callable[[str], object]
    """Is given the rest of the line."""
    takes: str = ""
    """An example of the rest of the line, if it may have one."""

    @property
    def help(self) -> str:
        name, *others = self.names.split()
        short = "".join(f", or {other}" for other in others if other.isalpha() and not other[1:])
        example = f" As in: {name} {self.takes}." if self.takes else ""
        return f"{name}{short}: {self.about}{example}"


def find_command(line: str, commands: Sequence[Command]) -> tuple[Command, str] | None:
    """The command that a line gives, and the rest of the line. 'p3' is as good as 'p 3'."""
    word, _, rest = line.removeprefix("/").partition(" ")
    if word[1:].isdecimal():
        word, rest = word[:1], f"{word[1:]} {rest}"
    word = caseless(word).rstrip(".,:!")
    for command in commands:
        if word in command.names.split() and (command.takes or not rest.strip()):
            return command, rest.strip()
    return None


async def listen(console: Console, commands: Sequence[Command]) -> str:
    """Wait, with no prompt, for a line. A script's next answer is left for its question."""
    early = console.link.typed_ahead
    if early is not None and not find_command(early, commands):
        await asyncio.Future()
    return await console.ask("")


def obey(
    console: Console, line: str, commands: Sequence[Command], answer: Callable[[str], object]
) -> None:
    """Take a line as a command, or else as the answer. A mistake is explained, and no more."""
    commands = [*commands, *_usual_commands(console, commands)]
    try:
        if not is_printable(line):
            raise Unclear("That line holds an arrow key, or the like. Type it again.")
        if found := find_command(line, commands):
            command, rest = found
            command.run(rest)
        else:
            answer(line)
    except NotUnderstood as slip:
        console.quote(slip.explained(name for c in commands for name in c.names.split()))
    except WildRideError as error:
        console.say(str(error))


def _usual_commands(console: Console, others: Sequence[Command]) -> list[Command]:
    def talk(brief: bool) -> None:
        console.brief = brief
        console.say("Brief talk: type repeat for a list." if brief else "Full talk.")

    def leave(_: str) -> None:
        raise Quit

    def explain(topic: str) -> None:
        if topic:
            console.say_all(help_on(topic))
            return
        console.say("Type an answer, or press Enter alone for the one in the prompt. Commands:")
        console.say_all(command.help for command in (*others, *usual))

    usual = [
        Command(
            "help ? rules",
            f"The rules, by a question or a topic: {listed(TOPIC_NAMES)}.",
            explain,
            "ramps",
        ),
        Command("brief", "Say less.", lambda _: talk(True)),
        Command("full", "Say more.", lambda _: talk(False)),
        Command("quit q exit", "Leave. A game is saved as it goes.", leave),
    ]
    return usual
