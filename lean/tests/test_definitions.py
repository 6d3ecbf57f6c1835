"""Board.lean must mean by a solution what the brute force of the package's tests means."""

from itertools import islice
from random import Random

from solvers.numberlink import model, rules
from solvers.numberlink.proofs.folder import board_term, nodes_term
from tests.package.numberlink import oracle
from tests.package.numberlink.test_sat import KINDS, random_board
from tools import lean


def evaluate(cases):
    """Each case is a board, and a Lean proposition about `board`."""
    lines = ["import Gridproof.Statement", "open Gridproof"]
    for number, (board, claim) in enumerate(cases):
        lines += (
            f"namespace Case{number}\ndef board : Board where\n{board_term(board)}",
            f"#eval IO.println ({claim})\nend Case{number}",
        )
    return lean.check("\n".join(lines)).splitlines()


def fitted(chance):
    """Larger than the brute force can solve, with every fitting at once."""
    rows, cols = chance.randint(3, 7), chance.randint(3, 7)
    cells = [[r, c] for r in range(rows) for c in range(cols)]
    document = {"rows": rows, "cols": cols, "shape": chance.choice(["square", "square", "hex"])}
    sides = [[a[0], b[0]] for a, near in oracle.adjacency(document).items() for b in sorted(near)]
    document["walls"] = [list(map(list, it)) for it in chance.sample(sides, 3)]
    first, last, *document["holes"] = chance.sample(cells, 4)
    if document["shape"] == "square":
        row, col = chance.randrange(rows), chance.randrange(cols)
        document["warps"] = [[[row, 0], [row, cols - 1]], [[rows - 1, col], [0, col]]]
        open_cells = [
            list(a) for (a, _), near in oracle.adjacency(document).items() if len(near) == 4
        ]
        document["bridges"] = [it for it in sorted(open_cells) if it not in (first, last)][::2]
    return document | {"pairs": [[first, last]]}


def test_the_same_nodes_are_adjacent():
    chance = Random(1)
    documents = [fitted(chance) for _ in range(60)]
    steps = "board.nodes.flatMap fun u => (board.nodes.filter (board.Adjacent u ·)).map fun v => "
    steps += "[u.row, u.col, u.across.toNat, v.row, v.col, v.across.toNat]"
    found = evaluate((model.from_document(it), steps) for it in documents)
    for document, line in zip(documents, found, strict=True):
        around = oracle.adjacency(document)
        listed = [[*a[0], +(a[1] == "-"), *b[0], +(b[1] == "-")] for a in around for b in around[a]]
        assert line == str(sorted(listed)), document


def test_a_board_is_well_formed_if_python_opens_it_and_not_with_a_fault():
    chance = Random(1)
    boards = [model.from_document(fitted(chance)) for _ in range(20)]
    faults = (
        "pairs := []",
        "pairs := [((0, 0), (0, 9))]",
        "pairs := board.pairs ++ board.pairs",
        "holes := board.endCells",
        "bridges := [(9, 0)]",
        "walls := [((0, 1), (0, 0))]",
        "warps := [((0, 0), (1, 1))]",
    )
    tried = ", ".join(["board", *(f"{{ board with {fault} }}" for fault in faults)])
    found = evaluate((it, f"[{tried}].map fun b => decide b.WellFormed") for it in boards)
    assert found == [f"[true{', false' * len(faults)}]"] * len(boards)


def test_the_same_paths_are_solutions():
    chance, cases, expected = Random(1), [], []
    for kind in KINDS * 30:
        document = random_board(chance, kind, chance.choice(model.RULES))
        board, solutions = model.from_document(document), list(oracle.solutions(document))
        loose = sorted(oracle.solutions(document | {"rules": "classic"}))
        for paths in [*islice(solutions, 1), *chance.sample(loose, min(len(loose), 1))]:
            nodes = [rules.walk(board, path) for path in paths]
            first, *rest = nodes
            # Backwards; with a pair left out; with a node used twice; with a jump.
            faulty = [first[::-1], *rest], rest, [first[:2] + first, *rest]
            jump = [[first[0], first[-1]], *rest]
            tried = [nodes, *faulty, *([] if board.ends[0] in board.graph.edge_of else [jump])]
            terms = ", ".join(nodes_term(board, it) for it in tried)
            cases.append((board, f"[{terms}].map fun paths => decide (board.Solution paths)"))
            expected.append([paths in solutions] + [False] * (len(tried) - 1))
    assert 30 < sum(it[0] for it in expected) < len(expected) - 30
    assert evaluate(cases) == [str(it).lower().replace("'", "") for it in expected]
