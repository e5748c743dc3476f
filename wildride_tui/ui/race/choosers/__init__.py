"""For each kind of decision: what is asked, how its options show, and how the highlight moves."""

from collections.abc import Sequence

from wildride_tui.layout.board import Board
from wildride_tui.rules.decisions import Bid, Drive, KeepPower, NameCar, PlaceBet, PlayCard
from wildride_tui.rules.view import View
from wildride_tui.ui.race.choosers.auction import BidChooser, PowerChooser
from wildride_tui.ui.race.choosers.betting import BetChooser
from wildride_tui.ui.race.choosers.chooser import Chooser
from wildride_tui.ui.race.choosers.driving import CardChooser, StopChooser, WildChooser

_CHOOSERS: dict[type, type[Chooser]] = {
    Bid: BidChooser,
    KeepPower: PowerChooser,
    PlayCard: CardChooser,
    NameCar: WildChooser,
    Drive: StopChooser,
    PlaceBet: BetChooser,
}


def chooser_for(view: View, board: Board, names: Sequence[str]) -> Chooser:
    return _CHOOSERS[type(view.decision)](view, board, names)
