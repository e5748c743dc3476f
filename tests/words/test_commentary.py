"""The commentary is checked against the positions that the game itself went through."""

import re
from functools import cache

import pytest

from tests.moments import played_game
from tests.rules.kit import NARROW, WIDE, drive, playing, track_of
from wildride_tui.bots.advice import Advice
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import PlayCard
from wildride_tui.rules.events import AnimalMoved, BetsOpened, CardPlayed, CarMoved
from wildride_tui.rules.movement import routes
from wildride_tui.rules.refusals import name_of
from wildride_tui.words.changes import last_turn, since_turn_of
from wildride_tui.words.commentary import commentary, finish_words
from wildride_tui.words.prompts import addressed, card_prompt
from wildride_tui.words.text import plain, wrap

CAR = "(?:Black|Blue|Green|Orange|Red|Yellow)"
COUNTS = {"a": 1, "two": 2, "three": 3, "four": 4, "five": 5}
NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo")


def told(card, stop, reader=None, **at):
    game = playing(card, **at)
    events = [game.played[-1], *drive(game, stop)]
    return [plain(line) for line in commentary(events, game.view(None), NAMES, reader)]


def test_a_finish_comes_first_with_its_prize():
    at = {"red": "left 19", "blue": "right 1"}
    assert told("red 3", "finish", **at) == ["Red won the race: $12M for Ann."]
    assert told("red 3", "finish", 0, **at) == ["Red won the race: $12M for you."]


def test_the_reader_is_told_who_passed_their_car_and_a_spectator_owns_none():
    at = {"red": "left 1", "blue": "right 2"}
    assert told("red 3", "left 4", 1, **at) == [
        "Red took the lead.",
        "Ann sent Red past your Blue.",
    ]
    assert told("red 3", "left 4", **at) == ["Red took the lead."]


def test_the_reader_is_told_whose_card_wasted_their_speed():
    at = {"track": track_of(NARROW), "red": "middle 4", "blue": "middle 1"}
    assert told("blue 5", "middle 3", 1, **at) == ["Ann boxed in your Blue.", "Red still leads."]
    assert told("blue 5", "middle 3", **at) == ["Red still leads.", "Blue lost 3 steps behind Red."]


def test_a_betting_line_and_an_animal_are_news():
    track = track_of(WIDE, animals={"python": ["right 3", "right 9"]}, bet_lines=[4])
    assert told("red 3", "left 6", track=track, red="left 3", blue="middle 1") == [
        "Red crossed betting line 1 and still leads.",
        "The python slithered on.",
    ]


@cache
def race_of(seed):
    board = ("aloha-sands", "savanna-stretch")[seed % 2]
    return played_game(NAMES[: 2 + seed % 5], seed, board).race


def cars_in(text):
    return [Car(name.lower()) for name in re.findall(CAR, text)]


