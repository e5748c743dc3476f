"""The results: a podium, a chart of the race, the score sheet and the story."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.sprites import draw_car
from wildride_tui.rules.cards import Car
from wildride_tui.rules.refusals import counted, name_of
from wildride_tui.rules.scoring import Result, Score, score_tour, winners
from wildride_tui.rules.teams import Teams
from wildride_tui.words.story import Story
from wildride_tui.words.text import (
    LETTERS,
    ORDINALS,
    Span,
    Words,
    car_name,
    chip,
    dim,
    money,
    short_name,
    small_chip,
    strong,
    width_of,
)

PODIUM_WIDTH = 33
CHART_HEIGHT = 7


class ResultsShown(NamedTuple):
    names: Sequence[str]
    teams: Teams
    results: Sequence[Result]
    """Of the races so far; the last is the one on show."""
    story: Story
    final: bool


def draw_results(canvas: Canvas, area: Box, outcome: ResultsShown, counted_up: float) -> None:
    """`counted_up` runs from 0 to 1 while the money is counted; then the podium fills."""
    width = min(area.width - 2, 118)
    tall = 2 if area.height >= 36 else 1
    story = _story(outcome)
    heights = [1, 6 * tall + 1, len(outcome.names) + 1, len(story)]
    gap = max(0, min(tall, (area.height - sum(heights)) // 3))
    x = area.x + (area.width - width) // 2
    y = area.y + max(0, (area.height - sum(heights) - 3 * gap) // 2)
    done = counted_up >= 1
    if done:
        canvas.write_centred(y, _verdict(outcome))
    y += heights[0] + gap
    _podium(
        canvas,
        Box(x, y + heights[1] - CHART_HEIGHT, PODIUM_WIDTH, CHART_HEIGHT),
        outcome,
        counted_up,
    )
    _chart(
        canvas, Box(x + PODIUM_WIDTH + 2, y, width - PODIUM_WIDTH - 2, heights[1]), outcome.story
    )
    y += heights[1] + gap
    _sheet(canvas, Box(x, y, width, heights[2]), outcome, counted_up)
    y += heights[2] + gap
    for row, line in enumerate(story if done else (), y):
        canvas.write(x, row, line)


def _verdict(outcome: ResultsShown) -> Words:
    scores = score_tour(outcome.results)
    best = winners(scores)
    names = " and ".join(outcome.names[seat] for seat in best)
    verb = ("win" if outcome.final else "lead") + ("s" if len(best) == 1 else "")
    total = scores[best[0]].total
    tied = sum(score.total == total for score in scores) > len(best)
    return [
        strong(f"{names} {verb} the game with {money(total)}", "accent"),
        " and the better car" * tied,
    ]


def _podium(canvas: Canvas, box: Box, outcome: ResultsShown, counted_up: float) -> None:
    places = outcome.results[-1].places
    step = PODIUM_WIDTH // 3
    race = f"Race {len(outcome.results)}" if outcome.results[1:] else "The race"
    canvas.write(box.x, box.y, race, "dim")
    for place, column in ((2, 2), (1, 0), (0, 1)):
        block = Box(box.x + column * step, box.y + 3 + place, step, 4 - place)
        canvas.fill(block, "card" if place else "wild")
        if not canvas.look.coloured:
            canvas.write(block.x, block.y, "─" * step, "dim")
        ink = "text" if place else "dark"
        canvas.write(block.x + 4, block.y, [strong(ORDINALS[place], ink)])
        if place < len(places) and counted_up >= 1 - place / 3:
            car = places[place]
            draw_car(canvas, Box(block.x + 2, block.y - 2, 7, 2), car, (1, 0))
            owner = outcome.teams.owners.get(car)
            name = "no owner" if owner is None else short_name(outcome.names[owner], step - 2)
            canvas.write(block.x + (step - width_of(name)) // 2, block.y + 1, name, ink)


def _chart(canvas: Canvas, box: Box, story: Story) -> None:
    """A row for each position, a column for each stretch of the race."""
    columns, rows = box.width - 4, (box.height - 1) // 6
    last = len(story.orders) - 1
    orders = [story.orders[round(column * last / (columns - 1))] for column in range(columns)]
    canvas.write(box.x + 4, box.y, "grid", "dim")
    canvas.write(box.x + 4 + (columns - 21) // 2, box.y, "position, turn by turn", "dim")
    canvas.write_right(box.x + box.width, box.y, "end", "dim")
    for place in range(len(orders[0])):
        y = box.y + 1 + place * rows
        canvas.write(box.x, y, ORDINALS[place], "dim")
        previous: Car | None = None
        for column, order in enumerate(orders):
            car = order[place]
            lasts = all(later[place] is car for later in orders[column : column + 2])
            named = car is not previous and (lasts or not canvas.look.coloured)
            mark = LETTERS[car] if named or column in (0, columns - 1) else " "
            for row in range(rows):
                span = chip(car, " " if row else mark)
                if not canvas.look.coloured:
                    span = Span(" " if row else mark.replace(" ", "-"))
                canvas.write(box.x + 4 + column, y + row, [span])
            previous = car


def _sheet(canvas: Canvas, box: Box, outcome: ResultsShown, counted_up: float) -> None:
    result = outcome.results[-1]
    overall = score_tour(outcome.results)
    tour = len(outcome.results) > 1 or not outcome.final

    def cells(seat: int, score: Score) -> list[tuple[str, Words]]:
        def counting(amount: int) -> int:
            return round(amount * counted_up)

        row: list[tuple[str, Words]] = [("Prizes", [str(counting(score.prizes))])]
        row += [
            (f"Bet {bet.number + 1}", [small_chip(bet.car), f" {counting(paid):<2}"])
            for bet, paid in score.bets
        ]
        if outcome.teams.prices:
            row.append(("Paid", [str(counting(-score.prices))]))
        if tour:
            row.append(("Race", [str(counting(score.total))]))
        if outcome.results[1:]:
            row.append(("Before", [str(overall[seat].total - score.total)]))
        return [*row, ("Tour" if tour else "Total", [strong(money(counting(overall[seat].total)))])]

    rows = [cells(seat, score) for seat, score in enumerate(result.scores)]
    pitch = 7 if box.width < 100 else 10
    figures = box.x + box.width - pitch * len(rows[0])
    most_cars = max(len(outcome.teams.cars_of(seat)) for seat in range(len(rows)))
    each_car = 6 if figures - box.x - 6 * most_cars > 14 else 2
    cars_x = box.x + min(27, figures - box.x - each_car * most_cars - 1)
    canvas.fill(box._replace(height=1), "bar")
    canvas.write(box.x + 2, box.y, "Player", "dim")
    canvas.write(cars_x, box.y, "Cars", "dim")
    for column, (heading, _) in enumerate(rows[0], 1):
        canvas.write_right(figures + pitch * column - 1, box.y, heading, "dim")
    seats = list(range(len(rows)))
    if counted_up >= 1:
        seats.sort(key=lambda seat: overall[seat].standing, reverse=True)
    for y, seat in enumerate(seats, box.y + 1):
        won = counted_up >= 1 and seat in winners(overall)
        name = short_name(outcome.names[seat], cars_x - box.x - 3)
        canvas.write(box.x, y, [strong("* " if won else "  ", "accent"), Span(name, bold=won)])
        for number, car in enumerate(outcome.teams.cars_of(seat)):
            place = ORDINALS[result.places.index(car)] if car in result.places else "out"
            words: Words = (
                [small_chip(car), dim(f" {place}")] if each_car > 2 else [small_chip(car)]
            )
            canvas.write(cars_x + number * each_car, y, words)
        for column, (_, words) in enumerate(rows[seat], 1):
            canvas.write_right(figures + pitch * column - 1, y, words)


def _story(outcome: ResultsShown) -> list[Words]:
    story = outcome.story
    turns = counted(len(story.orders) - 1, "turn")
    lines: list[Words] = [
        [dim("Race    "), f"{turns}, {counted(story.lead_changes, 'change')} of leader"]
    ]
    if story.animal_moves:
        lines[0] = [*lines[0], f", {counted(story.animal_moves, 'animal move')}"]
    if story.jumps:
        car, most = story.jumps.most_common(1)[0]
        lines.append([dim("Jumps   "), f"{story.jumps.total()} in all, {most} by ", car_name(car)])
    if story.caused:
        (car, lost), (blocker, caused) = (
            story.lost.most_common(1)[0],
            story.caused.most_common(1)[0],
        )
        culprit = car_name(blocker) if isinstance(blocker, Car) else name_of(blocker)
        total = f"{counted(story.lost.total(), 'step')} lost, {lost} by "
        lines.append([dim("Blocks  "), total, car_name(car), f"; {caused} behind ", culprit])
    if story.best_bet:
        bet, paid = story.best_bet
        backed = f" when it lay {ORDINALS[bet.position - 1]}, for {money(paid)}"
        lines.append(
            [dim("Top bet "), f"{outcome.names[bet.seat]} backed ", car_name(bet.car), backed]
        )
    return lines
