"""Positions from real games, drawn on every shipped board, at every size and in every look."""

import re
from functools import cache
from itertools import product
from random import Random

import pytest

from tests.art.kit import LOOKS, SHIPPED
from tests.ui.keyboard import table_for
from wildride_tui.art.animals import IN_BLOCKS
from wildride_tui.art.canvas import Box
from wildride_tui.art.close_up.picture import strip_terrain
from wildride_tui.art.close_up.strip import strip_of
from wildride_tui.art.look import PLAIN, Look
from wildride_tui.art.palettes import UNDERLINED
from wildride_tui.art.road.marks import place_marks, stops_can_be_told_apart
from wildride_tui.art.road.painter import paint
from wildride_tui.art.road.ramps import flight
from wildride_tui.art.scene import Motion, Scene, Trail
from wildride_tui.art.sprites import ARROWS
from wildride_tui.art.targets import RampSpot
from wildride_tui.art.whole_track.picture import terrain_of
from wildride_tui.art.whole_track.raster import grid_of
from wildride_tui.bots.advice import Advice
from wildride_tui.choosers.chooser import Question
from wildride_tui.choosers.driving import CardChooser, StopChooser, WildChooser
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.decisions import Drive, NameCar, PlayCard
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.help import TOPICS
from wildride_tui.words.text import LETTERS, plain, spans

SCALES = {"scale 1": 1, "scale 1.5": 1.5, "scale 2": 2}
STRIPS = {"small close-up": (5, 1), "large close-up": (10, 2)}
PROP_INKS = {"leaf", "crown", "trunk", "thatch", "lamp", "sail"}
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
            chooser = kind(Question(view, Advice(view), table.names, view.hand))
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
    """The character that a mark puts in each cell."""
    return {
        (x, y): char
        for y, row in enumerate(placed.sprite, placed.box.y)
        for x, char in enumerate(plain(row), placed.box.x)
        if char != " "
    }


def hidden_or_strayed(terrain, canvas, placed):
    return [
        each.sprite
        for each in placed
        if not terrain.surface.inside(each.mark.space).issuperset(each.box.cells())
        or any(canvas.cell(*spot)[0] != char for spot, char in written(each).items())
    ]


def run_together(canvas, placed):
    """Where one mark's letters or digits go straight on into another's, in the same colours."""

    def seen(spot):
        char, *roles = canvas.cell(*spot)
        style = canvas.look.palette.style(*roles)
        return char.isalnum() and (style.color, style.bgcolor, style.reverse)

    owners = {spot: number for number, each in enumerate(placed) for spot in written(each)}
    joins = [(x, y) for (x, y), n in owners.items() if owners.get((x + 1, y), n) != n]
    return [(x, y) for x, y in joins if seen((x, y)) and seen((x, y)) == seen((x + 1, y))]


def missing(scene, placed):
    wanted = [(space, LETTERS[car]) for car, space in scene.traffic.cars.items()]
    wanted += [(space, label.lstrip("#")) for space, label in scene.stops.items()]
    wanted += [(perch.space, "") for _, perch in scene.traffic.animals()]
    shown = [(each.mark.space, "".join(map(plain, each.sprite))) for each in placed]
    return [(at, text) for at, text in wanted if not any(s == at and text in t for s, t in shown)]


def faults_in(terrain, window, scene):
    canvas, placed = paint(terrain, window, scene), place_marks(terrain, scene)
    boxes = [spot for each in placed for spot in each.box.cells()]
    faults = {
        "overlapping": len(boxes) - len(set(boxes)),
        "hidden or strayed": hidden_or_strayed(terrain, canvas, placed),
        "run together": run_together(canvas, placed),
        "missing": missing(scene, placed),
        "not ASCII": canvas.look.ascii and "?" in canvas.plain(),
    }
    return {kind: found for kind, found in faults.items() if found}


@each_board
@each_picture
def test_no_mark_covers_another_and_every_car_and_stop_is_shown(name, size):
    """The looks take turns at the positions."""
    for number, look in enumerate(LOOKS):
        terrain, window = picture_of(name, size, look)
        for scene in scenes_of(name)[number :: len(LOOKS)]:
            if stops_can_be_told_apart(terrain, scene.stops):
                assert not faults_in(terrain, window, scene), paint(terrain, window, scene).plain()
            else:
                assert size == "scale 1" and len(scene.stops) > 9, "the close-up would come"


@pytest.mark.parametrize("look", [Look(), PLAIN], ids=["painted", "plain"])
def test_a_stop_in_a_small_space_keeps_its_whole_label_or_calls_for_the_close_up(look):
    terrain, window = picture_of("aloha-sands", "scale 1", look)
    traffic, spaces = Traffic.arrange(terrain.surface.track, {}), terrain.surface.spots
    for space in spaces:
        scene = Scene(traffic, {space: "#7"}, trails=(Trail(Car.RED, (space,)),))
        assert not faults_in(terrain, window, scene)
    assert stops_can_be_told_apart(terrain, dict.fromkeys(list(spaces)[:1], "#7"))
    assert not stops_can_be_told_apart(terrain, dict.fromkeys(spaces, "#11"))


