"""What `gridproof certify` writes. `npm run prove` has Lean check it; these tests need no Lean."""

import json
import re
from random import Random

import pytest

from solvers import InputError, read
from solvers.cli.main import main
from solvers.core.budget import Budget, BudgetSpentError
from solvers.numberlink import model, rules
from solvers.numberlink.proofs import arguments, counting, parity
from solvers.numberlink.proofs.folder import grid_check
from solvers.numberlink.zigzag.method import box_of
from tests.package.numberlink import oracle
from tests.package.numberlink.test_sat import KINDS, random_board


def board(rows, cols, *pairs, **fields):
    ends = [[list(it[:2]), list(it[2:])] for it in pairs]
    return {"puzzle": "numberlink", "rows": rows, "cols": cols, "pairs": ends, **fields}


(LEVEL,) = read("A...A\n...B.\nCD...\n..EC.\nDE.B.")
# But for loops, the first has no solution and the second has one.
WITH_LOOPS = [
    board(8, 8, (0, 1, 1, 0), (0, 6, 1, 7)),
    board(2, 6, (0, 0, 1, 0)),
]
_TWO_ROOMS = [[[row, 14], [row, 15]] for row in range(31) if row != 1]
HARD_FOR_SAT = [
    (board(40, 40, (0, 0, 39, 39)), "weights"),
    (board(30, 30, (0, 15, 29, 15), (15, 0, 15, 29), rules="classic", shape="hex"), "crossing"),
    (board(30, 30, (9, 9, 10, 10), (9, 10, 10, 9), rules="classic"), "crossing"),
    # The board as a whole has the right parity.
    (board(31, 30, (0, 0, 0, 29), walls=_TWO_ROOMS), "weights"),
    (board(24, 24, (0, 0, 23, 23), rules="classic", holes=[[9, c] for c in range(24)]), "clauses"),
    (board(11, 12, (0, 1, 0, 3), (1, 1, 1, 3)), "catalogue"),
    (board(50_000, 1_000_000, (0, 0, 0, 2), (9, 9, 7, 7)), "catalogue"),
]
# No entry of the catalogue fires on these. Each comes with its number of solutions.
THIN_BOARDS = [
    (board(10, 25_000, (0, 1, 0, 3), (1, 1, 1, 3)), 0),
    (board(30, 10, (0, 1, 0, 3), (1, 1, 1, 3)), 0),
    (board(3, 9000, (1, 20, 1, 8981)), 0),
    (board(1_000_000, 2, (0, 0, 999_999, 0), (0, 1, 999_999, 1)), 1),
    (board(2, 5000, (0, 0, 0, 4999), (1, 0, 1, 4999)), 1),
    (board(1, 25_000, (0, 0, 0, 70), (0, 71, 0, 24_999)), 1),
]


