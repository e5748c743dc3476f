"""The settings that can be changed anywhere, as rows for a form."""

from wildride_tui.files.settings.values import PaletteName, Speed
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.form import Row, next_of

CHARACTER_SETS = ("auto", "ASCII", "Unicode")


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
        Row(
            "Highlight",
            "first option" if settings.neutral_highlight else "fair start",
            "Where it starts at each question of a game. The first option gives you no nudge.",
            step=lambda _: change(neutral_highlight=not settings.neutral_highlight),
        ),
    ]
