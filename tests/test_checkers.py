"""A checker shares the validated board with the searches, and no code that plays on it."""

import ast
from pathlib import Path

import pytest

import solvers

PACKAGE = Path(solvers.__file__).parent
# Each checker, and the modules of its methods.
METHODS = {
    "flood.fixed.rules": (
        "flood.fixed.auto",
        "flood.fixed.greedy",
        "flood.fixed.astar",
        "flood.fixed.atfree.method",
    ),
    "flood.free.rules": ("flood.free.auto",),
    "flood.duel.rules": ("flood.duel.methods",),
    "buttons.rules": ("buttons.methods",),
    "numberlink.rules": (
        "numberlink.solving.auto",
        "numberlink.solving.sat",
        "numberlink.zigzag.method",
    ),
    "numberlink.rules.huge_boards": ("numberlink.zigzag.method",),
}
# Types, the reading of a document, and a checker's own other half.
FOR_CHECKERS = {"Board", "Duel", "Cell", "Paths", "read_cell", "from_document", "check_runs"}
# A search may have its work checked, and turn a written path into nodes.
FOR_SEARCHES = {"check", "walk", "walk_all", "Move"}
# Once the search is over, this points at what the checker objects to in a near miss.
POINTING = ("numberlink.solving.blame", "touch")
# What a checker may ask of a board: what it is, and what its parts are called.
OF_A_BOARD = {
    *("rows", "cols", "cells", "colors", "neighbours", "start", "shape", "rules", "max_cuts"),
    *("pairs", "geometry", "graph", "is_huge", "nouns", "address"),
}


def file_of(module):
    path = PACKAGE.joinpath(*module.split("."))
    return (
        path / "__init__.py" if path.name == "rules" and path.is_dir() else path.with_suffix(".py")
    )


def nodes_of(module):
    return list(ast.walk(ast.parse(file_of(module).read_text("utf-8"))))


def attributes(nodes, owner):
    reads = (node for node in nodes if isinstance(node, ast.Attribute))
    return {read.attr for read in reads if ast.unparse(read.value).split(".")[-1] == owner}


def taken_by(module):
    """Each of our modules that it imports, outside the core, with a name that it takes from it."""
    nodes = nodes_of(module)
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("solvers."):
            source = node.module.removeprefix("solvers.")
            for alias in node.names if not source.startswith("core") else ():
                if file_of(f"{source}.{alias.name}").exists():
                    used = attributes(nodes, alias.asname or alias.name)
                    yield from ((f"{source}.{alias.name}", name) for name in used)
                else:
                    yield source, alias.name


@pytest.mark.parametrize("checker", METHODS)
def test_a_checker_takes_nothing_but_the_board(checker):
    assert {name for _, name in taken_by(checker)} <= FOR_CHECKERS
    assert attributes(nodes_of(checker), "board") <= OF_A_BOARD


@pytest.mark.parametrize("checker", METHODS)
def test_no_search_borrows_from_its_checker(checker):
    reached = list(METHODS[checker])
    for module in reached:
        for source, name in taken_by(module):
            is_allowed = name in FOR_SEARCHES or (module, name) == POINTING
            assert source != checker or is_allowed, f"{module} takes {name}"
            if source not in (*reached, *METHODS) and file_of(source).exists():
                reached.append(source)
    assert len(reached) > len(METHODS[checker])


def test_every_checker_is_listed():
    assert set(PACKAGE.rglob("rules.py")) <= set(map(file_of, METHODS))
