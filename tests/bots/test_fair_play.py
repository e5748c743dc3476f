import pickle
from collections import Counter
from itertools import islice
from random import Random

import pytest

from tests.bots.kit import HASTY_BOTS, RULES, TRACKS, ask, moments
from wildride_tui.bots.champion.redeal import Dealer
from wildride_tui.rules.auction import Sealed
from wildride_tui.rules.cards import CARS, speed_8
from wildride_tui.rules.game import Game
from wildride_tui.rules.ruleset import Betting
from wildride_tui.simulation.running import play_out

EIGHTS = set(map(speed_8, CARS))


def with_other_secrets(game, seat, rng):
    """The same game to this seat, with everyone else's cards, bids and bets changed."""
    twin = game.copy()
    rivals = [other for other in range(game.players) if other != seat]
    stock = [card for rival in rivals for card in game.hands[rival]]
    stock += [card for pile in game.piles for card in pile]
    rng.shuffle(stock)
    twin.hands = tuple(
        tuple(stock.pop() for _ in hand) if other in rivals else hand
        for other, hand in enumerate(game.hands)
    )
    twin.piles = tuple(tuple(stock.pop() for _ in pile) for pile in game.piles)
    twin.bets = tuple(b if b.seat == seat else b._replace(car=rng.choice(CARS)) for b in game.bets)
    twin.sealed = dict.fromkeys(game.sealed, Sealed((None,)))
    twin.deal = game.deal._replace(hands=twin.hands, lots=game.deal.lots[::-1])
    return twin


@pytest.mark.parametrize("name", HASTY_BOTS)
@pytest.mark.parametrize("players", [2, 5])
def test_a_bot_chooses_the_same_whatever_the_others_hold(name, players):
    changed = 0
    for number, game in enumerate(islice(moments(players, players), 0, None, 7)):
        twin = with_other_secrets(game, game.pending[0].seat, Random(number))
        changed += twin.hands != game.hands
        first, second = (ask(HASTY_BOTS[name](Random(number)), g) for g in (game, twin))
        assert first == second
    assert changed > 5


@pytest.mark.parametrize("name", ["pro", "champion"])
def test_a_bot_chooses_the_same_from_a_view_sent_to_another_process(name):
    for game in islice(moments(1), 0, None, 15):
        view = game.view(game.pending[0].seat)
        sent = pickle.dumps(view)
        assert len(sent) < 100_000
        copy = pickle.loads(sent)
        choice = HASTY_BOTS[name](Random(1)).choose(copy, copy.decision)
        assert choice == ask(HASTY_BOTS[name](Random(1)), game)


@pytest.mark.parametrize(
    ("players", "variant"),
    [
        (2, {"betting": Betting.ODDS}),
        (3, {"quick": True}),
        (4, {"powers": False, "squeeze": True}),
        (5, {"deck": RULES.deck[:15], "prizes": (0,) * 6}),
        (6, {}),
    ],
)
def test_every_bot_plays_any_table_and_variant_to_the_end(players, variant):
    rng = Random(players)
    game = Game.new(TRACKS[players % 2], RULES._replace(**variant), players, rng)
    names = ["champion", "pro", "rookie", "random", "random", "pro"][:players]
    play_out(game, [HASTY_BOTS[name](rng) for name in names])
    assert game.result.winners


@pytest.mark.parametrize("players", [2, 4])
def test_a_guessed_deal_fits_all_that_the_seat_has_seen(players):
    for game in islice((g for g in moments(3, players) if g.to_play is not None), 0, None, 5):
        seat = game.pending[0].seat
        view = game.view(seat)
        guess = Dealer(view, seat).guess(Random(1))
        assert guess.hands[seat] == view.hand
        assert tuple(map(len, guess.hands + guess.piles)) == view.hand_sizes + view.pile_sizes
        assert tuple(bet for bet in guess.bets if bet.seat == seat) == view.bets
        cards = [card for cards in guess.hands + guess.piles for card in cards]
        cards += [played.play.card for played in game.played]
        assert not Counter(c for c in cards if c not in EIGHTS) - Counter(RULES.deck)
        for other, hand in enumerate(game.hands):
            shown = {offer.cards[other] for offer in game.auction.offers} | EIGHTS
            played = {played.play.card for played in game.played if played.seat == other}
            assert (shown - played) & set(hand) <= set(guess.hands[other])
