"""Words for what goes wrong: a clash, and the routes that a path may not take."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from solvers.core.wording import listing
from solvers.numberlink.deduction.overview import route
from solvers.numberlink.deduction.sketch import LOOSE, Clash, Sketch
from solvers.numberlink.solving.linkage import Edge


class _Verbs(NamedTuple):
    be: str
    have: str
    can: str
    need: str


_FACTUAL = _Verbs("is", "has", "can", "need")
_SUPPOSED = _Verbs("would be", "would have", "could", "would need")


def names_of(sketch: Sketch, pairs: Iterable[int]) -> str:
    return listing([sketch.board.names[pair] for pair in dict.fromkeys(pairs)])


def nearer_first(sketch: Sketch, clash: Clash) -> list[int]:
    return sorted(clash.pairs, key=lambda pair: len(route(sketch, pair)))


def fault(sketch: Sketch, *, doing: bool = False) -> str:
    if doing:
        return "running alongside itself" if sketch.apart else "closing a loop"
    return "run alongside itself" if sketch.apart else "close a loop"


def faults_at(sketch: Sketch, node: int) -> str:
    """What a path through an empty cell would do by those of its routes that are no good."""
    faults = []
    for a, b in combinations(sketch.ways[node], 2):
        if not sketch.can_link(a, b):
            pairs = sketch.pair_at(a), sketch.pair_at(b)
            names = [sketch.board.names[pair] for pair in pairs]
            faults.append(fault(sketch) if LOOSE in pairs else f"join {' to '.join(names)}")
    if sum(words.startswith("join") for words in faults) > 1:
        faults = ["join two colours" if words.startswith("join") else words for words in faults]
    return " or ".join(dict.fromkeys(faults))


def trouble(sketch: Sketch, clash: Clash, shunned: Sequence[Edge], *, supposed: bool) -> str:
    """A clash in words: as what would happen if it is `supposed`, or else as a fact."""
    verbs = _SUPPOSED if supposed else _FACTUAL
    names = names_of(sketch, clash.pairs)
    short_of = f", short of {fault(sketch, doing=True)}" if shunned else ""
    if clash.kind == "cut-off":
        return f"{names} {verbs.be} shut in the shaded cells, cut off from its other half{short_of}"
    if clash.kind == "dead-region":
        return f"no colour {verbs.can} get both into and out of the marked space{short_of}"
    if clash.kind == "crossing":
        one, other = (sketch.board.names[pair] for pair in nearer_first(sketch, clash))
        return f"any route for {one}, like the dotted one, would cut {other} in two"
    if clash.kind == "bottleneck":
        room = "one" if len(clash.nodes) == 1 else "two"
        return f"{names} {verbs.need} the marked gap, which has room for only {room}"
    return _dead_end(sketch, clash.nodes[0], shunned, verbs)


def _dead_end(sketch: Sketch, node: int, shunned: Sequence[Edge], verbs: _Verbs) -> str:
    if len(sketch.ways[node]) > 1 and sketch.is_empty(node):
        return f"any path through the marked cell would {faults_at(sketch, node)}"
    if sketch.pair_at(node) == LOOSE:
        if shunned:
            return f"a path {verbs.can} pass the marked cell only by {fault(sketch, doing=True)}"
        return f"the marked cell {verbs.be} a dead end"
    name = names_of(sketch, [sketch.pair_at(node)])
    if shunned or sketch.ways[node]:
        return f"{name} {verbs.can} leave the marked cell only by {fault(sketch, doing=True)}"
    return f"{name} {verbs.have} no way on from the marked cell"
