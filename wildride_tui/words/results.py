"""What is said when a race is over. The game is won with money, and the race with a car."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.phrases import all_of, counted
from wildride_tui.rules.cards import Car
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.scoring import Result, Score, score_tour, winners
from wildride_tui.rules.teams import Teams
from wildride_tui.words.story import Story
from wildride_tui.words.text import ORDINALS, Words, car_name, joined, money, strong


class Results(NamedTuple):
    names: Sequence[str]
    boards: Sequence[str]
    """One for each race, those still to come included."""
    races: Sequence[Result]
    """Those run so far. The last is the one on show, which `teams` and `story` belong to."""
    teams: Teams
    story: Story | None = None
    """A game on cardboard has none."""
    levels: Sequence[str] = ()
    """On the screen, each seat's: empty unless it is one of our bots."""

    @property
    def season(self) -> bool:
        return len(self.boards) > 1

    @property
    def final(self) -> bool:
        return len(self.races) == len(self.boards)

    @property
    def heading(self) -> str:
        if self.final:
            return "Final results"
        return f"After race {len(self.races)} of {len(self.boards)}"

    @property
    def board(self) -> str:
        return self.boards[len(self.races) - 1]

    @property
    def overall(self) -> tuple[Score, ...]:
        return score_tour(self.races)


class RecordNews(NamedTuple):
    """What the records make of a finished game."""

    lines: Sequence[Words] = ()
    notice: str = ""
    """Trouble with the records themselves."""
    opponents: tuple[str, ...] = ()
    """After a solo game, the bots to try next, if they differ from the last."""
    kept: bool = False
    """Whether the game is safely on disk. If it is not, offer it again later."""
    outcome: str = ""
    """If a sheet is not simply a new game, what has become of it. It is in `lines` too."""
    on_screen: Sequence[Words] = ()
    """The lines, less any talk of ratings that are too new to mean much."""


def best_first(scores: Sequence[Score]) -> list[int]:
    return sorted(range(len(scores)), key=lambda seat: scores[seat].standing, reverse=True)


def ranks(scores: Sequence[Score]) -> list[int]:
    """Each seat's, from 1. Level players share the better one."""
    return [1 + sum(other.standing > score.standing for other in scores) for score in scores]


def place_of(car: Car, result: Result) -> str:
    return ORDINALS[result.places.index(car)] if car in result.places else "out"


def cars_by_place(results: Results, seat: int) -> list[Car]:
    owned = results.teams.cars_of(seat)
    return [car for car in dict.fromkeys([*results.races[-1].places, *owned]) if car in owned]


def verdict(results: Results) -> Words:
    scores = results.overall
    best = winners(scores)
    names = all_of(results.names[seat] for seat in best)
    verb = ("win" if results.final else "lead") + ("s" if len(best) == 1 else "")
    prize = "season" if results.season else "game"
    total = scores[best[0]].total
    tied = sum(score.total == total for score in scores) > len(best)
    return [
        strong(f"{names} {verb} the {prize} with ", "accent"),
        strong(money(total), "accent"),
        " and the better car" if tied else "",
    ]


def first_home(results: Results) -> Words:
    """Nobody is said to win here: that word is kept for the game."""
    places = results.races[-1].places
    if not places:
        return ["No car reached the finish"]
    owner = results.teams.owners.get(places[0])
    whose = "which had no owner" if owner is None else f"owned by {results.names[owner]}"
    return ["First home: ", car_name(places[0]), f", {whose}"]


def next_race(results: Results) -> str:
    return "" if results.final else f"Next: {results.boards[len(results.races)]}"


def highlights(results: Results) -> list[tuple[str, Words]]:
    """The story of the race: each line with its label."""
    story = results.story
    if not story:
        return []
    counts = [
        counted(len(story.orders) - 1, "turn"),
        f"{counted(story.lead_changes, 'change')} of leader",
    ]
    if story.animal_moves:
        counts.append(counted(story.animal_moves, "animal move"))
    lines: list[tuple[str, Words]] = [("Race", [", ".join(counts)])]
    if story.jumps:
        car, most = story.jumps.most_common(1)[0]
        lines.append(("Jumps", [f"{story.jumps.total()} in all, {most} by ", car_name(car)]))
    if story.caused:
        car, lost = story.lost.most_common(1)[0]
        blocker, caused = story.caused.most_common(1)[0]
        culprit = car_name(blocker) if isinstance(blocker, Car) else name_of(blocker)
        total = f"{counted(story.lost.total(), 'step')} lost, {lost} by "
        lines.append(("Blocks", [total, car_name(car), "; ", culprit, f" caused {caused}"]))
    if story.best_bet:
        bet, paid = story.best_bet
        backed: Words = [f"{results.names[bet.seat]} backed ", car_name(bet.car)]
        when = f" when it lay {ORDINALS[bet.position - 1]}, for "
        lines.append(("Top bet", [*backed, when, money(paid)]))
    return lines


def say_results(results: Results) -> list[Words]:
    """All that the results page shows but its heading, in sentences. The verdict comes last."""
    lines = say_race(results)
    lines += [say_score(results, seat) for seat in best_first(results.races[-1].scores)]
    if results.season:
        lines.append([f"The season, after {counted(len(results.races), 'race')}:"])
        lines += [_say_season(results, seat) for seat in best_first(results.overall)]
    lines.append([*verdict(results), "."])
    return lines if results.final else [*lines, [f"{next_race(results)}."]]


def say_race(results: Results) -> list[Words]:
    places = results.races[-1].places
    lines: list[Words] = [[*first_home(results), "."]]
    if places[1:]:
        lines.append(["Then ", *joined(([car_name(car)] for car in places[1:]), ", "), "."])
    return lines + [[f"{label}: ", *words, "."] for label, words in highlights(results)]


def say_score(results: Results, seat: int) -> Words:
    result = results.races[-1]
    score = result.scores[seat]
    cars: list[Words] = [
        [car_name(car), f" {place_of(car, result)}"] for car in cars_by_place(results, seat)
    ]
    words: Words = [
        f"{results.names[seat]}: ",
        money(score.total),
        ". Prizes ",
        money(score.prizes),
    ]
    if owned := joined(cars, ", "):
        words = [*words, " for ", *owned]
    bets: list[Words] = [
        [car_name(bet.car), " pays ", money(paid) if paid else "nothing"]
        for bet, paid in score.bets
    ]
    if bets:
        words = [*words, "; bets: ", *joined(bets, ", ")]
    return [*words, "; paid ", money(score.prices), "."] if results.teams.prices else [*words, "."]


def _say_season(results: Results, seat: int) -> Words:
    overall = results.overall
    place = ORDINALS[ranks(overall)[seat] - 1]
    total: Words = [f"{place}, {results.names[seat]}: ", money(overall[seat].total)]
    each = joined(([money(race.totals[seat])] for race in results.races), ", ")
    return [*total, ", from ", *each, "."] if results.races[1:] else [*total, "."]
