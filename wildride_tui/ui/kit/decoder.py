"""From the bytes that a terminal sends to keys, mouse events and pastes.

Textual's own parser types out a sequence that it does not know, letter by letter, and takes
Alt+Enter for Enter. Here a sequence is cut out whole first, and dropped whole if it is unknown.
"""

from __future__ import annotations

import re
import sys
from codecs import getincrementaldecoder
from collections.abc import Iterator

from textual import events
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput

LONE_ESCAPE = 0.08
"""Seconds of silence after which an ESC is the key, and not the start of a sequence."""
LONGEST_PASTE = 10_000
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"

_TOKEN = re.compile(
    r"""\r[\n\0]? | [^\x1b]
    | \x1b\[ (?: M[\0 -\xff]{3}           # the oldest mouse protocol, in raw bytes
               | <[ -?]*[Mm]              # the newest
               | \[[A-E]                  # F1 to F5 on the Linux console
               | \d+\$                    # rxvt's shifted keys
               | (?![M<\[])[ -?]*[@-~] )
    | \x1bO \d*[@-~]
    | \x1b[\]P_] [^\a\x1b]* (?:\a|\x1b\\) # a terminal's answer to a question
    | \x1b (?=\x1b)
    | \x1b [^\[O\]P_]""",
    re.VERBOSE,
)
_UNFINISHED = re.compile(r"\x1b(\[(M[\0 -\xff]{0,2}|\[|[ -?]*)|O\d*|[\]P_][^\a\x1b]*\x1b?)?")
_CONTROL_SEQUENCE = "\x1b["
"""Nobody types this, so the rest is waited for, however slow the link."""
_MOUSE = re.compile(r"\x1b\[(<?)(\d{1,3});(\d{1,4});(\d{1,4})([Mm])")
_SEQUENCE = re.compile(r"\x1b[\[O](\d{0,7})[\d:]*(?:;(\d{0,3})(:\d)?)?(?:;([\d:]*))?([$@-~])")

_CONTROLS = {"\r": "enter", "\n": "enter", "\t": "tab", "\x1b": "escape", " ": "space"}
_CONTROLS |= {"\x7f": "backspace", "\b": "backspace"}
_LETTERED = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_LETTERED |= {"P": "f1", "Z": "shift+tab"}
_NUMBERED = {1: "home", 7: "home", 4: "end", 8: "end", 3: "delete", 11: "f1"}
_NUMBERED |= {5: "pageup", 6: "pagedown"}
_KEYPAD = dict(zip("jkmnopqrstuvwxyM", "*+-./0123456789\r", strict=True))
_ODD_ONES = {"\x1b[[A": "f1", "\x1b\t": "shift+tab", "\x1b\x7f": "ctrl+w"}
_ODD_ONES |= {"\x1bb": "ctrl+left", "\x1bf": "ctrl+right"}  # A Mac's Option and arrows.
_SHIFT = 1
_MODIFIERS = {2: "alt", 4: "ctrl", _SHIFT: "shift", 8 | 16 | 32: "meta"}
_KITTY_KEYPAD_ENTER = 57414
_NO_CHARACTERS = range(0xD800, 0xF900)
"""Surrogates, and kitty's codes for bare modifiers, lock keys and the like."""


class Decoder:
    """One for each terminal. It takes any bytes, cut anywhere."""

    def __init__(self) -> None:
        self._decode = getincrementaldecoder("utf-8")(errors="replace").decode
        self._text = self._spared = ""
        """A character for each byte. Only what is typed or pasted is UTF-8."""
        self._paste: str | None = None
        self._after_return = self._after_escape = False

    @property
    def pending(self) -> bool:
        """While so, call `flush` after every `LONE_ESCAPE` seconds of silence."""
        undecided = bool(self._text) and not self._text.startswith(_CONTROL_SEQUENCE)
        return undecided and self._paste is None

    @property
    def pasting(self) -> bool:
        return self._paste is not None

    def feed(self, data: bytes) -> list[Message]:
        if data == b"\x03":  # Ctrl+C must get through, even after a paste that never ended.
            self._text, self._paste = "", None
        if self._after_escape and data.startswith(b"["):  # It was no key, but a slow link.
            self._text = "\x1b"
        self._after_escape = False
        self._text += data.decode("latin-1")
        return list(self._messages())

    def flush(self) -> list[Message]:
        """An ESC with nothing after it is the key. A longer start is spared once, then dropped."""
        text = self._text
        if not self.pending or (len(text) > 2 and text != self._spared):
            self._spared = text
            return []
        self._text = self._spared = ""
        self._after_escape = text == "\x1b"
        return list(_meaning(text)) if len(text) <= 2 else []

    def _messages(self) -> Iterator[Message]:
        while self._text:
            if self._paste is not None:
                pasted, ended, rest = self._text.partition(PASTE_END)
                if not ended:  # The end's own sequence may be cut in two.
                    pasted, rest = pasted[: -len(PASTE_END)], pasted[-len(PASTE_END) :]
                self._paste, self._text = (self._paste + pasted)[:LONGEST_PASTE], rest
                if not ended:
                    return
                yield events.Paste(self._paste.encode("latin-1").decode(errors="replace"))
                self._paste = None
            elif match := _TOKEN.match(self._text):
                token, self._text = match[0], self._text[match.end() :]
                if token == PASTE_START:
                    self._paste = ""
                elif token >= "\x80":
                    for char in self._decode(token.encode("latin-1")):
                        yield from _typed(char)
                elif not (self._after_return and token in "\n\0"):
                    yield from _meaning(token[0] if token[0] == "\r" else token)
                self._after_return = token == "\r"
            elif _UNFINISHED.fullmatch(self._text) and len(self._text) < LONGEST_PASTE:
                return
            else:
                broken = _UNFINISHED.match(self._text)
                self._text = self._text[broken.end() if broken else 1 :]


