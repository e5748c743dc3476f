"""The settings page."""

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.rules.cards import CARS
from wildride_tui.ui.kit.form import FormPage, Row, switch
from wildride_tui.ui.kit.setting_rows import setting_rows
from wildride_tui.ui.menus.picture import draw_picture
from wildride_tui.words.text import car_name, joined, strong

FORM_HEIGHT = 12


class SettingsPage(FormPage):
    """What is changed shows at once, on the cars' names and, given room, on the track."""

    heading = "Settings"
    list_width = 38

    def __init__(self, *, local: bool = False) -> None:
        """Only a `local` player has a next start for a setting to wait for."""
        super().__init__()
        self.local = local

    def rows(self) -> list[Row]:
        app = self.game_app
        plain = switch(
            "Plain mode",
            app.settings.plain,
            "Lines of text for a screen reader, from the next start. "
            "`wildride --no-plain` comes back.",
            lambda on: app.change_settings(plain=on),
        )
        rows = [*setting_rows(app), plain] if self.local else setting_rows(app)
        return [*rows, Row("Done", take=app.go_back)]

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong(self.heading)])
        top = draw_picture(canvas, 1, canvas.height - FORM_HEIGHT - 4)
        names = joined(([car_name(car)] for car in CARS), " " if canvas.width < 48 else "  ")
        canvas.write_centred(top + 1, names)
        self.draw_form(canvas, Box(0, top + 2, canvas.width, FORM_HEIGHT))
