"""Playing a demo: scenes to watch and tasks to solve, forwards, backwards or by itself."""

from __future__ import annotations

from enum import Enum, auto
from functools import partial

from textual.screen import Screen
from textual.timer import Timer

from wildride_tui.art.areas import Areas
from wildride_tui.art.auction import Reveal
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import Backdrop, Target
from wildride_tui.demos.checking import gives_away, misses, refusals_shown
from wildride_tui.demos.format import SceneEntry
from wildride_tui.demos.loading import Demo, reading_minutes
from wildride_tui.demos.pages.panels import Caption, draw_caption, draw_scores
from wildride_tui.demos.pages.stage import SceneSource
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.demos.words import with_car_names
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.events import BidsShown, CarMoved
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import PACE
from wildride_tui.ui.race.page import RacePage
from wildride_tui.words.narration import own_affairs, refused
from wildride_tui.words.text import Span, Words, dim, in_order, joined, plain, strong, width_of

TRIES = 2
"""After so many wrong ones, Enter shows the answer."""
HAND_WIDTHS = (24, 49)
"""In a small window and in a large one. The caption starts after it, whatever is held."""
GLANCE_SECONDS = 2.0
"""What autoplay allows for the picture, on top of the words."""


class Phase(Enum):
    POSITION = auto()
    PLAYING = auto()
    SHOWN = auto()
    TRYING = auto()
    RIGHT = auto()
    WRONG = auto()


OVER = (Phase.SHOWN, Phase.RIGHT, Phase.WRONG)
BADGES = {
    Phase.POSITION: Span(" Your turn ", "dark", "accent", True),
    Phase.TRYING: Span(" Your turn ", "dark", "accent", True),
    Phase.PLAYING: Span(" The answer ", "dark", "accent", True),
    Phase.SHOWN: Span(" The answer ", "dark", "accent", True),
    Phase.RIGHT: Span(" That's it ", "dark", "bet", True),
    Phase.WRONG: Span(" Not quite ", "dark", "warning", True),
}


def demo_page(demo: Demo, first: int = 0, *, autoplay: bool = False) -> RacePage:
    return RacePage(DemoPlayer(demo, first, autoplay=autoplay))


