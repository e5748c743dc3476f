from concurrent.futures import Executor, Future

import pytest

from tests.review.kit import reviewed
from tests.ui.keyboard import opened
from wildride_tui.art.targets import RowSpot
from wildride_tui.features import LocalFeatures
from wildride_tui.files.saves.store import read_save
from wildride_tui.review.page import ReviewPage
from wildride_tui.review.words import when
from wildride_tui.words.text import LETTERS


class Waiting(Executor):
    """Keeps its jobs, for the test to finish."""

    def __init__(self):
        self.jobs = []

    def submit(self, work, *args):
        self.jobs.append(Future())
        return self.jobs[-1]


def page_of(make=ReviewPage):
    """With Ann's game judged already."""

    def page():
        made = make(reviewed().table)
        made.review.judgements = reviewed().judgements[:]
        return made

    return page


def says(keyboard, sentence):
    """It may be wrapped, with other things beside it."""
    on_screen = iter(keyboard.text.split())
    return all(word in on_screen for word in sentence.split())


async def test_it_shows_its_progress_and_answers_keys_while_it_thinks():
    executor, review = Waiting(), reviewed()
    async with opened(lambda: ReviewPage(review.table, executor=executor)) as keyboard:
        await keyboard.until(lambda: executor.jobs)
        assert f"judging 1 of {len(review.questions)}" in keyboard.text
        executor.jobs[0].set_result(review.judgements[0])
        await keyboard.until(lambda: "judging 2 of" in keyboard.text)
        await keyboard.press("tab")
        assert "Review: Ben" in keyboard.text
        executor.jobs[1].set_result(review.judgements[1])
        await keyboard.until(lambda: executor.jobs[2:])
        assert keyboard.page.review.judgements == []


@pytest.mark.parametrize("size", [(40, 22), (80, 24), (200, 50)])
async def test_every_costly_choice_shows_its_better_one_with_the_whole_reason(size):
    review = reviewed()
    async with opened(page_of(), size, ascii=size == (40, 22)) as keyboard:
        assert ("100%" in keyboard.text) == (size[0] >= 80), "the chart, where there is room"
        for row, number in enumerate(review.errors()[:9], 1):
            await keyboard.press(str(row), "a")
            assert says(keyboard, review.judgements[number].reason)
            assert "Better" in keyboard.text
            await keyboard.press("escape")


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
async def test_every_error_that_is_counted_is_listed_and_keeps_its_number(size):
    executor, review = Waiting(), reviewed()
    error = review.judgements[review.errors()[0]]
    async with opened(lambda: ReviewPage(review.table, executor=executor), size) as keyboard:
        for count in range(1, len(review.questions) + 1):
            await keyboard.until(lambda count=count: len(executor.jobs) == count)
            choice = review.judgements[count - 1].choice
            ever_worse = error._replace(choice=choice, chance=0, best_chance=0.2 + count / 100)
            executor.jobs[-1].set_result(ever_worse)
        await keyboard.until(lambda: f"{count} choices" in keyboard.text)
        assert count > 10
        for number, question in enumerate(review.questions, 1):
            await keyboard.press("down")
            assert f"▸{number:2} {when(question.view)}" in keyboard.text


async def test_the_better_choice_is_hidden_until_it_is_found():
    review = reviewed()
    judgement = max((review.judgements[n] for n in review.errors()), key=lambda j: j.cost)
    row = [review.judgements[n] for n in review.errors()].index(judgement)
    async with opened(page_of()) as keyboard:
        assert keyboard.page.cursor == row
        await keyboard.click(RowSpot(row))
        assert keyboard.view.hand == review.race.view(0, judgement.answer).hand
        assert keyboard.chooser.choice == judgement.choice
        await keyboard.press("enter")
        await keyboard.until(lambda: "what was played" in keyboard.text)
        assert not says(keyboard, judgement.reason)
        keyboard.chooser.highlight(judgement.best)
        await keyboard.press("enter")
        await keyboard.until(lambda: "That's the one" in keyboard.text)
        assert says(keyboard, judgement.reason)


async def test_the_better_card_is_driven_on_the_track_and_the_game_is_untouched():
    review = reviewed()
    row, judgement = next(
        (row, review.judgements[number])
        for row, number in enumerate(review.errors(), 1)
        if review.judgements[number].best_moves
    )
    before = review.table.to_save()
    async with opened(page_of()) as keyboard:
        await keyboard.press(str(row), "a", "enter")
        await keyboard.until(lambda: not keyboard.page.animator.running)
        stops = {move.car: move.route.stop for move in judgement.best_moves}
        assert {car: keyboard.view.traffic.cars.get(car, -1) for car in stops} == stops
    assert review.table.to_save() == before


async def test_playing_on_starts_a_new_saved_game_at_that_moment():
    review = reviewed()
    moment = review.judgements[review.errors()[1]].answer
    async with opened(page_of(LocalFeatures().review)) as keyboard:
        await keyboard.press("2")
        await keyboard.take("play on")
        assert keyboard.source.table.race.now == moment
        save = read_save(keyboard.source.table.slot.path)
    assert (len(save.races[0].answers), save.hinted) == (moment, True)


async def test_without_a_way_to_save_playing_on_is_not_offered():
    async with opened(page_of()) as keyboard:
        assert "play on" not in [key.label for key in keyboard.page.offered_keys()]


@pytest.mark.parametrize("size", [(40, 22), (80, 24), (120, 36)])
async def test_the_first_page_shows_the_cars_on_the_track_at_the_highlighted_error(size):
    review, pictures = reviewed(), set()
    async with opened(page_of(), size) as keyboard:
        for row, number in enumerate(review.errors()[:9], 1):
            await keyboard.press(str(row))
            above = keyboard.page.canvas.rows[1 : keyboard.find(RowSpot(row - 1))[1]]
            cells = {(char, paper) for line in above for char, _, paper, _ in line}
            cars = review.questions[number].view.traffic.cars
            assert {(LETTERS[car], car) for car in cars} <= cells
            pictures.add(str(above[:8]))
    assert len(pictures) > 1
