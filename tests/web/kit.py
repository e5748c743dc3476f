"""A phone without a browser: it keeps a cookie, holds the socket, and reads the HTML."""

import asyncio
import html
import re

import aiohttp
from yarl import URL


async def until(condition, describe=lambda: ""):
    try:
        async with asyncio.timeout(15):
            while not condition():
                await asyncio.sleep(0.001)
    except TimeoutError:
        raise AssertionError(f"Waited in vain. {describe()}") from None


class Client:
    def __init__(self, address):
        self.address, self.origin = address, {"Origin": str(URL(address).origin())}
        self.session = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        self.received = []
        """Every message that its sockets have had."""
        self.socket = self._reading = None

    async def post(self, path="", **form):
        """Returns the status and the text of the page that the form leads to."""
        await (await self.session.get(self.address + path)).read()
        reply = await self.session.post(self.address + path, data=form, headers=self.origin)
        return reply.status, await reply.text()

    async def join(self, name, path="", **secret):
        status, text = await self.post(path, name=name, **secret)
        assert status == 200 and "phone.js" in text, text
        return await self.connect()

    async def connect(self):
        count = len(self.received)
        self.socket = await self.session.ws_connect(self.address + "socket", headers=self.origin)
        self._reading = asyncio.create_task(self._read(self.socket))
        await until(lambda: self.received[count:])
        return self

    async def _read(self, socket):
        async for message in socket:
            self.received.append(message.data)

    async def close(self):
        if self.socket:
            await self.socket.close()
        await self.session.close()

    @property
    def html(self):
        return next(filter(None, reversed(self.received)))

    @property
    def text(self):
        unsaid = re.sub(r'(?s)<span class="said">.*?</span>|<svg.*</svg>', "", self.html)
        return " ".join(html.unescape(re.sub(r"<[^>]*>", "", unsaid)).split())

    @property
    def question(self):
        return html.unescape(re.search(r'data-question="(.*?)"', self.html)[1])

    @property
    def buttons(self):
        return list(map(html.unescape, re.findall(r'data-button="(.*?)"', self.html)))

    @property
    def go(self):
        found = re.search(r'id="go" data-button="(.*?)"', self.html)
        return found and html.unescape(found[1])

    async def send(self, message):
        count = len(self.received)
        await self.socket.send_json(message)
        await until(lambda: self.received[count:])

    async def press(self, name, text=""):
        """By the button's name, or by the end of it, which for an action is its label."""
        names = [each for each in self.buttons if each == name or each.endswith(f"/{name}")]
        assert names, (name, self.buttons)
        await self.send({"question": self.question, "button": names[0], "text": text})

    async def sees(self, text):
        await until(lambda: text in self.text, lambda: self.text)


async def play_until(clients, condition):
    """By the large button alone."""
    async with asyncio.timeout(60):
        while not condition():
            for client in clients:
                if client.go and not condition():
                    await client.press(client.go)
            await asyncio.sleep(0.001)
