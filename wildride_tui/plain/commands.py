"""Short commands, which can be given at any prompt."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from wildride_tui.files.names import name_key
from wildride_tui.plain.console import Console, Quit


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
    word = name_key(word).rstrip(".,:!")
    for command in commands:
        if word in command.names.split() and (command.takes or not rest.strip()):
            return command, rest.strip()
    return None


def command_names(commands: Sequence[Command]) -> Iterator[str]:
    return (name for command in commands for name in command.names.split())


def usual_commands(console: Console) -> list[Command]:
    def talk(brief: bool) -> None:
        console.brief = brief
        console.say("Brief talk: lists are read only on request." if brief else "Full talk.")

    def leave(_: str) -> None:
        raise Quit

    return [
        Command("brief", "Say less.", lambda _: talk(True)),
        Command("full", "Say everything.", lambda _: talk(False)),
        Command("quit q exit", "Leave. A game is saved as it goes.", leave),
    ]
