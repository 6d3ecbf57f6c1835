"""The method `zigzag`: decide by the theorem, and build the paths."""

from collections.abc import Iterator

from solvers.budget import Budget
from solvers.errors import InputError
from solvers.numberlink.model import Board
from solvers.numberlink.zigzag import catalogue, hamilton, patterns, thin
from solvers.numberlink.zigzag.box import THIN, Box
from solvers.numberlink.zigzag.construct import construct
from solvers.numberlink.zigzag.paths import Path, transposed
from solvers.numberlink.zigzag.story import Story
from solvers.plugin import Finding, Job, Step

WHY_THIN = (
    "The plug DP followed every way for two paths to fill this narrow board, line by line, "
    "and none joins both pairs."
)


def box_of(board: Board) -> Box:
    if not board.is_zigzag:
        raise InputError("Zig-Zag takes one or two pairs on a plain rectangle, under fill rules.")
    return Box(board.rows, board.cols, tuple(end for pair in board.pairs for end in pair))


def reason_of(hit: catalogue.Hit) -> Finding:
    cells = [list(cell) for cell in hit.cells]
    return {"code": hit.code, "text": patterns.WHY[hit.code], "cells": cells, **(hit.routes or {})}


def decide(box: Box, budget: Budget) -> list[Path] | Finding:
    """The paths, or the reason why there are none."""
    cells = [list(end) for end in box.ends]
    if len(box.ends) == 2:
        if code := hamilton.obstacle(box):
            return {"code": code, "text": hamilton.WHY[code], "cells": cells}
        return hamilton.solve(box, budget)
    if hit := catalogue.first_hit(box):
        return reason_of(hit)
    if box.width > THIN:
        return construct(box, budget)
    return thin.solve(box, budget) or {"code": "DP", "text": WHY_THIN, "cells": cells}


def finding_for(box: Box, budget: Budget) -> Finding:
    outcome = decide(box, budget)
    if isinstance(outcome, dict):
        return {"method": "zigzag", "reason": outcome}
    return {"method": "zigzag", "paths": [points.tolist() for points in outcome]}


def other_solutions(box: Box, budget: Budget) -> Iterator[list[list[list[int]]]]:
    """Solutions built from mirror images of a solvable box. They nearly always differ."""
    for turn, sign in ((False, -1), (True, 1), (True, -1)):
        far = (box.rows - 1, box.cols - 1) if sign < 0 else (0, 0)
        image = box._replace(
            ends=tuple((far[0] + sign * r, far[1] + sign * c) for r, c in box.ends)
        )
        paths = decide(image.transposed() if turn else image, budget)
        if isinstance(paths, list):
            yield [
                (points * sign + far).tolist() for points in (transposed(paths) if turn else paths)
            ]


def derivation(board: Board) -> list[Step]:
    """The steps behind a solvable board's answer, found by building it again."""
    box, story, budget = box_of(board), Story(), Budget()
    if len(box.ends) == 2:
        small = hamilton.core(box)
        story.tell("The ends have the right shades, and no narrow-board exception applies.", box)
        text = (
            "With spare free lines deleted in pairs, the plug DP finds a path through every cell."
        )
        story.tell(text, small, hamilton.solve(small, budget))
        if small != box:
            story.tell("Band extension puts the lines back.", box, hamilton.solve(box, budget))
    elif box.width <= THIN:
        text = (
            f"A side is only {box.width}, so the plug DP sweeps along the board, keeping every way "
            "in which the paths could cross each line. Long gaps are shortened, then put back."
        )
        story.tell(text, box, thin.solve(box, budget))
    else:
        story.tell(
            "No pattern of the catalogue occurs, so by the theorem there is a solution.", box
        )
        construct(box, budget, story)
    return story.steps


def solve(board: Board, job: Job) -> Iterator[Finding]:
    yield finding_for(box_of(board), job.budget)
