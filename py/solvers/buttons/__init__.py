"""Buttons & Scissors: cut every button off the board, in the fewest cuts.

Read `rules` and `model` first, then `methods`, which calls on the searches: `greedy`, `shorten`,
`cover` and `orthogonal`. This file plugs the parts in.
"""

from solvers.buttons import model, rules
from solvers.core.documents import Answer, Places
from solvers.core.plugin import Puzzle, lazy
from solvers.core.wording import count, fewest


def _summarise(board: model.Board, answer: Answer) -> str:
    if "reason" in answer:
        # A board that cannot be cleared at all is not short of cuts.
        hopeless = answer["reason"]["code"] in ("no-partner", "stuck")
        limit = "" if hopeless else f" in {count(board.max_cuts or 0, 'cut')}"
        return f"No solution{limit}: {answer['reason']['text']}"
    if not answer["cuts"]:
        return "0 cuts: the board has no buttons"
    return fewest(len(answer["cuts"]), answer["lower_bound"], "cut")


def _essence(board: model.Board) -> object:
    return board.cols, bytes(board.cells), list(board.colors), board.rules, board.max_cuts


PUZZLE: Puzzle[model.Board, list[Places]] = Puzzle(
    name="buttons",
    title="Buttons & Scissors",
    fields=("grid", "rules", "max_cuts", "par"),
    from_document=model.from_document,
    to_document=model.to_document,
    solution="cuts",
    check=rules.check,
    summarise=_summarise,
    methods={
        "auto": lazy("solvers.buttons.methods:auto"),
        "first": lazy("solvers.buttons.methods:first"),
        "fpt": lazy("solvers.buttons.methods:fpt"),
    },
    # Reading
    formats=lazy("solvers.buttons.formats:FORMATS"),
    picture=lazy("solvers.buttons.picture:READER"),
    rules=model.RULES,
    # Proving
    claims=("optimal", "lower_bound"),
    essence=_essence,
    # Showing
    draw=lazy("solvers.buttons.draw:draw"),
    rulebook=lazy("solvers.buttons.rulebook:rulebook"),
    terminal=lazy("solvers.buttons.terminal:show"),
    explain=lazy("solvers.buttons.explain:explain"),
    playback=lazy("solvers.buttons.explain:playback"),
    questions={
        "finish": lazy("solvers.buttons.play:finish"),
        "lesson": lazy("solvers.buttons.lesson:steps"),
    },
    # Playing
    game=lazy("solvers.buttons.play:GAME"),
    # Setting
    course=lazy("solvers.buttons.course:COURSE"),
    generator=lazy("solvers.buttons.generate:GENERATOR"),
    grade=lazy("solvers.buttons.grading:grade"),
)
