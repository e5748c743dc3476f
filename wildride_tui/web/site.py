"""The web site: joining, the page's few files, and the checks on every request."""

from __future__ import annotations

import re
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import quote, unquote

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from wildride_tui.files.names import LONGEST_NAME
from wildride_tui.network.addresses import is_loopback
from wildride_tui.network.codes import COOKIE_DAYS
from wildride_tui.network.rates import Allowance, Guesses
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.seating import persons_name
from wildride_tui.web.door import Door, Visitor
from wildride_tui.web.phone import Phone
from wildride_tui.web.rendering import render, script, style_sheet
from wildride_tui.web.tab import LARGEST_MESSAGE, TOO_FAST, serve_tab

REQUESTS = 100
"""In two seconds, from the strangers at one address."""
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
    "connect-src 'self' {}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",  # With none at all, a form would send no origin either.
    "X-Content-Type-Options": "nosniff",
}


class Site:
    def __init__(
        self, door: Door, guesses: Guesses, host: str, public_url: URL | None = None
    ) -> None:
        self._door, self._guesses, self._public_url = door, guesses, public_url
        machine = socket.gethostname().lower()
        self._names = {host.lower(), "localhost", machine, f"{machine}.local"}
        self._allowance_of = lru_cache(maxsize=1000)(lambda address: Allowance(REQUESTS))
        self.on_socket: Callable[[web.Request], object] = lambda request: None
        self.app = web.Application(middlewares=[self._guard], client_max_size=LARGEST_MESSAGE)
        self.app.add_routes(
            [
                web.get("/phone.css", self._style_sheet),
                web.get("/phone.js", self._script),
                web.get("/socket", self._socket),
                web.get("/{link:[^/]*}", self._page),
                web.post("/{link:[^/]*}", self._join),
            ]
        )

    # Checks

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        sockets = ""
        try:
            sockets = self._check_host(request)
            self._check_origin(request)
            response = await handler(request)
        except web.HTTPException as refusal:
            response = web.Response(status=refusal.status, text=refusal.text)
        except WildRideError as error:
            response = web.Response(status=403, text=str(error))
        except Exception as error:
            self._door.report(error)
            response = web.Response(status=500, text="Sorry: something went wrong.")
        if not response.prepared:
            response.headers.update({**HEADERS, "Content-Security-Policy": POLICY.format(sockets)})
            response.force_close()
        return response

    def _check_host(self, request: web.Request) -> str:
        """Another site could point its own name here. Returns where the page's socket may be."""
        with suppress(ValueError):
            url, public = request.url, self._public_url
            if (
                url.host in self._names
                or (public and url.host == public.host)
                or ip_address(url.host or "")
            ):
                return f"ws://{url.host_port_subcomponent}"  # To older Safari, it is not 'self'.
        raise web.HTTPMisdirectedRequest(text="Use the address that the game shows.")

    def _check_origin(self, request: web.Request) -> None:
        """Browsers name the site behind a form or a socket, and only this one will do."""
        if request.method == "POST" or "Upgrade" in request.headers:
            ours = [
                f"http://{request.host}",
                str(self._public_url.origin()) if self._public_url else "",
            ]
            if request.headers.get("Origin", "none") not in ours:
                raise web.HTTPForbidden(text="That request came from another site.")

    def _address(self, request: web.Request) -> str:
        """Only a proxy on this machine is believed about whom it speaks for."""
        peer = request.remote or ""
        if self._public_url and is_loopback(peer):
            with suppress(ValueError):
                forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
                return str(ip_address(forwarded.rpartition(",")[2].strip().partition("%")[0]))
        return peer

    def _visitor(self, request: web.Request) -> Visitor | None:
        token = request.cookies.get(self._door.cookie, "")
        if not re.fullmatch(r"[0-9a-f]{64}", token):
            return None
        name = unquote(request.cookies.get(f"{self._door.cookie}-name", ""))
        return Visitor(sha256(token.encode()).hexdigest(), name, self._address(request))

    def _phone(self, request: web.Request) -> Phone | None:
        """Whoever has come in has an allowance of their own, which no stranger can spend."""
        visitor = self._visitor(request)
        phone = visitor and self._door.phone_of(visitor)
        if not (phone.allowance if phone else self._allowance_of(self._address(request))).spend(1):
            raise web.HTTPTooManyRequests(text=TOO_FAST)
        return phone

    # Routes

    async def _style_sheet(self, request: web.Request) -> web.Response:
        return web.Response(text=style_sheet(), content_type="text/css")

    async def _script(self, request: web.Request) -> web.Response:
        return web.Response(text=script(), content_type="text/javascript")

    async def _page(self, request: web.Request) -> web.Response:
        try:
            if self._phone(request):
                return self._shell(request)
        except WildRideError as error:
            return self._form(request, str(error), 403)
        if (link := request.match_info["link"]) and not self._door.is_link(link):
            return self._form(request, "That link is out of date, or mistyped.", 404)
        return self._form(request)

    def _shell(self, request: web.Request) -> web.Response:
        """It renews the cookies, or a regular's would run out, perhaps in the middle of a game."""
        response = web.Response(text=render("shell.html"), content_type="text/html")
        for name in (self._door.cookie, f"{self._door.cookie}-name"):
            if value := request.cookies.get(name):
                self._set_cookie(response, name, quote(unquote(value), errors="replace"))
        return response

    async def _join(self, request: web.Request) -> web.Response:
        try:
            form = {key: str(value) for key, value in (await request.post()).items()}
        except (ValueError, LookupError):
            raise web.HTTPBadRequest(text="That is not the form for joining.") from None
        name = " ".join(form.get("name", "").split())
        response = web.Response(status=303, headers={"Location": "./"})
        try:
            if not self._phone(request):  # Or else it is a double tap.
                self._let_in(request, name, form.get(self._door.secret_name, ""))
                self._set_cookie(response, f"{self._door.cookie}-name", quote(name))
        except WildRideError as error:
            return self._form(request, str(error), 403, name)
        return response

    def _let_in(self, request: web.Request, name: str, secret: str) -> None:
        door, visitor = self._door, self._visitor(request)
        if not visitor:
            raise WildRideError(
                "A cookie holds your seat. Allow them for this page, and try again."
            )
        if self._secret_name(request):
            self._guesses.check_may_guess(visitor.address)
            if not door.is_secret(secret, visitor):
                self._guesses.note_wrong(visitor.address)
                raise WildRideError(f"That is not the {door.secret_name}. Try again.")
        door.let_in(visitor._replace(name=persons_name(name)))

    def _secret_name(self, request: web.Request) -> str:
        return "" if self._door.is_link(request.match_info["link"]) else self._door.secret_name

    def _form(
        self, request: web.Request, problem: str = "", status: int = 200, name: str = ""
    ) -> web.Response:
        """The cookie comes with it, so that two taps on Join are known for one person's."""
        secret = self._secret_name(request)
        html = render(
            "join.html", problem=problem, name=name[:200], longest=LONGEST_NAME, secret=secret
        )
        response = web.Response(status=status, text=html, content_type="text/html")
        if not self._visitor(request):
            self._set_cookie(response, self._door.cookie, secrets.token_hex(32))
        return response

    def _set_cookie(self, response: web.Response, name: str, value: str) -> None:
        public = self._public_url
        response.set_cookie(
            name,
            value,
            max_age=COOKIE_DAYS * 24 * 3600,
            path=public.raw_path if public else "/",
            secure=bool(public and public.scheme == "https") or None,
            httponly=True,
            samesite="Lax",
        )

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        """Asked for as a page, it only says whether the browser is known."""
        if not (phone := self._phone(request)):
            raise web.HTTPForbidden(text="Join first.")
        if "Upgrade" not in request.headers:
            return web.Response(status=204)
        self.on_socket(request)
        return await serve_tab(request, phone, self._door.report)
