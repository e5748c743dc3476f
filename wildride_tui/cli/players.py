"""`--players`, as people type it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from wildride_tui.bots import BOTS
from wildride_tui.files.doubts import doubt
from wildride_tui.files.names import keyword
from wildride_tui.files.reading.faults import listed, quote
from wildride_tui.files.shell import shell_word
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.seating import BOT_PREFIX, OwnBotEntry, after_prefix, names_a_file

if TYPE_CHECKING:
    from wildride_tui.user_bots.loading import BotFile

COMMAS = ",，、،"


class LineUp(NamedTuple):
    entries: tuple[str, ...]
    """As `seat_players` takes them."""
    files: dict[int, BotFile]
    """Users' bots, by their place in `entries`."""


def read_players(typed: str | None, strays: Sequence[str], *, people: bool = True) -> LineUp | None:
    """`strays` are the words of the command that no option took. This loads any user's bot."""
    if typed is None:
        if strays:
            raise WildRideError(
                f"{quote(strays[0])} belongs to no option. Players go after --players,"
                " with commas between, and a board after --board."
            )
        return None
    entries = [_as_meant(entry, people) for entry in _split(typed, strays)]
    files = {}
    for place, entry in enumerate(entries):
        if (bot := after_prefix(entry)) and names_a_file(bot):
            from wildride_tui.user_bots.loading import find_bot

            files[place] = find_bot(bot)
            entries[place] = OwnBotEntry(BOT_PREFIX + files[place].label)
    if meant := {entry: bot for entry in entries if (bot := _bot_meant(entry))}:
        doubt(
            f"{listed(map(quote, meant), 'and')} will be played by hand."
            f" For a bot, write {listed((BOT_PREFIX + bot for bot in meant.values()), 'and')}."
        )
    return LineUp(tuple(entries), files)


def _split(typed: str, strays: Sequence[str]) -> list[str]:
    text = typed
    for word in strays:  # The shell cuts `Ann, Ben` in two, but the comma leaves no doubt.
        if not set(text[-1:] + word[:1]) & set(COMMAS):
            raise _commas_needed(re.split(",", ",".join((typed, *strays))))
        text += word
    entries = text.split(",") if "," in text else re.split(f"[{COMMAS}]", text)
    entries = [entry.strip(" ") for entry in entries if entry.strip(" ")]
    if len(entries) == 1 and len(words := re.split(r"[\s;+&]+", entries[0])) > 1:
        raise _commas_needed([word for word in words if word != "and"])
    return entries


def _commas_needed(names: Sequence[str]) -> WildRideError:
    example = shell_word(",".join(filter(None, names)))
    return WildRideError(
        f"Put commas between the players, as in --players {example}."
        " If a name has a space, put quotes round the whole list."
    )


def _as_meant(entry: str, people: bool) -> str:
    """Where no person can play, `pro` can only be the bot."""
    if people or after_prefix(entry) is not None:
        return entry
    if bot := _bot_meant(entry):
        return BOT_PREFIX + bot
    raise WildRideError(
        f"Only bots play in a simulation, and {quote(entry)} is not one."
        " Try --players bot:pro,bot:rookie."
    )


def _bot_meant(entry: str) -> str | None:
    """For a person's name such as `pro`, `bot-pro` or `mine.py:Mine`."""
    if after_prefix(entry) is not None:
        return None
    if re.search(r"\.py(:\w+)?$", entry):
        return entry
    words = [
        word for word in re.split(r"[\W\d_]+", keyword(entry)) if word not in ("", "bot", "bots")
    ]
    return words[0] if len(words) == 1 and words[0] in BOTS else None
