"""Pages of actions, and pages that are only read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from wildride_tui.actions.action import Action, Actions, as_rows, confirmation
from wildride_tui.actions.choices import Choices
from wildride_tui.web.page import BACK, Button, Open, Page, Press
from wildride_tui.words.help import RULES_TOPICS
from wildride_tui.words.standing import Section
from wildride_tui.words.text import Words, strong


def menu_page(
    title: str, actions: Actions, lines: Sequence[Words | str] = (), *, leads: bool = False
) -> Page:
    """If it `leads`, the first thing that can be done is the large button."""
    rows = {f"{row.verbs}/{row.subject}/{row.label}": row for row in as_rows(actions())}
    presses = {name: press for name, row in rows.items() if (press := _press_for(row))}
    go = None
    if leads and (name := next((name for name, row in rows.items() if row.do), None)):
        go = Button(name, rows.pop(name).label, partial(presses[name], ""))
    shown = {"rows": rows, "lines": lines}
    return Page("menu.html", title, lambda: shown, title, go, presses=presses)


def submenu(title: str, actions: Actions) -> Page:
    """It closes once something final is done."""

    def closing(action: Action) -> Action:
        do = action.do
        return action._replace(do=lambda: (BACK, do())) if do and action.final else action

    offered = list(map(closing, actions()))
    why_empty = [offered[0].refusal] if offered and not any(as_rows(offered)) else []
    return menu_page(title, lambda: offered, why_empty)._replace(gone=not offered)


def _press_for(action: Action) -> Press | None:
    if action.field:
        return action.field.change
    if action.choices:
        return partial(_choose, action.choices)
    if parts := action.parts:
        return lambda _: Open(partial(submenu, action.label, parts))
    if action.grave:
        return lambda _: Open(partial(submenu, *confirmation(action)))
    do = action.do
    return (lambda _: do()) if do else action.read


def _choose(choices: Choices[object], label: str) -> object:
    return choices.change(choices.named(label))


def text_page(
    title: str, sections: Callable[[], Iterable[Section]], *, columns: bool = False
) -> Page:
    """With `columns`, lines keep their spaces and are not wrapped."""
    return Page("text.html", title, lambda: {"sections": sections(), "columns": columns})


def help_page(first: str) -> Page:
    def paragraph(text: str) -> Words:
        term, _, meaning = text.rpartition("\t")
        return [strong(f"{term} ", "accent"), meaning] if term else [meaning]

    topics = [RULES_TOPICS[name] for name in dict.fromkeys([first, *RULES_TOPICS])]
    return text_page(
        "The rules", lambda: (Section(t.title, [*map(paragraph, t.paragraphs)]) for t in topics)
    )
