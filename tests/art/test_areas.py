from itertools import combinations, product

import pytest

from tests.art.kit import SHIPPED
from wildride_tui.art.areas import SMALLEST_WINDOW, Needs, share_out
from wildride_tui.art.canvas import Box

ALOHA = SHIPPED["aloha-sands"]
SIZES = list(product((40, 50, 71, 72, 80, 100, 120, 150, 160, 200), range(22, 52)))
NEEDS = [Needs(*needs) for needs in product((False, True), (0, 5), (False, True), (0, 28))]


@pytest.mark.parametrize(
    ("size", "scale"),
    [((80, 24), 1), ((100, 30), 1), ((120, 32), 1.5), ((140, 40), 1.5), ((160, 40), 2)],
)
def test_the_track_grows_with_the_window_and_is_the_only_picture(size, scale):
    areas = share_out(*size, ALOHA)
    assert (areas.scale, areas.close_up) == (scale, None)
    assert areas.track.height >= (ALOHA.road.height - 2) * scale


@pytest.mark.parametrize("needs", NEEDS)
def test_every_box_has_room_in_the_window_and_none_covers_another(needs):
    assert SIZES[0] == SMALLEST_WINDOW
    for (width, height), board in product(SIZES, SHIPPED.values()):
        areas = share_out(width, height, board, needs)
        boxes = [box for box in areas if isinstance(box, Box)]
        for x, y, columns, rows in boxes:
            assert 0 <= x < x + columns <= width and 0 <= y <= y + rows < height, (width, areas)
        for a, b in combinations(boxes, 2):
            beside = a.x + a.width <= b.x or b.x + b.width <= a.x
            assert beside or a.y + a.height <= b.y or b.y + b.height <= a.y, (width, height, a, b)
        assert areas.hand_area.height >= 6
        assert bool(areas.caption) == bool(needs.caption), (width, height)
        assert bool(areas.chat) == needs.chat
        if needs.bids:
            assert areas.lot and areas.bids.height >= 7 and areas.bids.width >= needs.bids
        elif needs.close_up:
            assert areas.close_up
        if width < 72 and not (needs.bids or needs.caption):
            assert areas.news.height >= 2, "a phone has rows for the recap"
