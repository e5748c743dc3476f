"""Finished games on a short board, with enough bad answers to be worth a review."""

from functools import cache

from tests.table.kit import SPRINT, new_save, random_answers
from wildride_tui.review.judging import judge
from wildride_tui.review.seat_review import SeatReview
from wildride_tui.table.saving import SavedTable


def finished(players="Ann,Ben,Cy", **how):
    table = SavedTable(new_save(players, **how))
    list(random_answers(table))
    return table


@cache
def reviewed():
    """Ann's review of one game, which tests share and leave as it is."""
    review = SeatReview(finished(boards=(SPRINT,), seed=3), 0, 0)
    review.judgements = [judge(question._replace(effort=0.3)) for question in review.questions]
    return review
