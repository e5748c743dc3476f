"""Who plays: from `Ann,Ben,bot:rookie` to players with distinct, printable names."""

from collections.abc import Sequence
from itertools import count

from wildride_tui.bots import BOTS
from wildride_tui.files.names import check_distinct, checked_name, name_key
from wildride_tui.files.saves.format import Player
from wildride_tui.rules.deal import check_player_count
from wildride_tui.rules.errors import WildRideError

BOT_PREFIX = "bot:"


def bot_in(entry: str) -> str | None:
    """The bot that an entry asks for; None if it is a person's name."""
    entry = entry.strip().lower()
    if not entry.startswith(BOT_PREFIX):
        return None
    bot = entry.removeprefix(BOT_PREFIX).strip()
    if bot not in BOTS:
        known = ", ".join(BOT_PREFIX + name for name in BOTS)
        raise WildRideError(f"There is no bot {bot[:40]!a}. The bots are {known}.")
    return bot


def seat_players(entries: Sequence[str]) -> tuple[Player, ...]:
    """Each entry is a name, or `bot:` and a kind of bot."""
    check_player_count(len(entries))
    bots = [bot_in(entry) for entry in entries]
    try:
        names = {seat: checked_name(entry) for seat, entry in enumerate(entries) if not bots[seat]}
        check_distinct(names.values())
    except ValueError as error:
        raise WildRideError(str(error)) from None
    for seat, bot in enumerate(bots):
        if bot:
            taken = set(map(name_key, names.values()))
            numbered = (f"{bot.title()} {number}" for number in count(1))
            alone = bots.count(bot) == 1 and bot not in taken
            names[seat] = (
                bot.title() if alone else next(n for n in numbered if name_key(n) not in taken)
            )
    return tuple(Player(name=names[seat], bot=bot) for seat, bot in enumerate(bots))


def entry_for(player: Player) -> str:
    return BOT_PREFIX + player.bot if player.bot else player.name
