"""Players' words, and the few terms that they all come down to."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import cache, lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

from wildride_tui.rules.cards import POWERS

_SAME = """
ramp: jump, leap, hop, fly, launch, airborne, shortcut, short cut, takeoff, take off, flew, flown
landing: land, far side, other side, come down, touch down, destination, touchdown, landing zone
animal: elephant, antelope, python, snake, gazelle, deer, beast, creature, critter, wildlife, \
obstacle, zebra, crocodile, lion, giraffe, rhino, hippo
wild: wildcard, wild card, joker, star, asterisk, white, rainbow, any colour
bet: wager, gamble, predict, prediction, stake, guess, punt, yellow line, checkpoint
bid: auction, offer, bidder, outbid
buy: bought, purchase, sell, sold, sale
power: ability, special, skill, perk, driver card, pro driver
move: drive, drove, driven, steer, advance, travel, control, movement, go forward
space: step, square, tile, spot, cell, field, point, slot
speed: number, value, fast, slow, quick enough
block: stuck, jam, traffic, in the way, boxed, trapped, obstruct, blockade, queue, no room, \
nowhere to go, dead end, clog, bottleneck, narrow
occupied: taken, sitting, sat, parked, standing, already there, in use
empty: vacant, unoccupied, clear, vacated
rival: opponent, enemy, someone else, somebody else, other player, another player, other people, \
another person, friend, wife, husband, brother, sister, dad, mum, mom, son, daughter, others
own: owner, belong, mine
unowned: unsold, ownerless, neutral, no owner, nobody owns, no one owns, nobody bought
nobody: no one, noone, none of us
everyone: everybody, all players, all of us, we all
must: have to, has to, had to, got to, forced, required, mandatory, compulsory, obliged, \
obligated, optional, need to, gotta, voluntary
skip: ignore, leave out, omit, decline, refuse, miss
tie: tied, equal, same amount, same total, same score, same money, tiebreak, tie break, \
tiebreaker, dead heat, drawn game, a draw
finish: finish line, done, goal, home, chequered flag, checkered flag, end of the track, \
finishing line
money: cash, dollar, million, prize, payout, winnings, earn, reward, score, total, profit
pay: paid, cost, price, owe, spend, spent, subtract, deduct, debt
sideways: lateral, side to side, lane, sidestep
backwards: backward, back up, go back, move back, retreat
reverse: upside down, bottom up, bottom to top, bottom first, opposite order, flip, invert
bend: curve, corner, hairpin, chicane
squeeze: slip, sneak, fit, gap, thread, cut between
overtake: go round, go around, get round, get around, get past
through: thru, ram, crash, bump, push, hit, collide, shove, knock, run over
left: remaining, leftover, left over, spare, unused, remain, rest, remainder
full: whole, entire, all the way, maximum, max, complete, as far as
fewer: less, shorter, partial, brake, short
twice: double, two times, again, repeat, second time, more than once, reuse
two: 2, both, several, multiple, more than one
one: 1, single
8: eight
start: begin, go first, goes first, first player, opening
draw: pick up, refill, replenish, redraw, top up
deal: dealt, hand size, hand out, set up, setup, distribute
runout: run out, ran out, out of cards, no cards, exhausted, no more cards, empty hand
end: game over, is over, game end
secret: hidden, hide, private, face down, reveal
exact: precise, overshoot
level: side by side, neck and neck, abreast, alongside, next to, beside
immediately: at once, right away, straight away, instantly, right now, now
colour: color
winner: win, won, victory
lose: lost, wasted, forfeit, discard
keep: kept, retain, get back
purpose: deliberately, intentionally, sabotage, badly
straight: rectangle, rectangular, straightaway
extra: bonus, additional, boost, plus
order: sequence
change: switch, swap, alter
large: big, giant, huge, bigger, wide
cross: go past, went past, go over, get over, further past
pick: choose, chose, choice, select, decide
player: people, person
track: board, map, course, circuit
last: final
adjacent: touching, neighbouring, neighboring
season: championship, league, campaign, tournament
expansion: is new, whats new, anything new, new rules, wild ride add, in wild ride, \
from downforce, base game, original game, add on
quick: simple, simpler, easier, beginner, kids, children
"""
_UNTELLING = """
a about actually after all allow allowed also am an and any anything are as at be because been but
by can cannot cant could did do does doesnt doing dont even ever for from get gets got had happen
happens has have he her him his i if im in into is isnt it its ive just legal let lets like make
makes may me mean means my of off ok okay on or our please pls possible really rule rules say says
she should so some still than that thats the their them then there theres these they this those to
too u up us was we were what whats whether which while why will with wont work works would you your
already everything something black blue green orange red yellow
although anybody anyone anyway arent couldnt didnt else explain getting hasnt havent hes
himself herself however instead itself maybe might myself ourselves shall shes shouldnt somebody
someone supposed themselves theyre though took unless very wasnt well weve whos wouldnt youre
yourself
"""
UNTELLING = frozenset(_UNTELLING.split())
ASKING = frozenset(["how", "who", "when", "where", "much", "many"])
"""These tell one question about the game from another, but not from one about anything else."""
_OUR_OWN = """
car card race lap lane ramp jump shortcut wild wildcard joker bid bidder auction bet wager animal
elephant antelope python overtake squeeze diagonal sideways tiebreak pole ability opponent rival
shuffle prediction payout steer bend expansion
"""
LONGEST_PHRASE = 4
SHORT_WORD = 6


def words_of(text: str) -> list[str]:
    """Lower case, with no accents or apostrophes."""
    text = unicodedata.normalize("NFKD", text.casefold())
    text = re.sub(r"['’`´\u0300-\u036f]", "", text)
    return re.findall(r"[^\W_]+", text)


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    return str(EnglishStemmer().stemWord(word))  # One each time, as it is not safe to share.


_SUBJECTS = {_stem(word): word for word in ("ramp", "animal", "bid", "bet", "wild", "power")}
_SUBJECTS |= {_stem(power): "power" for power in POWERS} | {"land": "ramp", "buy": "bid"}


@cache
def _meanings() -> dict[tuple[str, ...], str]:
    lines = (line.split(": ") for line in _SAME.strip().splitlines())
    return {
        tuple(map(_stem, phrase.split())): _stem(term)
        for term, phrases in lines
        for phrase in phrases.split(", ")
    }


def subjects_of(terms: Iterable[str]) -> set[str]:
    return {_SUBJECTS[term] for term in terms if term in _SUBJECTS}


def is_about_the_game(term: str) -> bool:
    """A rare word such as "whether" says less than a common one such as "ramp"."""
    return term in _meanings().values() or term in map(_stem, POWERS)


def is_our_own(word: str) -> bool:
    """Whether a word by itself suggests this game, as "ramp" does and "order" does not."""
    return _stem(word) in map(_stem, [*_OUR_OWN.split(), *POWERS])


def known_words(text: str) -> set[str]:
    """The words of a text, together with every word in this module's lists."""
    return {*words_of(text), *words_of(_SAME), *UNTELLING}


