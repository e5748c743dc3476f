"""A party in mid-race: the shared screen, beside the phone whose turn it is."""

from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image

from tests.chromium import browser, is_asked, join, link_on, new_phone
from tests.pty_driver import ENTER, WILDRIDE, Terminal
from tools.screenshots.render import PAPER, render

WORDS = "party", "--port", 0, "--seed", 2, "--board", "savanna", "--speed", "instant"
NAMES = "Ann", "Ben", "Cat", "Dev"
CARDS, GAP = 9, 16


def play_cards(party, phones, count):
    """Returns the phone that is to play the next."""
    while True:
        party.settle(0.01)
        for phone in filter(is_asked, phones):
            count -= phone.inner_text("#go").startswith("Play")
            if count < 0:
                return phone
            phone.tap("#go")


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
        asked = play_cards(party, phones, CARDS)
        party.settle(0.6)
        parts = render(party.cells), Image.open(BytesIO(asked.screenshot()))
    picture = Image.new("RGB", (parts[0].width + parts[1].width + 2 * GAP, parts[0].height), PAPER)
    picture.paste(parts[0])
    picture.paste(parts[1], (parts[0].width + GAP, (picture.height - parts[1].height) // 2))
    picture.save(path, optimize=True)
