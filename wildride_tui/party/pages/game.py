"""The race as the room sees it. It has no hand, but for a player at the keyboard."""

from __future__ import annotations

from collections.abc import Callable

from wildride_tui.art.areas import Areas
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import draw_card_in_play
from wildride_tui.art.panels import draw_standings
from wildride_tui.art.scene import Scene
from wildride_tui.choosers.driving import stops_scene
from wildride_tui.party.hosting import Hosting
from wildride_tui.party.pages.big_letters import draw_big
from wildride_tui.party.pages.gathering import GatheringPage
from wildride_tui.phrases import all_of
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Bid, Drive, LimitCars, NameCar, PlaceBet
from wildride_tui.rules.events import BidsShown
from wildride_tui.rules.movement import Route
from wildride_tui.table.saving import SavedTable
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.race.ending import Ending
from wildride_tui.ui.race.live import LiveGame
from wildride_tui.ui.race.page import RacePage
from wildride_tui.words.keys import Letter
from wildride_tui.words.prompts import addressed, awaited_question
from wildride_tui.words.text import Span, Words, chip, dim, joined, short_name, strong

NEWS_WIDTH, STANDINGS_WIDTH, CARD_WIDTH = 34, 28, 8
LEAST_NAME_WIDTH = 36


class PartyGame(LiveGame):
    table: SavedTable
    page: RacePage

    def __init__(self, hosting: Hosting) -> None:
        self.hosting, self.party, self.phones = hosting, hosting.party, hosting.phones
        assert self.party.table
        super().__init__(self.party.table, self.party.keyboard_seats, watched=True)
        self.party.race_on_screen = self.local.race
        self.ending: Ending | None = None
        """While its results are up."""

    def start(self) -> None:
        self.page.track.start_on_whole_track()
        super().start()
        self.page.run_worker(self.table.play_bots(audience=self.caught_up.wait))

    def objection(self) -> str:
        return self.table.objection()

    def farewell(self) -> str:
        return self.table.farewell()

    # Keeping phones from running ahead of the room

    def _take_step(self) -> None:
        unseen = self.local.race.events(self.local.moment)
        selling = any(isinstance(event, BidsShown) for event in unseen)
        super()._take_step()
        in_sight = self.page.is_active and bool(self.page.pace)
        self.phones.hold(selling and in_sight and not self.caught_up.is_set())

    def went_out_of_sight(self) -> None:
        super().went_out_of_sight()
        self.phones.hold(False)

    # Results

    def show_results(self, ending: Ending) -> None:
        self.ending = ending._replace(next_race=lambda: self._go_on(ending.next_race))
        super().show_results(self.ending)
        self.party.race_on_screen = None
        self.party.changed()

    def _go_on(self, next_race: Callable[[], object]) -> None:
        next_race()
        self.ending, self.party.race_on_screen = None, self.local.race

    def keep_up_with_phones(self) -> None:
        """Between a season's races, nobody need get up to press Enter."""
        if not self.ending or self.ending.race is self.table.races[-1]:
            return
        decisions = (answer.decision for answer in self.table.race.answers)
        begun = any(each.options[1:] and not self.table.bot_for(each.seat) for each in decisions)
        if begun or self.phones.have_left(self.ending.race):
            self.ending.next_race()
            self.page.pop_until_active()

    def rematch_keys(self) -> list[Key]:
        party = self.party
        return [
            Key(Letter.NEXT, "play again", lambda: party.play(self.table.again()), care=Care.GRAVE),
            Key(Letter.GUESTS, "new line-up", party.gather_again, care=Care.GRAVE),
        ]

    # Input

    def keys(self) -> list[Key]:
        keys = super().keys()
        at = next(n for n, key in enumerate(keys) if key.names == Letter.MONEY)
        seats = Key(
            Letter.GUESTS, "guests", lambda: self.page.app.push_screen(GatheringPage(self.hosting))
        )
        return [*keys[:at], seats, *keys[at:]]

    # Drawing

    @property
    def _for_the_room(self) -> bool:
        return not (self.asker.chooser or self.handing_over or self.hand_over.secrets_on_show)

    @property
    def _steering(self) -> Drive | NameCar | None:
        """What a person on a phone is being asked about the card in play."""
        turn = self.shown.view.turn
        if not (turn and turn.decision and self._for_the_room) or self.animator.running:
            return None
        return None if self.table.bot_for(turn.decision.seat) else turn.decision

    def scene(self) -> Scene:
        """Nothing is highlighted until it is tapped: the first highlight knows the bets."""
        if not (decision := self._steering):
            return super().scene()
        tapped = self.phones.considered(decision)
        if isinstance(decision, Drive):
            return stops_scene(decision, tapped if isinstance(tapped, Route) else None)
        return Scene(
            cursor=self.shown.view.traffic.cars[tapped] if isinstance(tapped, Car) else None
        )

    def prompt(self) -> Words:
        if decision := self._steering:
            return addressed(self.shown.names[decision.seat], awaited_question(decision))
        if self._for_the_room and not (self.animator.running or self.asker.remark):
            kinds = {type(decision) for decision in self.local.race.game.pending}
            if kinds & {Bid, LimitCars, PlaceBet}:
                verb = "Bet" if PlaceBet in kinds else "Bid"
                return [strong(f"{verb} on your phones. "), *super().prompt()]
        return super().prompt()

    def draw_hand_area(self, canvas: Canvas, areas: Areas) -> Box:
        if not self._for_the_room:
            return super().draw_hand_area(canvas, areas)
        box, view = areas.hand_area, self.shown.view
        racing = view.to_play is not None
        news = max(NEWS_WIDTH, box.width // 4) if racing and not areas.news else 0
        end = box.x + box.width - news
        if racing and end - STANDINGS_WIDTH - CARD_WIDTH >= LEAST_NAME_WIDTH:
            end -= STANDINGS_WIDTH
            draw_standings(
                canvas, Box(end, box.y, STANDINGS_WIDTH - 3, box.height), view, self.shown.names
            )
        if racing:
            end -= CARD_WIDTH
        if view.turn:
            card = Box(end, box.y, CARD_WIDTH, box.height)
            draw_card_in_play(canvas, card, view.turn.play, view.turn.lines)
        self._draw_whose_turn(canvas, Box(box.x + 1, box.y, end - box.x - 2, box.height))
        return Box(box.x + box.width - news, box.y, news - 1, box.height)

    def _draw_whose_turn(self, canvas: Canvas, box: Box) -> None:
        view, names = self.shown.view, self.shown.names
        if view.result or self.shown.reveal:
            return
        seats = [view.turn.seat] if view.turn and not self._steering else view.waiting
        under, ink = self._away(), "accent"
        if not seats[1:]:
            cars, power = view.teams.cars_of(seats[0]), view.teams.powers[seats[0]]
            team = [*joined(([chip(car)] for car in cars), " "), dim(f" {(power or '').title()}")]
            under, ink = under or team, f"pale {cars[0]}" if cars else ink
        room = box._replace(height=box.height - bool(under))
        y = draw_big(canvas, room, [names[seat] for seat in seats], ink)
        if y is None:
            shorter = f"{len(seats)} to go" if seats[1:] else names[seats[0]].split()[0]
            y = draw_big(canvas, room, [shorter], ink)
        if y is None:
            who = all_of(short_name(names[seat], 12) for seat in seats)
            y = canvas.write_wrapped(room._replace(y=box.y + 1, height=2), [strong(who, ink)])
        y += box.y + box.height - y > 2
        canvas.write_wrapped(Box(box.x, y, box.width, box.y + box.height - y), under)

    def _away(self) -> Words:
        party, waiting = self.party, self.shown.view.waiting
        away = [
            short_name(person.name, 12)
            for person in party.people
            if party.seat_of(person) in waiting
            and not (person.at_keyboard or party.has_stand_in(person))
            and not self.phones.is_connected(person)
        ]
        if not away:
            return []
        asleep = f"Wake the phone, {all_of(away)}. "
        return [Span(asleep, "warning"), strong(Letter.GUESTS, "accent"), dim(" moves a seat.")]
