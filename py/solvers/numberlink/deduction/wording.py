"""Each deduction as one sentence, with what to mark on the board. See docs/deductions.md."""

from typing import NotRequired

from solvers.core.documents import Places, Step
from solvers.core.errors import place
from solvers.core.wording import capital, listing
from solvers.numberlink.deduction.lookahead import Refutation
from solvers.numberlink.deduction.overview import route
from solvers.numberlink.deduction.sketch import BOTH_JOINS, LOOSE, Clash, Sketch
from solvers.numberlink.deduction.steps import Deduction
from solvers.numberlink.deduction.troubles import fault, faults_at, names_of, nearer_first, trouble
from solvers.numberlink.model import Board

_SQUARE = ("up", "right", "down", "left")
_HEX = ("up", "up-right", "down-right", "down", "down-left", "up-left")
# These two go by whether the solution is unique, with None for not known.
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
    cells = board.graph.cells
    words = _HEX if board.geometry.is_hex else _SQUARE
    return words[board.geometry.exits(cells[a]).index(cells[b])]


def _what_if(step: Deduction, found: Refutation, after: Sketch) -> str:
    sketch = step.before
    a, b, joins = found.guess
    if not joins and not found.chain and found.clash.kind == "cut-off":
        name = names_of(sketch, found.clash.pairs)
        return f"{name} must leave the shaded cells, and the gap at the “?” is its only way out"
    if not joins:
        guess = "a path must pass the “?”: if none did"
    elif sketch.need[a] == 1:
        pair = sketch.pair_at(a)
        who = "the loose pipe" if pair == LOOSE else names_of(sketch, [pair])
        guess = f"if {who} went {heading(sketch.board, a, b)} at the “?”"
    else:
        guess = "if a path passed the “?”"
    length = len(found.chain)
    moves = {1: "move 1", 2: "moves 1 and 2"}.get(length, f"moves 1 to {length}")
    forced = f"{moves} would be forced, and " if length else ""
    clash = trouble(after, found.clash, step.shunned, supposed=True)
    return f"{guess}, {forced}{clash}"


def _which(step: Deduction) -> str:
    return "each" if len(step.nodes) > 1 else "the"


def _run(step: Deduction) -> str:
    sketch = step.before
    first = step.nodes[0]
    pairs = list(dict.fromkeys(map(sketch.pair_at, step.nodes)))
    if step.joins == [(first, sketch.far[first])]:
        return f"the two halves of {names_of(sketch, pairs)} lie side by side, so they join"
    if pairs == [LOOSE]:
        text = f"from {_which(step)} marked cell, the loose pipe has only one way on"
    else:
        verb = "each have" if len(pairs) > 1 else "has"
        text = f"{names_of(sketch, pairs)} {verb} only one way on"
    if step.shunned:
        text += f" that does not {fault(sketch)}"
    if len(step.joins) > len(step.nodes):
        text += ", cell after cell"
    gained = sketch.pair_at(step.joins[-1][1])
    if pairs == [LOOSE] and gained != LOOSE and len(step.nodes) == 1:
        return f"{text}, and so joins {names_of(sketch, [gained])}"
    if step.finished:
        them = ("it", "both", "all three")[len(pairs) - 1]
        done = them if sorted(pairs) == step.finished else names_of(sketch, step.finished)
        return f"{text}, which completes {done}"
    return text


def _empty_cell(step: Deduction) -> str:
    sketch = step.before
    board = sketch.board
    node = step.nodes[0]
    if len(sketch.ways[node]) > BOTH_JOINS:
        ways = " and ".join(heading(board, *way) for way in step.joins)
        return f"the path in the marked cell must go {ways}, or it would {faults_at(sketch, node)}"
    if step.technique == "corner":
        text = "no path makes a U-turn, so the marked cell inside the bend must bend the same way"
        return f"{text}, and so on along the diagonal" if len(step.nodes) > 1 else text
    if board.graph.cells[node] in board.geometry.bridges:
        return "a bridge must be used both ways, by paths that go straight on"
    aside = f"at a cross, a path would {fault(sketch)}, so " if step.shunned else ""
    return f"{aside}{_which(step)} marked cell has only two open sides, and its path must use both"


def _sentence(step: Deduction, after: Sketch, unique: bool | None) -> str:
    sketch = step.before
    if step.clash:
        clash = trouble(sketch, step.clash, step.shunned, supposed=False)
        return f"now {clash}, so there is no solution"
    if step.refutation:
        return _what_if(step, step.refutation, after)
    if step.technique == "search":
        rest = "the rest" if len(step.finished) > 1 else names_of(sketch, step.finished)
        ending = (
            "no deduction was found in good time"
            if step.is_cut_short
            else "deduction gives out here"
        )
        return f"{ending}{_GIVING_OUT[unique]}; {rest} is taken from a search"
    text = _run(step) if sketch.need[step.nodes[0]] == 1 else _empty_cell(step)
    return f"with that way crossed out, {text}" if step.is_sequel else text


def _mark_clash(told: Told, sketch: Sketch, clash: Clash) -> None:
    """`sketch` is the one in which the clash is seen."""
    board = sketch.board
    told["clash"] = clash.kind
    told["cells"] = board.places(clash.nodes)
    if clash.kind == "dead-region":
        region = {node for tip in clash.nodes for node in sketch.pipe(tip)}
        told["cells"] = board.places(sorted(region))
    elif clash.kind == "cut-off":
        head, *tips = clash.room
        room = {node for tip in tips for node in sketch.pipe(tip)}
        told["shaded"] = board.places(sorted({head, *room}))
    elif clash.kind == "crossing":
        told["route"] = board.places(route(sketch, nearer_first(sketch, clash)[0]))


def tell(step: Deduction, unique: bool | None = None) -> Told:
    """`unique` is what is known of the board, which matters where deduction gives out."""
    board = step.before.board
    found = step.refutation
    after = found.played_on(step.before) if found else step.before
    text = _sentence(step, after, unique)
    told: Told = {
        "text": f"{capital(text)}.",
        "technique": step.technique,
        "joins": board.as_paths(step.joins),
        "cells": board.places(step.nodes),
    }
    if step.nodes:
        told["where"] = place(board.graph.cells[step.nodes[0]])
    if step.shunned:
        told["shunned"] = board.as_paths(step.shunned)
    if step.barred:
        told["barred"] = board.as_paths(step.barred)
    if found:
        _mark_clash(told, after, found.clash)
        told["guess"] = board.places(found.guess.way)
        told["chain"] = board.as_paths(found.chain)
    elif step.clash:
        _mark_clash(told, after, step.clash)
    return told


def assumptions(sketch: Sketch) -> list[str]:
    """What the steps assume beyond the board's rules."""
    rules = sketch.board.rules
    assumed = []
    if sketch.fills and rules == "classic":
        assumed.append("every cell is used")
    if sketch.apart and rules != "strict":
        assumed.append("no path runs alongside itself")
    return assumed


def premise(sketch: Sketch, unique: bool | None) -> list[Told]:
    """A step that says what the others assume, if anything, and why."""
    assumed = assumptions(sketch)
    if not assumed:
        return []
    if sketch.board.rules == "classic" and not sketch.fills:
        text = "A path that ran alongside itself could be cut short, so the steps let none do so."
    else:
        habit = f"Levels are made so that {listing(assumed)}"
        text = f"{habit}, and the steps rely on it: {_FAIR[unique]}."
    return [{"text": text, "technique": "premise", "joins": []}]
