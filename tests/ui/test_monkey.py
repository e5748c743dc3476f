import pytest

from tests.ui.monkey import monkey


@pytest.mark.parametrize("seed", range(4))
async def test_random_input_never_crashes_hangs_or_shows_a_hand(seed):
    assert (await monkey(seed, 120)).total() == 120
