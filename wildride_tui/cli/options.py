"""Options that several commands share."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from wildride_tui.files.doubts import doubt
from wildride_tui.files.folders import saves_folder
from wildride_tui.files.settings.values import PaletteName, Speed, Steering
from wildride_tui.files.typed import find_file, read_keyword, read_path
from wildride_tui.phrases import quote, shown
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import Betting, Bidding

if TYPE_CHECKING:
    from wildride_tui.files.rule_sets import RulesFile
    from wildride_tui.table.game_setup import GameSetup

T = TypeVar("T")


def path_option(*flags: str, metavar: str = "FILE", **settings: Any) -> Any:
    """In place of `typer.Option`, for the path of a file, or with metavar FOLDER of a folder."""
    read = read_path if metavar == "FOLDER" else _file
    return _option(*flags, metavar=metavar, parser=_parser(read), **settings)


def path_argument(metavar: str = "FILE", **settings: Any) -> Any:
    """In place of `typer.Argument`, for a path or a list of them."""
    return typer.Argument(metavar=metavar, parser=_parser(_file), **settings)


def save_argument(metavar: str = "FILE", **settings: Any) -> Any:
    """A saved game, by its path or by its name in the saves folder."""
    return typer.Argument(metavar=metavar, parser=_parser(_find_save), **settings)


def named_board(typed: str | None) -> str | None:
    """Warn if a file here has the name of a board in the list, which comes first."""
    if typed and os.path.isfile(typed):  # noqa: PTH113 - Path.is_file can raise
        from wildride_tui.files.boards.library import find_board

        if find_board(typed) != Path(typed):
            here = shown(f"{os.curdir}{os.sep}{typed}")
            doubt(f"{quote(typed)} is the board in the list. For the file, write {here}.")
    return typed


def _file(typed: str) -> Path:
    path = read_path(typed)
    if typed.endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112 - so can is_dir
        raise WildRideError(f"{quote(typed)} is a folder. Name a file in it.")
    return path


def _find_save(typed: str) -> Path:
    return find_file(read_path(typed), [".json"], saves_folder())


def keyword_option(flag: str, choices: Iterable[str], **settings: Any) -> Any:
    """In place of `typer.Option`, for one of some words, or one member of a StrEnum."""
    words = list(choices)
    return typer.Option(
        flag,
        metavar="|".join(words),
        parser=_parser(lambda typed: read_keyword(typed, words, flag.lstrip("-"))),
        autocompletion=lambda: list(map(str, words)),
        **settings,
    )


def _parser(read: Callable[[str], T]) -> Callable[[str], T]:
    def value(typed: str) -> T:
        try:
            return read(typed)
        except WildRideError as error:
            raise typer.BadParameter(str(error)) from None

    return value


_option: Callable[..., Any] = typer.Option  # Inside Annotated, the flags come first.

SpeedOption = Annotated[
    Speed | None, keyword_option("--speed", Speed, help="How fast things move.")
]
AsciiOption = Annotated[
    bool | None,
    typer.Option(
        "--ascii/--unicode",
        help="What to draw with. [default: what the terminal has]",
        show_default=False,
    ),
]
PaletteOption = Annotated[
    PaletteName | None, keyword_option("--palette", PaletteName, help="Which colours.")
]
PlainOption = Annotated[
    bool | None,
    typer.Option(
        "--plain/--no-plain",
        help="Lines of text and typed answers, for a screen reader or a script.",
        show_default=False,
    ),
]

BoardOption = Annotated[
    str | None,
    typer.Option(
        "--board",
        callback=named_board,
        help="A name from `board list`, or a path. [default: aloha-sands]",
    ),
]
SeedOption = Annotated[int | None, typer.Option("--seed", help="The same seed, the same deal.")]
RulesOption = Annotated[
    Path | None, path_option("--rules", help="A rule-set file: deck, payouts and house rules.")
]
BettingOption = Annotated[
    Betting | None, keyword_option("--betting", Betting, help="How bets are paid.")
]
AuctionOption = Annotated[
    Bidding | None, keyword_option("--auction", Bidding, help="One-pass: bid on all six at once.")
]
QuickOption = Annotated[
    bool, typer.Option("--quick", help="Quick race: cars are dealt; no auction, powers or bets.")
]
SqueezeOption = Annotated[
    bool, typer.Option("--squeeze", help="House rule: cars may squeeze between two others.")
]
NoPowersOption = Annotated[bool, typer.Option("--no-powers", help="House rule: no powers.")]
TourOption = Annotated[bool, typer.Option("--tour", help="Two races, one on each board.")]
SeasonOption = Annotated[
    str | None,
    typer.Option(
        "--season", metavar="BOARD,BOARD,...", help="Two to eight races; the totals add up."
    ),
]
OpenHandsOption = Annotated[bool, typer.Option("--open-hands", help="No hand-overs.")]
FreeUndoOption = Annotated[
    bool, typer.Option("--free-undo", help="Undo whole turns: alone, or with open hands.")
]
SteeringOption = Annotated[
    Steering | None,
    keyword_option("--steering", Steering, help="Brisk asks only for the stops that matter."),
]
SaveOption = Annotated[Path | None, path_option("--save", help="Keep the game in this new file.")]


def on_chosen_boards(
    setup: GameSetup, board: str | None, tour: bool, season: str | None
) -> GameSetup:
    if season is None:
        return setup._replace(board=setup.board if board is None else board, tour=tour)
    if tour or board is not None:
        raise WildRideError("--season names every board, so leave out --board and --tour.")
    return setup.with_season(season)


def chosen_rules(
    path: Path | None,
    betting: Betting | None,
    auction: Bidding | None,
    quick: bool,
    squeeze: bool,
    no_powers: bool,
) -> RulesFile:
    """The rule set, with the flags laid over it."""
    from wildride_tui.files.rule_sets import load_rules

    rules = load_rules(path)
    return rules.model_copy(
        update={
            "betting": betting or rules.betting,
            "auction": auction or rules.auction,
            "quick": quick or rules.quick,
            "squeeze": squeeze or rules.squeeze,
            "powers": rules.powers and not no_powers,
        }
    )
