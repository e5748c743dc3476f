"""What one seat may know. Screens, logs, hints and bots get this, never the game."""

from __future__ import annotations

from typing import NamedTuple

from wildride_tui.rules.auction import Auction
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import Hand
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.decisions import Decision
from wildride_tui.rules.events import CardPlayed
from wildride_tui.rules.ruleset import RuleSet
from wildride_tui.rules.scoring import Result
from wildride_tui.rules.teams import Teams
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn


class View(NamedTuple):
    # This seat's own. A spectator has no seat, and none of these.
    seat: int | None
    hand: Hand
    bets: tuple[Bet, ...]
    decision: Decision | None

    # Everyone's.
    rules: RuleSet
    traffic: Traffic
    teams: Teams
    auction: Auction
    lot: Lot | None
    """The car on offer."""
    to_play: int | None
    """Whose turn it is, or during bets whose turn it was; None before the race."""
    turn: Turn | None
    """The card being resolved."""
    played: tuple[CardPlayed, ...]
    hand_sizes: tuple[int, ...]
    pile_sizes: tuple[int, ...]
    bets_taken: int
    traffic_at_bets: tuple[Traffic, ...]
    """How the race stood as each of them was taken."""
    betting: bool
    """Whether bets are being taken now."""
    waiting: tuple[int, ...]
    """The seats that owe an answer."""
    result: Result | None
