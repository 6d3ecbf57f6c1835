"""A puzzle is a plug-in: one from outside works everywhere, and ours load only when used."""

import dataclasses
import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import solvers
from solvers import worker
from solvers.core import registry

PANCAKES = Path(__file__).parent.parent / "examples/pancakes.py"
PACKAGE = Path(solvers.__file__).parent
OURS = ("flood", "numberlink", "buttons")
BOARDS = {
    "flood": {"grid": [[1, 2], [2, 3]]},
    "numberlink": {"rows": 3, "cols": 2, "pairs": [[[n, 0], [n, 1]] for n in range(3)]},
    "buttons": {"grid": [[1, 1], [2, 2]]},
}


def python(*arguments, stdin=""):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)


def test_a_fourth_puzzle_through_the_command(tmp_path):
    stacks = tmp_path / "stacks.txt"
    stacks.write_text("pancakes 1 3 2\npancakes 2 1\n")
    solved = python(PANCAKES, "solve", stacks, "--json", "--trace", "--jobs", 2)
    first, second = map(json.loads, solved.stdout.splitlines())
    assert (first["summary"], second["moves"]) == ("3 flips, proved the fewest", [2])
    assert "within 2 flips" in first["trace"][0]["text"]
    assert python(PANCAKES, "check", stacks, "-", stdin=solved.stdout).returncode == 0
    assert "1 flip, proved" in python(PANCAKES, "solve", stdin="pancakes 2 1").stdout
    refused = python(PANCAKES, "generate", "pancakes")
    assert (refused.returncode, refused.stderr) == (2, "gridproof: Pancakes has no generator.\n")


def test_a_fourth_puzzle_through_the_worker(monkeypatch):
    monkeypatch.setattr(registry, "PUZZLES", dict(registry.PUZZLES))
    runpy.run_path(str(PANCAKES))

    def ask(name, **details):
        reply = json.loads(worker.handle(name, json.dumps(details), lambda _: None))
        return reply.get("result", reply)

    document = ask("read", text="pancakes 3 1 2", open_puzzle="flood")["entries"][0]["document"]
    answer = ask("solve", document=document, playback=True)
    assert (answer["optimal"], answer["playback"]["steps"]) == (True, [answer["evidence"]])
    moves = []
    while not ask("play", document=document, moves=moves)["won"]:
        moves.append(ask("hint", document=document, moves=moves)["move"])
    assert moves == answer["moves"] == [3, 2]
    assert "from 2 to 3" in ask("play", document=document, moves=[9])["refused"]


def loaded_by(code, stdin=""):
    lines = python("-c", f"import sys; {code}; print(*sys.modules)", stdin=stdin).stdout
    modules = lines.splitlines()[-1].split()
    return {it.removeprefix("solvers.") for it in modules} & {*OURS, "numpy", "networkx", "PIL"}


def test_importing_the_package_loads_no_puzzle():
    assert loaded_by("import solvers, solvers.worker, solvers.cli.main") == set()


@pytest.mark.parametrize("name", OURS)
def test_one_puzzle_loads_no_other_and_no_numpy(name):
    document = json.dumps({"puzzle": name, **BOARDS[name]})
    code = "from solvers.cli.main import main; assert not main(['solve', '--trace'])"
    assert loaded_by(code, document) == {name}


def test_shared_code_imports_no_puzzle_and_no_puzzle_another():
    for file in PACKAGE.rglob("*.py"):
        room = file.relative_to(PACKAGE).parts[0]
        named = set(
            re.findall(
                rf"import solvers\.|from solvers\.({'|'.join(OURS)})", file.read_text("utf-8")
            )
        )
        assert named <= {room} or room == "__init__.py", file


@pytest.mark.parametrize("name", OURS)
def test_every_lazy_part_is_there(name):
    puzzle = registry.find(name)
    parts = [*puzzle.methods.values(), *puzzle.questions.values(), puzzle.formats, puzzle.game]
    parts += [puzzle.explain, puzzle.playback, puzzle.terminal, puzzle.draw, puzzle.generator]
    assert all(part() for part in [*parts, puzzle.picture])


def test_a_plug_in_takes_every_documented_part_by_keyword():
    parts = "claims formats game grade generator draw terminal explain playback mend edits picture"
    parts += " position judge questions audit certify"
    given = {part: object() for part in parts.split()}
    puzzle = dataclasses.replace(registry.find("buttons"), **given)
    assert {part: getattr(puzzle, part) for part in given} == given
