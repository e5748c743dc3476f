"""Actions on the screen: each is a row of a form."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from wildride_tui.actions.action import (
    Action,
    Actions,
    Destination,
    Field,
    Place,
    ToGame,
    as_rows,
    confirmation,
)
from wildride_tui.files.names import LONGEST_NAME
from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Care
from wildride_tui.ui.kit.text_field import TextField


class ActionRows:
    def __init__(self, page: FormPage, *, closes: bool = False) -> None:
        """With `closes`, the page is a menu whose work is over once something final is done."""
        self._page, self._closes = page, closes
        self._fields: dict[str, TextField] = {}

    def __call__(self, actions: Iterable[Action]) -> list[Row]:
        return list(map(self._row, as_rows(actions)))

    def carry_out(self, do: Callable[[], object], *, closing: bool) -> None:
        page, app = self._page, self._page.game_app
        try:
            outcome = do()
        except WildRideError as error:
            page.problem = str(error)
            return
        if closing and page.is_active:
            app.go_back()
        if outcome is Place.QUIT:
            page.quit()
        elif outcome is Place.HOME:
            app.go_home()
        elif isinstance(outcome, ToGame):
            app.start_over(app.feature.page_for(outcome))
        elif isinstance(outcome, Destination):
            app.push_screen(app.feature.page_for(outcome))

    def _row(self, action: Action) -> Row:
        taken = action.do or action.read or action.parts
        return Row(
            action.label,
            action.value,
            action.about,
            partial(self._take, action) if taken else None,
            action.choices.step if action.choices else None,
            self._text_field(action.label, action.field) if action.field else None,
            Care.GRAVE if action.final else Care.ONCE,
        )

    def _take(self, action: Action) -> None:
        page, app = self._page, self._page.game_app
        if action.parts:
            app.push_screen(Menu(action.label, action.parts, page.help_topic))
        elif action.read:
            app.push_screen(TextPage(action, page.help_topic))
        elif action.grave:
            question = Menu(*confirmation(action), page.help_topic)
            question.cursor = 1  # On Back.
            app.push_screen(question)
        elif action.do:
            self.carry_out(action.do, closing=action.final and self._closes)

    def _text_field(self, label: str, wanted: Field) -> TextField:
        """The same one from frame to frame, so that it keeps its caret."""
        field = self._fields.setdefault(label, TextField(longest=LONGEST_NAME, replacing=True))
        field.changed = wanted.change
        if not field.editing:
            field.set(wanted.text)
        return field


class Menu(FormPage):
    def __init__(self, heading: str, actions: Actions, help_topic: str = "guests") -> None:
        super().__init__()
        self.heading, self.actions, self.help_topic = heading, actions, help_topic
        self._as_rows = ActionRows(self, closes=True)

    def rows(self) -> list[Row]:
        rows = self._as_rows(actions := self.actions())
        why_none = "" if rows or not actions else actions[0].refusal
        return [*rows, Row("Back", "", why_none, self.game_app.go_back)]


class TextPage(FormPage):
    """For an action that takes a line of text."""

    def __init__(self, action: Action, help_topic: str) -> None:
        super().__init__()
        self.heading, self.help_topic, self.action = action.label, help_topic, action
        self.field = TextField(longest=LONGEST_NAME)

    def rows(self) -> list[Row]:
        label = self.action.verbs.split()[0].title()
        return [Row(label, "", self.action.about, self._read, field=self.field)]

    def _read(self) -> None:
        if self.action.read and self.field.text.strip():
            ActionRows(self).carry_out(partial(self.action.read, self.field.text), closing=True)