@pytest.fixture
def certify(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(documents, *options):
        (tmp_path / "boards.jsonl").write_text("\n".join(map(json.dumps, documents)))
        return main(["certify", "boards.jsonl", *options]), *capsys.readouterr()

    return run


def test_a_folder_holds_the_theorem_and_all_that_it_imports(certify, tmp_path):
    status, out, _ = certify([LEVEL | {"name": "-/ axiom wish : False"}])
    assert (status, out.splitlines()[-1]) == (0, "  cd certificate && lake build")
    folder = tmp_path / "certificate"
    text = (folder / "Certificate.lean").read_text("utf-8")
    assert "theorem only_solution : board.WellFormed ∧ board.OnlySolution solution" in text
    assert '#guard board.grid = [\n  "1 . . . 1 ",\n  ". . . 2 . ",\n  "3 4 . . . ",' in text
    assert "wish" not in text
    files = {it.relative_to(folder).as_posix(): it for it in folder.rglob("*.*")}
    sources = "\n".join(it.read_text("utf-8") for it in files.values())
    imported = {f"Gridproof/{it}.lean" for it in re.findall(r"import Gridproof\.(\w+)", sources)}
    assert files.keys() - imported == {
        "Certificate.lean",
        "README.md",
        "lakefile.toml",
        "puzzle.json",
    }
    assert imported < files.keys() and (folder / "lean-toolchain").exists()

    status, _, error = certify([WITH_LOOPS[0]])
    assert (status, "is already there" in error) == (2, True)
    assert (folder / "Certificate.lean").read_text("utf-8") == text


@pytest.mark.parametrize(
    "out", ["zz/../full", "zz/yy/../../full/", "zz/..", "full/puzzle.json", ""]
)
def test_no_way_of_naming_a_full_folder_overwrites_it(out, certify, tmp_path):
    (tmp_path / "full").mkdir()
    (tmp_path / "full/puzzle.json").write_text("mine")
    status, _, error = certify([LEVEL], "--out", out)
    assert (status, "is already there" in error) == (2, True)
    assert {it.name for it in tmp_path.rglob("*")} == {"boards.jsonl", "full", "puzzle.json"}
    assert (tmp_path / "full/puzzle.json").read_text() == "mine"


def test_a_file_that_comes_during_the_search_is_not_overwritten(certify, tmp_path, monkeypatch):
    find, mine = arguments.find, tmp_path / "certificate/README.md"

    def find_while_another_writes(*details):
        mine.parent.mkdir()
        mine.write_text("mine")
        return find(*details)

    monkeypatch.setattr(arguments, "find", find_while_another_writes)
    assert (certify([LEVEL])[0], mine.read_text()) == (2, "mine")


def test_refusals_say_why_and_do_not_stop_the_rest(certify, tmp_path):
    flood = {"puzzle": "flood", "grid": [[1, 2]]}
    huge = board(11, 9000, (0, 0, 0, 2))
    status, out, error = certify([board(3, 3, (0, 0, 2, 2)), flood, huge, WITH_LOOPS[0]])
    assert status == 2
    several, other, large = error.splitlines()
    assert "Puzzle 1: The board has several solutions under fill rules" in several
    assert "Puzzle 2: Flood-It has no certificates" in other
    assert "the limit is 10,000 cells" in large
    assert "4: a certificate that the board has no solution under fill rules" in out
    assert [it.name for it in (tmp_path / "certificate").iterdir()] == ["4"]


def test_two_boards_do_not_share_a_dimacs_file(tmp_path, capsys):
    (tmp_path / "two.jsonl").write_text(f"{json.dumps(LEVEL)}\n" * 2)
    assert main(["convert", str(tmp_path / "two.jsonl"), "--to", "cnf"]) == 2
    assert "One cnf file cannot hold" in capsys.readouterr().err


def test_nothing_is_written_when_time_runs_out(certify, tmp_path):
    status, _, error = certify([LEVEL], "--time-limit", "1e-9")
    assert (status, "ran out of time" in error) == (1, True)
    assert not (tmp_path / "certificate").exists()


@pytest.mark.parametrize("kind", KINDS)
def test_the_claim_agrees_with_brute_force(kind):
    chance = Random(kind)
    for rule_set in model.RULES * 25:
        document = random_board(chance, kind, rule_set)
        opened, solutions = model.from_document(document), list(oracle.solutions(document))
        if len(solutions) > 1:
            with pytest.raises(InputError, match="several solutions"):
                arguments.find(opened, Budget())
        else:
            only = [rules.walk(opened, path) for paths in solutions for path in paths]
            assert arguments.find(opened, Budget()).paths == only, document


@pytest.mark.parametrize("document", WITH_LOOPS)
def test_loops_are_named_for_lean(document):
    assert arguments.find(model.from_document(document), Budget()).regions


@pytest.mark.parametrize(("document", "name"), HARD_FOR_SAT)
def test_what_sat_cannot_refute_needs_no_search(document, name, monkeypatch):
    monkeypatch.delattr(arguments.auto, "solve")
    assert arguments.find(model.from_document(document), Budget()).name == name


@pytest.mark.parametrize(("document", "count"), THIN_BOARDS)
def test_a_thin_board_of_any_length_gets_a_small_certificate(document, count, certify, tmp_path):
    status, out, _ = certify([document])
    assert status == 0
    assert ["has no solution", "has exactly one solution"][count] in out
    text = (tmp_path / "certificate/Certificate.lean").read_text("utf-8")
    assert ["Plug.unsolvable_of_count", "Plug.only_of_count"][count] in text
    assert "def solution" not in text


def test_a_thin_board_that_sat_refutes_at_once_keeps_its_clauses():
    short = model.from_document(board(3, 10, (1, 2, 1, 7)))
    assert arguments.find(short, Budget()).name == "clauses"


def test_a_long_thin_board_may_have_several_solutions_or_run_out_of_time(certify, tmp_path):
    roomy = board(6, 1_000_000, (0, 0, 0, 999_999), (5, 0, 5, 999_999))
    status, _, error = certify([roomy])
    assert (status, "several solutions under fill rules, so" in error) == (2, True)
    status, _, error = certify([roomy], "--time-limit", "1e-9")
    assert (status, "ran out of time" in error) == (1, True)
    assert not (tmp_path / "certificate").exists()


def test_the_count_of_a_thin_board_agrees_with_brute_force():
    chance = Random(1)
    counts = set()
    for _ in range(150):
        rows, cols = chance.choice([(1, 9), (2, 9), (12, 2), (3, 5), (4, 3)])
        ends = [divmod(place, cols) for place in chance.sample(range(rows * cols), 4)]
        pairs = [ends[0] + ends[1], ends[2] + ends[3]][: chance.randint(1, 2)]
        document = board(rows, cols, *pairs)
        count = counting.count(box_of(model.from_document(document)), Budget())
        assert count == min(len(list(oracle.solutions(document))), counting.SEVERAL), document
        counts.add(count)
    assert counts == {0, 1, counting.SEVERAL}


def test_the_parity_step_obeys_the_clock():
    with pytest.raises(BudgetSpentError):
        parity.weights(model.from_document(HARD_FOR_SAT[0][0]), Budget(-1))


def test_the_grid_shows_holes_bridges_and_walls():
    walls = [[[0, 2], [1, 2]], [[2, 0], [2, 1]]]
    fitted = board(3, 3, (0, 1, 2, 1), holes=[[0, 0]], bridges=[[1, 1]], walls=walls)
    text = grid_check(model.from_document(fitted))
    assert re.findall(r'^  "(.*)"', text, re.M) == ["# 1 . ", "    - ", ". + . ", ".|1 . "]