def _meaning(token: str) -> Iterator[Message]:
    if len(token) == 1:
        yield from _typed(token)
    elif token in _ODD_ONES:
        yield events.Key(_ODD_ONES[token], None)
    elif len(token) == 2:
        yield from _typed(token[1], "alt+")
    elif token[1] == "O" and token[2:] in _KEYPAD:
        yield from _typed(_KEYPAD[token[2:]])
    elif token.startswith("\x1b[M"):
        code, x, y = (ord(char) - 32 for char in token[3:])
        yield from _mouse(code, x, y, released=code == 3)
    elif match := _MOUSE.fullmatch(token):
        code = int(match[2]) - (0 if match[1] else 32)
        yield from _mouse(code, int(match[3]), int(match[4]), match[5] == "m" or code == 3)
    elif re.fullmatch(r"\x1b\[\?2026;[12]\$y", token):
        yield TerminalSupportsSynchronizedOutput()
    elif match := _SEQUENCE.fullmatch(token):
        yield from _function_key(*match.groups(default=""))


def _typed(char: str, held: str = "") -> Iterator[Message]:
    if char in _CONTROLS:
        yield events.Key(held + _CONTROLS[char], " " if char == " " and not held else None)
    elif "\x01" <= char <= "\x1a":
        yield events.Key(f"{held}ctrl+{chr(ord(char) + 96)}", None)
    elif char > " " and not "\x80" <= char < "\xa0" and char != "\ufffd":
        yield events.Key(held + char, None if held else char)


def _function_key(
    number: str, modifiers: str, action: str, text: str, final: str
) -> Iterator[Message]:
    bits, code = max(int(modifiers or 1) - 1, 0), int(number or 0)
    if action == ":3":  # Released.
        return
    if final == "u":
        yield from _kitty_key(code, bits, text)
    elif name := _NUMBERED.get(code) if final == "~" else _LETTERED.get(final):
        yield events.Key(_held(bits) + name, None)


def _kitty_key(code: int, bits: int, text: str) -> Iterator[Message]:
    """Its protocol is never asked for, but another program may have left it on."""
    typed = [int(part[:8]) for part in text.split(":") if part]
    held = _held(bits & ~_SHIFT if typed else bits)  # Text already shows what Shift did.
    for each in typed or [ord("\r") if code == _KITTY_KEYPAD_ENTER else code]:
        if each <= sys.maxunicode and each not in _NO_CHARACTERS:
            yield from _typed(chr(each), held)


def _held(bits: int) -> str:
    return "".join(f"{name}+" for bit, name in _MODIFIERS.items() if bits & bit)


def _mouse(code: int, x: int, y: int, released: bool) -> Iterator[Message]:
    """The older protocols do not say which button was released: that is button 0."""
    kind: type[events.MouseEvent] = events.MouseUp if released else events.MouseDown
    if code & 128 or code < 0 or min(x, y) < 1 or (code & 64 and (code & 2 or released)):
        return
    if code & 64:
        kind = events.MouseScrollDown if code & 1 else events.MouseScrollUp
    elif code & 32:
        kind = events.MouseMove
    shift, meta, ctrl = (bool(code & bit) for bit in (4, 8, 16))
    yield kind(None, x - 1, y - 1, 0, 0, (code + 1) & 3, shift, meta, ctrl)
