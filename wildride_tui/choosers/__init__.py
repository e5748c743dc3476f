"""For each kind of decision: how its options show, and how the highlight moves among them."""

from typing import assert_never

from wildride_tui.choosers.auction import BidChooser, LimitChooser, PowerChooser
from wildride_tui.choosers.betting import BetChooser
from wildride_tui.choosers.chooser import Chooser, Question
from wildride_tui.choosers.driving import CardChooser, StopChooser, WildChooser
from wildride_tui.rules.decisions import (
    Bid,
    Drive,
    KeepPower,
    LimitCars,
    NameCar,
    PlaceBet,
    PlayCard,
)


def chooser_for(question: Question) -> Chooser:
    match decision := question.advice.decision:
        case Bid():
            return BidChooser(question)
        case LimitCars():
            return LimitChooser(question)
        case KeepPower():
            return PowerChooser(question)
        case PlayCard():
            return CardChooser(question)
        case NameCar():
            return WildChooser(question)
        case Drive():
            return StopChooser(question)
        case PlaceBet():
            return BetChooser(question)
        case _:
            assert_never(decision)
