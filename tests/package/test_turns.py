"""The sharing of time, on a clock that only the searches move."""

from itertools import islice, repeat

import pytest

from solvers.core.budget import BudgetSpentError
from solvers.search.turns import Entrant, first_result, race


class Track:
    """It stands in for a budget, and notes which searches have let go of what they held."""

    def __init__(self):
        self.now = 0
        self.released = []

    def elapsed(self):
        return self.now

    def entrant(self, name, seconds=1, news=None, **terms):
        def turns():
            try:
                for item in repeat(None) if news is None else news:
                    self.now += seconds
                    yield item
            finally:
                self.released.append(name)

        return Entrant(turns(), name, **terms)


@pytest.fixture
def track():
    return Track()


def order(turns, count):
    return "".join(entrant.name for entrant, _ in islice(turns, count))


def test_time_is_shared_and_not_turns(track):
    entrants = [track.entrant("a", seconds=3), track.entrant("b")]
    assert order(race(entrants, track), 8) == "abbbabbb"


def test_a_double_share_gets_double_the_time(track):
    entrants = [track.entrant("a", share=2), track.entrant("b")]
    assert order(race(entrants, track), 9) == "abaabaaba"


def test_a_handicap_gives_the_others_a_head_start(track):
    entrants = [track.entrant("a", handicap=3), track.entrant("b")]
    assert order(race(entrants, track), 7) == "bbbabab"


def test_a_share_set_on_seeing_the_news_prices_that_turn(track):
    turns = race([track.entrant("a"), track.entrant("b")], track)
    first, _ = next(turns)
    first.share = 1 / 4
    assert order(turns, 5) == "bbbba"


def test_the_time_of_the_caller_is_charged_to_nobody(track):
    turns = race([track.entrant("a"), track.entrant("b")], track)
    next(turns)
    track.now += 100
    assert order(turns, 4) == "baba"


def test_the_race_goes_on_until_all_have_ended(track):
    entrants = [track.entrant("a", news=[1]), track.entrant("b", news=[2, 3, 4])]
    assert [news for _, news in race(entrants, track)] == [1, 2, 3, 4]


def test_an_empty_result_wins_and_the_losers_are_closed(track):
    entrants = [track.entrant("a"), track.entrant("b", news=[None, []])]
    assert first_result(entrants, track) == ("b", [])
    assert track.released == ["a", "b"]


def test_there_is_no_result_if_all_give_up(track):
    assert first_result([track.entrant("a", news=[None])], track) is None


def test_a_spent_budget_ends_the_race_and_closes_the_others(track):
    def failing():
        yield None
        raise BudgetSpentError("time")

    entrants = [track.entrant("a"), Entrant(failing())]
    with pytest.raises(BudgetSpentError):
        first_result(entrants, track)
    assert track.released == ["a"]
