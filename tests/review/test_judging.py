import pickle
from random import Random

import pytest

from tests.bots.test_champion import ENDINGS, after, is_won
from tests.bots.test_fair_play import with_other_secrets
from tests.review.kit import finished, reviewed
from tests.rules.kit import BLUE, RED, cards, race
from tests.table.kit import SPRINT, new_save
from wildride_tui.review import judging
from wildride_tui.review.judging import Question, Verdict, judge
from wildride_tui.review.seat_review import FULL_LOAD, SeatReview
from wildride_tui.review.words import choice_words, when
from wildride_tui.rules.decisions import Bid, LimitCars, Play
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.table.saving import SavedTable
from wildride_tui.words.reasons import Gain, _sentence, reason_for
from wildride_tui.words.text import plain, spoken


def judged(game, choice):
    return judge(Question(0, 0, game.view(0), choice, effort=0.3))


def test_passing_up_the_finish_is_a_blunder_and_taking_it_is_good():
    game = race("red 5", red="left 17", blue="right 20")
    slow, home = (Play(card) for card in cards("red 1/red 5"))
    blunder = judged(game, slow)
    assert (blunder.verdict, blunder.best) == (Verdict.BLUNDER, home)
    assert blunder.reason == "It gets Red home."
    assert blunder.chance < 0.5 < 0.9 < blunder.best_chance
    good = judged(game, home)
    assert (good.verdict, good.cost, good.reason) == (Verdict.GOOD, 0, "")


def test_the_card_that_wins_by_force_is_never_flagged():
    for game in ENDINGS:
        (winner,) = (play for play in game.pending[0].options if is_won(after(game, play)))
        assert judged(game, winner).verdict is Verdict.GOOD


@pytest.mark.parametrize(("error", "verdict"), [(0.01, Verdict.MISTAKE), (0.04, Verdict.GOOD)])
def test_a_lead_within_the_noise_is_not_flagged(monkeypatch, error, verdict):
    monkeypatch.setattr(judging, "_check", lambda *_: (0.1, error))
    game = race("red 5", red="left 17", blue="right 20")
    assert judged(game, Play(*cards("red 1"))).verdict is verdict


def test_a_verdict_is_the_same_whatever_the_others_held_and_in_any_process():
    review = reviewed()
    for number in review.errors()[:3]:
        question = review.questions[number]._replace(effort=0.3)
        twin = with_other_secrets(review.race.game_at(question.answer), 0, Random(number))
        sent = pickle.loads(pickle.dumps(question._replace(view=twin.view(0))))
        assert judge(sent) == review.judgements[number]


def test_only_an_error_has_a_reason():
    review = reviewed()
    for judgement in review.judgements:
        assert 0 <= judgement.chance <= judgement.best_chance <= 1
        assert bool(judgement.reason) == (judgement.verdict is not Verdict.GOOD)


def test_a_reason_about_money_is_said_in_words_even_from_another_process():
    view = next(q.view for q in reviewed().questions if isinstance(q.decision, Bid))
    card = next(option for option in view.decision.options if option)
    for better, given in ((card, None), (None, card)):
        reason = pickle.loads(pickle.dumps(reason_for(None, view, better, given)))
        assert "M to you" in plain(reason) and " million to you" in spoken(reason)


def test_a_game_that_is_not_over_is_not_reviewed():
    with pytest.raises(WildRideError, match="not over"):
        SeatReview(SavedTable(new_save()), 0, 0)


def test_a_one_pass_auction_is_judged_knowing_the_seats_own_sealed_bids():
    review = SeatReview(finished(rules={"auction": Bidding.ONE_PASS}), 0, 1)
    limit = next(q for q in review.questions if isinstance(q.decision, LimitCars))
    assert len(limit.sealed) == 6
    assert judge(limit._replace(effort=0.1)).best in limit.decision.options
    assert (when(limit.view), plain(choice_words(limit.view, 2))) == ("Auction", "2 cars at most")


def test_a_long_game_gets_less_thought_for_each_answer(monkeypatch):
    assert reviewed().questions[0].effort == 1
    monkeypatch.setattr("wildride_tui.review.seat_review.FULL_LOAD", FULL_LOAD / 10)
    assert SeatReview(reviewed().table, 0, 0).questions[0].effort < 0.5


def test_playing_on_keeps_the_past_and_seats_a_person_for_a_bot():
    table = finished("Ann,bot:rookie", boards=(SPRINT,) * 3)
    save = SeatReview(table, 1, 1).save_at(20)
    again = SavedTable(save)
    assert [race.now for race in again.races[::2]] == [table.races[0].now, 0]
    assert save.races[1].answers[:20] == table.to_save().races[1].answers[:20]
    assert again.race is again.races[1]
    assert (save.finished, save.hinted, again.humans) == (False, True, (0, 1))


def test_a_reason_says_the_same_thing_of_two_cars_once():
    blocks = [Gain(2, "blocks {}", BLUE), Gain(1, "blocks {}", RED)]
    assert _sentence(blocks, "It") == "It blocks Blue and Red."
    assert _sentence([blocks[0], Gain(0.1, "gets {} home", RED)], "It") == "It blocks Blue."
