import re

import pytest

from tests.ui.keyboard import play_until, table_for
from wildride_tui.art.auction import Reveal, Sale, draw_lot
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown, draw_hand
from wildride_tui.art.look import PLAIN, Look
from wildride_tui.art.names import short_names
from wildride_tui.art.news import draw_news
from wildride_tui.art.targets import CardSpot
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.cards import Car, Power
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.powers import EFFECTS
from wildride_tui.words.text import width_of

DECK = sorted(load_rules().build().deck, key=lambda card: -len(card.lines))
LARGEST_HAND = DECK[:18]


@pytest.mark.parametrize(
    "box", [Box(0, 0, *size) for size in ((40, 6), (40, 7), (58, 8), (240, 8))]
)
def test_every_card_is_whole_with_its_price_and_number_as_rows_allow(box):
    prices = dict.fromkeys(range(len(LARGEST_HAND)), "$6")
    for cursor, card in enumerate(LARGEST_HAND):
        canvas = Canvas(box.width, box.height, PLAIN)
        draw_hand(canvas, box, HandShown(LARGEST_HAND, cursor, numbered=True, prices=prices))
        face = next(face for face, target in canvas.targets if target == CardSpot(cursor))
        text = "\n".join(row[face.x : face.x + face.width] for row in canvas.plain().split("\n"))
        assert re.findall(r"[A-Za-z*] *(\d)", text) == [str(line.speed) for line in card.lines]
        notes = text.split()[-2:]
        if box.height - len(card.lines) > 1:
            assert notes == ["$6", str(cursor + 1)]
        elif box.height > len(card.lines):
            assert notes[-1] == "$6"


@pytest.mark.parametrize("power", Power)
def test_a_lot_is_told_in_full_on_one_line_of_eighty(power):
    canvas, view = Canvas(80, 2, PLAIN), table_for("Ann,Ben").race.view(0)
    draw_lot(canvas, Box(0, 1, 80, 1), view, Sale(Lot(Car.YELLOW, power), 1, (), True))
    assert "lot 1" in canvas.plain().lower() and EFFECTS[power] in canvas.plain()


def test_the_table_of_bids_keeps_step_with_the_bids_turning_over():
    table = play_until(table_for("Ann,Ben"), lambda game: game.view(0).auction.offers)
    (offer,) = table.race.view(0).auction.offers
    for view in (table.race.view(0, 0), table.race.view(0)):
        assert Sale.of(view, Reveal(offer, 0.5))[:3] == (offer.lot, 1, ())
        assert Sale.of(view, Reveal(offer, 1))[:3] == (offer.lot, 1, (offer,))


def test_a_card_that_cannot_bid_is_dim_and_can_still_be_read():
    canvas, card = Canvas(20, 7, Look()), DECK[0]
    draw_hand(canvas, Box(0, 0, 20, 7), HandShown([card], numbered=True, unusable=[0]))
    for row, line in zip(canvas.rows, card.lines, strict=False):
        shown = "".join(char for char, ink, _, _ in row if ink == "dim")
        assert shown.split() == [line.car.title(), str(line.speed)]


@pytest.mark.parametrize(
    "names",
    [
        ["Champion 1", "Champion 2", "Ann"],
        ["Alexandra Smith", "Alexandra Jones", "Alexander"],
        ["Ann", "Anna", "Annabel", "Annabella"],
        ["山田太郎", "山田花子"],
    ],
)
def test_long_names_stay_distinct_however_narrow_the_column(names):
    for width in range(2, 16):
        short = short_names(names, width)
        assert len(set(short)) == len(names) and max(map(width_of, short)) <= width, short
    assert short == names


def test_the_news_shows_only_whole_sentences_and_keeps_to_its_box():
    canvas = Canvas(20, 4, PLAIN)
    draw_news(canvas, Box(0, 0, 20, 2), [["Red jumps."], ["Blue is blocked by the python."]])
    assert canvas.plain().strip() == "Red jumps."
