"""The host's own program, run when a slow table reaches a player who is away."""

from __future__ import annotations

import asyncio
import os
import shlex
import shutil
import signal
import sys
from asyncio.subprocess import DEVNULL, Process
from contextlib import suppress
from contextvars import Context

from wildride_tui.phrases import cause_of, quote
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.limits import duration
from wildride_tui.server.log import log

AT_ONCE = 4


class OnTurn:
    def __init__(self, command: str, seconds: float) -> None:
        try:
            self._words = shlex.split(command, posix=sys.platform != "win32")
        except ValueError as error:
            raise WildRideError(f"Cannot read --on-turn: {str(error).lower()}.") from None
        if not self._words or not shutil.which(self._words[0]):
            raise WildRideError(
                f"--on-turn {quote(command)} does not start with a program that can be run. "
                "It is given to no shell, so write ~ and variables out in full."
            )
        self._seconds = seconds
        self._places = asyncio.Semaphore(AT_ONCE)
        self._runs: set[asyncio.Task[None]] = set()

    def run(self, table: int, player: str, fingerprint: str) -> None:
        facts = {
            "WILDRIDE_TABLE": str(table),
            "WILDRIDE_PLAYER": player,
            "WILDRIDE_FINGERPRINT": fingerprint,
        }
        task = asyncio.create_task(self._run(facts), context=Context())
        self._runs.add(task)
        task.add_done_callback(self._runs.discard, context=Context())

    async def finish(self, seconds: float) -> None:
        """Give those under way so long, and then end them."""
        if self._runs:
            _, late = await asyncio.wait(self._runs, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _run(self, facts: dict[str, str]) -> None:
        async with self._places:
            try:
                status = await self._status(facts)
                trouble = f"ended with status {status}" if status else ""
            except TimeoutError:
                trouble = f"was stopped after {duration(self._seconds)}"
            except OSError as error:
                trouble = f"could not be run: {cause_of(error)}"
        if trouble:
            who = facts["WILDRIDE_PLAYER"], facts["WILDRIDE_TABLE"]
            log.warning("The --on-turn program for %s at table %s %s", *who, trouble)

    async def _status(self, facts: dict[str, str]) -> int:
        process = await asyncio.create_subprocess_exec(
            *self._words,
            env=os.environ | facts,
            stdin=DEVNULL,
            stdout=DEVNULL,
            stderr=DEVNULL,
            start_new_session=True,
        )
        try:
            return await asyncio.wait_for(process.wait(), self._seconds)
        finally:
            if process.returncode is None:
                _kill_with_its_children(process)
                await process.wait()


def _kill_with_its_children(process: Process) -> None:
    with suppress(ProcessLookupError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
