"""What each letter may be called on a page. Another job under a letter fails here."""

import re

from wildride_tui.art.targets import KeySpot
from wildride_tui.words.keys import Letter

LABELS = {
    Letter.DRIVE: "drive all|drive the card",
    Letter.STEER: "by hand",
    Letter.POWER: "(?i:.*(tricky|strategic).*)",
    Letter.UNDO: "undo.*|try again",
    Letter.HINT: "hint",
    Letter.WHY_NOT: r"why not\?",
    Letter.SORT: "sort",
    Letter.PLAY_OUT: "play it out",
    Letter.ZOOM: "close-up|whole track",
    Letter.MONEY: "money",
    Letter.REPLAY: "replay|recap",
    Letter.MENU: "menu",
    Letter.QUIT: "quit",
    Letter.NEXT: "next (race|scene|puzzle|address)|play again|rematch|new sheet",
    Letter.ANSWER: "answer",
    Letter.REVIEW: "review",
    Letter.REMOVE: "delete|take off",
    Letter.YES: "yes, delete it",
    Letter.CHAT: "chat.*",
    Letter.GUESTS: "guests|new line-up",
    Letter.BOT: "stand-in|take over",
}


def is_letter(name):
    return len(name) == 1 and name.isalpha()


def check_letters(page):
    used = []
    for key in page.offered_keys():
        letters = [name for name in key.names.split() if is_letter(name)]
        assert len(letters) <= 1 and set(letters) <= set(LABELS), key
        used += letters
        if key.label and not key.label.startswith("back"):  # A page's letter also closes it.
            meant = [letter for letter, labels in LABELS.items() if re.fullmatch(labels, key.label)]
            assert not letters or letters == meant, key
    assert len(used) == len(set(used)), used
    for _, target in page.canvas.targets if page.canvas else ():
        assert not (isinstance(target, KeySpot) and is_letter(target.key)) or target.key in LABELS
