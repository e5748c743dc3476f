"""The words of the help. docs/rules.md has the rules in full."""

from typing import NamedTuple

from wildride_tui.rules.cards import Car
from wildride_tui.rules.powers import EFFECTS
from wildride_tui.words.keys import MORE, Letter, explained
from wildride_tui.words.text import Span, Words, chip, dim, said_as


class Topic(NamedTuple):
    title: str
    demo: str | None
    paragraphs: tuple[str, ...]
    """One with a tab in it is a term, then its meaning."""
    marks: tuple[tuple[Words, str], ...] = ()
    """Each as it is drawn, with its meaning."""
    tips: tuple[str, ...] = ()
    """More paragraphs, about what to press or type."""


TOPICS = {
    "playing": Topic(
        "The game",
        "intro",
        (
            "Six cars race, and the richest player wins. You buy cars at auction, drive them "
            "with speed cards, and bet on who will win.",
            "A card moves every car on it, your rivals' too, and you steer them all: drive your "
            "own well, and theirs into trouble.",
            "Your money is your cars' prizes, plus your bets, less what you paid for the cars.",
        ),
        tips=(
            said_as(
                "The highlight is only a starting point, but Enter will do while you learn.", ""
            ),
        ),
    ),
    "keys": Topic(
        "Keys",
        None,
        (
            "Space\tUncover your hand.",
            "Arrows, digits\tPick a card, car or stop.",
            "Enter\tTake the highlighted choice.",
            f"{MORE}\tThe list of all else that a page can do.",
            "Esc\tBack. In a race, the menu.",
            *explained(*Letter),
            "Mouse\tPoint to highlight or explain; click to take.",
        ),
    ),
    "track": Topic(
        "Reading the track",
        "basics",
        (
            "The top row is the running order: the leader's steps to go, and how far behind each "
            "other car is.",
        ),
        (
            (
                [chip(Car.RED, " R▸ "), " ", chip(Car.BLACK, " K▸ ")],
                "A car, by its letter: K is Black. It has white ends when it is the one in "
                "question, and a ! when it runs into something.",
            ),
            (
                [Span(" ∙  ∙ ", "pale red", "trail red"), Span(" r ", "pale red", "end red", True)],
                "The way that Red would go, and where it would end.",
            ),
            (
                [Span(" #1 ", "dark", "chosen", True), Span(" #2 ", "light", "stop", True)],
                "The stops to choose from. The bright one is chosen.",
            ),
            (
                [Span("▂▄▆", "ramp"), Span("5", "dark", "ramp", True), Span(" ∙ ∙ ▄▂", "ramp")],
                "A ramp and the speed it needs. With no room for that, » takes off and × lands.",
            ),
            ([Span("▎bet 1", "bet")], "A betting line. In ASCII it is made of $."),
            (
                [Span("▎python  ∴ ∴", "python")],
                "The line at which an animal moves on (: in ASCII), and its tracks on its next "
                "space.",
            ),
            ([Span("▀▄▀▄", "chequer", "dark")], "The finish."),
            ([Span(" ** ", "light", "picked", True)], "A space that is being talked about."),
            (
                [Span("▁▁", "kerb"), Span("▁▁", "kerb white"), Span("▁▁  ", "kerb"), dim("▸")],
                "Kerbs run along the bends, and faint arrows show the way. In a close-up with no "
                "colour, ~ is a bend.",
            ),
        ),
    ),
    "auction": Topic(
        "The auction",
        "auction",
        (
            "Each car is sold with its own speed-8 card and a power. Bid in secret by showing a "
            "card: its speed for that car is your bid, in $M. The card comes back to your hand.",
            "A wild counts only if you hold no card with that colour. Ties go to the card with "
            "more lines, then fewer wilds, then the earlier seat.",
            "You pay at the end. Everyone must own a car, so the last ones are kept for players "
            "who have none. Buy cars that your hand can push.",
            "In a one-pass auction you seal a bid for all six cars at once, and a limit on how "
            "many you want. They are then sold in order.",
        ),
    ),
    "driving": Topic(
        "Driving",
        "basics",
        (
            "Play one card and move its cars from top to bottom, each by its speed.",
            "A step goes to an empty touching space, straight or diagonally ahead: never sideways "
            "or back, nor between two blockers that meet at a corner.",
            "A car must use all its movement if it can; what it cannot use is lost. You may take "
            "a rival the long way round, or into a jam.",
            "The inside of a bend is shorter, and a car parked in a single lane stops the rest.",
        ),
        tips=(
            said_as(
                f"Brisk steering asks only for the stops that matter; {Letter.STEER} steers a "
                "whole card by hand. The menu turns it on or off.",
                "Type steering brisk to be asked only for the stops that matter.",
            ),
        ),
    ),
    "wilds": Topic(
        "Wilds",
        "basics",
        (
            said_as(
                "A wild (*) moves a car of your choice whose colour is not on the card.",
                "A wild moves a car of your choice whose colour is not on the card.",
            ),
            "Two wilds on one card move different cars. You must name a car that is still "
            "racing, but it may be one that is blocked.",
        ),
    ),
    "ramps": Topic(
        "Ramps",
        "ramps",
        (
            "From a ramp's take-off space a car may jump if its speed on the card is at least "
            "the ramp's number, it has movement left, and the landing space is empty.",
            "The jump costs 1, and the car drives on with the rest, over more ramps if it can.",
            "The speed that counts is the printed one, without a power's bonus. Jumping is a "
            "choice, unless the road is blocked and the jump is the only step open.",
        ),
    ),
    "animals": Topic(
        "Animals",
        "animals",
        (
            "An animal fills one large space, and blocks just as a car does.",
            "At the end of a turn in which a car crossed its line, it moves to its next empty "
            "space, or leaves the board if it has none. Until then it still blocks.",
            "With no animal on it, a large space is an ordinary space: one step.",
        ),
    ),
    "betting": Topic(
        "Betting",
        "betting",
        (
            "When a car first crosses a betting line, the turn is finished and everyone secretly "
            "names a car: anyone's, and free of charge.",
            "The bet pays if that car comes first, second or third. Early bets pay most.",
            "With odds betting, the further back the car lies when you bet, the more it pays.",
        ),
    ),
    "powers": Topic(
        "Powers",
        "powers",
        (
            "Each player keeps one power, for all their cars.",
            *(f"{power.title()}\t{effect}" for power, effect in EFFECTS.items()),
        ),
    ),
    "winning": Topic(
        "Winning",
        "ending",
        (
            "Cars take places as they cross the finish. Once all of yours are home, you play no "
            "more cards. The race ends when nobody can play; a car still out earns nothing.",
            "Your total is prizes, plus bets, less prices paid. The standard prizes are $12M, 9, "
            "6, 4, 2 and 0.",
            "A tie goes to the player with the best-placed car.",
            "Finished games go into the records. A rating starts at 1500, and moves with each "
            "game played without hints or free undo.",
        ),
    ),
    "sandbox": Topic(
        "Puzzles, sandbox",
        None,
        (
            "In a puzzle one card meets the goal, and only if you steer it well.",
            *explained(Letter.HINT, Letter.ANSWER, Letter.NEXT),
            "In the sandbox, set out any position and play any card on it.",
            "Enter, digits\tPick up a piece, or put it down.",
            *explained(Letter.REMOVE, Letter.DRIVE),
            f"{MORE}\tChange the card, your car, the power, squeeze or the board; save a demo.",
        ),
    ),
    "review": Topic(
        "Review",
        None,
        (
            "Every error is listed in order, and the track shows what the choice did. The chart "
            "is your chance of winning, judged only by what you could know then.",
            "Up, down\tPick a choice, or compare it with a better one.",
            "Enter\tTry it again; then watch it driven.",
            "Tab\tThe next player's review.",
            *explained(Letter.ANSWER, Letter.UNDO, Letter.NEXT),
            f"{MORE}\tPlay on from there, in a new saved game that is not rated.",
        ),
    ),
    "guests": Topic(
        "Over SSH",
        None,
        (
            *explained(Letter.CHAT, Letter.GUESTS, Letter.BOT),
            "+ - = *\tA ready-made remark.",
            f"{MORE}\tNudge whoever keeps you waiting.",
            "If you are cut off, your seat is kept. Connect again: your SSH key or your rejoin "
            "code gets it back.",
        ),
    ),
    "party": Topic(
        "A party",
        None,
        (
            "This screen is the board, and each phone is a hand. Phones on the same Wi-Fi join by "
            "the QR code or the link. One that is locked or reloaded keeps its seat.",
            f"{Letter.GUESTS}\tIn a race: the link again, and moving a seat to another phone, to "
            "the keyboard or to a bot.",
            f"{Letter.NEXT}\tThe link at this machine's next address, if phones cannot connect.",
            "The pages are plain HTTP, so somebody on the same network could listen in.",
        ),
    ),
    "replays": Topic(
        "Replays",
        None,
        (
            "Space\tPlay or pause.",
            "Left, right\tOne move back or on.",
            "Up, down\tOne turn back or on.",
            "Home, End\tThe start or the end.",
            f"{MORE}\tThe next jump, animal move, bet or finish.",
            "Tab, digits\tAnother player's hand and bets, once the game is finished.",
            *explained(Letter.NEXT),
        ),
    ),
}
ABOUT_THE_SCREEN = ("keys", "track", "replays", "sandbox", "review", "guests", "party")
RULES_TOPICS = {name: topic for name, topic in TOPICS.items() if name not in ABOUT_THE_SCREEN}
