"""The settings file, format 1."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from wildride_tui.files.folders import settings_path
from wildride_tui.files.json_store import JsonStore, SharedValue
from wildride_tui.files.reading.model import Added, Model, PlayerName
from wildride_tui.files.settings.values import PaletteName, Speed, Steering
from wildride_tui.phrases import cause_of
from wildride_tui.rules.deal import MAX_PLAYERS

LARGEST_SETTINGS = 100_000


class Settings(Model):
    format: Literal[1] = 1
    speed: Speed = Speed.NORMAL
    palette: PaletteName = PaletteName.AUTO
    ascii: bool = False
    unicode: Added = False
    """Whatever the terminal says of itself. `ascii` comes first, and with neither it is asked."""
    close_up: Added = False
    neutral_highlight: Added = False
    """In a game on the screen, it starts on the first option and not on a fair one."""
    plain: Added = False
    brief: Added = False
    """Plain mode says less."""
    open_hands: bool = False
    steering: Steering = Field(default=Steering.BRISK, exclude_if=lambda way: way == "brisk")
    """What the set-up screen offers."""
    last_players: tuple[PlayerName, ...] = Field(default=(), max_length=MAX_PLAYERS)
    """As `--players` takes them. Empty until a first game has been started."""


def load_settings() -> tuple[Settings, str]:
    """The settings, and a notice if they are the defaults because the file will not do."""
    settings, trouble = _stored(settings_path()).load()
    if trouble:
        return settings, f"The settings file will not do, so the defaults are in use: {trouble}"
    return settings, ""


def change_stored(changes: Mapping[str, object]) -> str:
    """Change these settings in the file, and no others. Returns a warning, or ''."""
    try:
        _stored(settings_path()).change(lambda settings: settings.model_copy(update=changes))
    except OSError as error:
        return f"Settings not saved: {cause_of(error)}."
    return ""


@cache
def _stored(path: Path) -> SharedValue[Settings]:
    return SharedValue(JsonStore(path, Settings, "a settings file", LARGEST_SETTINGS, indent=2))
