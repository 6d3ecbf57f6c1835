"""The steps behind a Buttons & Scissors answer."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from solvers.buttons import rules
from solvers.buttons.model import Board, count_buttons, sentence
from solvers.buttons.orthogonal.deepen import MAX_MATCHED
from solvers.buttons.orthogonal.sheet import Sheet
from solvers.buttons.orthogonal.shrink import Shrunk, shrink
from solvers.core.budget import UNLIMITED, Budget
from solvers.core.documents import Answer, Places, Reason, Step
from solvers.core.wording import count

# Longer answers are past following by eye, and shrinking for so many cuts removes little.
_MAX_EXPLAINED = 1_500
# A round's sentence names so many of its cuts.
_MAX_NAMED = 4


class _Step(Step, total=False):
    # The lines that are left, as [first, past the last] spans.
    rows: list[list[int]]
    columns: list[list[int]]
    # The reduction that fired, and the spans that it took.
    rule: str
    removed: dict[str, list[list[int]]]
    # Cuts already made, cuts to show, and [cut, earlier cut, row, column].
    gone: list[int]
    cuts: list[int]
    waits: list[list[int]]


def _spans(lines: Iterable[int]) -> list[list[int]]:
    spans: list[list[int]] = []
    for line in lines:
        if spans and spans[-1][1] == line:
            spans[-1][1] += 1
        else:
            spans.append([line, line + 1])
    return spans


def shrinking(board: Board, shrunk: Shrunk, k: int) -> Iterator[_Step]:
    left: dict[str, Sequence[int]] = {"rows": range(board.rows), "columns": range(board.cols)}
    spans = {"rows": [[0, board.rows]], "columns": [[0, board.cols]]}

    def step(text: str) -> _Step:
        return {"text": text, "rows": spans["rows"], "columns": spans["columns"]}

    for _, (rule, axis, kept, why) in shrunk.stages:
        before = left[axis]
        left[axis] = [before[at] for at in kept]
        spans[axis] = _spans(left[axis])
        removed = sorted(set(before).difference(left[axis]))
        text = f"{rule} removes {count(len(removed), axis.removesuffix('s'))}, each {why}."
        yield step(text) | {"rule": rule, "removed": {axis: _spans(removed)}}
    size = f"{shrunk.sheet.rows:,}×{shrunk.sheet.cols:,}"
    cuts = count(k, "cut")
    if shrunk.stages:
        yield step(f"What is left is {size}. It clears in {cuts} exactly if the board does.")
    elif not shrunk.refutation:
        yield {"text": f"For {cuts}, no rule can shrink this {size} board."}


def _waits(board: Board, cuts: list[Places], budget: Budget) -> list[dict[int, int]]:
    """For each cut, the cuts that it waits for, each with a button that is in its way."""
    owner = {cell: at for at, cells in enumerate(rules.replay(board, cuts)) for cell in cells}
    waits = []
    for at, ((row, col), (last_row, last_col)) in enumerate(cuts):
        budget.check()
        first = row * board.cols + col
        last = last_row * board.cols + last_col
        length = max(abs(last_row - row), abs(last_col - col))
        passed = range(first, last, (last - first) // length) if length else ()
        waits.append({owner[cell]: cell for cell in passed if owner.get(cell, at) != at})
    return waits


def _who_waits(cuts: list[int], waits: list[dict[int, int]]) -> str:
    phrases = []
    for cut in cuts[:_MAX_NAMED]:
        awaited = sorted(other + 1 for other in waits[cut])
        phrases.append(f"cut {cut + 1} waits for {_list(awaited)}")
    if len(cuts) > _MAX_NAMED:
        phrases.append(f"and so on for {len(cuts) - _MAX_NAMED} more")
    return "; ".join(phrases)


def _rounds(board: Board, cuts: list[Places], budget: Budget) -> Iterator[_Step]:
    """Which cuts wait for which. A cut's round is one after the latest that it waits for."""
    waits = _waits(board, cuts, budget)
    round_of: list[int] = []
    for awaited in waits:
        round_of.append(1 + max((round_of[other] for other in awaited), default=0))
    for number in range(1, max(round_of) + 1):
        budget.check()
        now = [cut for cut, own in enumerate(round_of) if own == number]
        gone = [cut for cut, own in enumerate(round_of) if own < number]
        if number == 1:
            text = f"{count(len(now), 'cut')} can be made at once, with nothing in the way"
        else:
            text = _who_waits(now, waits)
        held = [
            [cut, other, *divmod(cell, board.cols)]
            for cut in now
            for other, cell in waits[cut].items()
        ]
        yield {"text": f"Round {number}: {text}.", "gone": gone, "cuts": now, "waits": held}


def _list(numbers: Sequence[int]) -> str:
    *others, last = map(str, numbers)
    return f"{', '.join(others)} and {last}" if others else last


def argument(reason: Reason) -> _Step:
    code = reason["code"]
    text = reason["text"]
    step: _Step = {"text": text, "cells": reason["cells"]}
    if code.startswith("rule-"):
        rule = code.replace("rule-", "Rule ")
        step |= {"rule": rule, "text": f"{rule}: {text}"}
    elif code == "stuck":
        step["text"] += (
            " A search tried every way to give each a cut: the cuts would share a button, "
            "or wait for each other in a circle."
        )
    return step


def _is_within(line: int, spans: list[list[int]]) -> bool:
    return any(first <= line < past for first, past in spans)


def _on_what_is_left(step: _Step, last: _Step) -> _Step:
    """A step is shown on the shrunken board, which fits on the screen, if its buttons are there."""
    if "rows" not in last:
        return step
    rows, columns = last["rows"], last["columns"]
    cells = step.get("cells", ())
    if all(_is_within(row, rows) and _is_within(col, columns) for row, col in cells):
        return step | {"rows": rows, "columns": columns}
    return step


def explain(board: Board, answer: Answer, budget: Budget) -> Iterator[_Step]:
    cuts = answer.get("cuts")
    if not (cuts or "reason" in answer):
        return
    k = len(cuts) if cuts else board.max_cuts or 0
    last: _Step = {"text": ""}
    if board.rules == "orthogonal" and 0 < k <= _MAX_EXPLAINED:
        sheet = Sheet(board.cells, board.rows, board.cols, budget)
        shrunk = shrink(sheet, k, paper_only=answer.get("method") == "fpt")
        for last in budget.paced(shrinking(board, shrunk, k), 1):
            yield last
    if cuts and k <= _MAX_EXPLAINED and count_buttons(board.cells) <= MAX_MATCHED:
        yield from (_on_what_is_left(step, last) for step in _rounds(board, cuts, budget))
    if "evidence" in answer:
        yield _on_what_is_left(argument(answer["evidence"]), last)
    if "reason" in answer:
        reason = answer["reason"]
        yield _on_what_is_left(argument(reason | {"text": sentence(reason["text"])}), last)
    if cuts:
        bound = answer["lower_bound"]
        end = "so it is the shortest" if bound == k else f"and whether {bound:,} would do is open"
        text = f"Replayed on the whole board, our answer clears it in {count(k, 'cut')}, {end}."
        yield {"text": text, "cuts": list(range(min(k, _MAX_EXPLAINED)))}


def playback(board: Board, answer: Answer) -> Mapping[str, object]:
    """The steps, the cells that each cut takes, and the colours' names."""
    taken = rules.replay(board, answer.get("cuts", []))
    steps = list(explain(board, answer, UNLIMITED))
    return {"taken": taken, "steps": steps, "names": board.color_words()}
