"""Actions in plain mode: each verb is a command."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from wildride_tui.actions.action import Action, Actions, Destination, Reply, every
from wildride_tui.phrases import all_of
from wildride_tui.plain.commands import Command
from wildride_tui.plain.console import Console
from wildride_tui.words.reading import MOST_LISTED, Unclear, first_few, named, words_in

FOR_GOOD = "for good"
"""Typed after a grave verb, in place of a second question."""


def commands_for(
    console: Console,
    actions: Actions,
    go: Callable[[Destination], object] = lambda destination: None,
    own: Sequence[Command] = (),
) -> list[Command]:
    """`go` is told where an action leads. `quit`, and any verb among `own`, is left out."""

    def run(verbs: str, text: str) -> None:
        alike = [action for action in every(actions()) if action.verbs == verbs]
        outcome = _carry_out(alike, text)
        if isinstance(outcome, Reply):
            for line in outcome.lines:
                console.quote(line)
        elif isinstance(outcome, Destination):
            go(outcome)

    commands: dict[str, Command] = {}
    for action in every(actions()):
        if action.does_something and not action.subject:
            about, takes = action.help or action.about or f"{action.label}.", _example(action)
            if takes or action.verbs not in commands:  # Subjects may come later, as for `sit`.
                run_it = partial(run, action.verbs)
                commands[action.verbs] = Command(action.verbs, about, run_it, takes)
    taken = {"quit", *(command.names for command in own)}
    return [command for verbs, command in commands.items() if verbs not in taken]


def _example(action: Action) -> str:
    """The rest of a short label may be typed too, as in `open hands on`."""
    if action.grave:
        return FOR_GOOD
    first, *rest = action.label.lower().split()
    if action.read or action.verb or first != action.verbs:
        return action.example
    return " ".join([*rest, action.example]).strip()


def _carry_out(alike: list[Action], text: str) -> object:
    general = [action for action in alike if action.does_something and not action.subject]
    action = min(general, key=lambda action: bool(action.refusal))
    if particular := [each for each in alike if each.subject]:
        meant = _with_subject(particular, text) if text else [a for a in particular if a.default]
        if not meant:
            return _listing(particular)
        action, text = min(meant, key=lambda action: bool(action.refusal)), ""
    if action.refusal:
        raise Unclear(action.refusal)
    if action.choices:
        return action.choices.read(_less_label(text, action.label))
    if action.read:
        return action.read(text)
    if action.grave and not action.subject and text.lower() != FOR_GOOD:
        verb = action.verbs.split()[0]
        raise Unclear(f"{action.about} To be sure, type: {verb} {FOR_GOOD}")
    assert action.do
    return action.do()


def _with_subject(actions: list[Action], text: str) -> list[Action]:
    subjects = {action.subject: action.subject for action in actions}
    if all(map(str.isdecimal, subjects)):
        text = " ".join(word for word in words_in(text) if word != "table")
    subject = named(text, subjects, f"on the list, which has {all_of(first_few(list(subjects)))}")
    return [action for action in actions if action.subject == subject]


def _less_label(text: str, label: str) -> str:
    return " ".join(word for word in text.split() if set(words_in(word)) - set(words_in(label)))


def _listing(actions: list[Action]) -> Reply:
    verb = actions[0].verbs.split()[0].title()
    lines = {a.subject: f"{verb} {a.subject}: {a.about}" for a in actions if not a.refusal}
    if not lines:
        raise Unclear(actions[0].refusal)
    return Reply(list(lines.values())[:MOST_LISTED])
