"""The settings file, format 1."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from wildride_tui.files.atomic import write_private
from wildride_tui.files.folders import settings_path
from wildride_tui.files.names import checked_name
from wildride_tui.files.reading.faults import cause_of
from wildride_tui.files.reading.json_file import Unreadable, read_json
from wildride_tui.files.reading.model import Added, Model
from wildride_tui.files.settings.values import PaletteName, Speed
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
    plain: Added = False
    brief: Added = False
    """Plain mode says less."""
    open_hands: bool = False
    last_players: tuple[Annotated[str, AfterValidator(checked_name)], ...] = Field(
        default=(), max_length=MAX_PLAYERS
    )
    """As `--players` takes them. Empty until a first game has been started."""


def load_settings() -> tuple[Settings, str]:
    """The settings, and a notice if they are the defaults because the file will not do."""
    try:
        return _read(settings_path()), ""
    except Unreadable as error:
        return Settings(), f"The settings file will not do, so the defaults are in use: {error}."


def store_settings(settings: Settings) -> str:
    """Returns a warning, or '' if all went well. A file that will not do is kept beside it."""
    path = settings_path()
    try:
        try:
            _read(path)
        except Unreadable:
            path.replace(path.with_name(f"{path.name}.old"))
        write_private(path, settings.model_dump_json(indent=2) + "\n", durable=False)
    except OSError as error:
        return f"Settings not saved: {cause_of(error)}."
    return ""


def change_stored(changes: Mapping[str, object]) -> str:
    """It starts from the file, so that one run's flags are not kept too."""
    return store_settings(load_settings()[0].model_copy(update=changes))


def _read(path: Path) -> Settings:
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists can raise
        return Settings()
    return read_json(path, Settings, "a settings file", LARGEST_SETTINGS)
