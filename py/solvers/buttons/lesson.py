"""The lesson on the paper's rules, for the reader's board and its limit of k cuts."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from solvers.buttons import explain, model, rules
from solvers.buttons.methods import reason_of
from solvers.buttons.model import Board, Refutation
from solvers.buttons.orthogonal import reductions
from solvers.buttons.orthogonal.sheet import Sheet
from solvers.buttons.orthogonal.shrink import shrink
from solvers.core import engine
from solvers.core.documents import Answer, Json
from solvers.core.errors import InputError
from solvers.core.wording import count

_MOST_CELLS = 2_500
_SECONDS = 2


def _refuted(board: Board, found: Refutation) -> Json:
    return explain.argument(reason_of(board, found._replace(text=model.sentence(found.text))))


def _heavy(board: Board, sheet: Sheet, k: int) -> Iterator[Json]:
    buttons = [divmod(cell, board.cols) for cell, color in enumerate(board.cells) if color]
    for axis, (name, turned) in enumerate([("row", sheet.flipped), ("column", sheet)]):
        heavy = set(reductions.heavy_columns(turned, k))
        text = f"Heavy {name}s, with more than {count(k, 'button')}: {len(heavy)}"
        cells = [button for button in buttons if button[axis] in heavy]
        yield {"text": f"{text}. Rule 1 allows {k}.", "cells": cells}
    light = reductions.light_buttons(sheet, k)
    text = f"Light buttons, in no heavy line: {len(light)}"
    yield {"text": f"{text}. Rule 2 allows {k} × {k}.", "cells": board.places(light)}
    found = reductions.rule_1_heavy_lines(sheet, k) or reductions.rule_2_light_buttons(sheet, k)
    if found:
        yield _refuted(board, found)
    else:
        yield {"text": "Both counts are within their limits, so these rules decide nothing here."}


def _rules(board: Board, sheet: Sheet, k: int) -> Iterator[Json]:
    shrunk = shrink(sheet, k, paper_only=True)
    yield {"text": f"The board is {board.rows}×{board.cols}, and k is {k}."}
    yield from explain.shrinking(board, shrunk, k)
    if shrunk.refutation:
        yield _refuted(board, shrunk.refutation)


def _clearing(board: Board, k: int) -> Answer:
    document = {"puzzle": "buttons", **model.to_document(replace(board, max_cuts=k))}
    return engine.solve(document, time_limit=_SECONDS)


def _claim(status: str, k: int) -> str:
    verb = {"solved": "can", "unsolvable": "cannot"}.get(status, "may or may not")
    return f"{verb} be cleared in {count(k, 'cut')}"


def _judgement(whole: str, left: str) -> str:
    """Of the rules, from the statuses of the whole board and of what they made of it."""
    if "unknown" in (whole, left):
        return "A short search cannot tell whether that does harm."
    return "No harm done." if left == whole else "So the rule is wrong here."


def _diagonals(board: Board, sheet: Sheet, k: int) -> Iterator[Json]:
    answer = _clearing(board, k)
    whole = answer["status"]
    cuts = answer.get("cuts")
    first: dict[str, object] = {
        "text": f"Under {board.rules} rules, this board {_claim(whole, k)}."
    }
    if cuts:
        first |= {"cuts": list(range(len(cuts))), "ends": cuts, "taken": rules.replay(board, cuts)}
    yield first
    shrunk = shrink(sheet, k, paper_only=True)
    told = list(explain.shrinking(board, shrunk, k))
    yield from told[: len(shrunk.stages)]
    if shrunk.refutation:
        left = "unsolvable"
        step = _refuted(board, shrunk.refutation)
        subject = f"{step['rule']} says that the board"
    elif shrunk.stages:
        small = shrunk.sheet
        rest = replace(board, cells=small.cells, rows=small.rows, cols=small.cols)
        left = _clearing(rest, k)["status"]
        step = told[-1]
        subject = "What the rules leave"
    else:
        yield {"text": "No rule changes this board, so none can go wrong."}
        return
    yield {**step, "text": f"{subject} {_claim(left, k)}. {_judgement(whole, left)}"}


def steps(board: Board, idea: str) -> list[Mapping[str, object]]:
    if len(board.cells) > _MOST_CELLS:
        raise InputError(f"This is shown on boards of up to {_MOST_CELLS:,} cells.")
    if not any(board.cells):
        raise InputError("This needs a board with some buttons.")
    if not board.max_cuts:
        raise InputError("The rules ask whether k cuts will do. Set Most cuts to 1 or more.")
    if board.rules != "orthogonal" and idea != "diagonals":
        raise InputError("This holds under orthogonal rules only; the last idea shows why.")
    tell = {"heavy": _heavy, "rules": _rules, "diagonals": _diagonals}[idea]
    return list(tell(board, Sheet(board.cells, board.rows, board.cols), board.max_cuts))
