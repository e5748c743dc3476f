"""The review of one seat's race: its answers, and their judgements so far."""

from __future__ import annotations

from wildride_tui.files.saves.format import Player, SaveFile
from wildride_tui.review.judging import Judgement, Question, Verdict
from wildride_tui.rules.decisions import Drive, NameCar
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.race import Race
from wildride_tui.table.saving import SavedTable

FULL_LOAD = 28
"""How many cards' worth of answers a race may hold before each gets less thought."""
STEERING_LOAD = 0.4


def require_finished(table: SavedTable) -> None:
    if not table.finished:
        raise WildRideError("This game is not over. Only a finished game can be reviewed.")


def questions_in(race: Race, number: int, seat: int) -> list[Question]:
    """Every answer that the seat had a choice about."""
    questions = []
    for moment, answer in enumerate(race.answers):
        if answer.decision.seat == seat and len(answer.decision.options) > 1:
            game = race.game_at(moment)
            sealed = game.sealed_by(seat).bids
            questions.append(Question(number, moment, game.view(seat), answer.choice, sealed))
    load = sum(STEERING_LOAD if isinstance(q.decision, Drive | NameCar) else 1 for q in questions)
    return [question._replace(effort=min(1, FULL_LOAD / load)) for question in questions]


class SeatReview:
    def __init__(self, table: SavedTable, number: int, seat: int) -> None:
        """`number` is the race's, from 0."""
        require_finished(table)
        self.table, self.number, self.seat = table, number, seat
        self.race = table.races[number]
        self.questions = questions_in(self.race, number, seat)
        self.judgements: list[Judgement] = []
        """For the questions, in their order. Whoever runs the review adds them."""

    @property
    def unjudged(self) -> list[Question]:
        return self.questions[len(self.judgements) :]

    @property
    def share_won(self) -> float:
        assert self.race.game.result
        winners = self.race.game.result.winners
        return (self.seat in winners) / len(winners)

    def errors(self) -> list[int]:
        """The numbers of the judgements that found fault, in the order of play."""
        return [n for n, judged in enumerate(self.judgements) if judged.verdict is not Verdict.GOOD]

    def save_at(self, moment: int) -> SaveFile:
        """The game as it stood then, with a person in this seat. It counts as played with hints."""
        save = self.table.to_save()
        kept = [None] * self.number + [moment] + [0] * len(save.races)
        races = [
            race.model_copy(update={"answers": race.answers[:answers]})
            for race, answers in zip(save.races, kept, strict=False)
        ]
        players = list(save.players)
        players[self.seat] = Player(name=players[self.seat].name)
        changes = {"races": tuple(races), "players": tuple(players), "hinted": True}
        return SavedTable(save.model_copy(update=changes)).to_save()
