"""A sheet while it is being filled in. Any entry can be changed at any time."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field
from time import time

from wildride_tui.files.boards.format import MOST_BET_LINES
from wildride_tui.files.rule_sets import RulesFile, load_rules
from wildride_tui.rules.cards import Car
from wildride_tui.rules.deal import MAX_PLAYERS
from wildride_tui.rules.ruleset import Betting, RuleSet
from wildride_tui.scoresheet.format import NO_BET, SheetFile, SheetPlayer, WrittenBet, parse_bet
from wildride_tui.scoresheet.scoring import rules_of

Order = dict[Car, int]
"""Each car's position, from 1."""


def new_id() -> str:
    return secrets.token_hex(16)


@dataclass
class Draft:
    rules: RuleSet
    names: list[str] = field(default_factory=lambda: [""] * MAX_PLAYERS)
    """By seat. A seat with no name is empty, but keeps its entries in case it is being retyped."""
    track: str = ""
    bet_lines: int = MOST_BET_LINES
    sales: dict[Car, tuple[int, int]] = field(default_factory=dict)
    """The buyer's seat, and the price."""
    bets: dict[tuple[int, int], Car] = field(default_factory=dict)
    """By seat and betting line."""
    positions: list[Order] = field(default_factory=lambda: [{} for _ in range(MOST_BET_LINES)])
    finish: Order = field(default_factory=dict)
    revealed: bool = False
    scored: bool = False
    id: str = field(default_factory=new_id)
    played: int = field(default_factory=lambda: int(time()))

    @classmethod
    def of(cls, sheet: SheetFile) -> Draft:
        draft = cls(
            rules_of(sheet, load_rules()),
            track=sheet.track or "",
            bet_lines=sheet.bet_lines,
            finish={car: place for place, car in enumerate(dict.fromkeys(sheet.places), 1)},
            revealed=sheet.revealed,
            scored=sheet.scored,
            id=sheet.id or new_id(),
            played=sheet.played or int(time()),
        )
        draft.positions[: len(sheet.positions)] = map(dict, sheet.positions)
        for seat, player in enumerate(sheet.players):
            draft.names[seat] = player.name
            draft.sales |= {car: (seat, price) for car, price in (player.cars or {}).items()}
            for line, bet in enumerate(map(parse_bet, player.bets[:MOST_BET_LINES])):
                if bet:
                    draft.bets[seat, line] = bet.car
                if bet and bet.position:
                    draft.positions[line][bet.car] = bet.position
        return draft

    @property
    def seats(self) -> list[int]:
        return [seat for seat, name in enumerate(self.names) if name.strip()]

    @property
    def odds(self) -> bool:
        return self.rules.betting is Betting.ODDS

    @property
    def places(self) -> tuple[Car, ...]:
        return tuple(sorted(self.finish, key=self.finish.__getitem__))

    def cars_of(self, seat: int) -> dict[Car, int]:
        return {car: price for car, (buyer, price) in self.sales.items() if buyer == seat}

    def yet_to_bet(self, line: int) -> list[int]:
        return [seat for seat in self.seats if (seat, line) not in self.bets]

    def yet_to_finish(self) -> list[Car]:
        owned = (car for seat in self.seats for car in self.cars_of(seat))
        return [car for car in owned if car not in self.finish]

    def use_rules(self, rules: RulesFile) -> None:
        """A rule set that says nothing of betting leaves the choice as it is."""
        betting = rules.betting if "betting" in rules.model_fields_set else self.rules.betting
        self.rules = rules.build()._replace(betting=betting)

    def following(self) -> Draft:
        """A blank sheet for the same players, track and rules."""
        return Draft(self.rules, self.names[:], self.track, self.bet_lines)

    def to_file(self) -> SheetFile:
        return SheetFile(
            format=1,
            track=self.track.strip() or None,
            betting=self.rules.betting,
            bet_lines=self.bet_lines,
            places=self.places,
            players=tuple(map(self._player, self.seats)),
            prizes=self.rules.prizes,
            bet_payouts=self.rules.bet_payouts,
            odds_factors=self.rules.odds_factors,
            id=self.id,
            played=self.played,
            positions=tuple(self.positions),
            revealed=self.revealed,
            scored=self.scored,
        )

    def _player(self, seat: int) -> SheetPlayer:
        def written(line: int) -> str:
            if not (car := self.bets.get((seat, line))):
                return NO_BET
            return str(WrittenBet(car, self.positions[line].get(car) if self.odds else None))

        bets = tuple(map(written, range(self.bet_lines)))
        return SheetPlayer(name=self.names[seat], cars=self.cars_of(seat), bets=bets)
