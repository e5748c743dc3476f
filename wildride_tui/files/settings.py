"""The settings file, format 1."""

from __future__ import annotations

import json
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationError

from wildride_tui.files.atomic import write_private
from wildride_tui.files.board_format import Model
from wildride_tui.files.folders import settings_path
from wildride_tui.files.names import checked_name
from wildride_tui.files.preferences import PaletteName, Speed
from wildride_tui.rules.deal import MAX_PLAYERS


class Settings(Model):
    format: Literal[1] = 1
    speed: Speed = Speed.NORMAL
    palette: PaletteName = PaletteName.AUTO
    ascii: bool = False
    open_hands: bool = False
    last_players: tuple[Annotated[str, AfterValidator(checked_name)], ...] = Field(
        default=(), max_length=MAX_PLAYERS
    )
    """As `--players` takes them. Empty until a first game has been started."""


def load_settings() -> tuple[Settings, str]:
    """The settings, and a notice if they are the defaults because the file will not do."""
    try:
        return Settings.model_validate(json.loads(settings_path().read_bytes())), ""
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), ""
    except (OSError, ValueError, ValidationError, RecursionError):
        return Settings(), "The settings file is damaged, so the defaults are in use."


def store_settings(settings: Settings) -> str:
    """Returns a warning, or '' if all went well."""
    try:
        write_private(settings_path(), settings.model_dump_json(indent=2) + "\n", durable=False)
    except OSError as error:
        return f"Settings not saved: {(error.strerror or 'cannot write').lower()}."
    return ""