def test_a_makers_label_too_long_for_its_space_keeps_its_lane_and_number():
    terrain, window = picture_of("aloha-sands", "scale 1", PLAIN)
    assert "|L10|" in paint(terrain, window, Scene(labels={0: "fL10"})).plain()


@each_board
@each_picture
def test_every_line_has_its_name_and_no_name_or_prop_lies_on_anything_else(name, size):
    for look in (Look(), PLAIN):
        terrain, _ = picture_of(name, size, look)
        track, road = terrain.surface.track, terrain.surface.space_at
        lines = [*terrain.bet_lines]
        lines += {
            (perch.line, animal.name): terrain.line(perch.line, animal.name)
            for animal in track.animals
            for perch in animal.perches
        }.values()
        assert all(line.borders and line.text for line in lines)
        ramps = [spot for spot in terrain.glyphs if isinstance(terrain.target_at(spot), RampSpot)]
        names = [spot for line in lines for spot in line.name.cells()]
        props = [spot for spot, glyph in terrain.glyphs.items() if glyph[1] in PROP_INKS]
        cells = [*road, *ramps, *names, *props]
        assert len(cells) == len(set(cells))
        assert props or size in STRIPS or not SHIPPED[name].scenery.props


@each_picture
def test_a_jump_a_stroll_and_a_bump_are_drawn_in_ascii(size):
    for name in ("aloha-sands", "savanna-stretch"):
        terrain, window = picture_of(name, size, PLAIN)
        track = terrain.surface.track
        motions = [Motion(Car.RED, r.takeoff, r.landing, 0.5, airborne=True) for r in track.ramps]
        motions += [Motion(a, a.perches[0].space, a.perches[1].space, 0.5) for a in track.animals]
        still = Scene(Traffic.arrange(track, {Car.BLUE: 0}), bump=Car.BLUE)
        for motion in motions:
            text = paint(terrain, window, still._replace(motion=motion)).plain()
            assert "?" not in text and text != paint(terrain, window, still).plain()


@each_board
def test_in_ascii_a_tall_car_or_animal_keeps_the_border_beneath_it(name):
    terrain, window = picture_of(name, "scale 2", PLAIN)
    for scene in scenes_of(name)[::20]:
        scene = Scene(scene.traffic)
        canvas = paint(terrain, window, scene)
        for each in place_marks(terrain, scene):
            for spot in each.box.cells():
                if spot[1] > each.box.y and terrain.glyphs[spot][0] == "_":
                    char, _, _, style = canvas.cell(*spot)
                    assert char in "_$:" or style & UNDERLINED, canvas.plain()


@pytest.mark.parametrize("size", SCALES)
def test_a_ramps_number_stands_by_its_flight_and_not_across_the_road(size):
    terrain, _ = picture_of("crocodile-smile", size, PLAIN)
    for ramp in terrain.surface.track.ramps:
        gap = set(flight(terrain.surface, ramp)) - set(terrain.surface.space_at)
        own = [spot for spot in terrain.glyphs if terrain.target_at(spot) == RampSpot(ramp)]
        label = [spot for spot in own if terrain.glyphs[spot][0].isalnum()]
        assert any(abs(x - a) <= 2 and abs(y - b) <= 1 for x, y in label for a, b in gap)


def kinds_of_mark(terrain, scene):
    """Colours, with Red for any car and the python for any animal, and signs."""

    def kind(role):
        return re.sub("|".join(IN_BLOCKS), "python", re.sub("|".join(CARS), "red", role))

    pictured = {*scene.traffic.cars.values(), *(p.space for _, p in scene.traffic.animals())}
    for each in place_marks(terrain, scene):
        if each.mark.space not in pictured:
            yield from (kind(span.ink) for row in each.sprite for span in row)
            yield from (char for char in written(each).values() if not char.isalnum())
    canvas = paint(terrain, terrain.surface.bounds, scene)
    for spot in terrain.surface.space_at:
        yield kind(canvas.cell(*spot)[2])
    yield from (glyph[1] for glyph in terrain.glyphs.values() if glyph[1] not in PROP_INKS)


def test_the_help_shows_every_kind_of_mark():
    legend = TOPICS["track"].marks
    shown = {role for mark, _ in legend for span in spans(mark) for role in (span.ink, span.paper)}
    shown |= {char for mark, meaning in legend for char in plain(mark) + meaning}
    drawn = set()
    for name, size, look in product(SHIPPED, ("scale 1", "small close-up"), (Look(), PLAIN)):
        terrain, _ = picture_of(name, size, look)
        for scene in scenes_of(name)[::20]:
            drawn.update(kinds_of_mark(terrain, scene._replace(spotlight=frozenset({20}))))
    assert {"end red", "stop", "∴", "»", "~", "*", "ramp", "chequer"} <= drawn
    grounds = {"asphalt", "border", "panel", "den", "stone"}
    variants = {"route", "accent", *ARROWS.values()}  # The trail to a stop, and the other ways.
    assert drawn - grounds - variants <= shown
