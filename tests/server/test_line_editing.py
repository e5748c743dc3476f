"""What a guest in plain mode types is what they see, and what the server hears."""

import asyncio
from random import Random

import pyte
import pytest

from tests.pty_driver import BACKSPACE, LEFT, RIGHT, UP
from tests.server.test_plain import listener
from wildride_tui.plain.console import LONGEST_LINE
from wildride_tui.server.plain.link import IDLE_KEY, GuestLink

HOME, END, DELETE, WORD_LEFT = "\x1b[H", "\x1b[F", "\x1b[3~", "\x1b[1;5D"


class Typist:
    """At a narrow terminal, with a question before them."""

    def __init__(self):
        self.screen = pyte.Screen(20, 200)
        self.sent = ""
        self._stream = pyte.Stream(self.screen)
        self.link = GuestLink(self._show, columns=lambda: 20, pace=0)
        self.line = asyncio.create_task(self.link.read("Next? > "))

    def _show(self, text):
        self.sent += text
        self._stream.feed(text)

    async def types(self, keys):
        for byte in keys.encode():
            self.link.feed(bytes([byte]))
            for _ in range(3):
                await asyncio.sleep(0)

    def sees(self):
        """The last prompt and its line, before the cursor and after it."""
        shown, cursor = "".join(self.screen.display), self.screen.cursor
        at = cursor.y * 20 + cursor.x
        return shown[shown.rindex("Next?") : at], shown[at:].rstrip()


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (f"say helo{LEFT}l", "say hello"),
        (f"ay hi{HOME}s{END}!", "say hi!"),
        (f"say xhi{WORD_LEFT}{DELETE}", "say hi"),
        (f"say 前{LEFT}名{RIGHT}e\u0301{BACKSPACE}", "say 名前"),
        ("junk\x15say\tbye\x17hi", "say hi"),
    ],
)
async def test_keys_edit_the_line(keys, line):
    ann = Typist()
    await ann.types(keys + "\r")
    assert await ann.line == line
    assert ann.screen.display[0].rstrip() == f"Next? > {line}"
    assert "\x1b" not in ann.sent


async def test_the_echo_keeps_up_with_a_line_that_wraps():
    rng, ann, before, after = Random(1), Typist(), "", ""
    for _ in range(150):
        key = rng.choice([*"abcdef", LEFT, LEFT, LEFT, RIGHT, BACKSPACE])
        await ann.types(key)
        if key == LEFT:
            before, after = before[:-1], before[-1:] + after
        elif key == RIGHT:
            before, after = before + after[:1], after[1:]
        else:
            before = before[:-1] if key == BACKSPACE else before + key
        room = 19 - len("Next? > " + before) % 20
        assert ann.sees() == ("Next? > " + before, after[:room])
    await ann.types("\r")
    assert await ann.line == before + after


async def test_a_key_that_does_nothing_says_so():
    ann = Typist()
    await ann.types(f"pa{UP}{UP}ss\r")
    assert await ann.line == "pass"
    assert ann.sent.count(IDLE_KEY.strip()) == 1


async def test_half_an_answer_lapses_with_its_question():
    ann = Typist()
    await ann.types("re")
    ann.line.cancel()
    await asyncio.wait([ann.line])
    await ann.types("2\r")
    assert await ann.link.read("Card? > ") == "2"


async def test_with_a_terminal_an_arrow_edits_and_with_none_the_line_is_refused(venue):
    await venue.start()
    ann, ben = await listener(venue, term="xterm"), await listener(venue, "ben")
    await ann.says(f"say helo{LEFT}l", "Ann says: hello\n")
    await ben.says(f"say helo{LEFT}l", "That line holds an arrow key")
    assert "Ben says" not in ann.heard


@pytest.mark.parametrize("term", ["xterm", None])
async def test_a_long_line_is_trimmed_with_a_word(venue, term):
    await venue.start()
    ann = await listener(venue, term=term)
    await ann.says("say " + "x" * 9 * LONGEST_LINE, "That line was too long.")
    await ann.says("tables", "What next?")
