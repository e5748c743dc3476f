"""Who plays: from `Ann,Ben,bot:rookie` to players with distinct, printable names."""

import re
from collections.abc import Container, Sequence
from itertools import count

from wildride_tui.bots import BOTS
from wildride_tui.files.names import LONGEST_NAME, check_distinct, checked_name, name_key
from wildride_tui.files.saves.format import Player
from wildride_tui.files.typed import matches
from wildride_tui.phrases import listed, quote
from wildride_tui.rules.deal import check_player_count
from wildride_tui.rules.errors import WildRideError

BOT_PREFIX = "bot:"
USUAL_BOT = "rookie"
STAND_IN = "pro"
"""Plays for a user's bot that is not at the table."""


class OwnBotEntry(str):
    """`bot:FILE.py:Class`, once the command line has loaded it.

    The same text from anywhere else, such as a guest or a settings file, is refused.
    """


def after_prefix(entry: str) -> str | None:
    """What follows `bot:`; None if the entry is a person's name."""
    match = re.match(r"\s*bot\s*[:：](.*)", entry, re.IGNORECASE | re.DOTALL)
    return match[1].strip() if match else None


def names_a_file(bot: str) -> bool:
    return bool(re.search(r"\.py\b|[:/\\]", bot, re.IGNORECASE))


def bot_in(entry: str) -> str | None:
    """The bot that an entry asks for; None if it is a person's name."""
    bot = after_prefix(entry)
    if bot is None or isinstance(entry, OwnBotEntry):
        return bot
    if names_a_file(bot):
        raise WildRideError("A bot from a file can be seated only by --players, on a command line.")
    if len(found := matches(bot, BOTS)) != 1:
        known = ", ".join(BOT_PREFIX + name for name in BOTS)
        raise WildRideError(f"There is no bot {quote(bot)}. The bots are {known}.")
    return found[0]


def persons_name(typed: str) -> str:
    if after_prefix(typed) is not None:
        raise WildRideError(f"A name cannot begin with {BOT_PREFIX}")
    try:
        return checked_name(typed)
    except ValueError as error:
        raise WildRideError(str(error)) from None


def seat_players(entries: Sequence[str]) -> tuple[Player, ...]:
    """Each entry is a name, or `bot:` and a kind of bot."""
    check_player_count(len(entries))
    bots = [bot_in(entry) for entry in entries]
    try:
        names = {seat: checked_name(entry) for seat, entry in enumerate(entries) if not bots[seat]}
        check_distinct(names.values())
    except ValueError as error:
        raise WildRideError(str(error)) from None
    titles = {seat: _title(bot) for seat, bot in enumerate(bots) if bot}
    for seat, title in titles.items():
        taken = set(map(name_key, names.values()))
        numbered = (f"{title} {number}" for number in count(1))
        alone = list(titles.values()).count(title) == 1 and name_key(title) not in taken
        names[seat] = title if alone else next(n for n in numbered if name_key(n) not in taken)
    return tuple(Player(name=names[seat], bot=bot) for seat, bot in enumerate(bots))


def _title(bot: str) -> str:
    """A bot's name, short enough for a number to follow. A user's bot is named for its class."""
    name = bot.rpartition(":")[2]
    return (name[:1].upper() + name[1:])[: LONGEST_NAME - 2]


def entry_for(player: Player) -> str:
    """The entry that would seat this player again: a name, or `bot:` and its kind."""
    if player.bot is None:
        return player.name
    return BOT_PREFIX + (STAND_IN if player.own_bot else player.bot)


def absent_bots(players: Sequence[Player], present: Container[int] = ()) -> str:
    """A warning about the users' bots that a save seats, except in the `present` seats."""
    names = [p.name for seat, p in enumerate(players) if p.own_bot and seat not in present]
    if not names:
        return ""
    return (
        f"A save never runs code, so the {STAND_IN} plays for {listed(names, 'and')}."
        " `wildride resume --bot FILE.py:Class` seats your own."
    )
