"""`--players`, as people type it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from wildride_tui.bots import BOTS
from wildride_tui.cli.parsing import COMMAS
from wildride_tui.files.doubts import doubt
from wildride_tui.files.names import keyword
from wildride_tui.files.shell import shell_word
from wildride_tui.files.typed import matches
from wildride_tui.phrases import all_of, quote
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.seating import BOT_PREFIX, OwnBotEntry, after_prefix, names_a_file

if TYPE_CHECKING:
    from wildride_tui.user_bots.loading import BotFile

SHORTEST_SHORT_FORM = 4
"""`Champ` is probably the bot, and `Cha` a person."""


class LineUp(NamedTuple):
    entries: tuple[str, ...]
    """As `seat_players` takes them."""
    files: dict[int, BotFile]
    """Users' bots, by their place in `entries`."""


def read_players(typed: str, *, people: bool = True, one_will_do: bool = False) -> LineUp:
    """Parse `--players`, and load any user's bot that it names."""
    entries = [entry.strip(" ") for entry in re.split(COMMAS, typed) if entry.strip(" ")]
    if len(entries) == 1 and (BOT_PREFIX in typed or not one_will_do):
        _check_commas(entries[0])
    entries = [_as_meant(entry, people) for entry in entries]
    files = {}
    for place, entry in enumerate(entries):
        if (bot := after_prefix(entry)) and names_a_file(bot):
            from wildride_tui.user_bots.loading import find_bot

            files[place] = find_bot(bot)
            entries[place] = OwnBotEntry(BOT_PREFIX + files[place].label)
    if meant := {entry: bot for entry in entries if (bot := _bot_meant(entry))}:
        doubt(
            f"{all_of(map(quote, meant))} will be played by hand."
            f" For a bot, write {all_of(BOT_PREFIX + bot for bot in meant.values())}."
        )
    return LineUp(tuple(entries), files)


def _check_commas(entry: str) -> None:
    if len(words := re.split(r"[\s;+&]+", entry)) > 1:
        example = shell_word(",".join(word for word in words if word not in ("", "and")))
        raise WildRideError(f"Put commas between the players, as in --players {example}.")


def _as_meant(entry: str, people: bool) -> str:
    """In a simulation, read a bare `pro` as `bot:pro`, and refuse a person."""
    if people or after_prefix(entry) is not None:
        return entry
    if bot := _bot_meant(entry):
        return BOT_PREFIX + bot
    raise WildRideError(
        f"Only bots play in a simulation, and {quote(entry)} is not one."
        " Try --players bot:pro,bot:rookie."
    )


def _bot_meant(entry: str) -> str | None:
    """The bot that a person's name such as `pro` or `mine.py:Mine` suggests, if any."""
    if after_prefix(entry) is not None:
        return None
    if re.search(r"\.py(:\w+)?$", entry):
        return entry
    words = [word for word in re.split(r"[\W\d_]+", keyword(entry)) if word]
    match [word for word in words if word not in ("bot", "bots", "computer", "cpu")]:
        case [] if words:
            return "rookie"
        case [word]:
            return next(iter(matches(word, BOTS, whole=len(word) < SHORTEST_SHORT_FORM)), None)
    return None
