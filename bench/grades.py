"""KAMI's score beside the order of the real games' levels; and new boards beside their grades."""

from argparse import Namespace
from collections import defaultdict
from collections.abc import Sequence
from statistics import correlation, mean, median
from time import process_time

import solvers
from bench import rig
from solvers.core.documents import GRADES, Json

_SECONDS = 2
# The score's weights were chosen on these pages of KAMI, and on nothing else.
_FITTED_PAGES = ("A", "C", "E", "P2")
# A page with fewer levels says little about their order.
_LEAST_LEVELS = 4
_GAMES = ("flood", "kami", "kami2", "buttons")
_FIRST_SEED = 5_000


def _ranks(values: Sequence[int]) -> list[float]:
    """Equal values share the middle of their places."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def _agreement(values: Sequence[int]) -> float:
    """Spearman's correlation of the values with their own order."""
    if len(set(values)) == 1:
        return 0
    return correlation(_ranks(values), range(len(values)))


def _page(level: Json) -> str:
    """A level's name is its page and one digit."""
    return str(level["name"])[:-1]


def _compare(title: str, levels: list[Json], *, are_pages_ordered: bool) -> None:
    scores = defaultdict(list)
    pars = defaultdict(list)
    for level in levels:
        answer = solvers.solve(level, time_limit=_SECONDS, grade=True)
        scores[_page(level)].append(answer["grade"]["score"])
        pars[_page(level)].append(len(answer["moves"]))
    within = []
    throughout = []
    for pages in (scores.values(), pars.values()):
        agreements = [_agreement(page) for page in pages if len(page) >= _LEAST_LEVELS]
        within.append(f"{mean(agreements):.2f}")
        in_order = [value for page in pages for value in page]
        throughout.append(f"{_agreement(in_order):.2f}" if are_pages_ordered else "")
    rig.row(title, len(levels), *throughout, *within)


def _real_levels(options: Namespace) -> None:
    kami = rig.find_boards(options.boards, "flood-kami1")
    sets = {
        "KAMI, fitted pages": [level for level in kami if _page(level) in _FITTED_PAGES],
        "KAMI, other pages": [level for level in kami if _page(level) not in _FITTED_PAGES],
        "KAMI, all": kami,
        "KAMI 2": rig.find_boards(options.boards, "flood-kami"),
    }
    rig.heading("Order of", "Levels", "Score", "Par", "Score, within a page", "Par, within a page")
    for title, levels in sets.items():
        if levels:
            _compare(title, levels, are_pages_ordered=title != "KAMI 2")


def _new_boards(count: int) -> None:
    rig.heading("New boards", "Difficulty", "Of that grade", "Par", "Median", "Worst")
    for game in _GAMES:
        for difficulty in GRADES:
            seconds = []
            answers = []
            for seed in range(_FIRST_SEED, _FIRST_SEED + count):
                began = process_time()
                board = solvers.generate(game, difficulty=difficulty, seed=seed)
                seconds.append(process_time() - began)
                answers.append(solvers.solve(board, grade=True))
            agreeing = sum(answer["grade"]["name"] == difficulty for answer in answers)
            pars = [answer["lower_bound"] for answer in answers]
            times = rig.ms(median(seconds)), rig.ms(max(seconds))
            rig.row(game, difficulty, f"{agreeing} of {count}", f"{min(pars)}–{max(pars)}", *times)


def run(options: Namespace) -> None:
    _real_levels(options)
    _new_boards(options.first or 30)
