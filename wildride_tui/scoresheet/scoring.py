"""From a sheet to its results, through the game's own scoring rule."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from wildride_tui.files.names import caseless, checked_name
from wildride_tui.files.reading.faults import Faults
from wildride_tui.files.reading.yaml_file import read_yaml
from wildride_tui.files.rule_sets import RulesFile, load_rules
from wildride_tui.phrases import counted
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import Car
from wildride_tui.rules.deal import MAX_PLAYERS, MIN_PLAYERS
from wildride_tui.rules.ruleset import Betting, RuleSet
from wildride_tui.rules.scoring import score_race
from wildride_tui.rules.teams import Teams
from wildride_tui.scoresheet.format import SheetFile, parse_bet
from wildride_tui.words.results import Results
from wildride_tui.words.text import ORDINALS

UNNAMED_TRACK = "Cardboard"


def read_sheet(
    path: Path, rules: RulesFile | None = None, betting: Betting | None = None
) -> tuple[SheetFile, Results]:
    """The sheet's own payouts and betting come before those of `rules`, and `betting` first."""
    base = rules or load_rules()

    def build(sheet: SheetFile) -> tuple[SheetFile, Results]:
        sheet = sheet.model_copy(update={"betting": betting or sheet.betting})
        return sheet, score_sheet(sheet, rules_of(sheet, base))

    return read_yaml(path, SheetFile, build)


def rules_of(sheet: SheetFile, base: RulesFile) -> RuleSet:
    rules = base.build()
    return rules._replace(
        prizes=sheet.prizes or rules.prizes,
        bet_payouts=sheet.bet_payouts or rules.bet_payouts,
        odds_factors=sheet.odds_factors or rules.odds_factors,
        betting=sheet.betting or rules.betting,
    )


def score_sheet(sheet: SheetFile, rules: RuleSet) -> Results:
    """Raises Faulty, with everything on the sheet that cannot be."""
    faults = player_faults(sheet)
    teams = _teams(sheet, faults)
    bets = list(_bets(sheet, rules, faults))
    for place, car in enumerate(sheet.places):
        if car in sheet.places[:place]:
            faults.add(("places", place), f"{car.title()} finishes twice.", "List each car once.")
    faults.raise_any()
    names = [player.name for player in sheet.players]
    result = score_race(sheet.places, teams, bets, rules)
    return Results(names, [sheet.track or UNNAMED_TRACK], [result], teams)


def player_faults(sheet: SheetFile) -> Faults:
    faults = Faults()
    if len(sheet.players) < MIN_PLAYERS:
        cause = f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(sheet.players)}."
        faults.add(("players",), cause)
    seen = set()
    for seat, player in enumerate(sheet.players):
        where = ("players", seat, "name")
        try:
            checked_name(player.name)
        except ValueError as error:
            faults.add(where, str(error))
        if caseless(player.name) in seen:
            faults.add(where, f"Two players are called {player.name}.", "Give each their own name.")
        seen.add(caseless(player.name))
    return faults


def _teams(sheet: SheetFile, faults: Faults) -> Teams:
    teams = Teams.empty(len(sheet.players))
    for seat, player in enumerate(sheet.players):
        where = ("players", seat, "cars")
        if not player.cars:
            fix = "Everyone has one: give it with its price, as in cars: {red: 4}."
            faults.add(where, f"{player.name} owns no car.", fix)
        for car, price in (player.cars or {}).items():
            if car in teams.owners:
                first = sheet.players[teams.owners[car]].name
                cause = f"{car.title()} is owned twice, by {first} and by {player.name}."
                faults.add((*where, car), cause, "A car has one owner.")
            teams = teams.with_car(seat, car, price)
    return teams


def _bets(sheet: SheetFile, rules: RuleSet, faults: Faults) -> Iterator[Bet]:
    odds = rules.betting is Betting.ODDS
    positions: dict[tuple[int, Car], int] = {}
    for seat, player in enumerate(sheet.players):
        for number, bet in enumerate(map(parse_bet, player.bets)):
            where, whose = ("players", seat, "bets", number), f"{player.name}'s bet {number + 1}"
            if number >= sheet.bet_lines:
                lines = counted(sheet.bet_lines, "betting line")
                cause = f"{player.name} has {counted(len(player.bets), 'bet')}, for {lines}."
                faults.add(where, cause, "There is one bet at each line.")
                break
            if not bet:
                continue
            if odds and not bet.position:
                cause = f"{whose} needs the car's position at the time, as the betting is by odds."
                faults.add(where, cause, f"Write it as '{bet.car} 3'.")
            elif bet.position and not odds:
                cause = f"{whose} has a position, which standard betting does not use."
                faults.add(where, cause, "Add 'betting: odds', or cut the number.")
            elif bet.position:
                agreed = positions.setdefault((number, bet.car), bet.position)
                if agreed != bet.position:
                    here, there = ORDINALS[bet.position - 1], ORDINALS[agreed - 1]
                    cause = f"{whose} has {bet.car.title()} {here}, and another has it {there}."
                    faults.add(where, cause, "Bets at one line are made at one moment.")
            yield Bet(seat, number, bet.car, bet.position or 1)
