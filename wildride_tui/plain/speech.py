"""Small helps for lines that are read aloud."""

from __future__ import annotations

import re

from wildride_tui.rules.cards import Card
from wildride_tui.words.text import card_chips, money, spoken


def millions(amount: int) -> str:
    return spoken(money(amount))


def read_aloud(prose: str) -> str:
    """For text that is written once, as in a demo file or a rule: only its $M is spelt out."""
    return re.sub(r"(\$\d+)M\b", r"\1 million", prose).replace("$M", "millions")


def full_stop(text: str) -> str:
    """A voice pauses only where there is punctuation."""
    return text if not text or text[-1] in ".?!:)" else f"{text}."


def card_name(card: Card) -> str:
    return spoken(card_chips(card))
