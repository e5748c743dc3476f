"""The results. Above, the game: its winner and the money. Below, the race: podium and chart."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.columns import Column, room_beside, table_lines
from wildride_tui.art.names import short_names
from wildride_tui.art.sprites import car_sprites, draw_sprite
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.scoring import Score, winners
from wildride_tui.words.results import (
    Results,
    best_first,
    cars_by_place,
    first_home,
    highlights,
    next_race,
    place_of,
    verdict,
)
from wildride_tui.words.story import Story
from wildride_tui.words.text import (
    LETTERS,
    ORDINALS,
    Words,
    car_letter,
    car_name,
    dim,
    joined,
    money,
    strong,
    width_of,
    wrap,
)

WIDEST = 110
PODIUM_WIDTH = 33
PODIUM_HEIGHT = 6
SHORTEST_NAME = 8


class Block(NamedTuple):
    height: int
    draw: Callable[[Canvas, Box], None]


def draw_results(
    canvas: Canvas,
    area: Box,
    results: Results,
    counted_up: float = 1,
    news: Sequence[Words] = (),
    scroll: int = 0,
) -> int:
    """`counted_up` runs from 0 to 1 while the money is counted. Returns its whole height."""
    width = min(area.width - 3, WIDEST)  # The last column is for a scroll bar.
    game = _game(results, width, counted_up, news)
    blocks = [*game, *_race(results, width, counted_up, tall=2 if area.height >= 40 else 1)]
    spare = area.height - sum(block.height for block in blocks)
    # A blank row goes before each block. With few to spare, the first parts the game from the race.
    spaced = sorted(range(1, len(blocks)), key=lambda number: number != len(game))
    spaced = spaced if spare < 0 else spaced[:spare]
    spare -= len(spaced)
    window = Canvas(area.width, area.height, canvas.look)
    y = spare // 3 if spare > 0 else -min(scroll, -spare)
    for number, block in enumerate(blocks):
        y += number in spaced
        block.draw(window, Box((area.width - width) // 2, y, width, block.height))
        y += block.height
    canvas.paste(area.x, area.y, window)
    return area.height - spare


def money_lines(results: Results, width: int, counted_up: float = 1) -> list[Words]:
    """The last race's score sheet. If it is narrow, cars and bets go on a line of their own."""
    result = results.races[-1]
    seats = best_first(result.scores) if counted_up >= 1 else range(len(result.scores))
    scores = [result.scores[seat] for seat in seats]

    def sums(heading: str, amount: Callable[[Score], int]) -> Column:
        return [heading, *(str(round(amount(score) * counted_up)) for score in scores)]

    def owned(seat: int) -> Words:
        cars = cars_by_place(results, seat)
        return joined(([car_letter(car), dim(f" {place_of(car, result)}")] for car in cars), " ")

    def bet(score: Score, number: int) -> Words:
        made = next((made for made in score.bets if made[0].number == number), None)
        return [car_letter(made[0].car), f" {round(made[1] * counted_up):<2}"] if made else []

    lines = sorted({made.number for score in scores for made, _ in score.bets})
    cars: Column = ["Cars", *map(owned, seats)]
    bets: list[Column] = [[f"Bet {n + 1}", *(bet(score, n) for score in scores)] for n in lines]
    prizes = sums("Prizes", lambda score: score.prizes)
    paid = [sums("Paid", lambda score: -score.prices)] if results.teams.prices else []
    total: Column = ["Total", *([strong(money(round(s.total * counted_up)))] for s in scores)]
    best = result.winners if counted_up >= 1 and not results.season else ()
    title = f"Race {len(results.races)}" if results.season else "Player"
    figures = [prizes, *bets, *paid, total]
    room = room_beside([cars, *figures], width)
    if room >= 2 + min(14, max(map(width_of, results.names))):
        return table_lines([_names(title, results, seats, best, room), cars], figures, width)
    won = [sums("Bets", lambda score: score.winnings)] if lines else []
    figures = [prizes, *won, *paid, total]
    names = _names(title, results, seats, best, room_beside(figures, width))
    heading, *rows = table_lines([names], figures, width)
    sheet = [heading]
    for row, seat, score in zip(rows, seats, scores, strict=True):
        backed = joined((bet(score, made.number) for made, _ in score.bets), " ")
        detail = ["    ", *owned(seat), *([dim("  bets "), *backed] if backed else [])]
        sheet += [row, *(line for line in wrap(detail, width, 4) if width_of(line) > 4)]
    return sheet


