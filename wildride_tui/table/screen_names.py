"""What the screen calls the bots. Saves, records and plain mode keep the players' own names."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain

from wildride_tui.files.names import name_key
from wildride_tui.files.saves.format import Player

BOT_NAMES = {
    "random": ("Dizzy", "Loopy", "Fizz", "Wonky", "Mango", "Bongo"),
    "rookie": ("Pip", "Coco", "Tiki", "Sandy", "Nalu", "Juma"),
    "pro": ("Reef", "Dune", "Koa", "Zuri", "Tusk", "Mako"),
    "champion": ("Blaze", "Storm", "Fang", "Lava", "Talon", "Moto"),
}
"""One for each seat. The seed has no say, since it would give away the deal."""


def level_of(player: Player) -> str:
    """Empty for a person, and for a user's own bot."""
    return player.bot if player.bot in BOT_NAMES else ""


def screen_names(players: Sequence[Player], animals: Iterable[str] = ()) -> tuple[str, ...]:
    kept = [player.name for player in players if not level_of(player)]
    taken, names = set(map(name_key, [*kept, *animals])), []
    for seat, player in enumerate(players):
        name = player.name
        if usual := BOT_NAMES.get(level_of(player)):
            offers = chain([usual[seat]], usual[:seat], *BOT_NAMES.values())
            name = next((each for each in offers if name_key(each) not in taken), name)
            taken.add(name_key(name))
        names.append(name)
    return tuple(names)
