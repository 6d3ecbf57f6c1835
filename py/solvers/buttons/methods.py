"""The methods. Each search reports gains in cell numbers, which become findings here."""

from functools import partial

from solvers.buttons import bounds
from solvers.buttons.greedy import best_greedy
from solvers.buttons.model import Board, Gain, Gains, Refutation, Seating, sentence
from solvers.buttons.orthogonal.deepen import deepen
from solvers.core.budget import Budget
from solvers.core.documents import Places, Reason
from solvers.core.errors import InputError
from solvers.core.findings import Bound, Finding, Findings, Refuted, Solved
from solvers.core.plugin import Job
from solvers.core.wording import count


def _lack_of_partners(seating: Seating) -> Refutation | None:
    partnered = {line[at] for line, members in seating.groups() for at in members}
    lonely = [button for button in seating.buttons if button not in partnered]
    if not lonely:
        return None
    who = "this button has" if len(lonely) == 1 else f"these {len(lonely):,} buttons have"
    text = f"{who} no partner of the same colour in any row, column or diagonal"
    return Refutation("no-partner", text, lonely)


def _with_diagonals(board: Board, budget: Budget) -> Gains:
    seating = Seating(board.cells, board.cols, board.rules)
    refutation = _lack_of_partners(seating)
    if refutation:
        yield refutation
        return
    cuts = best_greedy(seating, budget)
    apart = bounds.from_apart(bounds.diagonal_apart(seating))
    stronger = max(apart, bounds.by_size(seating), key=lambda gain: gain.bound)
    yield stronger._replace(cuts=cuts)
    # Imported here, so that python-sat loads only for boards that get this far.
    from solvers.buttons.cover.search import search

    yield from search(seating, cuts, budget)


def reason_of(board: Board, refutation: Refutation) -> Reason:
    code, text, cells = refutation
    return {"code": code, "text": text, "cells": board.places(cells)}


def _evidence(board: Board, gain: Gain) -> Reason:
    """What proves a gain's bound, as a sentence."""
    text = f"a search ruled out every way to clear the board in {count(gain.bound - 1, 'cut')}"
    why = gain.evidence or Refutation("search", text)
    return reason_of(board, why._replace(text=sentence(why.text)))


def _findings(board: Board, gains: Gains, *, any_will_do: bool = False) -> Findings[list[Places]]:
    """The news in each gain, until the bound meets the best answer or passes `max_cuts`."""
    limit = len(board.cells) if board.max_cuts is None else board.max_cuts
    bound = 0
    shortest = limit + 1
    for gain in gains:
        if isinstance(gain, Refutation):
            yield Refuted(reason_of(board, gain))
            return
        news: list[Finding[list[Places]]] = []
        if gain.bound > bound:
            bound = gain.bound
            evidence = _evidence(board, gain)
            if bound > limit:
                text = f"the board needs at least {count(bound, 'cut')}"
                yield Refuted(reason_of(board, Refutation("too-few-cuts", text)), evidence=evidence)
                return
            news.append(Bound(bound, evidence))
        if gain.cuts is not None and len(gain.cuts) < shortest:
            shortest = len(gain.cuts)
            news.append(Solved([board.places((cut[0], cut[-1])) for cut in gain.cuts]))
        if news:
            yield tuple(news)
        if shortest == bound or (any_will_do and shortest <= limit):
            return


def auto(board: Board, job: Job, *, any_will_do: bool = False) -> Findings[list[Places]]:
    """An answer at once, then ever shorter ones, up to a proof of the fewest."""
    if board.rules == "orthogonal":
        gains = deepen(board, job.budget, paper_only=False)
    else:
        gains = _with_diagonals(board, job.budget)
    return _findings(board, gains, any_will_do=any_will_do)


# Whether the board clears, and no more.
first = partial(auto, any_will_do=True)


def fpt(board: Board, job: Job) -> Findings[list[Places]]:
    """As in "An FPT algorithm for orthogonal buttons and scissors": Rules 1–8, then search."""
    if board.rules != "orthogonal":
        why = "its reductions are wrong when cuts may be diagonal"
        raise InputError(f"Method fpt needs orthogonal rules: {why}.")
    return _findings(board, deepen(board, job.budget, paper_only=True))
