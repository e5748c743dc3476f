"""Two games that differ only in Ben's secrets must send everyone else the very same bytes."""

import asyncio
from contextlib import suppress
from itertools import product

import pytest

from tests.server.kit import (
    DOWN,
    ENTER,
    LEFT,
    RIGHT,
    betting,
    dealt,
    keep_table,
    play_until,
    racing,
    until,
)
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.decisions import PlaceBet
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.server.pages.frames import frames_of
from wildride_tui.table.saving import SavedTable


async def drawn(venue):
    """Frames that overlap are merged, which would make the bytes depend on timing."""
    apps = [connection.session.visit.app for connection in venue.shared.connections]
    frames = frames_of(venue.lobby)
    await until(
        lambda: (
            not frames.waiting and all(a.input.idle and a.painted and a.screen.opened for a in apps)
        )
    )


async def settled(clients):
    """Once nothing has been sent for many turns of the loop, however slowly it is turning."""
    for _ in range(50):
        before = [len(client.received) for client in clients]
        for _ in range(20):
            await asyncio.sleep(0.005)
        if before == [len(client.received) for client in clients]:
            return
    raise AssertionError("the screens never came to rest")


async def bytes_sent(venue, table, play):
    """To Ann, a spectator and Ben: their whole screens, and all that follows."""
    keep_table(venue.folder, table)
    await venue.start()
    ann, ben, sam = await venue.player(0), await venue.player(1), await venue.guest("sam")
    await sam.watch()
    await sam.sees("Watching")
    clients = (ann, sam, ben)
    await settled(clients)
    starts = [len(client.received) for client in clients]
    for client in clients:
        client.app.repaint()
    await settled(clients)
    await play(ben)
    await drawn(venue)
    await settled(clients)
    await venue.stop()
    await until(lambda: all(client.closed for client in clients))
    return [bytes(c.received[start:]) for c, start in zip(clients, starts, strict=True)]


def with_other_cards(table):
    """The same game so far, but Ben holds a card of Cat's and she one of his."""
    save = table.to_save()
    race = save.races[0]
    anns, bens, cats = race.deal.hands
    for his, hers in product(bens, cats):
        swap = {his: hers, hers: his}
        hands = (anns, *(tuple(swap.get(card, card) for card in hand) for hand in (bens, cats)))
        swapped = race.model_copy(update={"deal": race.deal.model_copy(update={"hands": hands})})
        with suppress(WildRideError):
            return SavedTable(save.model_copy(update={"races": (swapped,)}))
    raise AssertionError("every card has been shown")


def assert_only_ben_can_tell(first, second):
    assert all(len(sent) > 3000 for sent in first)
    assert first[:2] == second[:2]
    assert first[2] != second[2]


@pytest.mark.parametrize("auction", Bidding)
async def test_nobody_is_sent_another_hand_or_a_sealed_bid_even_one_that_is_changed(venue, auction):
    table, bids = dealt(rules=load_rules().model_copy(update={"auction": auction})), []

    async def run(table, keys):
        async def bid(ben):
            for key, answers in ((ENTER, 1), ("u", 0), (keys, 1)):
                ben.send(key)
                await until(lambda answers=answers: venue.table.race.now == answers)
                await drawn(venue)
            bids.append(venue.table.race.answers[0].choice)

        return await bytes_sent(venue, table, bid)

    first, second = await run(table, ENTER), await run(with_other_cards(table), LEFT * 2 + ENTER)
    assert bids[0] != bids[1]
    assert_only_ben_can_tell(first, second)


async def test_nobody_is_sent_the_hand_from_which_another_is_choosing(venue):
    table = play_until(dealt(), lambda game: racing(game) and game.to_play == 1)

    async def browse(ben):
        ben.send(RIGHT + "h" + RIGHT + "h")
        await ben.sees("Hint")

    tables = (table, with_other_cards(table))
    assert_only_ben_can_tell(*[await bytes_sent(venue, each, browse) for each in tables])


async def test_nobody_is_sent_a_bet_before_the_end(venue):
    table = play_until(dealt(), betting)
    ending = play_until(SavedTable(table.to_save()), lambda game: game.result)
    rest = ending.race.answers[table.race.now : -8]
    bets = []

    async def run(keys):
        async def bet_and_race_on(ben):
            ben.send(keys)
            await until(lambda: venue.table.race.now > table.race.now)
            await drawn(venue)
            bets.append(venue.table.race.answers[-1].choice)
            for answer in rest:
                decision = answer.decision
                made = isinstance(decision, PlaceBet) and decision == table.race.game.decision(1)
                if len(decision.options) > 1 and not made:
                    venue.table.answer(decision.seat, answer.choice)
                    if not answer.game.turn:
                        await drawn(venue)
            assert not venue.table.finished

        return await bytes_sent(venue, table, bet_and_race_on)

    first, second = await run(ENTER), await run(DOWN + ENTER)
    assert bets[0] != bets[1]
    assert_only_ben_can_tell(first, second)


async def test_no_replay_shows_the_hands_of_a_tours_second_race(venue):
    table = dealt(tour=True)
    keep_table(venue.folder, table)
    await venue.start()
    play_until(venue.table, lambda game: len(game.played) > 12)
    ann = await venue.player(0)
    play_until(venue.table, lambda _: venue.table.results)
    await ann.sees("After race 1 of 2")
    ann.send("r")
    await ann.sees("Replay")
    ann.send("n2\t?")
    await ann.sees("Help: Replays")
    ann.send(ENTER)
    await ann.sees("Unfinished: hands and bets stay hidden.")
    assert ann.app.screen.shown.view[:3] == (None, (), ())
