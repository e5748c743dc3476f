"""Questions outside the race: a line of text, or one of a numbered list."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from wildride_tui.plain.commands import Command, obey
from wildride_tui.plain.console import Console
from wildride_tui.plain.speech import full_stop
from wildride_tui.words.reading import NotUnderstood, named, number_in, numbered

T = TypeVar("T")


class Entry(NamedTuple, Generic[T]):
    label: str
    value: T
    about: str = ""


def with_default(question: str, default: str) -> str:
    return f"{question} Enter for {default}"


async def ask_for(
    console: Console, prompt: str, read: Callable[[str], T], commands: Sequence[Command] = ()
) -> T:
    """Ask until `read` takes the answer. It refuses one by raising a WildRideError."""
    answers: list[T] = []
    while not answers:
        obey(console, await console.ask(prompt), commands, lambda text: answers.append(read(text)))
    return answers[0]


def nothing_but_enter(text: str) -> None:
    if text:
        raise NotUnderstood(text, "a command")


async def pause(console: Console, prompt: str, commands: Sequence[Command] = ()) -> None:
    await ask_for(console, prompt, nothing_but_enter, commands)


def read_out(console: Console, entries: Sequence[Entry[T]], start: int = 0) -> None:
    for number, entry in enumerate(entries[start:], start + 1):
        console.say(f"{number}: {full_stop(entry.label)} {'' if console.brief else entry.about}")


def entry_in(text: str, entries: Sequence[Entry[T]], default: int = 0) -> T:
    """By its number, or by any words of its label."""
    if not text:
        return entries[default].value
    if (number := number_in(text)) is not None:
        return entries[numbered(number, len(entries), "choice")].value
    labels = {entry.label: index for index, entry in enumerate(entries)}
    return entries[named(text, labels, "one of the choices")].value


async def choose(
    console: Console,
    question: str,
    entries: Sequence[Entry[T]],
    default: int = 0,
    commands: Sequence[Command] = (),
    unnumbered: Sequence[Entry[T]] = (),
) -> T:
    """An `unnumbered` entry goes by its words alone, so it disturbs no script's numbers."""

    def read(text: str) -> T:
        try:
            return entry_in(text, entries, default)
        except NotUnderstood:
            return entry_in(text, [*entries, *unnumbered])

    read_out(console, entries)
    again = Command("repeat r list", "Read the list again.", lambda _: read_out(console, entries))
    prompt = with_default(question, entries[default].label)
    return await ask_for(console, prompt, read, [again, *commands])


async def confirm(console: Console, question: str, *, default: bool = True) -> bool:
    answers = [Entry("yes", True), Entry("no", False)]
    prompt = with_default(f"{question} Yes or no.", "yes" if default else "no")
    return await ask_for(console, prompt, lambda text: entry_in(text, answers, not default))
