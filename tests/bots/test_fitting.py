"""The fitting programs, on a scale fit for a test."""

import numpy as np
import pytest

from tools.fitting import champion, network, pro, pro_games
from tools.fitting.logit import fit_logit
from wildride_tui.bots.champion import weights


@pytest.fixture(scope="module", autouse=True)
def own_folder_for_games(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pro_games, "KEPT", tmp_path_factory.mktemp("games"))
        yield


def test_a_logit_finds_the_weights_that_made_its_cases():
    signs = np.random.default_rng(1).normal(size=(200, 3, 2))
    odds = np.exp(signs @ [1.5, -0.5])
    cases = list(zip(signs, odds / odds.sum(axis=1, keepdims=True), strict=True))
    assert fit_logit(cases, ridge=1e-6) == pytest.approx([1.5, -0.5], abs=1e-3)


def test_the_champions_fit_is_the_same_each_time_and_has_the_shipped_shape():
    source = champion.fit(games=2, loose=1, generations=1, trials=2, deals=2)
    assert source == champion.fit(games=2, loose=1, generations=1, trials=2, deals=2)
    exec(source, made := {})
    for name in "POLICY", "BETTING", "HOLDING", "OPENING":
        assert len(made[name]) == len(getattr(weights, name))
    assert list(map(np.shape, made["NETWORK"])) == list(map(np.shape, weights.NETWORK))


def test_the_game_reads_a_network_as_the_fitting_does():
    races, _ = champion.pro_play(weights.POLICY, [pro_games.pro_game(0)])
    shipped = [np.array(weights.NETWORK.hidden), np.array(weights.NETWORK[1:])]
    signs = races.signs[races.racing].astype(float)
    in_play = [np.log(weights.NETWORK.strength(row)) for row in signs.tolist()]
    assert network.ratings_of(shipped, signs)[0] == pytest.approx(in_play, abs=1e-3)


def test_the_pros_fit_explains_its_games_no_worse_than_the_shipped_weights():
    surprises = [line.split()[1:] for line in pro.report(2).splitlines() if "surprise" in line]
    assert len(surprises) == 2
    assert all(float(fitted) <= float(shipped) for shipped, fitted in surprises)
