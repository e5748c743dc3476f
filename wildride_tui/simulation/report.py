"""A tally read out: the figures that `wildride simulate` prints, and the same as JSON."""

from __future__ import annotations

from typing import NamedTuple

from wildride_tui.rules.cards import CARS, POWERS
from wildride_tui.rules.track import Track
from wildride_tui.simulation.tally import WHOLE_WIN, Share, Tally, mean
from wildride_tui.table.export import Json


class Report(NamedTuple):
    track: Track
    names: tuple[str, ...]
    seed: int
    tally: Tally
    seconds: float

    def wins(self) -> dict[str, Share]:
        return {name: self.tally.wins(entry) for entry, name in enumerate(self.names)}

    def balance(self) -> dict[str, dict[str, Share]]:
        """Shares of games won by seat and power, and of races won by grid place and colour."""
        tally = self.tally
        races = tally.grid_wins.total()
        return {
            "seat": {
                str(seat + 1): Share(tally.seat_wins[seat] / WHOLE_WIN, tally.games)
                for seat in range(len(self.names))
            },
            "power": {
                power: Share(tally.power_wins[power] / WHOLE_WIN, tally.powers_kept[power])
                for power in POWERS
                if tally.powers_kept[power]
            },
            "grid": {str(n + 1): Share(tally.grid_wins[n], races) for n in range(len(CARS))},
            "colour": {car: Share(tally.colour_wins[car], races) for car in CARS},
        }

    def summary_json(self) -> Json:
        mistakes = [self.tally.mistakes[entry] for entry in range(len(self.names))]
        return {
            "board": self.track.name,
            "players": self.names,
            "seed": self.seed,
            "games": self.tally.games,
            "seconds": round(self.seconds, 4),
            "wins": [share.part for share in self.wins().values()],
            "win_ranges": [share.interval for share in self.wins().values()],
            **({"mistakes": mistakes} if any(mistakes) else {}),
            "mean_finishers": mean(self.tally.finishers),
            "full_podium_rate": self.tally.full_podiums.rate,
        }

    def balance_json(self) -> Json:
        tally, names = self.tally, self.track.names
        return {
            "wins_by": {
                kind: {key: {"wins": wins, "of": games} for key, (wins, games) in shares.items()}
                for kind, shares in self.balance().items()
            },
            "finishers": dict(sorted(tally.finishers.items())),
            "cards_played": dict(sorted(tally.cards_played.items())),
            "ramps": [
                {
                    "takeoff": names[ramp.takeoff],
                    "speed": ramp.min_speed,
                    "games": tally.games_with[ramp],
                    "jumps": tally.times[ramp],
                }
                for ramp in self.track.ramps
            ],
            "animals": [
                {
                    "name": animal.name,
                    "games": tally.games_with[animal],
                    "blocks": tally.times[animal],
                    "leaps": tally.leaps[animal],
                }
                for animal in self.track.animals
            ],
            "lost_movement": {names[space]: lost for space, lost in sorted(tally.lost.items())},
        }
