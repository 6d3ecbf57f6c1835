"""Lean accepts the certificates of true claims, and no others."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

import solvers
from solvers.cli.main import main
from solvers.core.budget import Budget
from solvers.numberlink import model, rules
from solvers.numberlink.proofs import arguments
from solvers.numberlink.proofs.arguments import Argument
from solvers.numberlink.proofs.folder import theorem
from tests.package.numberlink import oracle
from tests.package.numberlink.test_sat import KINDS, random_board
from tests.test_certify import HARD_FOR_SAT, LEVEL, THIN_BOARDS, WITH_LOOPS
from tools import lean, prove

SATISFIABLE, FALSE = "The clauses can be satisfied", "is false"


def check(texts, folder):
    """In one run of Lean."""
    parts = [text.partition("\n\n") for text in texts]
    bodies = (f"namespace Case{n}\n{it[2]}end Case{n}" for n, it in enumerate(parts))
    return lean.check("\n".join([*{it[0] for it in parts}, *bodies]), folder)


def certificate(document):
    board = model.from_document(document)
    return theorem(board, arguments.find(board, Budget(600)))


def test_a_folder_checks_on_its_own_until_its_board_is_changed(tmp_path):
    (tmp_path / "level.json").write_text(json.dumps(LEVEL))
    folder = tmp_path / "certificate"
    assert main(["certify", str(tmp_path / "level.json"), "--out", str(folder)]) == 0
    report = lean.lake("build", folder=folder)
    assert "only_solution : board.WellFormed ∧ board.OnlySolution solution" in report
    assert "\n3 4 . . . \n" in report
    assert "Build completed successfully" in report
    assert (folder / "board.lrat").stat().st_size and (folder / "board.cnf").stat().st_size

    file = folder / "Certificate.lean"
    file.write_text(file.read_text("utf-8").replace("rows := 5", "rows := 6"), "utf-8")
    with pytest.raises(lean.RejectedError, match=FALSE):
        lean.lake("build", folder=folder)


@pytest.mark.parametrize("kind", KINDS)
def test_true_claims_about_every_kind_of_board_are_accepted(kind, tmp_path):
    chance, seen, texts = Random(kind), Counter(), []
    for rule_set in model.RULES * 150:
        board = model.from_document(random_board(chance, kind, rule_set))
        with suppress(solvers.InputError):
            argument = arguments.find(board, Budget())
            sort = rule_set, argument.name, bool(argument.paths), bool(argument.regions)
            seen[sort] += 1
            texts += [theorem(board, argument)] if seen[sort] == 1 else []
    assert check(texts, tmp_path).count("depends on axioms") == len(texts) >= 7


def test_loops_parity_and_crossings_do_not_stop_a_proof(tmp_path):
    documents = [*WITH_LOOPS, *(document for document, _ in HARD_FOR_SAT)]
    assert check(map(certificate, documents), tmp_path).count("depends on") == len(documents)


def test_thin_boards_of_any_length_are_proved(tmp_path):
    report = check((certificate(document) for document, _ in THIN_BOARDS), tmp_path)
    assert report.count("depends on") == len(THIN_BOARDS)
    unique = sum(count for _, count in THIN_BOARDS)
    assert report.count("∃ solution, board.OnlySolution solution") == unique


def test_no_argument_proves_a_false_claim(tmp_path):
    """Each is tried on boards that have solutions, and must fail at its own check."""
    chance, texts = Random(1), []
    rule_sets = ("fill", "strict", "classic", "classic", "fill", "fill")
    for kind, rule_set in zip(KINDS, rule_sets, strict=True):
        document, solutions = next(
            (it, found)
            for it in (random_board(chance, kind, rule_set) for _ in range(2000))
            if it["pairs"][1:]
            and len(found := sorted(oracle.solutions(it))) > (rule_set != "strict")
        )
        board = model.from_document(document)
        paths = [rules.walk(board, path) for path in solutions[0]]
        nodes = range(len(board.graph.cells))
        regions = [chance.sample(nodes, size) for size in (1, 2, 3, 4) * 20]
        shades = [1 - 2 * (sum(cell) & 1) for cell in board.graph.cells]
        claims = (Argument("taut"), Argument("clauses", regions=regions))
        attempts = (
            *claims,
            *(replace(it, paths=paths) for it in claims if solutions[1:]),
            Argument("weights", weights=shades),
            Argument("weights", weights=[-1] * len(nodes)),
            Argument("crossing", pairs=(0, 1)),
            Argument("catalogue"),
            Argument("plugs"),
            *([Argument("plugs", count=1)] if solutions[1:] else []),
        )
        texts += (theorem(board, it) for it in attempts)
    with pytest.raises(lean.RejectedError) as rejection:
        check(texts, tmp_path)
    report = str(rejection.value)
    verdicts = [it for it in report.split("error: ")[1:] if SATISFIABLE in it or FALSE in it]
    assert len(verdicts) == report.count("error: ") >= len(texts)
    assert report.count("sorryAx") == len(texts)  # which Lean puts in place of a failed proof


@pytest.mark.parametrize(
    ("document", "old", "new", "why"),
    [
        (WITH_LOOPS[0], ".fill", ".classic", SATISFIABLE),
        (HARD_FOR_SAT[0][0], ".fill", ".classic", FALSE),
        (HARD_FOR_SAT[1][0], "rows := 30", "rows := 31", FALSE),
        (HARD_FOR_SAT[-1][0], "(9, 9), (7, 7)", "(9, 8), (7, 8)", FALSE),
        (THIN_BOARDS[2][0], "(1, 8981)", "(1, 19)", FALSE),
        (THIN_BOARDS[2][0], ".fill", ".classic", FALSE),
        (THIN_BOARDS[3][0], "cols := 2", "cols := 4", FALSE),
    ],
)
def test_a_changed_board_is_rejected(document, old, new, why, tmp_path):
    with pytest.raises(lean.RejectedError, match=why):
        lean.check(certificate(document).replace(old, new), tmp_path)


def test_an_end_off_the_board_proves_nothing(tmp_path):
    board = model.from_document(LEVEL)
    off = replace(board, pairs=(((0, 0), (0, 9)), *board.pairs[1:]))
    with pytest.raises(lean.RejectedError, match=rf"WellFormed\s+{FALSE}"):
        lean.check(theorem(off, Argument("taut")), tmp_path)


def test_a_grid_that_shows_another_board_is_rejected(tmp_path):
    with pytest.raises(lean.RejectedError, match="did not evaluate to `true`"):
        lean.check(certificate(LEVEL).replace('"3 4 . . . "', '"4 3 . . . "'), tmp_path)


def test_a_refutation_of_other_clauses_is_rejected():
    text = """import Gridproof.Clauses
        open Gridproof
        def lrat := "3 0 1 2 0\\n"
        #eval refutes [[] ⟹ [0], [0] ⟹ []] lrat
        #eval refutes [[] ⟹ [0], [1] ⟹ []] lrat"""
    assert lean.check(text).split() == ["true", "false"]


@pytest.mark.parametrize(
    ("cheat", "found"),
    [
        ("axiom wish : False", "wish depends on wish"),
        ("set_option warn.sorry false in theorem gap : False := sorry", "gap depends on sorryAx"),
    ],
)
def test_the_audit_refuses_gaps_and_axioms(cheat, found):
    with pytest.raises(lean.RejectedError, match=found):
        prove.audit(cheat)
