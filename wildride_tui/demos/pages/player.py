"""The player: scenes to watch and tasks to solve, from a demo or a supply of puzzles."""

from __future__ import annotations

from functools import partial

from textual.screen import Screen
from textual.timer import Timer

from wildride_tui.art.areas import NARROW, Areas
from wildride_tui.art.auction import Reveal
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown
from wildride_tui.art.scene import Scene, Trail
from wildride_tui.demos.checking import TRIES, misses, refusals_shown
from wildride_tui.demos.format import SceneEntry
from wildride_tui.demos.loading import Demo, reading_minutes
from wildride_tui.demos.pages.layout import share_for
from wildride_tui.demos.pages.panels import Caption, draw_caption, draw_scores
from wildride_tui.demos.pages.phases import OVER, Phase, caption_for
from wildride_tui.demos.pages.playlist import DemoPlaylist, Playlist
from wildride_tui.demos.pages.stage import SceneSource
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.demos.subject import Subject, subject_of
from wildride_tui.demos.words import with_car_names
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.events import BidsShown, CarMoved
from wildride_tui.ui.kit.keys import Care, Key, rare_job
from wildride_tui.ui.kit.page import PACE
from wildride_tui.ui.race.page import RacePage
from wildride_tui.ui.race.standing import StandingPage
from wildride_tui.words.keys import Letter
from wildride_tui.words.narration import own_affairs, refused
from wildride_tui.words.prompts import hint_words
from wildride_tui.words.text import Words, in_order, joined, plain, strong, width_of, wrap

GLANCE_SECONDS = 2.0
"""What autoplay allows for the picture, on top of the words."""


def demo_page(demo: Demo, first: int = 0, *, autoplay: bool = False) -> RacePage:
    return RacePage(ScenePlayer(DemoPlaylist(demo, first), autoplay=autoplay))


