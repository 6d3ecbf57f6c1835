"""Each deduction as one sentence, with what to mark on the board. See docs/deductions.md."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NotRequired

from solvers.core.documents import Places, Step
from solvers.core.errors import place
from solvers.core.wording import listing
from solvers.numberlink.deduction.lookahead import Refutation
from solvers.numberlink.deduction.overview import route
from solvers.numberlink.deduction.sketch import LOOSE, Clash, Sketch
from solvers.numberlink.deduction.steps import Deduction
from solvers.numberlink.linkage import Edge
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


def _names(sketch: Sketch, pairs: Iterable[int]) -> str:
    return listing([sketch.board.names[it] for it in dict.fromkeys(pairs)])


def _nearer_first(sketch: Sketch, clash: Clash) -> list[int]:
    return sorted(clash.pairs, key=lambda pair: len(route(sketch, pair)))


def _fault(sketch: Sketch, *, doing: bool = False) -> str:
    if doing:
        return "running alongside itself" if sketch.apart else "closing a loop"
    return "run alongside itself" if sketch.apart else "close a loop"


def _faults(sketch: Sketch, node: int) -> str:
    """What a path through an empty cell would do by those of its routes that are no good."""
    faults = []
    for a, b in combinations(sketch.ways[node], 2):
        if not sketch.can_link(a, b):
            pairs = sketch.pair_at(a), sketch.pair_at(b)
            names = [sketch.board.names[it] for it in pairs]
            faults.append(_fault(sketch) if LOOSE in pairs else f"join {' to '.join(names)}")
    if sum(it.startswith("join") for it in faults) > 1:
        faults = ["join two colours" if it.startswith("join") else it for it in faults]
    return " or ".join(dict.fromkeys(faults))


def _clash(sketch: Sketch, clash: Clash, shunned: Sequence[Edge], *, supposed: bool) -> str:
    is_, has, can = ("would be", "would have", "could") if supposed else ("is", "has", "can")
    names, node = _names(sketch, clash.pairs), clash.nodes[0]
    short_of = f", short of {_fault(sketch, doing=True)}" if shunned else ""
    if clash.kind == "cut-off":
        return f"{names} {is_} shut in the shaded cells, cut off from its other half{short_of}"
    if clash.kind == "dead-region":
        return f"no colour {can} get both into and out of the marked space{short_of}"
    if clash.kind == "crossing":
        one, other = (sketch.board.names[it] for it in _nearer_first(sketch, clash))
        return f"any route for {one}, like the dotted one, would cut {other} in two"
    if clash.kind == "bottleneck":
        room = "one" if len(clash.nodes) == 1 else "two"
        need = "would need" if supposed else "need"
        return f"{names} {need} the marked gap, which has room for only {room}"
    if len(sketch.ways[node]) > 1 and sketch.need[node] == 2:
        return f"any path through the marked cell would {_faults(sketch, node)}"
    if sketch.pair_at(node) == LOOSE:
        if shunned:
            return f"a path {can} pass the marked cell only by {_fault(sketch, doing=True)}"
        return f"the marked cell {is_} a dead end"
    name = _names(sketch, [sketch.pair_at(node)])
    if shunned or sketch.ways[node]:
        return f"{name} {can} leave the marked cell only by {_fault(sketch, doing=True)}"
    return f"{name} {has} no way on from the marked cell"


def _what_if(step: Deduction, found: Refutation, after: Sketch) -> str:
    sketch, (a, b, joins) = step.before, found.guess
    if not joins and not found.chain and found.clash.kind == "cut-off":
        name = _names(sketch, found.clash.pairs)
        return f"{name} must leave the shaded cells, and the gap at the “?” is its only way out"
    if not joins:
        guess = "a path must pass the “?”: if none did"
    elif sketch.need[a] == 1:
        who = (
            "the loose pipe" if sketch.pair_at(a) == LOOSE else _names(sketch, [sketch.pair_at(a)])
        )
        guess = f"if {who} went {heading(sketch.board, a, b)} at the “?”"
    else:
        guess = "if a path passed the “?”"
    length = len(found.chain)
    moves = {1: "move 1", 2: "moves 1 and 2"}.get(length, f"moves 1 to {length}")
    forced = f"{moves} would be forced, and " if length else ""
    clash = _clash(after, found.clash, step.shunned, supposed=True)
    return f"{guess}, {forced}{clash}"


def _which(step: Deduction) -> str:
    return "each" if step.nodes[1:] else "the"


def _run(step: Deduction) -> str:
    sketch, first = step.before, step.nodes[0]
    pairs = list(dict.fromkeys(map(sketch.pair_at, step.nodes)))
    if step.joins == [(first, sketch.far[first])]:
        return f"the two halves of {_names(sketch, pairs)} lie side by side, so they join"
    if pairs == [LOOSE]:
        text = f"from {_which(step)} marked cell, the loose pipe has only one way on"
    else:
        text = f"{_names(sketch, pairs)} {'each have' if pairs[1:] else 'has'} only one way on"
    if step.shunned:
        text += f" that does not {_fault(sketch)}"
    if len(step.joins) > len(step.nodes):
        text += ", cell after cell"
    gained = sketch.pair_at(step.joins[-1][1])
    if pairs == [LOOSE] and gained != LOOSE and not step.nodes[1:]:
        return f"{text}, and so joins {_names(sketch, [gained])}"
    if step.finished:
        done = "it" if pairs == step.finished[:1] else _names(sketch, step.finished)
        return f"{text}, which completes {done}"
    return text


def _empty_cell(step: Deduction) -> str:
    sketch, node = step.before, step.nodes[0]
    board, which = sketch.board, _which(step)
    if len(sketch.ways[node]) > 2:
        ways = " and ".join(heading(board, *it) for it in step.joins)
        return f"the path in the marked cell must go {ways}, or it would {_faults(sketch, node)}"
    if step.technique == "corner":
        text = "no path makes a U-turn, so the marked cell inside the bend must bend the same way"
        return text + ", and so on along the diagonal" * (len(step.nodes) > 1)
    if board.graph.cells[node] in board.geometry.bridges:
        return "a bridge must be used both ways, by paths that go straight on"
    aside = f"at a cross, a path would {_fault(sketch)}, so " if step.shunned else ""
    return f"{aside}{which} marked cell has only two open sides, and its path must use both"


def _sentence(step: Deduction, after: Sketch, unique: bool | None) -> str:
    sketch = step.before
    if step.clash:
        clash = _clash(sketch, step.clash, step.shunned, supposed=False)
        return f"now {clash}, so there is no solution"
    if step.refutation:
        return _what_if(step, step.refutation, after)
    if step.technique == "search":
        rest = "the rest" if step.finished[1:] else _names(sketch, step.finished)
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
        told["route"] = board.places(route(after, _nearer_first(after, clash)[0]))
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