def _season_lines(results: Results, width: int) -> list[Words]:
    """A column for each race. If they do not all fit, the earliest are added together."""
    overall, run = results.overall, len(results.races)
    seats = best_first(overall)

    def races(heading: str, first: int, end: int) -> Column:
        totals = [sum(race.totals[seat] for race in results.races[first:end]) for seat in seats]
        return [heading, *(str(total) if first < run else [dim("-")] for total in totals)]

    total: Column = ["Total", *([strong(money(overall[seat].total))] for seat in seats)]
    every = range(len(results.boards))
    layouts = [
        [races(results.boards[n], n, n + 1) for n in every],
        [races(f"Race {n + 1}", n, n + 1) for n in every],
        [races(f"R{n + 1}", n, n + 1) for n in range(run)],
        *(
            [races(f"R1-{merged}", 0, merged)]
            + [races(f"R{n + 1}", n, n + 1) for n in range(merged, run)]
            for merged in range(2, run + 1)
        ),
    ]
    wanted = 2 + min(max(SHORTEST_NAME, width // 5), max(6, *map(width_of, results.names)))
    fitting = (each for each in layouts if room_beside([*each, total], width) >= wanted + len(each))
    figures = [*next(fitting, layouts[-1]), total]
    names = _names("Season", results, seats, winners(overall), room_beside(figures, width))
    return table_lines([names], figures, width)


def _names(
    heading: str, results: Results, seats: Sequence[int], best: Sequence[int], room: int
) -> Column:
    names = short_names(results.names, room - 2)
    levels = {seat: [dim(f" {level}")] for seat, level in enumerate(results.levels) if level}
    if any(width_of([names[seat], *level]) > room - 2 for seat, level in levels.items()):
        levels = {}

    def cell(seat: int) -> Words:
        name, level = names[seat], levels.get(seat, [])
        return (
            [strong("* ", "accent"), strong(name), *level] if seat in best else ["  ", name, *level]
        )

    return [f"  {heading}", *map(cell, seats)]


def _text(lines: Sequence[Words], *, headed: bool = False, hidden: bool = False) -> Block:
    """Hidden text keeps its room, so that nothing moves when it appears."""

    def draw(canvas: Canvas, box: Box) -> None:
        if headed:
            canvas.fill(box._replace(height=1), "bar")
        for y, line in enumerate(() if hidden else lines, box.y):
            canvas.write(box.x, y, line)

    return Block(len(lines), draw)


def _game(results: Results, width: int, counted_up: float, news: Sequence[Words]) -> list[Block]:
    counting = counted_up < 1
    centred: list[Words] = [
        [" " * ((width - width_of(line)) // 2), *line] for line in wrap(verdict(results), width)
    ]
    blocks = [_text(centred, hidden=counting)]
    if results.season:
        coming = [] if results.final else wrap([dim(f"  {next_race(results)}")], width, 2)
        blocks.append(
            _text([*_season_lines(results, width), *coming], headed=True, hidden=counting)
        )
    blocks.append(_text(money_lines(results, width, counted_up), headed=True))
    if news:
        lines = [line for words in news for line in wrap(["  ", *words], width, 2)]
        blocks.append(_text(lines, hidden=counting))
    return blocks


def _race(results: Results, width: int, counted_up: float, tall: int) -> list[Block]:
    story = results.story
    beside = width >= 2 * PODIUM_WIDTH + 6
    title, winner = dim("  The race  "), first_home(results)
    heading: list[Words] = [[title, *winner]]
    if width_of(heading[0]) > width:
        heading = [[title], *wrap(["  ", *winner], width, 2)]
    chart = Block(1 + len(CARS) * tall, partial(_chart, story)) if story else _order(results)

    def draw(canvas: Canvas, box: Box) -> None:
        _text(heading, headed=True).draw(canvas, box)
        x = box.x if beside else box.x + (width - PODIUM_WIDTH) // 2
        _podium(canvas, x, box.y + box.height - PODIUM_HEIGHT, results, counted_up)
        if beside:
            left = PODIUM_WIDTH + 2
            chart.draw(canvas, Box(x + left, box.y + len(heading), width - left, chart.height))

    height = len(heading) + max(PODIUM_HEIGHT + 1, chart.height * beside)
    blocks = [Block(height, draw), *([] if beside else [chart])]
    told = [
        line
        for label, words in highlights(results)
        for line in wrap([dim(f"{label:<8}"), *words], width, 8)
    ]
    return [*blocks, _text(told)] if told else blocks


def _podium(canvas: Canvas, x: int, y: int, results: Results, counted_up: float) -> None:
    """It bears cars' names and no player's, so that nobody takes it for the game's."""
    step = PODIUM_WIDTH // 3
    places = results.races[-1].places
    for place, (column, car) in enumerate(zip_longest((1, 0, 2), places[:3])):
        block = Box(x + column * step, y + 2 + place, step, 4 - place)
        canvas.fill(block, "card" if place else "focus")
        if not canvas.look.coloured:
            canvas.write(block.x, block.y, "─" * step, "dim")
        ink = "text" if place else "on focus"
        canvas.write(block.x + 4, block.y, [strong(ORDINALS[place], ink)])
        if car and counted_up >= 1 - place / 3:
            racer = car_sprites(car, (1, 0), canvas.look)[0]
            draw_sprite(
                canvas, block.x + (step - width_of(racer[0])) // 2, block.y - len(racer), racer
            )
            canvas.write(block.x + (step - len(car)) // 2, block.y + 1, car.title(), ink)


def _order(results: Results) -> Block:
    """In place of the chart, where only the finish is known."""
    result, owners = results.races[-1], results.teams.owners
    names = short_names(results.names, PODIUM_WIDTH - 12)
    lines: list[Words] = [[]]
    for car in [*result.places, *(car for car in owners if car not in result.places)]:
        owner = names[owners[car]] if car in owners else dim("no owner")
        lines.append(
            [dim(f"  {place_of(car, result)} "), car_name(car), " " * (8 - len(car)), owner]
        )
    return _text(lines)


def _chart(story: Story, canvas: Canvas, box: Box) -> None:
    """A row for each position, a column for each stretch of the race."""
    columns, rows = box.width - 4, (box.height - 1) // len(CARS)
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
            mark = LETTERS[car] if named or column in (0, columns - 1) else "─"
            canvas.write(box.x + 4 + column, y, [strong(mark, f"pale {car}")])
            previous = car
