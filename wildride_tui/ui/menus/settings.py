"""The settings page."""

from wildride_tui.art.canvas import Canvas
from wildride_tui.files.settings.values import PaletteName, Speed
from wildride_tui.rules.cards import CARS
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.form import FormPage, Row, next_of, switch
from wildride_tui.words.text import car_name, joined


def setting_rows(app: WildRideApp) -> list[Row]:
    settings, change = app.settings, app.change_settings
    found = f" ({app.look.palette.name})" if settings.palette is PaletteName.AUTO else ""
    return [
        Row(
            "Speed",
            settings.speed,
            "How fast cars and animals move. Any key skips an animation.",
            step=lambda step: change(speed=next_of(list(Speed), settings.speed, step)),
        ),
        Row(
            "Palette",
            settings.palette + found,
            "Auto goes by what the terminal says it can show. Every car also carries its letter.",
            step=lambda step: change(palette=next_of(list(PaletteName), settings.palette, step)),
        ),
        switch(
            "ASCII only",
            settings.ascii,
            "For terminals and fonts that garble blocks and arrows. "
            "It also turns itself on when the locale is not UTF-8.",
            lambda on: change(ascii=on),
        ),
    ]


class SettingsPage(FormPage):
    heading = "Settings"

    def rows(self) -> list[Row]:
        return [*setting_rows(self.game_app), Row("Done", take=self.game_app.go_back)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.write_centred(canvas.height - 4, joined(([car_name(car)] for car in CARS), "  "))
