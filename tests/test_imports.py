"""Imports go one way. Those inside functions count, and so do those for the type checker."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import solvers


def name_of(file, package):
    parts = file.relative_to(package.parent).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


def imported_by(file, folder, modules):
    """`folder` is the dotted name from which the file's relative imports start."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), folder)
            for alias in node.names:
                inner = f"{source}.{alias.name}"
                yield inner if inner in modules else source


def cycle_in(package):
    """The modules round some cycle, or none."""
    files = {name_of(file, package): file for file in package.rglob("*.py")}
    imports = {
        module: set(imported_by(file, name_of(file.parent, package), files))
        for module, file in files.items()
    }
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as fault:
        return fault.args[1]
    return []


def test_the_package_has_no_cycle():
    assert cycle_in(Path(solvers.__file__).parent) == []


@pytest.mark.parametrize(
    "way_back",
    [
        "import ring.first",
        "from . import first",
        "def later():\n    from ring import first",
        "if TYPE_CHECKING:\n    from ring.first import Thing",
    ],
)
def test_a_cycle_is_found_however_it_is_written(way_back, tmp_path):
    package = tmp_path / "ring"
    package.mkdir()
    (package / "first.py").write_text("from ring.second import thing")
    (package / "second.py").write_text(way_back)
    assert set(cycle_in(package)) == {"ring.first", "ring.second"}
