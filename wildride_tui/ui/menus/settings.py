"""The settings page."""

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.files.settings.values import PaletteName, Speed
from wildride_tui.rules.cards import CARS
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.form import FormPage, Row, next_of, switch
from wildride_tui.ui.menus.picture import draw_picture
from wildride_tui.words.text import car_name, joined, strong

CHARACTER_SETS = ("auto", "ASCII", "Unicode")
FORM_HEIGHT = 12


def setting_rows(app: WildRideApp) -> list[Row]:
    settings, change, look = app.settings, app.change_settings, app.look
    palette = f"auto ({look.palette.name})" if settings.palette is PaletteName.AUTO else ""
    characters = "ASCII" if settings.ascii else "Unicode" if settings.unicode else "auto"
    found = f" ({'ASCII' if look.ascii else 'Unicode'})" if characters == "auto" else ""

    def step_characters(step: int) -> None:
        chosen = next_of(CHARACTER_SETS, characters, step)
        change(ascii=chosen == "ASCII", unicode=chosen == "Unicode")

    return [
        Row(
            "Speed",
            settings.speed,
            "How fast cars and animals move. Any key skips an animation.",
            step=lambda step: change(speed=next_of(list(Speed), settings.speed, step)),
        ),
        Row(
            "Palette",
            palette or settings.palette,
            "Auto goes by what the terminal says it can show. Every car also carries its letter.",
            step=lambda step: change(palette=next_of(list(PaletteName), settings.palette, step)),
        ),
        Row(
            "Characters",
            characters + found,
            "ASCII is for terminals and fonts that garble blocks and arrows. Auto asks the locale.",
            step=step_characters,
        ),
    ]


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
        return [*setting_rows(app), *[plain] * self.local, Row("Done", take=app.go_back)]

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong(self.heading)])
        top = draw_picture(canvas, 1, canvas.height - FORM_HEIGHT - 4)
        names = joined(([car_name(car)] for car in CARS), " " if canvas.width < 48 else "  ")
        canvas.write_centred(top + 1, names)
        self.draw_form(canvas, Box(0, top + 2, canvas.width, FORM_HEIGHT))
