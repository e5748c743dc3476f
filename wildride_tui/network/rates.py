"""How often a stranger may do things."""

from math import ceil
from time import monotonic

from wildride_tui.rules.errors import WildRideError


class Allowance:
    """An amount that is spent, and grows back in so many seconds."""

    def __init__(self, most: float, seconds: float = 2) -> None:
        self._most, self._rate = most, most / seconds
        self._left = float(most)
        self._counted = monotonic()

    def spend(self, amount: float) -> bool:
        """False if there was not enough."""
        now = monotonic()
        self._left = min(self._most, self._left + (now - self._counted) * self._rate) - amount
        self._counted = now
        return self._left >= 0

    @property
    def wait(self) -> float:
        """The seconds from the last spending until the debt is paid off."""
        return max(0, -self._left / self._rate)


class Guesses:
    """After two wrong guesses an address must wait to guess again, twice as long each time."""

    FREE = 2
    FORGOTTEN_AFTER = 900

    def __init__(self, first_delay: float = 1, longest_delay: float = 30) -> None:
        self._first_delay, self._longest_delay = first_delay, longest_delay
        self._wrong: dict[str, tuple[int, float]] = {}
        """For each address, how many and when the last was."""

    def wait(self, address: str) -> float:
        """The seconds until a guess from this address may be looked at."""
        count, last = self._wrong.get(address, (0, 0))
        if count < self.FREE:
            return 0
        delay = self._first_delay * 2.0 ** min(count - self.FREE, 20)
        return max(0, last + min(delay, self._longest_delay) - monotonic())

    def check_may_guess(self, address: str) -> None:
        if wait := self.wait(address):
            raise WildRideError(f"Too many wrong tries. Try again in {ceil(wait)} s.")

    def note_wrong(self, address: str) -> None:
        now = monotonic()
        self._wrong = {a: w for a, w in self._wrong.items() if now - w[1] < self.FORGOTTEN_AFTER}
        self._wrong[address] = (self._wrong.get(address, (0, 0))[0] + 1, now)
