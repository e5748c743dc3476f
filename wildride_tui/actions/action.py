"""An action, an alert, and the places to which an action can lead."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from wildride_tui.actions.choices import Choices
from wildride_tui.words.text import Words

if TYPE_CHECKING:
    from wildride_tui.table.saving import SavedTable

Actions = Callable[[], list["Action"]]
"""Asked again whenever the list is shown or used, since anything may have changed."""


class Action(NamedTuple):
    """With nothing to do, choose, read or open, it only shows its value and its explanation.

    `do` and `read` may raise a WildRideError, and may return a `Destination` or a `Reply`.
    """

    label: str
    about: str = ""
    do: Callable[[], object] | None = None
    value: Words | str = ""
    choices: Choices[Any] | None = None
    read: Callable[[str], object] | None = None
    """Takes typed words. With `parts` too, a screen shows those in place of a text field."""
    parts: Actions | None = None
    """A menu of its own."""
    field: Field | None = None
    verb: str = ""
    """The words that may be typed for it, if not the first of its label."""
    subject: str = ""
    """Tells apart the actions of one verb: a name, or a table's number."""
    default: bool = False
    """Whether its verb alone means this subject."""
    help: str = ""
    """For a list of commands, where `about` would not say what the verb does."""
    example: str = ""
    """Of what may be typed after the verb."""
    refusal: str = ""
    """Why it cannot be done now. A screen then shows it only if it has a value."""
    final: bool = False
    """It cannot be undone, so it takes a press that was meant for it."""
    grave: bool = False
    """It loses something, so it is asked about twice."""

    @property
    def verbs(self) -> str:
        return self.verb or self.label.split()[0].lower()

    @property
    def does_something(self) -> bool:
        return bool(self.do or self.choices or self.read or self.verb)


class Field(NamedTuple):
    """A name that changes as it is typed."""

    text: str
    change: Callable[[str], object]


class Alert(NamedTuple):
    """Something that should not wait until the player looks for it."""

    kind: str
    """Stays the same while its words count down, so that it is spoken once."""
    words: str
    urgent: bool = True
    verb: str = ""
    subject: str = ""
    """These two name the action that deals with it."""
    remedy: str = ""
    """What that action would do: 'take over'."""


class Place(Enum):
    NEW_GAME = auto()
    PARTY = auto()
    INTRO = auto()
    DEMOS = auto()
    PUZZLES = auto()
    SAVED_GAMES = auto()
    RECORDS = auto()
    SCORE_SHEET = auto()
    SETTINGS = auto()
    CHAT = auto()
    HOME = auto()
    QUIT = auto()


class ToGame(NamedTuple):
    table: SavedTable


class ToResults(NamedTuple):
    table: SavedTable
    seats: tuple[int, ...]


class ToReview(NamedTuple):
    table: SavedTable
    seat: int | None


Destination = Place | ToGame | ToResults | ToReview


class Reply(NamedTuple):
    """What was done, for a front end on which it does not show."""

    lines: Sequence[str]


def link(label: str, about: str, place: Place, verb: str = "", help: str = "") -> Action:
    return Action(label, about, lambda: place, verb=verb, help=help)


def setting(label: str, about: str, choices: Choices[Any], example: str = "") -> Action:
    return Action(label, about, value=choices.label, choices=choices, example=example)


def switch(label: str, about: str, on: bool, turn: Callable[[bool], object]) -> Action:
    choices = Choices({False: "off", True: "on"}, on, turn)
    return setting(label, about, choices, choices.labels[not on])


def verb_for_subjects(verb: str, about: str, example: str, when_none: str) -> Action:
    """Explains a verb whose actions come and go, and answers it while there are none."""
    return Action(verb, about, verb=verb, example=example, refusal=when_none)


def every(actions: Iterable[Action]) -> Iterator[Action]:
    """Those in menus too, but not the parts of one that can be typed whole."""
    for action in actions:
        yield action
        if action.parts and not action.read:
            yield from every(action.parts())


def as_rows(actions: Iterable[Action]) -> Iterator[Action]:
    """For a page: the parts of one that can be typed whole stand in for it, and one that is
    refused is left out, or only shows its value."""
    for action in actions:
        if action.read and action.parts:
            parts = action.parts()
            yield from as_rows(p._replace(refusal=p.refusal or action.refusal) for p in parts)
        elif not action.refusal:
            yield action
        elif action.value:
            yield Action(action.label, action.about, value=action.value)


def confirmation(action: Action) -> tuple[str, Actions]:
    """The heading and the menu that ask about a `grave` action again."""
    return f"{action.label}?", lambda: [action._replace(label="Yes", grave=False, final=True)]
