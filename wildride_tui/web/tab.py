"""One tab's socket: the whole page goes down it at each change, and presses come up."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from wildride_tui.files.reading.model import Model
from wildride_tui.web.phone import Phone

LARGEST_MESSAGE = 4096
MOST_TABS = 4
PING_SECONDS = 10
REPLACED = 4000
"""Closes a tab that should not connect again by itself. phone.js knows it too."""
TOO_FAST = "That is too much at once. Wait a moment, and try again."


class Message(Model):
    question: str
    button: str
    text: str = ""


async def serve_tab(
    request: web.Request, phone: Phone, report: Callable[[Exception], None]
) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(
        heartbeat=2 * PING_SECONDS, max_msg_size=LARGEST_MESSAGE, compress=False
    )
    await socket.prepare(request)
    tab = _Tab(socket, phone)
    for oldest in phone.tabs[:-MOST_TABS]:
        phone.close_tab(oldest)
    tasks = [asyncio.create_task(work) for work in (tab.send_pages(), tab.take_presses())]
    try:
        with suppress(ConnectionError):
            await next(asyncio.as_completed(tasks))
    except Exception as error:
        report(error)
    finally:
        for task in tasks:
            task.cancel()
        phone.close_tab(tab.changed)
    return socket


class _Tab:
    def __init__(self, socket: web.WebSocketResponse, phone: Phone) -> None:
        self._socket, self._phone = socket, phone
        self.changed = phone.open_tab()
        self._sent = ""

    async def send_pages(self) -> None:
        """A slow phone misses the pages in between, so nothing piles up for it."""
        socket, phone = self._socket, self._phone
        while self.changed in phone.tabs and not phone.shut_out:
            if self.changed.is_set():
                self.changed.clear()
                if (html := phone.html()) != self._sent:
                    self._sent = html
                    await socket.send_str(html)
            try:
                async with asyncio.timeout(PING_SECONDS):
                    await self.changed.wait()
            except TimeoutError:
                await socket.send_str("")  # A page cannot see the protocol's own pings.
        await socket.close(code=WSCloseCode.OK if phone.shut_out else REPLACED)

    async def take_presses(self) -> None:
        phone = self._phone
        async for message in self._socket:
            if message.type is WSMsgType.ERROR or phone.shut_out:
                return
            self._sent = ""  # The page waits for a reply, even one that changes nothing.
            if not phone.allowance.spend(len(phone.tabs)):  # Each draws the page again.
                phone.tell(TOO_FAST)
                await asyncio.sleep(phone.allowance.wait)
                continue
            try:
                press = Message.model_validate_json(message.data)
            except ValidationError:
                phone.tell("That was not understood. Reload the page.")
            else:
                phone.press(press.question, press.button, press.text)