class DemoPlayer(SceneSource):
    def __init__(self, demo: Demo, first: int = 0, *, autoplay: bool = False) -> None:
        super().__init__(demo.scenes[first])
        self.demo, self.number, self.autoplay = demo, first, autoplay
        self.phase = Phase.POSITION
        self.wrong_tries = 0
        self._timer: Timer | None = None

    @property
    def entry(self) -> SceneEntry:
        return self.run.scene.entry

    def start(self) -> None:
        self._go_to(self.number)

    def went_out_of_sight(self) -> None:
        self._stop_autoplay()

    # Getting about

    def _go_to(self, number: int) -> None:
        if 0 <= number < len(self.demo.scenes):
            self.number, self.wrong_tries = number, 0
            self._begin()

    def _begin(self) -> None:
        scene = self.demo.scenes[self.number]
        if scene.entry.task and not self.autoplay:
            self.stage(SceneRun(scene, [VIEWER]))
            self._enter(Phase.TRYING)
            self.play_out()
        else:
            self.stage(SceneRun(scene))
            self._enter(Phase.POSITION if scene.entry.moves or scene.entry.then else Phase.SHOWN)

    def _play_script(self) -> None:
        self.stage(SceneRun(self.run.scene))
        self._enter(Phase.PLAYING)
        self.play_out()

    def _next(self) -> None:
        if self.number + 1 < len(self.demo.scenes):
            self._go_to(self.number + 1)
        elif self.autoplay:
            self._stop_autoplay()
        else:
            self.page.game_app.go_back()

    def _undo(self) -> None:
        self.run.undo()
        self._enter(Phase.TRYING)
        self.catch_up()

    def ask(self) -> None:
        """The first highlight is never the answer, or there would be nothing to solve."""
        super().ask()
        if self.asker.chooser and self.shown.view.decision and not self.run.can_undo:
            choices = (self.asker.chooser.choice, *self.shown.view.decision.options)
            wrong = (choice for choice in choices if not gives_away(self.run.scene, choice))
            self.asker.chooser.highlight(next(wrong, choices[0]))

    def run_ended(self) -> None:
        if self.phase is not Phase.TRYING:
            self._enter(Phase.SHOWN)
        elif misses(self.run):
            self.wrong_tries += 1
            self._enter(Phase.WRONG)
        else:
            self._enter(Phase.RIGHT)

    # Autoplay

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self._keep_bids_on_show()
        if self._timer:
            self._timer.stop()
        if self.autoplay and phase is not Phase.PLAYING:
            seconds = GLANCE_SECONDS + 60 * reading_minutes(plain(self.caption().text))
            # Words take time to read however fast the cars go.
            pace = max(PACE[self.page.game_app.settings.speed], 0.6)
            self._timer = self.page.set_timer(seconds * pace, self._move_on)

    def _move_on(self) -> None:
        self._main_key().action()
        self.page.redraw()

    def _start_autoplay(self) -> None:
        self.autoplay = True
        if self.phase in (Phase.TRYING, Phase.WRONG):
            self._begin()
        else:
            self._enter(self.phase)

    def _stop_autoplay(self) -> None:
        self.autoplay = False
        self._enter(self.phase)

    # Keys

    def _main_key(self) -> Key:
        """What Enter does when nothing is being asked."""
        key = partial(Key, "enter space")
        if self.animator.running:
            return self.skip_key()
        if self.phase is Phase.POSITION:
            return key("show me" if self.entry.task else "watch", self._play_script)
        if self.phase is not Phase.WRONG:
            last = self.number + 1 == len(self.demo.scenes)
            return key("finish" if last else "next", self._next)
        if self.wrong_tries < TRIES:
            return key("try again", self._begin)
        return key("show me", self._play_script)

    def _paging_keys(self) -> tuple[Key, Key]:
        back, onward = (partial(self._go_to, self.number + step) for step in (-1, 1))
        return Key("b pageup left", "", back), Key("n pagedown right", "", onward)

    def page_behind(self) -> Screen[None]:
        return self.page.game_app.feature.demo_menu()

    def keys(self) -> list[Key]:
        keys = self.asker.keys()
        solving = self.phase in (Phase.TRYING, Phase.WRONG)
        if keys:
            keys = [key._replace(spare=key.names == "d") for key in keys]
        else:
            keys = [self._main_key()]
        if solving and all(key.label != "show me" for key in keys):
            keys.append(Key("s", "show me", self._play_script))
        if solving and self.run.can_undo:
            keys.append(Key("u", "undo", self._undo, spare=True))
        autoplay = self._stop_autoplay if self.autoplay else self._start_autoplay
        keys += [
            Key("r", "" if self.asker.chooser else "again", self._begin, spare=solving),
            Key("a", "pause" if self.autoplay else "autoplay", autoplay, spare=solving),
            Key("s", "", self._play_script),
            *self._paging_keys(),
            Key("home", "", partial(self._go_to, 0)),
            Key("end", "", partial(self._go_to, len(self.demo.scenes) - 1)),
        ]
        help_key, quit_key = self.page.usual_keys()
        return [
            *keys,
            self.page.back_key(),
            help_key,
            quit_key._replace(spare=bool(self.asker.chooser)),
        ]

    # Drawing

    def title(self) -> str:
        return self.demo.title.partition(":")[0]

    def caption(self) -> Caption:
        entry, phase = self.entry, self.phase
        done = phase in (Phase.SHOWN, Phase.RIGHT)
        text = with_car_names((entry.then if done else "") or entry.task or entry.say)
        if phase is Phase.WRONG:
            reason = with_car_names(f"{misses(self.run)[0].reason} ", "warning")
            text = [*reason, *with_car_names(entry.hint)]
        badge = BADGES.get(phase) if entry.task else None
        return Caption(badge, entry.title, text)

    def scene(self) -> Scene:
        scene, marks = super().scene(), self.run.scene.marks
        if self.phase in OVER:
            trails = (space for move in self.run.car_moves() for space in move.route.path)
            scene = scene._replace(route=tuple(trails))
        stars = {space: f"{scene.stops.get(space, '*')}*" for space in marks}
        return scene._replace(stops={**scene.stops, **stars})

    def prompt(self) -> Words:
        if self.asker.chooser or self.asker.remark:
            return super().prompt()
        run = self.run
        if self.moment == run.opening:
            return (
                own_affairs(self.shown.view, self.page.app.size.width - 2)
                if self.entry.moves
                else []
            )
        events = list(run.race.events(run.opening, self.moment))
        moved = [event.car for event in events if isinstance(event, CarMoved)]
        refusals = [why for car, why in refusals_shown(run).items() if car in moved]
        if refusals and self.phase is not Phase.WRONG:
            return refused(refusals[-1])
        return _latest(self.shown.log, self.page.app.size.width - 2)

    def _idle_hand(self) -> HandShown:
        """The card or the bid that the scene is about, picked out of its player's hand."""
        race, opening = self.run.race, self.run.opening
        plays = [n for n in range(opening, race.now) if isinstance(race.answers[n].choice, Play)]
        if not plays or (self.entry.task and self.phase in (Phase.TRYING, Phase.POSITION)):
            return HandShown(in_order(race.view(VIEWER, opening).hand))
        moment = next((n for n in plays if n >= self.moment), plays[-1])
        decision, play, _, _ = race.answers[moment]
        assert isinstance(play, Play)
        cards = in_order(race.view(decision.seat, moment).hand)
        return HandShown(cards, cards.index(play.card), play)

    def _keep_bids_on_show(self) -> None:
        """If the scene ends with a sale, under that lot's own heading."""
        race = self.run.race
        if self.phase in OVER and race.now > self.run.opening:
            for event in race.events(race.now - 1):
                if isinstance(event, BidsShown):
                    self.shown.reveal = Reveal(event, 1)
                    self.shown.view = self.shown.view._replace(
                        auction=race.game_at(race.now - 1).auction
                    )

    def draw_over(self, canvas: Canvas, areas: Areas) -> None:
        if self.shown.view.result and self.entry.expect.money:
            draw_scores(canvas, areas.track, self.shown.view.result, self.shown.names)

    def draw_desk(self, canvas: Canvas, areas: Areas) -> Box:
        desk = areas.desk
        left = desk._replace(width=HAND_WIDTHS[desk.width >= 120])
        x = max(self.draw_cards(canvas, left, self._idle_hand()), left.width) + 1
        margin = int(desk.height > 8)
        box = Box(x, desk.y + margin, desk.width - x - 1, desk.height - margin)
        draw_caption(canvas, box, self.caption(), self._pager())
        return Box(0, 0, 0, 0)

    def _pager(self) -> list[tuple[Words, Target]]:
        back, onward = self._paging_keys()
        return [
            ([strong("b", "accent"), dim(" ◂ ")], back.spot),
            ([dim(f"{self.number + 1}/{len(self.demo.scenes)}")], Backdrop()),
            ([dim(" ▸ "), strong("n", "accent")], onward.spot),
        ]


def _latest(log: list[Words], width: int) -> Words:
    """As many of the latest entries as fit on one line."""
    runs = (joined(log[first:], " ") for first in range(len(log)))
    return next((run for run in runs if width_of(run) <= width), log[-1] if log else [])