class ScenePlayer(SceneSource):
    subject: Subject
    """The present scene's, from `start` on."""

    def __init__(self, playlist: Playlist, *, autoplay: bool = False) -> None:
        super().__init__(playlist.scene)
        self.playlist, self.autoplay = playlist, autoplay
        self.phase = Phase.POSITION
        self.wrong_tries = 0
        self._timer: Timer | None = None

    @property
    def entry(self) -> SceneEntry:
        return self.run.scene.entry

    @property
    def _out_of_tries(self) -> bool:
        return self.phase is Phase.WRONG and self.wrong_tries >= TRIES

    def start(self) -> None:
        self.playlist.page, self.playlist.changed = self.page, self._open_scene
        self.playlist.start()
        if self.playlist.is_a_show and self.page.app.size.width >= NARROW:
            self.track.start_on_whole_track()
        self._open_scene()

    def stop(self) -> None:
        self.playlist.stop()

    def went_out_of_sight(self) -> None:
        self._stop_autoplay()

    # Getting about

    def _open_scene(self) -> None:
        scene, self.wrong_tries = self.playlist.scene, 0
        self.subject = subject_of(scene)
        self.shows_running_order = self.subject.standings or not self.playlist.is_a_show
        self.track.share_out = partial(share_for, scene, self.subject)
        self.track.centre_on, self.track.keep_in_sight = self.subject.spaces, scene.worth_seeing
        self.track.open_close_up(scene.entry.close_up)
        self._begin()

    def _begin(self) -> None:
        scene = self.playlist.scene
        if scene.entry.task and not self.autoplay:
            self.stage(SceneRun(scene, [VIEWER]))
            self._enter(Phase.TRYING)
            self.play_out()
        else:
            self.stage(SceneRun(scene))
            self._enter(Phase.POSITION if scene.entry.moves or scene.entry.then else Phase.SHOWN)

    def _play_script(self) -> None:
        if self.entry.task:
            self.playlist.gave_up()
        self.stage(SceneRun(self.run.scene))
        self._enter(Phase.PLAYING)
        self.play_out()

    def _next(self) -> None:
        if self.playlist.has_more:
            self.playlist.go_on()
        elif self.autoplay:
            self._stop_autoplay()
        else:
            self.page.game_app.go_back()

    def _hint(self) -> None:
        self.asker.remark = hint_words(with_car_names(self.playlist.hint()))

    def _undo(self) -> None:
        self.run.undo()
        self._enter(Phase.TRYING)
        self.catch_up()

    def ask(self) -> None:
        super().ask()
        if (chooser := self.asker.chooser) and not self.run.can_undo:
            choices = (chooser.choice, *chooser.advice.decision.options)
            chooser.highlight(self.playlist.first_highlight(choices))

    def run_ended(self) -> None:
        if self.phase is Phase.TRYING:
            solved = not misses(self.run)
            self.wrong_tries += not solved
            self.playlist.tried(solved=solved)
            self._enter(Phase.RIGHT if solved else Phase.WRONG)
        else:
            self._enter(Phase.SHOWN)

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

    def situation(self) -> object:
        return super().situation(), self.phase, self.run

    def _main_key(self) -> Key:
        """What Enter does when nothing is being asked."""
        key = partial(Key, "enter space", care=Care.ONCE)
        if self.animator.running:
            return self.skip_key()
        if self.phase is Phase.POSITION:
            return key("show me" if self.entry.task else "watch", self._play_script)
        # The verdict on a try must not be lost to a press that was meant to skip.
        key = partial(key, care=Care.ONCE if self.phase is Phase.SHOWN else Care.ANSWER)
        if self.phase is not Phase.WRONG:
            return key("next" if self.playlist.has_more else "finish", self._next)
        if self._out_of_tries:
            return key("show me", self._play_script)
        return key("try again", self._begin)

    def _step_on(self) -> None:
        """For a presenter's clicker: each scene is played, a task too, before the next."""
        if self.animator.running:
            self.animator.skip()
        elif self.phase in (Phase.POSITION, Phase.TRYING, Phase.WRONG):
            self._play_script()
        elif self.playlist.has_more:
            self.playlist.go_on()

    def _step_back(self) -> None:
        if self.phase in (Phase.PLAYING, Phase.SHOWN) and self.entry.moves and not self.entry.task:
            self._begin()
        else:
            self.playlist.go_back()

    def _restart_label(self) -> str:
        if self.phase is Phase.WRONG:
            return "replay" if self._out_of_tries else ""
        return "replay" if self.phase in OVER and self.entry.moves else ""

    def _show_standing(self) -> None:
        self.page.app.push_screen(StandingPage(lambda: self.shown.view, self.shown.names))

    def page_behind(self) -> Screen[None]:
        return self.playlist.page_behind()

    def keys(self) -> list[Key]:
        solving = self.phase in (Phase.TRYING, Phase.WRONG)
        asking = self.asker.keys()
        keys = [key._replace(spare=key.spare or key.names == Letter.DRIVE) for key in asking]
        keys = keys or [self._main_key()]
        if solving and self.run.can_undo:
            keys.append(Key(Letter.UNDO, "undo", self._undo))
        if self.asker.chooser and self.entry.hint:
            keys.append(Key(Letter.HINT, "hint", self._hint))
        offered = solving and not self._out_of_tries
        keys += [
            Key(
                Letter.ANSWER,
                "answer" if offered else "",
                self._play_script,
                spare=True,
                care=Care.ONCE,
            ),
            Key(Letter.REPLAY, self._restart_label(), self._begin, spare=solving),
            Key(Letter.MONEY, "money" if self.entry.expect.money else "", self._show_standing),
        ]
        if self.playlist.is_a_show:
            # Some clickers send arrows. Whoever is solving a task means something else by them.
            on, back = ("", "") if solving else (" right down", " left up")
            keys.append(Key(f"pagedown{on}", "", self._step_on, care=Care.ONCE))
            keys.append(Key(f"pageup{back}", "step back", self._step_back, "pgup", listed=True))
            if self.autoplay:
                keys.insert(0, Key("space", "pause", self._stop_autoplay, care=Care.ONCE))
            else:
                keys.append(rare_job("autoplay", self._start_autoplay))
        usual = [key._replace(spare=solving) for key in self.page.usual_keys()]
        return [*keys, *self.playlist.keys(), self.page.back_key(), *usual]

    # Drawing

    def title(self) -> Words:
        return [strong(self.playlist.title)]

    def caption(self) -> Caption:
        advice = self.playlist.after_a_miss(self.run) if self.phase is Phase.WRONG else ""
        if self._out_of_tries:
            advice += " Enter now shows the answer."
        return caption_for(self.run, self.phase, advice)

    def scene(self) -> Scene:
        scene, marks = super().scene(), self.run.scene.marks
        if self.phase in OVER:
            trails = (Trail(m.car, (m.start, *m.route.path)) for m in self.run.car_moves())
            scene = scene._replace(trails=tuple(trails))
        traffic, subject = self.shown.view.traffic, self.subject
        if self.playlist.is_a_show:
            text = plain(self.caption().text)
            named = subject.named_in(text, traffic)
            if self.animator.running:  # A highlight would flicker along under a moving car.
                named -= set(traffic.cars.values())
            scene = scene._replace(spotlight=scene.spotlight | named, ramps=subject.ramps_in(text))
        shown_anyway = {*traffic.cars.values(), *(end for ramp in scene.ramps for end in ramp[:2])}
        stars = {n: f"{scene.stops.get(n, '*')}*" for n in marks if n not in shown_anyway}
        return scene._replace(stops={**scene.stops, **stars}, bet_lines=subject.bets)

    def prompt(self) -> Words:
        if self.asker.chooser or self.asker.remark:
            return super().prompt()
        run, width = self.run, self.page.app.size.width - 2
        if self.moment == run.opening:
            return own_affairs(self.shown.view, width) if self.entry.moves else []
        events = list(run.race.events(run.opening, self.moment))
        moved = [event.car for event in events if isinstance(event, CarMoved)]
        refusals = [why for car, why in refusals_shown(run).items() if car in moved]
        if refusals and self.phase is not Phase.WRONG:
            return refused(refusals[-1])
        return _latest(self.shown.log, width)

    def _idle_hand(self) -> HandShown:
        """The card or the bid that the scene is about, picked out of its player's hand."""
        race, opening = self.run.race, self.run.opening
        plays = [n for n in range(opening, race.now) if isinstance(race.answers[n].choice, Play)]
        if not plays or (self.entry.task and self.phase in (Phase.TRYING, Phase.POSITION)):
            return HandShown(in_order(race.view(VIEWER, opening).hand))
        moment = next((n for n in plays if n >= self.moment), plays[-1])
        decision, play = race.answers[moment].decision, race.answers[moment].choice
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
            room = areas.hand_area if canvas.width < NARROW else areas.pictures
            draw_scores(canvas, room, self.shown.view.result, self.shown.names)

    def draw_hand_area(self, canvas: Canvas, areas: Areas) -> Box:
        hand_area, box = areas.hand_area, areas.caption
        assert box
        chooser = self.asker.chooser
        if not (chooser and chooser.rows(box.width)):  # A card is no taller than it need be.
            rows = self.subject.card_lines + bool(chooser) + bool(chooser and areas.bids)
            hand_area = hand_area._replace(height=min(hand_area.height, max(rows, 1)))
        if box.y == hand_area.y:  # Beside the hand, it has whatever the cards leave.
            if self.shown.view.turn and not chooser:  # So that the card keeps its size.
                hand_area = hand_area._replace(width=canvas.width)
            x = max(self.draw_cards(canvas, hand_area, self._idle_hand()) + 1, box.x)
            box = box._replace(x=x, width=box.x + box.width - x)
        else:  # Above the prompt, it gives way to a long one.
            self.draw_cards(canvas, hand_area, self._idle_hand())
            prompt_top = areas.prompt.y + 1 - min(3, len(wrap(self.prompt(), canvas.width - 2)))
            if box.y < areas.prompt.y:
                box = box._replace(height=min(box.height, prompt_top - box.y))
        draw_caption(canvas, box, self.caption(), self.playlist.pager(box.width))
        return Box(0, 0, 0, 0)


def _latest(log: list[Words], width: int) -> Words:
    """As many of the latest entries as fit on one line."""
    runs = (joined(log[first:], " ") for first in range(len(log)))
    return next((run for run in runs if width_of(run) <= width), log[-1] if log else [])
