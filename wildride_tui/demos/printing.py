"""A demo as plain text, for a pipe, a chat or a page of the manual."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import fill, indent

from wildride_tui.demos.builder import DemoScene
from wildride_tui.demos.figure import PAGE_WIDTH, figure
from wildride_tui.demos.loading import Demo
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.demos.words import score_lines, transcript
from wildride_tui.rules.events import AnimalMoved
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.track import FINISH
from wildride_tui.words.text import LETTERS, plain, spoken, width_of

KEY = (
    "The diagrams pull the road straight, and cars drive from left to right. A car is its name "
    "or its letter, with K for Black. r0 is where Red started, and r1, r2 are its steps. "
    "** is a starred space, and 4 . . . a ramp that needs 4. ~ marks a space on a bend. "
    "A column of $ is a betting line, of : an animal's line, and of # the finish."
)


def demo_text(demo: Demo, only: int | None = None) -> str:
    """Every scene, or the one with that number."""
    parts = [_underlined(demo.title, "="), paragraph(demo.about), paragraph(KEY)]
    for number, scene in enumerate(demo.scenes, 1):
        if only in (None, number):
            parts += ["\n" + _underlined(f"{number}. {scene.entry.title}", "-"), scene_text(scene)]
    return "\n\n".join(filter(None, parts))


def scene_text(scene: DemoScene) -> str:
    entry, run = scene.entry, SceneRun(scene)
    before, after = _figures(run)
    parts = [
        paragraph(f"Your turn: {entry.task}" if entry.task else entry.say),
        before,
        "\n".join(_table(run)),
        "The answer:" if entry.task else "",
        "\n".join(_happenings(run)),
        after,
        paragraph(entry.then),
    ]
    return "\n\n".join(filter(None, parts))


def paragraph(text: str, hanging: str = "") -> str:
    return fill(text, PAGE_WIDTH, subsequent_indent=hanging, break_on_hyphens=False)


def _underlined(title: str, rule: str) -> str:
    return f"{title}\n{rule * width_of(title)}"


def _figures(run: SceneRun) -> tuple[str, str]:
    """Before and after, of the same stretch of road. An auction needs neither."""
    scene, moves = run.scene, run.car_moves()
    start, end = run.race.game_at(run.opening), run.race.game
    if start.lot and not moves:
        return "", ""
    about = {*scene.marks, *start.traffic.cars.values()}
    trail: dict[int, str] = {}
    for move in moves:
        steps = enumerate((move.start, *move.route.path))
        trail |= {space: f"{LETTERS[move.car].lower()}{n}" for n, space in steps if space != FINISH}
        about |= set(move.route.path)
        about |= {p.space for animal, p in start.traffic.animals() if animal in move.blockers}
    for event in run.race.events(run.opening):
        if isinstance(event, AnimalMoved):
            about.add(event.animal.perches[event.start].space)
    marks = dict.fromkeys(set(scene.marks) - {FINISH}, "**")
    before = figure(scene.board, start.traffic, marks, about)
    if start.traffic == end.traffic:
        return before, ""
    return before, figure(scene.board, end.traffic, trail, about)


def _table(run: SceneRun) -> Iterator[str]:
    """What the screen shows beside the track: the lot, who owns what, and the viewer's hand."""
    scene = run.scene
    view = run.race.view(VIEWER, run.opening)
    if view.lot:
        power = f", with {view.lot.power.title()}" if view.lot.power else ""
        yield f"For sale: {name_of(view.lot.car)}{power}."
    for seat, name in enumerate(scene.names if scene.entry.players or scene.entry.task else ()):
        if cars := view.teams.cars_of(seat):
            bets = " and ".join(name_of(bet.car) for bet in run.race.view(seat, run.opening).bets)
            kept = (view.teams.powers[seat] or "").title()
            parts = [", ".join(map(name_of, cars)), kept, bets and f"bet on {bets}"]
            yield f"{name}: {'; '.join(filter(None, parts))}."
    if view.hand and (scene.entry.task or not scene.entry.moves):
        yield "Your hand:"
        yield from (f"  [{card}]" for card in view.hand)


def _happenings(run: SceneRun) -> Iterator[str]:
    scene = run.scene
    yield from (paragraph(spoken(line), "    ") for line in transcript(run, run.opening))
    if (result := run.race.game.result) and scene.entry.expect.money:
        yield indent("\n".join(map(plain, score_lines(result, scene.names))), "  ")
