"""The party's phones: who is let in, and which page each one has."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from wildride_tui.network.codes import same_secret
from wildride_tui.party.actions import guest_actions
from wildride_tui.party.party import Party, Person
from wildride_tui.phrases import all_of
from wildride_tui.rules.decisions import Choice, Drive, NameCar
from wildride_tui.table.race import Race
from wildride_tui.web.door import Visitor
from wildride_tui.web.menus import help_page, menu_page
from wildride_tui.web.page import Button, Page, opener
from wildride_tui.web.phone import Phone
from wildride_tui.web.race import PhoneRace
from wildride_tui.words.prompts import BIDS_TURN_OVER


class Phones:
    """The party's `Door`."""

    secret_name = "code"
    cookie = "wildride-party"
    """One for all parties, or they would pile up. It is no use at one that it has not joined."""

    def __init__(self, party: Party) -> None:
        self.party = party
        self.on_news: Callable[[], object] = lambda: None
        """Told of what the shared screen may show, and the table does not know."""
        self.fault = ""
        self.held = False
        """While bids turn over on the screen, phones wait."""
        self._guests: dict[str, GuestPhone] = {}
        party.listeners.append(self._party_changed)

    def is_secret(self, typed: str, visitor: Visitor) -> bool:
        return same_secret(typed, self.party.code)

    def is_link(self, path: str) -> bool:
        return same_secret(path, self.party.link)

    def let_in(self, visitor: Visitor) -> None:
        self.party.add(visitor.name, visitor.id)

    def phone_of(self, visitor: Visitor) -> Phone | None:
        person = next((each for each in self.party.people if each.phone == visitor.id), None)
        if person and visitor.id not in self._guests:
            self._guests[visitor.id] = GuestPhone(self, person)
        return self._guests[visitor.id].phone if person else None

    def report(self, fault: Exception) -> None:
        """Not its message, which could quote a hand."""
        self.fault = f"A phone's page failed: {type(fault).__name__}."
        self.on_news()

    def close(self) -> None:
        for guest in self._guests.values():
            guest.stop()

    def _party_changed(self) -> None:
        owners = {person.phone: person for person in self.party.people}
        for cookie, guest in list(self._guests.items()):
            if cookie in owners:
                guest.follow(owners[cookie])
            else:
                self._guests.pop(cookie).stop()

    # For the shared screen

    def hold(self, held: bool) -> None:
        if held != self.held:
            self.held = held
            for guest in self._guests.values():
                guest.phone.refresh()

    def is_connected(self, person: Person) -> bool:
        guest = self._guests.get(person.phone or "")
        return guest is not None and bool(guest.phone.tabs)

    def considered(self, decision: Drive | NameCar) -> Choice:
        """The stop or the car that its player last tapped. No other kind of tap is public."""
        taps = (guest.race.considering for guest in self._guests.values() if guest.race)
        return next((tap[1] for tap in taps if tap and tap[0] == decision), None)

    def have_left(self, race: Race) -> bool:
        """Whether every player on a phone has gone on from its results."""
        races = (guest.race for guest in self._guests.values() if guest.race and guest.phone.tabs)
        playing = (each for each in races if not all(map(each.table.bot_for, each.local.seats)))
        left = [each.local.race is not race for each in playing]
        return bool(left) and all(left)


class GuestPhone:
    def __init__(self, phones: Phones, person: Person) -> None:
        self._phones, self._party = phones, phones.party
        self.phone = Phone(self._page, on_use=self._on_news)
        self.race: PhoneRace | None = None
        self._following: object = None
        self.follow(person)

    def _on_news(self) -> None:
        self._phones.on_news()

    def follow(self, person: Person) -> None:
        """After any change to the party, which may have given this phone another's seat."""
        table, seat = self._party.table, self._party.seat_of(person)
        seats = [] if seat is None or person.at_keyboard else [seat]
        self._person = person
        if (table, seats) != self._following:
            self._following = table, seats
            if self.race:
                self.race.stop()
            self.race = (
                PhoneRace(table, seats, self.phone.refresh, self._on_news) if table else None
            )
            self.phone.close_menus()
            self.phone.notice = ""
        self.phone.refresh()

    def stop(self) -> None:
        if self.race:
            self.race.stop()
        self.phone.send_away()

    def _page(self) -> Page:
        party, person, race = self._party, self._person, self.race
        if not race:
            return self._waiting_page()
        if self._phones.held:
            return menu_page(BIDS_TURN_OVER, list, ["Watch the big screen."])
        results = race.local.race is not party.race_on_screen
        page = race.page(results=results)
        if results and race.table.finished and race.local.race is race.table.races[-1]:
            return page._replace(alerts=["The host can start another game on the big screen."])
        if race.local.race.game.result:
            return page
        if party.has_stand_in(person):
            back = partial(party.move_seat, person, at_keyboard=False)
            return page._replace(
                alerts=["A bot is playing for you."], go=Button("back", "Take over", back)
            )
        if party.seat_of(person) is None:
            why = "You are watching. The host can move a seat here, or deal you in next time."
            return page._replace(alerts=[why])
        if person.at_keyboard:
            return page._replace(alerts=["Your seat is at the keyboard."])
        return page

    def _waiting_page(self) -> Page:
        party, person = self._party, self._person
        lines = [
            "The host starts the game on the big screen. Your cards will be here.",
            f"Here: {all_of(each.name for each in party.people)}.",
        ]
        page = menu_page("You are in", partial(guest_actions, party, person), lines)
        return page._replace(tools=[opener("How to play", partial(help_page, "playing"))])
