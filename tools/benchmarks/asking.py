"""How much a race asks of its players.

    python -m tools.benchmarks.asking [GAMES [PEOPLE [FOLDER]]]

Four people, or as many as are asked for, share a keyboard, and each answers as the pro would. The
same deals are played with every stop asked, briskly, and briskly with the end played out. FOLDER
gets the brisk games' saves.
"""

import sys
from collections import Counter
from pathlib import Path

from wildride_tui.files.boards.library import TOUR_BOARDS
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.saves.store import save_text
from wildride_tui.files.settings.values import Steering
from wildride_tui.rules.decisions import Drive, NameCar, PlayCard
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.steps import Ask, HandOver, RaceOver, Show, Wait
from wildride_tui.table.thinking import think

PLAYERS = ("Ann", "Ben", "Cat", "Dev", "Eve", "Flo")
KINDS = {PlayCard: "cards", NameCar: "wilds", Drive: "stops"}
WAYS = {
    "ask, as in plain mode": (Steering.ASK, False, False),
    "ask": (Steering.ASK, True, False),
    "brisk": (Steering.BRISK, True, False),
    "brisk, played out": (Steering.BRISK, True, True),
}


def play(board, seed, steering, can_cover, play_out, players=PLAYERS[:4]):
    """The finished table, and a count of what was asked."""
    table = SavedTable(GameSetup(load_rules(), players, board, seed=seed).deal())
    table.steer(table.humans, steering)
    seats, asked = LocalSeats(table, table.humans, can_cover=can_cover), Counter()
    while not isinstance(step := seats.next_step(), RaceOver):
        if isinstance(step, Show):
            seats.next_events()
            seats.advance()
        elif play_out and table.may_play_out and not isinstance(step, Wait):
            table.play_out(step.seat, True)
        elif isinstance(step, HandOver):
            asked["hand-overs"] += step.passing
            seats.uncover()
        elif isinstance(step, Ask):
            view = seats.view()
            asked[KINDS.get(type(view.decision), "others")] += 1
            asked[step.stake] += 1
            plan = seats.advice(view).first_choice() if view.turn else None
            seats.answer(plan or think("pro", str(seed), view, view.decision))
        else:
            view = table.race.view(step.seats[0])
            table.answer(view.seat, think("pro", str(seed), view, view.decision))
    return table, asked


def main(games=30, people=4, folder=None):
    games, columns = int(games), (*KINDS.values(), "hand-overs")
    print(f"{'':<42}" + "".join(f"{name:>12}" for name in (*columns, "of asking")))
    for board in TOUR_BOARDS:
        full = 0
        for name, way in WAYS.items():
            total = Counter()
            for seed in range(games):
                table, asked = play(board, seed, *way, PLAYERS[: int(people)])
                total += asked
                if folder and way[0] is Steering.BRISK:
                    path = Path(folder, f"{board}-{seed}-{way[2]}.json")
                    path.write_text(save_text(table.to_save()))
            questions = sum(total[kind] for kind in KINDS.values())
            full = full or questions
            figures = "".join(f"{total[column] / games:>12.1f}" for column in columns)
            print(f"{board:<18}{name:<24}{figures}{questions / full:>12.0%}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
