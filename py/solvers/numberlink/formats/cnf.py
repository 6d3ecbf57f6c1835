"""DIMACS, for any SAT solver. It is written only."""

from typing import NoReturn

from solvers.core.documents import Document
from solvers.core.errors import InputError
from solvers.core.plugin import Format
from solvers.formats.text import Text
from solvers.numberlink import model

MAX_CELLS = 2_500


def _write(document: Document) -> str:
    board = model.from_document(document)
    cells = board.rows * board.cols
    if cells > MAX_CELLS:
        raise InputError(f"The format cnf holds up to {MAX_CELLS:,} cells, not {cells:,}.")
    from solvers.numberlink.proofs.formula import Formula  # needs python-sat

    graph = board.graph
    names = [f"{row},{col}" for row, col in graph.cells]
    for bridge in range(len(graph.node_at), len(names)):
        names[bridge] += "-across"
    with Formula(board) as formula:
        edges = range(1, len(graph.edges) + 1)
        remarks = (
            f"Numberlink, {board.rows} rows by {board.cols} columns, under {board.rules} rules.",
            "The clauses can be satisfied exactly when the board has a solution, and the values",
            "of the edge variables are then a solution. Cells are ROW,COL, counted from 0.",
            "The nodes are the cells in reading order, less holes, and then the bridges across.",
            *(f"Variables {first} to {last}: {text}." for first, last, text in formula.meanings),
            *(f"edge {n} {names[a]} {names[b]}" for n, (a, b) in enumerate(graph.edges, 1)),
            f"p show {' '.join(map(str, [*edges, 0]))}",  # what a model counter should count
        )
        head = f"p cnf {formula.variables(0) - 1} {len(formula.clauses)}"
        clauses = (" ".join(map(str, [*clause, 0])) for clause in formula.clauses)
        return "\n".join([*(f"c {remark}" for remark in remarks), head, *clauses])


def _matches(text: Text) -> bool:
    return any(line.text.startswith("c Numberlink, ") for line in text.content[:1])


def _read(_: Text) -> NoReturn:
    raise InputError("The format cnf is only written, for SAT solvers; it cannot be read back.")


FORMAT = Format("cnf", _matches, _read, _write)
