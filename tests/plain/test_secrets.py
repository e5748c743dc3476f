"""Whatever Ann asks, she hears the same words when only her rivals' secrets differ."""

import asyncio
from itertools import cycle
from random import Random

import pytest

from tests.plain.kit import ENQUIRIES, converse
from tests.table.kit import RULES, SPRINT, new_save
from wildride_tui.files.boards.builder import build_board
from wildride_tui.plain.game import PlainGame
from wildride_tui.plain.local_game import play_here
from wildride_tui.rules.cards import CARS, Card, Line
from wildride_tui.rules.deal import shuffle_and_deal
from wildride_tui.rules.decisions import PlaceBet, Play
from wildride_tui.rules.game import Game
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.race import Race
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.seating import seat_players
from wildride_tui.table.table import Table

BOARD = build_board(SPRINT)


def heard_by_ann(deal, bidding, rival_answer):
    """Her rivals answer at once, so their sealed bids and bets are in before she is asked."""
    names = ["Ann", "Ben", "Cy"][: len(deal.hands)]
    race = Race(BOARD, Game(BOARD.track, RULES.build(), deal, bidding))
    table = Table(seat_players(names), [race])

    def rivals_answer():
        while decision := next((each for each in race.game.pending if each.seat), None):
            table.answer(decision.seat, rival_answer(decision))

    async def talk(console):
        game = PlainGame(console, LocalSeats(table, [0]))
        rivals_answer()
        table.subscribe(lambda: asyncio.get_running_loop().call_soon(rivals_answer))
        await game.play()

    player = converse(talk, cycle([*ENQUIRIES, "", "d", ""]), brief=True)
    return race, player.heard.partition("The race is over")


@pytest.mark.parametrize(("players", "bidding"), [(2, Bidding.LOT_BY_LOT), (3, Bidding.ONE_PASS)])
def test_hands_piles_and_bets_change_nothing_until_the_results(players, bidding):
    deal, given = shuffle_and_deal(RULES.build(), players, Random(3)), []

    def first_option(decision):
        given.append(decision.options[0])
        return given[-1]

    race, (told, _, results) = heard_by_ann(deal, bidding, first_option)

    def again_but_for_bets(decision):
        choice = given.pop(0)
        return CARS[-1] if isinstance(decision, PlaceBet) else choice

    shown = {choice.card if isinstance(choice, Play) else choice for choice in given}
    shown |= {played.play.card for played in race.game.played}

    def swapped(cards):
        return tuple(
            c if c in shown else Card((Line(CARS[n % 6], 7),)) for n, c in enumerate(cards)
        )

    other = deal._replace(
        hands=(deal.hands[0], *map(swapped, deal.hands[1:])),
        piles=(deal.piles[0], *map(swapped, deal.piles[1:])),
    )
    assert other != deal
    _, (told_again, _, other_results) = heard_by_ann(other, bidding, again_but_for_bets)
    assert told_again == told
    assert "The bets are in" in told
    assert other_results != results


@pytest.mark.parametrize("bidding", Bidding)
def test_sealed_bids_change_nothing_until_they_are_shown(bidding):
    deal = shuffle_and_deal(RULES.build(), 3, Random(3))

    def until_the_reveal(option):
        race = Race(BOARD, Game(BOARD.track, RULES.build(), deal, bidding))
        table = Table(seat_players(["Ann", "Ben", "Cy"]), [race])
        while decision := next((each for each in race.game.pending if each.seat), None):
            table.answer(decision.seat, decision.options[option])
        return converse(lambda c: PlainGame(c, LocalSeats(table, [0])).play(), ENQUIRIES).heard

    assert until_the_reveal(0) == until_the_reveal(-1)


def test_between_two_players_no_command_reads_a_hand():
    def at_the_hand_over(hand_of_ben):
        table = SavedTable(new_save("Ann,Ben"))
        game = table.race.start
        game.hands = (game.hands[0], game.hands[1][hand_of_ben:] + game.piles[1][:hand_of_ben])
        player = converse(lambda c: play_here(c, table), ["", "", "pass", *ENQUIRIES])
        return player.replies[3:]

    replies = at_the_hand_over(0)
    assert all("Pass the keyboard to Ben" in reply for reply in replies)
    assert "No hand is uncovered" in replies[1]
    assert replies == at_the_hand_over(7)
