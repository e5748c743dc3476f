"""Options that several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wildride_tui.files.settings.values import PaletteName, Speed
from wildride_tui.rules.ruleset import Betting

if TYPE_CHECKING:
    from wildride_tui.files.rule_sets import RulesFile

SpeedOption = Annotated[Speed | None, typer.Option("--speed", help="How fast things move.")]
AsciiOption = Annotated[bool, typer.Option("--ascii", help="Draw with plain ASCII only.")]
PaletteOption = Annotated[PaletteName | None, typer.Option("--palette", help="Which colours.")]

BoardOption = Annotated[
    str | None,
    typer.Option("--board", help="A name from `board list`, or a path. [default: aloha-sands]"),
]
SeedOption = Annotated[int | None, typer.Option("--seed", help="The same seed, the same deal.")]
RulesOption = Annotated[
    Path | None, typer.Option("--rules", help="A rule-set file: deck, payouts and house rules.")
]
BettingOption = Annotated[Betting | None, typer.Option("--betting", help="How bets are paid.")]
QuickOption = Annotated[
    bool, typer.Option("--quick", help="Quick race: cars are dealt; no auction, powers or bets.")
]
SqueezeOption = Annotated[
    bool, typer.Option("--squeeze", help="House rule: cars may squeeze between two others.")
]
NoPowersOption = Annotated[bool, typer.Option("--no-powers", help="House rule: no powers.")]


def chosen_rules(
    path: Path | None, betting: Betting | None, quick: bool, squeeze: bool, no_powers: bool
) -> RulesFile:
    """The rule set, with the flags laid over it."""
    from wildride_tui.files.rule_sets import load_rules

    rules = load_rules(path)
    return rules.model_copy(
        update={
            "betting": betting or rules.betting,
            "quick": quick or rules.quick,
            "squeeze": squeeze or rules.squeeze,
            "powers": rules.powers and not no_powers,
        }
    )
