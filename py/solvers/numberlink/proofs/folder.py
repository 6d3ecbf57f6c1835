"""A certificate's files: one theorem about the board, and the part of lean/ that it imports."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from textwrap import fill
from typing import NamedTuple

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
_LINE_WIDTH = 88
# Lean's terms for what it can compute, and for what takes a refutation by SAT.
_COMPUTED = "(by native_decide)"
_REFUTED = '(by refute "board")'
_SIGNS = {0: ".", 1: "+", -1: "-"}


class _Proof(NamedTuple):
    module: str
    term: str
    # Definitions that the term needs.
    hints: str = ""


def _list(items: Iterable[object]) -> str:
    """Lines are broken between items only, so the spaces within them are hidden meanwhile."""
    text = ", ".join(str(item).replace(" ", "\0") for item in items)
    return fill(f"[{text}]", _LINE_WIDTH, subsequent_indent="    ").replace("\0", " ")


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
    }
    if geometry.is_hex:
        fields["hex"] = "true"
    for fitting in model.FITTINGS:
        places = getattr(geometry, fitting)
        if places:
            fields[fitting] = _list(sorted(places))
    return "\n".join(f"  {name} := {value}" for name, value in fields.items())


def nodes_term(board: Board, lists: Sequence[Sequence[int]]) -> str:
    """Lists of nodes, as a Lean `List (List Node)`."""

    def node_term(node: int) -> str:
        row, col = board.graph.cells[node]
        across = "true" if board.graph.is_across(node) else "false"
        return f"⟨{row}, {col}, {across}⟩"

    return _rows(_list(map(node_term, nodes)) for nodes in lists)


def _picture(board: Board, marks: Iterable[tuple[int, str]]) -> str:
    """As `Board.pictured` reads it: the lanes across bridges are in a second grid, below."""
    height = 2 * board.rows if board.geometry.bridges else board.rows
    rows = [["."] * board.cols for _ in range(height)]
    for node, mark in marks:
        row, col = board.graph.cells[node]
        if board.graph.is_across(node):
            row += board.rows
        rows[row][col] = mark
    return _rows(f'"{"".join(row)}"' for row in rows)


def _grid(board: Board) -> Iterator[str]:
    """As `Board.grid` draws it."""
    geometry = board.geometry
    width = len(str(len(board.pairs)))
    marks = dict.fromkeys(geometry.holes, "#") | dict.fromkeys(geometry.bridges, "+")
    marks |= {end: str(number) for number, pair in enumerate(board.pairs, 1) for end in pair}
    for row in range(board.rows):
        cells = ""
        below = ""
        for col in range(board.cols):
            cell = row, col
            cells += marks.get(cell, ".").rjust(width)
            cells += "|" if (cell, (row, col + 1)) in geometry.walls else " "
            floor = "-" if (cell, (row + 1, col)) in geometry.walls else ""
            below += floor.rjust(width) + " "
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


def _proof(board: Board, argument: Argument) -> _Proof:
    if argument.name == "catalogue":
        return _Proof("Catalogue", f"Catalogue.sound board {_COMPUTED}")
    if argument.name == "plugs":
        claim = "only" if argument.count else "unsolvable"
        return _Proof("Plug", f"Plug.{claim}_of_count {_COMPUTED}")
    if argument.name == "crossing":
        one, other = argument.pairs
        return _Proof("Crossing", f"unsolvable_of_crossing {one} {other} {_COMPUTED}")
    if argument.name == "weights":
        signs = [_SIGNS[weight] for weight in argument.weights]
        weights = f"def weights : List String := {_picture(board, enumerate(signs))}"
        return _Proof("Parity", f"unsolvable_of_weights weights {_COMPUTED}", weights)
    # lean/ has a theorem for each claim and each kind of clauses, and names it after both.
    claim = "only" if argument.paths else "unsolvable"
    steps = f"{_COMPUTED} {_REFUTED}" if argument.paths else _REFUTED
    if argument.name == "taut":
        return _Proof("Certify", f"{claim}_of_tautClauses {steps}")
    regions = f"def regions : List (List Node) := {nodes_term(board, argument.regions)}"
    return _Proof("Certify", f"{claim}_of_clauses regions {steps}", regions)


def theorem(board: Board, argument: Argument) -> str:
    """The text of Certificate.lean."""
    proof = _proof(board, argument)
    imports = ["Statement", proof.module]
    if _REFUTED in proof.term:
        imports.append("Refute")
    parts = [
        "\n".join(f"import Gridproof.{module}" for module in imports),
        "open Gridproof\nset_option maxRecDepth 100000\nset_option maxHeartbeats 0",
        f"def board : Board where\n{board_term(board)}",
        grid_check(board),
    ]
    if argument.paths:
        name = "only_solution"
        says = "The board is well formed, and this is its only solution."
        claim = "board.OnlySolution solution"
        parts.append(f"def solution : List Path := {nodes_term(board, argument.paths)}")
    elif argument.count:
        name = "one_solution"
        says = "The board is well formed, and has exactly one solution."
        claim = "∃ solution, board.OnlySolution solution"
    else:
        name = "no_solution"
        says = "The board is well formed, and has no solution."
        claim = "board.Unsolvable"
    if proof.hints:
        parts.append(
            f"/-- A hint for the proof. The claim does not depend on it. -/\n{proof.hints}"
        )
    parts.append(
        f"/-- {says} -/\ntheorem {name} : board.WellFormed ∧ {claim} :=\n"
        f"  ⟨by native_decide, {proof.term}⟩"
    )
    parts.append(f"#check {name}\n#print axioms {name}\n")
    return "\n\n".join(parts)


def _imported(text: str) -> dict[str, str]:
    """The name and text of each of our modules that this one needs."""
    files: dict[str, str] = {}
    unread = [text]
    while unread:
        for module in re.findall(r"^import (Gridproof\S+)", unread.pop(), re.MULTILINE):
            name = module.replace(".", "/") + ".lean"
            if name not in files:
                files[name] = (SOURCES / name).read_text("utf-8")
                unread.append(files[name])
    return files


def certify(board: Board, budget: Budget) -> tuple[str, dict[str, str]]:
    """What the certificate claims, in words, and the name and text of each of its files."""
    argument = arguments.find(board, budget)
    text = theorem(board, argument)
    fixed = [SOURCES / "lean-toolchain", *(SOURCES / "certificate").iterdir()]
    files = {file.name: file.read_text("utf-8") for file in fixed} | _imported(text)
    claim = "exactly one solution" if argument.paths or argument.count else "no solution"
    return f"{claim} under {board.rules} rules", files | {"Certificate.lean": text}