def terms_of(words: list[str]) -> list[str]:
    """The longest phrase that has a meaning is taken first."""
    stems, meanings, terms, at = tuple(map(_stem, words)), _meanings(), [], 0
    while at < len(stems):
        phrases = (stems[at : at + length] for length in range(LONGEST_PHRASE, 0, -1))
        if phrase := next((phrase for phrase in phrases if phrase in meanings), None):
            terms.append(meanings[phrase])
        elif words[at] not in UNTELLING:
            terms.append(stems[at])
        at += len(phrase or "1")
    return terms


class Speller:
    """Mends typing against a list of known words."""

    def __init__(self, known: Collection[str]) -> None:
        self.known = sorted(known)
        self._stems = set(map(_stem, known))

    def mended(self, word: str, *, unfinished: bool = False) -> list[str]:
        """Two words, if they were run together. An `unfinished` one may be a word's start."""
        if len(word) < 3 or word.isdecimal() or _stem(word) in self._stems:
            return [word]
        if unfinished and (whole := [each for each in self.known if each.startswith(word)]):
            return [min(whole, key=len)]
        if near := [each for each in self.known if _one_slip_apart(word, each)]:
            return [max(near, key=lambda each: (sorted(each) == sorted(word), each[0] == word[0]))]
        for cut in range(2, len(word) - 1):
            if word[:cut] in self.known and word[cut:] in self.known:
                return [word[:cut], word[cut:]]
        return get_close_matches(word, self.known, 1, 0.8) or [word]


def is_plain_slip(typed: str, word: str) -> bool:
    """Whether it was surely meant. "Horse" is one slip from "house", but a word as it stands."""
    if sorted(typed) == sorted(word) or typed[:4] == word[:4]:
        return True
    return typed[:2] == word[:2] and (len(word) > SHORT_WORD or is_our_own(word))


def _one_slip_apart(typed: str, word: str) -> bool:
    """A letter added, dropped, changed, or swapped with the next."""
    if abs(len(typed) - len(word)) > 1:
        return False
    at = 0
    while typed[at:] and typed[at] == word[at : at + 1]:
        at += 1
    typed, word = typed[at:], word[at:]
    swapped = typed[1:2] + typed[:1] + typed[2:]
    changed = typed[1:] == word[1:] and at + len(typed) > 3
    return changed or word in (typed[1:], swapped) or typed == word[1:]
