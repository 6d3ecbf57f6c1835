"""Each deduction as one sentence, with what to mark on the board. See docs/deductions.md."""

from typing import NotRequired

from solvers.core.documents import Places, Step
from solvers.core.errors import place
from solvers.core.wording import listing
from solvers.numberlink.deduction.lookahead import Refutation
from solvers.numberlink.deduction.overview import route
from solvers.numberlink.deduction.sketch import LOOSE, Sketch
from solvers.numberlink.deduction.steps import Deduction
from solvers.numberlink.deduction.troubles import fault, faults_at, names_of, nearer_first, trouble
from solvers.numberlink.model import Board

_SQUARE = ("up", "right", "down", "left")
_HEX = ("up", "up-right", "down-right", "down", "down-left", "up-left")
_GIVING_OUT = {
    True: "",
    False: ", and the board has more than one solution",
    None: ", and the board may have more than one solution",
}
_FAIR = {
    True: "the solver has proved that this board's only solution is like that",
    False: "this board has such a solution, though it has others too",
    None: "the solver has checked that this board has such a solution",
}


class Told(Step):
    technique: str
    joins: list[Places]
    barred: NotRequired[list[Places]]
    shunned: NotRequired[list[Places]]
    clash: NotRequired[str]
    shaded: NotRequired[Places]
    route: NotRequired[Places]
    guess: NotRequired[Places]
    chain: NotRequired[list[Places]]


def heading(board: Board, a: int, b: int) -> str:
    cells, geometry = board.graph.cells, board.geometry
    return (_HEX if geometry.is_hex else _SQUARE)[geometry.exits(cells[a]).index(cells[b])]


def _what_if(step: Deduction, found: Refutation, after: Sketch) -> str:
    sketch, (a, b, joins) = step.before, found.guess
    if not joins and not found.chain and found.clash.kind == "cut-off":
        name = names_of(sketch, found.clash.pairs)
        return f"{name} must leave the shaded cells, and the gap at the “?” is its only way out"
    if not joins:
        guess = "a path must pass the “?”: if none did"
    elif sketch.need[a] == 1:
        who = (
            "the loose pipe"
            if sketch.pair_at(a) == LOOSE
            else names_of(sketch, [sketch.pair_at(a)])
        )
        guess = f"if {who} went {heading(sketch.board, a, b)} at the “?”"
    else:
        guess = "if a path passed the “?”"
    length = len(found.chain)
    moves = {1: "move 1", 2: "moves 1 and 2"}.get(length, f"moves 1 to {length}")
    forced = f"{moves} would be forced, and " if length else ""
    clash = trouble(after, found.clash, step.shunned, supposed=True)
    return f"{guess}, {forced}{clash}"


def _which(step: Deduction) -> str:
    return "each" if step.nodes[1:] else "the"


def _run(step: Deduction) -> str:
    sketch, first = step.before, step.nodes[0]
    pairs = list(dict.fromkeys(map(sketch.pair_at, step.nodes)))
    if step.joins == [(first, sketch.far[first])]:
        return f"the two halves of {names_of(sketch, pairs)} lie side by side, so they join"
    if pairs == [LOOSE]:
        text = f"from {_which(step)} marked cell, the loose pipe has only one way on"
    else:
        text = f"{names_of(sketch, pairs)} {'each have' if pairs[1:] else 'has'} only one way on"
    if step.shunned:
        text += f" that does not {fault(sketch)}"
    if len(step.joins) > len(step.nodes):
        text += ", cell after cell"
    gained = sketch.pair_at(step.joins[-1][1])
    if pairs == [LOOSE] and gained != LOOSE and not step.nodes[1:]:
        return f"{text}, and so joins {names_of(sketch, [gained])}"
    if step.finished:
        them = ("it", "both", "all three")[len(pairs) - 1]
        done = them if sorted(pairs) == step.finished else names_of(sketch, step.finished)
        return f"{text}, which completes {done}"
    return text


def _empty_cell(step: Deduction) -> str:
    sketch, node = step.before, step.nodes[0]
    board, which = sketch.board, _which(step)
    if len(sketch.ways[node]) > 2:
        ways = " and ".join(heading(board, *it) for it in step.joins)
        return f"the path in the marked cell must go {ways}, or it would {faults_at(sketch, node)}"
    if step.technique == "corner":
        text = "no path makes a U-turn, so the marked cell inside the bend must bend the same way"
        return text + ", and so on along the diagonal" * (len(step.nodes) > 1)
    if board.graph.cells[node] in board.geometry.bridges:
        return "a bridge must be used both ways, by paths that go straight on"
    aside = f"at a cross, a path would {fault(sketch)}, so " if step.shunned else ""
    return f"{aside}{which} marked cell has only two open sides, and its path must use both"


def _sentence(step: Deduction, after: Sketch, unique: bool | None) -> str:
    sketch = step.before
    if step.clash:
        clash = trouble(sketch, step.clash, step.shunned, supposed=False)
        return f"now {clash}, so there is no solution"
    if step.refutation:
        return _what_if(step, step.refutation, after)
    if step.technique == "search":
        rest = "the rest" if step.finished[1:] else names_of(sketch, step.finished)
        ending = (
            "no deduction was found in good time"
            if step.is_cut_short
            else "deduction gives out here"
        )
        return f"{ending}{_GIVING_OUT[unique]}; {rest} is taken from a search"
    text = _run(step) if sketch.need[step.nodes[0]] == 1 else _empty_cell(step)
    return f"with that way crossed out, {text}" if step.is_sequel else text


def tell(step: Deduction, unique: bool | None = None) -> Told:
    """`unique` is what is known of the board, which matters where deduction gives out."""
    board, found = step.before.board, step.refutation
    after, clash = (
        (found.played_on(step.before), found.clash) if found else (step.before, step.clash)
    )
    text, marked = _sentence(step, after, unique), clash.nodes if clash else step.nodes
    if clash and clash.kind == "dead-region":
        marked = sorted({node for tip in marked for node in after.pipe(tip)})
    told: Told = {
        "text": f"{text[0].upper()}{text[1:]}.",
        "technique": step.technique,
        "joins": board.as_paths(step.joins),
        "cells": board.places(marked),
    }
    if step.nodes:
        told["where"] = place(board.graph.cells[step.nodes[0]])
    if step.shunned:
        told["shunned"] = board.as_paths(step.shunned)
    if step.barred:
        told["barred"] = board.as_paths(step.barred)
    if clash:
        told["clash"] = clash.kind
    if clash and clash.kind == "cut-off":
        head, *room = clash.room
        told["shaded"] = board.places(
            sorted({head, *(it for tip in room for it in after.pipe(tip))})
        )
    if clash and clash.kind == "crossing":
        told["route"] = board.places(route(after, nearer_first(after, clash)[0]))
    if found:
        told["guess"], told["chain"] = board.places(found.guess[:2]), board.as_paths(found.chain)
    return told


def premise(sketch: Sketch, unique: bool | None) -> list[Told]:
    """A step that says what the others assume beyond the board's rules, if anything, and why."""
    rules = sketch.board.rules
    fills, apart = sketch.fills and rules == "classic", sketch.apart and rules != "strict"
    assumed = listing(["every cell is used"] * fills + ["no path runs alongside itself"] * apart)
    text = f"Levels are made so that {assumed}, and the steps rely on it: {_FAIR[unique]}."
    if rules == "classic" and not fills:
        text = "A path that ran alongside itself could be cut short, so the steps let none do so."
    return [{"text": text, "technique": "premise", "joins": []}] if assumed else []
