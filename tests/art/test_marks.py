"""Positions from real games, drawn on every shipped board, at every size and in every look."""

from functools import cache
from itertools import combinations, cycle
from random import Random

import pytest

from tests.art.kit import LOOKS, SHIPPED
from tests.ui.keyboard import table_for
from wildride_tui.art.canvas import Box
from wildride_tui.art.close_up.picture import strip_terrain
from wildride_tui.art.close_up.strip import strip_of
from wildride_tui.art.road.marks import place_marks, stops_can_be_told_apart
from wildride_tui.art.road.painter import paint
from wildride_tui.art.road.terrain import Terrain
from wildride_tui.art.scene import Motion, Scene
from wildride_tui.art.whole_track.picture import terrain_of
from wildride_tui.art.whole_track.raster import grid_of
from wildride_tui.art.whole_track.scenery import props_beside
from wildride_tui.bots.advice import Advice
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Drive, NameCar, PlayCard
from wildride_tui.rules.track import FINISH
from wildride_tui.ui.race.choosers.chooser import Question
from wildride_tui.ui.race.choosers.driving import CardChooser, StopChooser, WildChooser
from wildride_tui.words.text import LETTERS, plain

SCALES = {"scale 1": 1, "scale 1.5": 1.5, "scale 2": 2}
STRIPS = {"small close-up": (5, 1), "large close-up": (10, 2)}
CHOOSERS = {PlayCard: CardChooser, NameCar: WildChooser, Drive: StopChooser}
each_picture = pytest.mark.parametrize("size", [*SCALES, *STRIPS])
each_board = pytest.mark.parametrize("name", SHIPPED)


@cache
def scenes_of(name, seed=1):
    """What a player sees at each choice of a race, with the highlight on any of the options."""
    table, chance, scenes = table_for("Ann,Ben,Cat", seed, board=name), Random(seed), []
    while (game := table.race.game).pending:
        decision = game.pending[0]
        view = game.view(decision.seat)
        choice = Advice(view).first_choice()
        if kind := CHOOSERS.get(type(decision)):
            chooser = kind(Question(view, Advice(view), SHIPPED[name], (), view.hand))
            chooser.highlight(choice := chance.choice(decision.options))
            scenes.append(chooser.scene()._replace(traffic=view.traffic))
        table.answer(decision.seat, choice)
    return scenes


def picture_of(name, size, look):
    """The terrain, and a window on all of it."""
    board = SHIPPED[name]
    if size in STRIPS:
        terrain = strip_terrain(strip_of(board.track, *STRIPS[size]), look, True)
        return terrain, terrain.surface.bounds
    grid = grid_of(board.road, SCALES[size])
    return terrain_of(board, SCALES[size], look), Box(0, 0, grid.width, grid.height)


def written(placed):
    """Each cell that a mark writes in, with its character and paper."""
    mark, _, box, sprite = placed
    return {
        (x, y): (char, span.paper or mark.paper)
        for y, row in enumerate(sprite, box.y)
        for x, (char, span) in enumerate(((c, span) for span in row for c in span.text), box.x)
        if char != " "
    }


def faults_in(terrain, window, scene):
    canvas, placed = paint(terrain, window, scene), place_marks(terrain, scene)
    look, surface, texts = terrain.look, terrain.surface, {}
    cells = [written(each) for each in placed]
    for each, own in zip(placed, cells, strict=True):
        space = each.mark.space
        texts.setdefault(space, []).append("".join(map(plain, each.sprite)))
        if not surface.inside(space).issuperset(each.box.cells()):
            yield "out of its space", each.sprite
        if any(canvas.cell(*spot)[0] != char for spot, (char, _) in own.items()):
            yield "covered", texts[space]

    def seen_as(spot):
        style = look.palette.style(*canvas.cell(*spot)[1:])
        return style.bgcolor, style.reverse, style.color

    owners = {spot: number for number, own in enumerate(cells) for spot in own}
    for (x, y), number in owners.items():
        if (other := owners.get((x + 1, y), number)) != number:
            words = canvas.cell(x, y)[0].isalnum() and canvas.cell(x + 1, y)[0].isalnum()
            if words and seen_as((x, y)) == seen_as((x + 1, y)):
                yield "run together", texts[placed[number].mark.space], texts[placed[other].mark.space]
    wanted = [(space, LETTERS[car]) for car, space in scene.traffic.cars.items()]
    wanted += [(space, label.lstrip("#")) for space, label in scene.stops.items()]
    for space, text in wanted:
        if not any(text in shown for shown in texts.get(space, ())):
            yield "missing", text, texts.get(space)
    for animal, perch in scene.traffic.animals():
        if perch.space not in texts:
            yield "missing", animal.name
    if look.ascii and "?" in canvas.plain():
        yield "not ASCII", canvas.plain()



@each_board
@each_picture
def test_no_mark_covers_another_and_every_car_and_stop_is_shown(name, size):
    """The looks take turns at the positions."""
    for number, look in enumerate(LOOKS):
        terrain, window = picture_of(name, size, look)
        for scene in scenes_of(name)[number :: len(LOOKS)]:
            assert not list(faults_in(terrain, window, scene)), paint(terrain, window, scene).plain()
