"""Several searches share one core, since each is hopeless where another is quick.

A search is a generator that yields after each short *turn*. The next turn goes to the one that has
spent the fewest seconds, each divided by its share. This is stride scheduling (Waldspurger and
Weihl). Choosing among n searches takes O(log n) steps.

>>> slow = Entrant((news for news in [None, None, 41]), name="slow", handicap=60)
>>> quick = Entrant((news for news in [None, 42]), name="quick")
>>> first_result([slow, quick], Budget())
('quick', 42)
"""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from heapq import heapify, heappop, heapreplace
from typing import Generic, TypeVar

from solvers.core.budget import Budget

News = TypeVar("News")
Turns = Generator[News, None, None]


@dataclass
class Entrant(Generic[News]):
    turns: Turns[News]
    name: str = ""
    # With twice another's share, it gets twice the time. The share may change during the race.
    share: float = 1
    # The seconds that it counts as having spent at the start.
    handicap: float = 0


def race(entrants: Sequence[Entrant[News]], budget: Budget) -> Turns[tuple[Entrant[News], News]]:
    """Who had each turn, and its news, until all have ended. Of equals, the first listed leads.

    A turn is charged at the share that its entrant has once the caller has seen the news. The
    caller's own time is charged to nobody. However the race ends, every search is closed.
    """
    queue = [(entrant.handicap, number) for number, entrant in enumerate(entrants)]
    heapify(queue)
    try:
        while queue:
            spent, number = queue[0]
            entrant = entrants[number]
            began = budget.elapsed()
            try:
                news = next(entrant.turns)
            except StopIteration:
                heappop(queue)
                continue
            seconds = budget.elapsed() - began
            yield entrant, news
            heapreplace(queue, (spent + seconds / entrant.share, number))
    finally:
        for entrant in entrants:
            entrant.turns.close()


def first_result(
    entrants: Sequence[Entrant[News | None]], budget: Budget
) -> tuple[str, News] | None:
    """The first news other than None, after its entrant's name. None if all end without any."""
    with closing(race(entrants, budget)) as turns:
        for entrant, news in turns:
            if news is not None:
                return entrant.name, news
    return None
