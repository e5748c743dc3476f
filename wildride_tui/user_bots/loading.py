"""From `FILE.py:Class` to a bot. This runs the file, so only a command line may lead here."""

from __future__ import annotations

import inspect
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from random import Random
from traceback import extract_tb
from types import ModuleType
from typing import NamedTuple
from zlib import crc32

from wildride_tui.bots.bot import Bot
from wildride_tui.files.typed import find_file, matches, read_path
from wildride_tui.phrases import cause_of, did_you_mean, listed, quote, shown
from wildride_tui.rules.errors import WildRideError
from wildride_tui.user_bots.keyboard import in_bot
from wildride_tui.user_bots.neighbours import Neighbours

LONGEST_ERROR = 200

_neighbours = Neighbours()


class BotFile(NamedTuple):
    """Where a bot's class is. Another process can be sent this, and load the file for itself."""

    path: Path
    name: str

    @property
    def label(self) -> str:
        """What a save keeps: enough to know the bot by, and nothing of where it lives."""
        return f"{self.path.name}:{self.name}"

    def make(self, rng: Random) -> Bot:
        """A new bot. It is given `rng` if it asks for an argument of that name."""
        kind = getattr(_module(self.path), self.name)
        try:
            with running(self.path), redirect_stdout(sys.stderr):
                bot: Bot = kind(rng=rng) if "rng" in inspect.signature(kind).parameters else kind()
        except (Exception, SystemExit) as error:
            raise WildRideError(
                f"Cannot make the bot {shown(self.label)}: {described(error, self.path)}."
                " It is made with no arguments, or with `rng` alone."
            ) from None
        return bot


def find_bot(typed: str) -> BotFile:
    """Load `FILE.py:Class`. The class may be left out if the file has only one bot."""
    named = re.fullmatch(r"(.+?)\s*::?\s*(\w*)", typed)
    file, name = named.groups() if named else (typed, "")
    path = find_file(read_path(file), [".py"])
    module = _module(path.absolute())
    bots = [key for key, value in vars(module).items() if _is_bot(value)]
    own = [key for key in bots if getattr(module, key).__module__ == module.__name__]
    found = [name] if name in bots else matches(name, own) if name else own
    if len(found) == 1:
        return BotFile(path.absolute(), found[0])
    where = shown(str(path))
    if name in vars(module):
        raise WildRideError(f"{name} in {where} is not a class with a method `choose`.")
    if not own:
        raise WildRideError(f"{where} has no bot: a class with a method `choose`.")
    if not name:
        raise WildRideError(
            f"Say which bot, as in bot:{where}:{own[0]}. It has {listed(own, 'and')}."
        )
    raise WildRideError(f"{where} has no bot {quote(name)}. {did_you_mean(name, own)}")


@contextmanager
def running(path: Path) -> Iterator[None]:
    """Wrap a call into a bot's file: it can import its neighbours, and cannot read input."""
    token = in_bot.set(True)
    try:
        with _neighbours.of(path):
            yield
    finally:
        in_bot.reset(token)


def described(error: BaseException, path: Path) -> str:
    """An error in a user's code, on one line, with the last place it passed in their folder."""
    frames = [(Path(frame.filename), frame.lineno) for frame in extract_tb(error.__traceback__)]
    places = [
        f" ({file.name}, line {line})"
        for file, line in frames
        if file == path or file.parent == path.parent
    ]
    said = " ".join(str(error).split())[:LONGEST_ERROR]
    return shown(type(error).__name__ + (f": {said}" if said else "") + "".join(places[-1:]))


def _is_bot(value: object) -> bool:
    return isinstance(value, type) and callable(getattr(value, "choose", None))


@cache
def _module(path: Path) -> ModuleType:
    """Run the file as a module, under a name that cannot clash with a real one."""
    name = f"wildride_bot_{crc32(bytes(path)):x}"
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec
    try:
        source = path.read_bytes()
    except OSError as error:
        raise WildRideError(f"Cannot read {shown(str(path))}: {cause_of(error)}.") from None
    module = sys.modules[name] = module_from_spec(spec)
    try:
        with running(path), redirect_stdout(sys.stderr):
            # Not from cached bytecode, which misses an edit made within the same second.
            exec(loader.source_to_code(source, str(path)), vars(module))
    except (Exception, SystemExit) as error:
        raise WildRideError(f"Cannot load {shown(str(path))}: {described(error, path)}.") from None
    return module
