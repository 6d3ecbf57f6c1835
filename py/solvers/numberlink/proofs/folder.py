"""A certificate's files: one theorem about the board, and the part of lean/ that it imports."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from textwrap import fill

from solvers.core.budget import Budget
from solvers.numberlink import model
from solvers.numberlink.model import Board
from solvers.numberlink.proofs import arguments
from solvers.numberlink.proofs.arguments import Argument

_HERE = Path(__file__).parent
# setup.py copies the sources into an installed package. A checkout has them at its root.
SOURCES = _HERE / "lean" if (_HERE / "lean").exists() else _HERE.parents[3] / "lean"
_GRID_KEY = """\
-- The same board, as Lean confirms. Numbers are ends, # is a hole, + a bridge, | and - are walls.
-- Warps, and walls on a hexagon's slant, are only listed above."""


def _list(items: Iterable[object], indent: int = 2) -> str:
    """Lines are broken between items only."""
    text = ", ".join(str(it).replace(" ", "\0") for it in items)
    return fill(f"[{text}]", 88, subsequent_indent=" " * (indent + 2)).replace("\0", " ")


def _rows(rows: Iterable[str]) -> str:
    return "[" + ",".join(f"\n  {row}" for row in rows) + "]"


def board_term(board: Board) -> str:
    """The board, as the fields of a Lean `Board`."""
    geometry = board.geometry
    fields = {
        "rows": board.rows,
        "cols": board.cols,
        "rules": f".{board.rules}",
        "pairs": _list(board.pairs),
        "hex": geometry.is_hex and "true",
        **{it: (cells := getattr(geometry, it)) and _list(sorted(cells)) for it in model.FITTINGS},
    }
    return "\n".join(f"  {name} := {value}" for name, value in fields.items() if value)


def _is_across(board: Board, node: int) -> bool:
    return node >= len(board.graph.node_at)


def nodes_term(board: Board, lists: Sequence[Sequence[int]]) -> str:
    def one(node: int) -> str:
        row, col = board.graph.cells[node]
        return f"⟨{row}, {col}, {str(_is_across(board, node)).lower()}⟩"

    return _rows(_list(map(one, nodes)) for nodes in lists)


def _picture(board: Board, marks: Iterable[tuple[int, str]]) -> str:
    """As `Board.pictured` reads it."""
    rows = [["."] * board.cols for _ in range(board.rows * (1 + bool(board.geometry.bridges)))]
    for node, mark in marks:
        row, col = board.graph.cells[node]
        rows[row + board.rows * _is_across(board, node)][col] = mark
    return _rows(f'"{"".join(row)}"' for row in rows)


def _grid(board: Board) -> Iterator[str]:
    """As `Board.grid` draws it."""
    geometry, width = board.geometry, len(str(len(board.pairs)))
    marks = dict.fromkeys(geometry.holes, "#") | dict.fromkeys(geometry.bridges, "+")
    marks |= {end: str(number) for number, pair in enumerate(board.pairs, 1) for end in pair}
    for row in range(board.rows):
        cells = below = ""
        for col in range(board.cols):
            cell = row, col
            cells += marks.get(cell, ".").rjust(width)
            cells += "|" if (cell, (row, col + 1)) in geometry.walls else " "
            below += ("-" if (cell, (row + 1, col)) in geometry.walls else "").rjust(width) + " "
        yield cells
        if "-" in below:
            yield below


def grid_check(board: Board) -> str:
    """The board as a grid for the reader, which Lean compares with `board`, and prints."""
    if board.is_huge:
        return "-- The board is too large to draw."
    lines = _rows(f'"{line}"' for line in _grid(board))
    return (
        f'{_GRID_KEY}\n#guard board.grid = {lines}\n#eval IO.println ("\\n".intercalate board.grid)'
    )


def _proof(board: Board, argument: Argument) -> tuple[str, str, str]:
    """The module to import, definitions that the proof needs, and the proof."""
    computed, refuted = "(by native_decide)", '(by refute "board")'
    if argument.name == "catalogue":
        return "Catalogue", "", f"Catalogue.sound board {computed}"
    if argument.name == "crossing":
        return "Crossing", "", "unsolvable_of_crossing {} {} {}".format(*argument.pairs, computed)
    if argument.name == "weights":
        picture = _picture(board, enumerate(".+-"[it] for it in argument.weights))
        weights = f"def weights : List String := {picture}"
        return "Parity", weights, f"unsolvable_of_weights weights {computed}"
    claim, steps = ("only", f"{computed} {refuted}") if argument.paths else ("unsolvable", refuted)
    if argument.name == "taut":
        return "Certify", "", f"{claim}_of_tautClauses {steps}"
    regions = f"def regions : List (List Node) := {nodes_term(board, argument.regions)}"
    return "Certify", regions, f"{claim}_of_clauses regions {steps}"


def theorem(board: Board, argument: Argument) -> str:
    module, hints, proof = _proof(board, argument)
    name, says, claim = (
        "no_solution",
        "The board is well formed, and has no solution.",
        "board.Unsolvable",
    )
    solution = ""
    if argument.paths:
        name, says = "only_solution", "The board is well formed, and this is its only solution."
        claim = "board.OnlySolution solution"
        solution = f"def solution : List Path := {nodes_term(board, argument.paths)}"
    imports = ["Statement", module, *(["Refute"] if "refute" in proof else [])]
    parts = (
        "\n".join(f"import Gridproof.{it}" for it in imports),
        "open Gridproof\nset_option maxRecDepth 100000\nset_option maxHeartbeats 0",
        f"def board : Board where\n{board_term(board)}",
        grid_check(board),
        solution,
        hints and f"/-- A hint for the proof. The claim does not depend on it. -/\n{hints}",
        f"/-- {says} -/\ntheorem {name} : board.WellFormed ∧ {claim} :=\n"
        f"  ⟨by native_decide, {proof}⟩",
        f"#check {name}\n#print axioms {name}\n",
    )
    return "\n\n".join(filter(None, parts))


def _imported(text: str) -> Iterator[tuple[str, str]]:
    """The name and text of each of our modules that this one needs."""
    texts, seen = [text], set[str]()
    for text in texts:
        for module in re.findall(r"^import (Gridproof\S+)", text, re.MULTILINE):
            if (name := module.replace(".", "/") + ".lean") not in seen:
                seen.add(name)
                texts.append((SOURCES / name).read_text("utf-8"))
                yield name, texts[-1]


def certify(board: Board, budget: Budget) -> tuple[str, dict[str, str]]:
    argument = arguments.find(board, budget)
    text = theorem(board, argument)
    fixed = [SOURCES / "lean-toolchain", *(SOURCES / "certificate").iterdir()]
    files = {it.name: it.read_text("utf-8") for it in fixed} | dict(_imported(text))
    claim = "exactly one solution" if argument.paths else "no solution"
    return f"{claim} under {board.rules} rules", files | {"Certificate.lean": text}
