"""The screen's letters. Each means one thing on every page; a rare job has none."""

from enum import StrEnum, unique

MORE = "."
"""Opens the list of the jobs that are not on the bottom row."""


@unique
class Letter(StrEnum):
    DRIVE = "d"
    STEER = "s"
    POWER = "p"
    UNDO = "u"
    HINT = "h"
    WHY_NOT = "w"
    SORT = "o"
    PLAY_OUT = "f"
    ZOOM = "z"
    MONEY = "t"
    REPLAY = "r"
    MENU = "m"
    QUIT = "q"
    NEXT = "n"
    ANSWER = "a"
    REVIEW = "v"
    REMOVE = "x"
    YES = "y"
    CHAT = "c"
    GUESTS = "g"
    BOT = "b"
    DOWN = "j"
    UP = "k"


MEANINGS = {
    Letter.DRIVE: "Drive the whole card.",
    Letter.STEER: "Steer every car of this card by hand.",
    Letter.POWER: "Play the card with Tricky or Strategic.",
    Letter.UNDO: "Undo your last choice.",
    Letter.HINT: "A hint.",
    Letter.WHY_NOT: "Why not? Point at a space or a ramp.",
    Letter.SORT: "Sort your hand by a car.",
    Letter.PLAY_OUT: "Play the end of the race out quickly.",
    Letter.ZOOM: "The close-up, or the whole track.",
    Letter.MONEY: "Money and cards.",
    Letter.REPLAY: "Replay the latest moves, the game or the scene.",
    Letter.MENU: "The game's menu: settings, leaving.",
    Letter.QUIT: "Quit. The game is already saved.",
    Letter.NEXT: "The next game, race, scene, puzzle or address.",
    Letter.ANSWER: "Show the answer to a task, puzzle or error.",
    Letter.REVIEW: "Review a finished game.",
    Letter.REMOVE: "Remove the highlighted save or piece.",
    Letter.YES: "Yes, delete it.",
    Letter.CHAT: "Chat, over SSH.",
    Letter.GUESTS: "The guests and their seats, at a party or over SSH.",
    Letter.BOT: "A bot in or out: for a slow guest, or from your seat.",
    Letter.DOWN: "Down, on a keyboard with no arrows.",
    Letter.UP: "Up, likewise.",
}


def explained(*letters: Letter) -> list[str]:
    """As paragraphs of the help."""
    return [f"{letter}\t{MEANINGS[letter]}" for letter in letters]
