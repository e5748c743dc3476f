"""A party in mid-race: the shared screen, beside the phone whose turn it is."""

from io import BytesIO
from itertools import count
from tempfile import TemporaryDirectory

from PIL import Image

from tests.chromium import browser, join, link_on, new_phone, tap_until
from tests.pty_driver import ENTER, WILDRIDE, Terminal
from tools.screenshots.render import PAPER, render

WORDS = "party", "--port", 0, "--seed", 2, "--board", "savanna", "--speed", "instant"
NAMES = "Ann", "Ben", "Cat", "Dev"
CARDS, GAP = 9, 16


def party_picture(path):
    with (
        TemporaryDirectory() as home,
        Terminal(
            (*WILDRIDE, *WORDS), home, size=(120, 36), environ={"COLORTERM": "truecolor"}
        ) as party,
        browser() as chromium,
    ):
        phones = [join(new_phone(chromium), link_on(party), name) for name in NAMES]
        party.press(ENTER)
        played = count()
        asked = tap_until(party, phones, lambda label: label == "Play" and next(played) == CARDS)
        party.settle(0.6)
        parts = render(party.cells), Image.open(BytesIO(asked.screenshot()))
    picture = Image.new("RGB", (parts[0].width + parts[1].width + 2 * GAP, parts[0].height), PAPER)
    picture.paste(parts[0])
    picture.paste(parts[1], (parts[0].width + GAP, (picture.height - parts[1].height) // 2))
    picture.save(path, optimize=True)
