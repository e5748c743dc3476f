from random import Random

import pytest

from tests.party.conftest import host  # noqa: F401 - a fixture
from tests.server.conftest import venue  # noqa: F401 - a fixture
from tests.ui.monkey import guest_monkeys, monkey, party_monkeys


@pytest.mark.parametrize("seed", range(3))
async def test_random_input_never_crashes_hangs_or_shows_a_hand(seed):
    assert (await monkey(seed, 100)).total() == 100


async def test_nor_does_it_from_several_guests_at_once(venue):  # noqa: F811
    assert (await guest_monkeys(venue, Random(1), 120)).total() == 120


async def test_nor_does_it_from_a_partys_screen_and_phones(host):  # noqa: F811
    assert (await party_monkeys(host, Random(1), 120))["phone"] > 40