class Facts:
    """Of a stretch of a race, from the game's own positions."""

    def __init__(self, events, before, view, reader):
        self.events, self.before, self.after, self.view = events, before, view.traffic, view
        self.own = [] if reader is None else view.teams.cars_of(reader)
        self.names = {name: seat for seat, name in enumerate(NAMES)} | {"You": reader}
        self.moves, self.reader = [], reader
        for event in events:
            if isinstance(event, CardPlayed):
                seat = event.seat
            elif isinstance(event, CarMoved):
                self.moves.append((seat, event))

    def passed(self, car, other):
        before, after = self.before.front, self.after.front
        return before(car) < before(other) and after(car) > after(other)

    def boxed_in(self, car):
        return not any(route.path for route in routes(car, 8, self.after))

    def leaders(self, traffic):
        return [car for car in traffic.running_order() if traffic.position(car) == 1]

    def moves_of(self, car):
        return [move for _, move in self.moves if move.car is car]

    def lost(self, car, steps, where):
        moves = self.moves_of(car)
        blockers = {name_of(each).split()[-1] for move in moves for each in move.blockers}
        behind = where == "in traffic" or blockers == {where.split()[-1]}
        return behind and steps in (None, sum(move.route.lost for move in moves))

    def sentence(self, text):
        yours = re.findall(rf"[Yy]our (?:leading )?({CAR})", text)
        assert set(cars_in(" ".join(yours))) <= set(self.own)
        if "leading" in text:
            assert self.leaders(self.after) == cars_in(text.split("leading")[1])[:1]
        if m := re.fullmatch(rf"(.+) boxed in your (?:leading )?({CAR})\.", text):
            drivers = [move.driver for _, move in self.moves]
            return self.boxed_in(*cars_in(m[2])) and (" " in m[1] or self.names[m[1]] in drivers)
        if m := re.fullmatch(rf"(\w+) cost your (?:leading )?({CAR}) (\d+) steps? (.+)\.", text):
            (car,) = cars_in(m[2])
            seats = {seat for seat, move in self.moves if move.car is car and move.route.lost}
            return seats == {self.names[m[1]]} and self.lost(car, int(m[3]), m[4])
        if m := re.fullmatch(r"(\w+) sent (.+) past (.+)\.", text):
            sent = {move.car for seat, move in self.moves if seat == self.names[m[1]]}
            pairs = [(car, other) for car in cars_in(m[2]) for other in cars_in(m[3])]
            return all(car in sent and self.passed(car, other) for car, other in pairs)
        if m := re.fullmatch(rf"Your ({CAR}) fell to (\d).., passed by (.+)\.", text):
            car, *others = cars_in(text)
            fell = self.before.position(car) < self.after.position(car) == int(m[2])
            return fell and all(self.passed(other, car) for other in others)
        if m := re.fullmatch(r"The (\w+) \w+ (on|off the road)\.", text):
            moves = [e for e in self.events if isinstance(e, AnimalMoved) and e.animal.name == m[1]]
            return (moves[-1].to is None) == (m[2] != "on")
        if m := re.fullmatch(rf"({CAR}) (?:won the race|finished (\d)..)(?:.*for (\w+))?\.", text):
            (car,) = cars_in(m[1])
            owner = self.names[m[3].title()] if m[3] else self.view.teams.owners.get(car)
            place = self.moves_of(car)[-1].place
            return place == int(m[2] or 1) and self.view.teams.owners.get(car) == owner
        m = re.fullmatch(rf"(?:Your )?({CAR}) (.+)\.", text)
        clauses = re.split(r" (?:and|but) (?!your |[A-Z])", m[2])
        return all(self.clause(*cars_in(m[1]), clause) for clause in clauses)

    def clause(self, car, text):
        before, after, moves = self.before, self.after, self.moves_of(car)
        steps = sum(len(move.route.path) for move in moves)
        if m := re.search(r"(\d+) from home$", text):
            assert after.track.distance[after.cars[car]] == int(m[1])
        if m := re.fullmatch(r"(?:drove|raced) (\d+)(?: spaces)?", text):
            return steps == int(m[1])
        if m := re.fullmatch(r"jumped (\w+) ramps?", text):
            return sum(len(move.ramps_jumped(after.track)) for move in moves) == COUNTS[m[1]]
        if m := re.fullmatch(r"lost (\d+) steps? (.+)", text):
            return self.lost(car, int(m[1]), m[2])
        if m := re.fullmatch(r"was stuck (.+)", text):
            return moves and not steps and self.lost(car, None, m[1])
        if m := re.fullmatch(r"climbed to (\d)..", text):
            return before.position(car) > after.position(car) == int(m[1])
        if m := re.fullmatch(r"crossed betting line (\d)", text):
            line = after.track.bet_lines[int(m[1]) - 1]
            opened = BetsOpened(int(m[1]) - 1) in self.events
            return opened and before.front(car) <= line < after.front(car)
        if text.startswith("passed"):
            return all(self.passed(car, other) for other in cars_in(text))
        if text.startswith("shares the lead"):
            return {car, *cars_in(text)} <= set(self.leaders(after))
        if text.startswith(("still leads", "leads")):
            return self.leaders(before) == self.leaders(after) == [car]
        if text == "took the lead":
            return self.leaders(before) != self.leaders(after) == [car]
        return self.boxed_in(car) if text == "is boxed in" else text.endswith("from home")


def check_race(seed):
    """Returns every sentence said."""
    race, said, starts = race_of(seed), [], []
    for moment, answer in enumerate(race.answers):
        seat, events = answer.decision.seat, list(race.events(0, moment))
        view, choosing = race.view(seat, moment), isinstance(answer.decision, PlayCard)
        stretch = since_turn_of(seat, events) if choosing else last_turn(events)
        cards = sum(isinstance(event, CardPlayed) for event in stretch)
        if choosing and stretch != last_turn(events):
            assert seat not in [turn.seat for turn in view.played[-cards:]]
            assert [turn.seat for turn in view.played[-cards - 1 : -cards]] in ([seat], [])
        for reader in (seat, None) if cards else ():
            facts = Facts(stretch, starts[-cards], view, reader)
            sentences = list(map(plain, commentary(stretch, view, NAMES, reader)))
            assert sentences and len(set(sentences)) == len(sentences)
            for text in sentences:
                assert facts.sentence(text), (seed, moment, text)
                assert reader is not None or "you" not in text.lower()
            if not view.traffic.places and len(leaders := facts.leaders(view.traffic)) == 1:
                assert leaders[0] in cars_in(" ".join(sentences[:2]))
            said += sentences
        if choosing:
            starts.append(view.traffic)
    return said


@pytest.mark.parametrize("seed", range(5))
def test_every_claim_is_true(seed):
    assert len(check_race(seed)) > 100


def test_what_a_card_would_do_fits_a_phone_after_the_longest_name():
    race, name = race_of(0), "W" * 24
    for moment, answer in enumerate(race.answers):
        if isinstance(decision := answer.decision, PlayCard):
            advice = Advice(race.view(decision.seat, moment))
            for play in decision.options[:4]:
                prompt = addressed(name, card_prompt(advice, play, name))
                assert len(wrap(prompt, 38)) <= 2 and len(plain(prompt)) <= 78


def test_the_player_of_a_demo_is_spoken_to_and_not_named():
    assert plain(addressed("Ann", ["who gets the wild?"])) == "Ann: who gets the wild?"
    assert plain(addressed("You", ["who gets the wild?"])) == "Who gets the wild?"
    view = playing("red 3", red="left 19", blue="right 1").view(None)
    assert plain(finish_words(Car.RED, 1, view, ["You", "Rival"])).endswith("$12M for you.")
