"""Every numbered rule in a sentence or two. docs/rules.md has them in full."""

from typing import NamedTuple


class Rule(NamedTuple):
    number: str
    title: str
    gist: str

    def __str__(self) -> str:
        return f"Rule {self.number}, {self.title}. {self.gist}"


_TEXT = """
S1 Players and cars. Two to six play. All six cars race in every game, from grid places drawn at
   random before the auction.
S2 The deal. The deck is dealt out equally: 14, 10, 8 or 7 cards each for 3 to 6 players. Hands are
   secret, and nobody starts with money.
S3 Two players. Each has a secret pile of 21 and a hand of 7, and draws back up to 7 after every
   turn.
S4 The cards. A card lists lines, each a colour or a wild with a speed. Each car also has a speed-8
   card, which is sold with it.
A1 Lots. The cars are sold one by one in a random order, each with its speed-8 card and a random
   power.
A2 Bidding. Secretly pick a card, or pass. Its speed for the car on offer is your bid in $M, and the
   card goes back to your hand.
A3 Wilds as bids. You may bid a wild's speed only if no card in your hand has the car's colour.
A4 Winning a car. The top bid wins, and is paid at the end. A tie goes to the card with more lines,
   then fewer wilds, then to the earlier seat.
A5 A car for everyone. You may own several cars, but once only enough are left for the players who
   have none, nobody else may bid.
A6 No bids. A car with no bid is set aside, and offered again to anyone left without one, who may be
   forced to buy. If never sold, it races with no owner.
A7 One power. If you won several powers, keep one. It applies to all your cars.
R1 Who starts. The owner of the foremost owned car on the grid goes first, and turns follow the
   order of the seats.
R2 Your turn. You must play one card and move every car on it, from the top down, each in full
   before the next. A finished car's line is skipped.
R3 Driving. You steer every car on your card. Each step goes to a touching space straight or
   diagonally ahead, never sideways or back.
R4 Blocking. A step needs an empty space. A car cannot squeeze diagonally between two occupied
   spaces that meet at a corner.
R5 No braking. A car must use all the movement that it can, and loses the rest. You may steer it the
   long way round, or into a jam.
R6 Wilds. A wild moves a car that is still racing and is not on the card, even a blocked one. Two
   wilds move different cars.
R7 Finishing. Crossing the finish line is one step, with no exact count needed. The car leaves the
   track at once and takes the best free place.
R8 Dropping out. Once all your cars are home, you finish the card and take no more turns. With no
   cards you miss your turns, but your cars still move.
W1 When you can jump. From the take-off space, if the car's speed on the card is at least the ramp's
   number, it has a step left, and the landing is empty.
W2 The jump. A jump costs one step, and the car drives on with the rest, over more ramps if it can.
   No car ever stops on a ramp.
W3 Jumping is optional. Whoever steers chooses, but a car whose road is blocked must jump if it can.
   Lines that it flies over count as crossed.
W4 Speed for a ramp. Only the number printed on the line counts, a wild's too: not the movement
   left, and not a power's extra steps.
W5 Animals block. Each animal starts on the first of its numbered spaces, and blocks just as a car
   does. Its large space counts as one.
W6 When animals move. At the end of a turn in which a car crossed the line beside it, an animal
   moves, once. Until then it still blocks.
W7 Where animals go. To the next of its spaces that is empty. From its last, or if all the later
   ones are taken, it leaves the board.
W8 Empty animal spaces. With no animal on it, an animal's space is an ordinary space.
B1 Placing a bet. When a betting line is first crossed, the card is finished, and then everyone
   secretly names any car, for free. Two lines mean two bets.
B2 What bets pay. If the car comes 1st, 2nd or 3rd, the first bet pays $9M, 6 or 3; the second $6M,
   4 or 2; and the third $3M, 2 or 1.
B3 How many bets. Aloha Sands has two betting lines, paid as the first and second bets. Savanna
   Stretch has three.
P1 Aggressive. When the top line of a card that you play is a car of yours, that car may take 1 more
   step.
P2 Cunning. You steer your own cars, whoever played the card.
P3 Determined. On your card, a car of yours that used all its speed on straights may take 2 more
   steps, also on straights.
P4 Strategic. On a card of two or more lines, you may skip one coloured line, but not a wild.
P5 Tricky. You may play a whole card from the bottom line up.
P6 Unpredictable. Your wilds may name any car still racing, even one on the card or one that the
   other wild moved.
E1 When the race ends. When nobody can play: all owned cars are home, or the cards have run out. A
   car that did not finish pays nothing, to its owner or on bets.
E2 Money. Places pay $12M, 9, 6, 4, 2 and nothing. Your total is prizes, plus bets, less what you
   paid for your cars.
E3 The winner. Most money wins. A tie goes to the player with the best-placed car, and failing that
   is shared.
V1 Quick race. A shorter, simpler game: cars are dealt at random, and there is no auction, no powers
   and no betting.
V2 Odds betting. A bet pays the car's position when you bet, times 3, 2 or 1 for the first bet.
   Position goes by front edge, and level cars share the better one.
V3 Tour. A whole game on each of the two boards, with the totals added up.
V4 House rules. With squeeze on, a car may pass diagonally between two others. With powers off, cars
   are sold without them.
V5 One-pass auction. All six lots are shown. In one go, each player seals a bid or a pass for every
   lot, and the most cars that they want.
V6 Season. A championship of two to eight whole games on any boards, with the same players. The
   totals add up.
"""


def _rule(entry: str) -> Rule:
    number, text = " ".join(entry.split()).split(" ", 1)
    return Rule(number, *text.split(". ", 1))


RULES = {rule.number: rule for rule in map(_rule, _TEXT.replace("\n ", " ").strip().splitlines())}
