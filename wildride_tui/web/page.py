"""A page: what it shows, and what each of its buttons does."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from wildride_tui.words.text import Words

Press = Callable[[str], object]
"""It is given what was typed or selected. It may do whatever an action's `do` may, or return
`Open`, `BACK` or a tuple of such things."""
BACK = object()


class Button(NamedTuple):
    name: str
    """A press counts only while the page has a button of this name."""
    label: str
    do: Callable[[], object]


class Page(NamedTuple):
    template: str
    title: str
    shown: Callable[[], Mapping[str, object]]
    """For the template. It is not needed to deal with a press."""
    question: str = ""
    """Changes whenever something new is asked, so that an earlier press cannot answer it."""
    go: Button | None = None
    """The large one, which does what Enter would."""
    tools: Sequence[Button] = ()
    presses: Mapping[str, Press] = MappingProxyType({})
    """For the buttons that the template places itself."""
    call: str = ""
    """Why the player should come back to it from a menu."""
    alerts: Sequence[Words | str] = ()
    gone: bool = False
    """Whether it is a menu about somebody who has left."""

    def press_named(self, name: str) -> Press | None:
        button = next((each for each in (self.go, *self.tools) if each and each.name == name), None)
        return (lambda _: button.do()) if button else self.presses.get(name)


class Open(NamedTuple):
    """Lays a page over the present one."""

    page: Callable[[], Page]


def opener(label: str, page: Callable[[], Page]) -> Button:
    return Button(label.lower(), label, lambda: Open(page))
