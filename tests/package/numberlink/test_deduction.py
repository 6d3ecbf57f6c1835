from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from solvers.core.budget import UNLIMITED
from solvers.numberlink import model, rules
from solvers.numberlink.deduction.ladder import Ladder
from solvers.numberlink.deduction.sketch import Sketch
from tests.package.numberlink import oracle

KINDS = ["plain", "walls", "holes", "bridges", "warps", "hex"]


def random_board(chance, kind, side=4):
    """Its ends are those of random walks, so that it often has a solution."""
    rows, cols = (side - 1, side) if kind == "hex" else (side, side)
    cells = [[r, c] for r in range(rows) for c in range(cols)]
    chance.shuffle(cells)
    board = {"puzzle": "numberlink", "rows": rows, "cols": cols}
    board |= {
        "plain": {},
        "hex": {"shape": "hex"},
        "walls": {"walls": [[[r, c], [r, c + 1]] for r, c in cells[:3] if c + 1 < cols]},
        "holes": {"holes": cells[:2]},
        "bridges": {"bridges": [[chance.randint(1, side - 2), chance.randint(1, side - 2)]]},
        "warps": {"warps": [[[cells[0][0], 0], [cells[0][0], cols - 1]], [[0, 1], [rows - 1, 1]]]},
    }[kind]
    around = oracle.adjacency(board)
    free, pairs = set(around), []
    while len(pairs) < side and (starts := sorted(it for it in free if not it[1])):
        path = [chance.choice(starts)]
        while onward := sorted(around[path[-1]] & free - set(path)):
            onward = [it for it in onward if len(around[it] & set(path)) == 1] or onward[:1]
            path.append(chance.choice(onward))
            if chance.random() < 0.1:
                break
        free -= set(path)
        if len(path) > 1 and not path[-1][1]:
            pairs.append([list(path[0][0]), list(path[-1][0])])
    return board | {"pairs": pairs} if pairs else random_board(chance, kind, side)


def ways_of(paths):
    return {frozenset(map(tuple, step)) for path in paths for step in pairwise(path)}


@pytest.mark.parametrize("kind", KINDS)
def test_no_step_contradicts_a_solution_that_it_covers(kind):
    """The ladder is given no solution here, so it tries every guess, and a wrong one would show."""
    chance, seen = Random(kind), Counter()
    for _ in range(60):
        document = random_board(chance, kind)
        board = model.from_document(document)
        cells = board.graph.cells
        every = [
            (ways_of(paths), nodes)
            for paths in oracle.solutions(document | {"rules": "classic"})
            for nodes in [[rules.walk(board, path) for path in paths]]
        ]
        for fills, apart in ((True, True), (True, False), (False, True), (False, False)):
            covered = [
                ways
                for ways, nodes in every
                if (not fills or sum(map(len, nodes)) == len(cells))
                and not (apart and any(rules.touch(board, path) for path in nodes))
            ]
            sketch = Sketch(board, fills=fills, apart=apart)
            for step in Ladder(sketch, None, UNLIMITED).steps():
                joins, barred = (
                    ways_of([cells[a], cells[b]] for a, b in it) for it in (step.joins, step.barred)
                )
                assert not (step.clash and covered), document
                assert all(joins <= it and not barred & it for it in covered), document
                seen["looks"] += bool(covered and step.refutation)
                seen["joins"] += bool(covered and joins)
                seen["clashes"] += bool(step.clash)
    assert min(seen.values()) > 5, seen
