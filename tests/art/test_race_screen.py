"""The pictures on the real race page."""

import re

import pytest

from tests.ui.keyboard import asks, play_until, playing, table_for
from wildride_tui.art.targets import CardSpot, KeySpot, RowSpot, SpaceSpot
from wildride_tui.files.boards.library import TOUR_BOARDS
from wildride_tui.rules.decisions import Bid, Drive, PlayCard
from wildride_tui.words.text import LETTERS

PLAYERS = "Ann,bot:rookie,bot:rookie"


def table_at(kind):
    return play_until(table_for(PLAYERS), asks(kind, 0))


async def test_z_switches_the_picture_and_the_choice_is_remembered():
    kept = []
    async with playing(table_at(PlayCard), store=lambda changes: kept.append(changes) or "") as ann:
        assert not ann.page.track.areas.close_up
        await ann.press("z")
        assert ann.page.track.areas.close_up and ann.app.settings.close_up
        assert kept[-1] == {"close_up": True}
    async with playing(table_at(PlayCard), close_up=True) as ann:
        assert ann.page.track.areas.close_up


@pytest.mark.parametrize("board", TOUR_BOARDS)
@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_the_view_does_not_flip_when_a_stop_is_asked_for(board, size):
    table = play_until(table_for(PLAYERS, board=board), asks(PlayCard, 0))
    async with playing(table, size=size) as ann:
        areas = ann.page.track.areas
        while not isinstance(ann.view.decision, Drive):
            await ann.press("enter")
        assert ann.page.track.areas == areas and not areas.close_up
        for route in ann.view.decision.options:
            await ann.hover(SpaceSpot(route.stop))
            assert ann.chooser.choice.stop == route.stop


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
@pytest.mark.parametrize("kind", [Bid, PlayCard])
async def test_each_card_has_its_number_under_it(kind, size):
    async with playing(table_at(kind), size=size) as ann:
        canvas = ann.page.canvas
        faces = {spot: box for box, spot in canvas.targets if isinstance(spot, CardSpot)}
        assert len(faces) >= len(ann.view.hand)
        for spot, (x, y, width, height) in faces.items():
            assert ann.text.split("\n")[y + height - 1][x : x + width].strip() == str(
                spot.number + 1
            )


async def test_a_phone_that_shows_the_whole_track_still_brings_up_the_close_up_for_a_stop():
    async with playing(table_at(PlayCard), size=(40, 24)) as ann:
        await ann.press("z")
        assert not ann.page.track.areas.close_up
        while not isinstance(ann.view.decision, Drive):
            await ann.press("enter")
        assert ann.page.track.areas.close_up


async def test_on_a_phone_a_stop_is_tapped_in_the_close_up_which_scrolls_by_taps():
    async with playing(table_at(Drive), size=(40, 22)) as ann:
        stops = [route.stop for route in ann.view.decision.options]
        other = next(stop for stop in stops if stop != ann.chooser.choice.stop)
        await ann.click_at(*ann.find(SpaceSpot(other)))
        assert ann.chooser.choice.stop == other
        before = ann.text
        await ann.click(KeySpot(">"))
        assert ann.text != before


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
async def test_the_stops_are_listed_while_a_shared_keyboard_hides_the_hand(size):
    async with playing(play_until(table_for("Ann,Ben,Cat"), asks(PlayCard)), size=size) as friends:
        await friends.press("space")
        while not isinstance(friends.view.decision, Drive):
            await friends.press("enter" if friends.chooser else "space")
        assert not friends.source.hand_over.secrets_on_show
        assert friends.find(RowSpot(1))


@pytest.mark.parametrize("size", [(40, 22), (80, 24), (200, 50)])
async def test_the_running_order_shows_the_leaders_steps_to_go_and_with_room_the_gaps(size):
    async with playing(table_at(PlayCard), size=size) as ann:
        traffic, title = ann.view.traffic, ann.text.split("\n")[0]
        order = traffic.running_order()
        assert re.findall(r"\b[A-Z]\b", title) == [LETTERS[car] for car in order]
        lead, *rest = (traffic.track.distance[traffic.cars[car]] for car in order)
        assert f" {lead:.0f} to go" in title
        if size[0] == 200:
            gaps = [f"-{steps - lead:.0f}" for steps in rest if steps > lead]
            assert re.findall(r"-\d+", title) == gaps and title.endswith("Aloha Sands")


async def test_the_auction_shows_the_road_my_totals_every_bid_and_every_card():
    table = play_until(table_for(PLAYERS), lambda game: len(game.view(0).auction.offers) == 3)
    async with playing(table) as ann:
        view, areas, lines = ann.view, ann.page.track.areas, ann.text.split("\n")
        road = "\n".join(lines[: areas.prompt.y])
        assert all(sign in road for sign in ("4 ∙", "∙ 5", "∙ 6", "bet 1", "bet 2"))
        rows = [line[areas.bids.x + 1 :].split() for line in lines[areas.bids.y + 1 :][:6]]
        cells = {row[0]: row[1:] for row in rows}
        for car, letter in LETTERS.items():
            assert cells[letter][0] == str(sum(card.speed_of(car) for card in view.hand))
        for offer in view.auction.offers:
            assert cells[LETTERS[offer.lot.car]][1:] == [
                f"${n}" if n else "-" for n in offer.amounts
            ]
        assert ann.find(CardSpot(0)) < ann.find(CardSpot(len(view.hand)))
        assert "▸▸" not in ann.text and "◂◂" not in ann.text
