"""What is asked of the command is obeyed or refused, and a batch loses no answer."""

import io
import json
import multiprocessing
import signal
from random import Random
from xml.etree import ElementTree

import pytest

from solvers import read
from solvers.cli.main import main
from solvers.cli.progress import Progress
from solvers.core.findings import Solved
from solvers.flood.fixed import PUZZLE, greedy
from solvers.flood.fixed.generator import random_board

FLOOD = {"puzzle": "flood", "grid": [[1, 2], [2, 3]]}
LINKS = {"puzzle": "numberlink", "rows": 1, "cols": 3, "pairs": [[[0, 0], [0, 2]]]}
BUTTONS = {"puzzle": "buttons", "grid": [[1, 1], [2, 2]]}
HARD = random_board(Random(1), 60, 60, 6)


def lines(values):
    return "\n".join(map(json.dumps, values))


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command in this process, and returns its status, output and errors."""

    def run(arguments, *documents, files=()):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines(documents).encode())))
        return main([*arguments.split(), *map(str, files)]), *capsys.readouterr()

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield run
    signal.signal(signal.SIGINT, before)


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize(
    ("arguments", "documents", "message"),
    [
        ("solve --rules loose", [FLOOD], '"rules" cannot be "loose"'),
        ("solve --rules nonsense", [FLOOD], '"rules" cannot be "nonsense"'),
        ("solve --rules strict", [FLOOD], "--rules does not apply"),
        ("solve --start 0,0", [LINKS], "--start does not apply"),
        ("solve --rules free --start 0,0", [FLOOD], "free rules have no one start"),
        ("convert - --to json --start 0,0", [BUTTONS], "--start does not apply"),
        ("solve --unique", [FLOOD], "--unique does not apply"),
        ("solve --to svg --json", [FLOOD], "no place for --json"),
        ("solve --to ahle --trace", [LINKS], "no place for --trace"),
        ("solve --to svg", [FLOOD, LINKS], "one at a time"),
        ("convert - --to svg", [FLOOD, LINKS], "one at a time"),
        ("convert - --to graphml", [FLOOD, FLOOD], "one at a time"),
        ("solve - -", [FLOOD], "only once"),
        ("check - -", [FLOOD], "cannot both"),
        ("generate flood --size 0", [], "from 2"),
        ("generate buttons --size 0", [], "from 2"),
        ("generate numberlink --size 0", [], "from 5"),
        ("generate flood --graph tree --size 0", [], "from 2"),
        ("generate flood --graph tree --size 3x4", [], "one number"),
        ("generate buttons --graph tree", [], 'no option "graph"'),
        ("generate numberlink --graph tree", [], 'no option "graph"'),
        ("generate flood --rules loose", [], '"rules" cannot be "loose"'),
    ],
)
def test_what_cannot_be_obeyed_is_refused_in_one_line(arguments, documents, message, run):
    status, output, errors = run(arguments, *documents)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert message in errors


@pytest.mark.parametrize(
    ("document", "form"),
    [(LINKS, "ahle"), (LINKS, "pzprv3"), (LINKS, "puzzlink"), (FLOOD, "tatham"), (BUTTONS, "json")],
)
def test_converted_puzzles_stay_apart_or_are_refused(document, form, run):
    status, output, _ = run(f"convert - --to {form}", document, document)
    assert (status, output and len(read(output))) in ((0, 2), (2, ""))
    assert status == 0 or form == "pzprv3"


def test_an_option_that_is_idle_for_some_puzzles_is_mentioned_once(run):
    arguments = "solve --json --rules strict --start 1,1 --unique"
    status, output, errors = run(arguments, *[FLOOD, LINKS, BUTTONS] * 2)
    flood, links, buttons = answers(output)[3:]
    assert (status, flood["moves"], links["unique"], buttons["optimal"]) == (0, [2, 1], True, True)
    assert "strict" in links["summary"]
    for option in ("--rules", "--start", "--unique"):
        assert errors.count(option) == errors.count(f"{option} does not apply to 4 puzzles") == 1


def test_the_input_knows_its_puzzle_better_than_the_option(run):
    status, output, errors = run("solve --json --puzzle buttons", FLOOD)
    assert (status, answers(output)[0]["moves"]) == (0, [2, 3])
    assert "the input says flood" in errors


def test_a_format_without_words_has_its_verdict_told_beside_it(run):
    status, output, errors = run("solve --unique --to svg", LINKS)
    assert (status, ElementTree.fromstring(output).tag[-3:]) == (0, "svg")
    assert "proved unique" in errors


@pytest.mark.parametrize(
    ("puzzle", "answer", "status", "verdict"),
    [
        (FLOOD, {"moves": [2, 3], "optimal": True}, 0, "valid: moves, optimal"),
        (FLOOD, {"moves": [3, 2, 3], "optimal": True}, 1, "wrong"),
        (FLOOD, {"status": "unsolvable"}, 1, "wrong"),
        (LINKS, {"paths": LINKS["pairs"], "second": [[[0, 0], [0, 1], [0, 2]]]}, 1, "wrong"),
        (FLOOD, 7, 2, "not checked"),
        (HARD, {"status": "unknown", "lower_bound": 80}, 3, "not settled in time: lower_bound"),
    ],
)
def test_check_gives_each_answer_its_verdict(puzzle, answer, status, verdict, run, tmp_path):
    (tmp_path / "answers").write_text(lines([answer, {"moves": [2, 3]}]))
    seconds = 1e-9 if puzzle is HARD else 60
    done = run(f"check --time-limit {seconds} -", puzzle, FLOOD, files=[tmp_path / "answers"])
    first, second = done[1].splitlines()
    assert (done[0], second) == (status, "Puzzle 2: valid: moves")
    assert first.startswith(f"Puzzle 1: {verdict}")


def when_reported(monkeypatch, numbers, action):
    """Do something once, as soon as all these puzzles have had a first answer."""
    awaited = set(numbers)

    def report(_, number, answer):
        if number in awaited and answer["status"] == "solved":
            awaited.remove(number)
            if not awaited:
                action()

    monkeypatch.setattr(Progress, "report", report)


def press_ctrl_c():
    signal.raise_signal(signal.SIGINT)


def test_ctrl_c_keeps_the_answers_that_wait_behind_a_slow_one(run, monkeypatch):
    when_reported(monkeypatch, [0, 21], press_ctrl_c)
    status, output, _ = run("solve --json --jobs 2", HARD, *[FLOOD] * 20, HARD, FLOOD)
    slow, *quick, _, unbegun = answers(output)
    assert (status, slow["status"], slow["stopped"]) == (130, "solved", "interrupt")
    assert [it["moves"] for it in quick] == [[2, 3]] * 20
    assert (unbegun["status"], unbegun["stopped"]) == ("unknown", "interrupt")
    assert multiprocessing.active_children() == []


def test_ctrl_c_leaves_every_puzzle_its_line(run, monkeypatch):
    when_reported(monkeypatch, [1], press_ctrl_c)
    status, output, _ = run("solve --json", FLOOD, HARD, FLOOD, {"puzzle": "chess"})
    assert [it["status"] for it in answers(output)] == ["solved", "solved", "unknown", "error"]
    assert (status, signal.getsignal(signal.SIGINT)) == (130, signal.default_int_handler)


def test_killed_workers_leave_their_best_and_the_rest_go_on(run, monkeypatch):
    when_reported(
        monkeypatch, [0, 1], lambda: [it.kill() for it in multiprocessing.active_children()]
    )
    status, output, _ = run("solve --json --jobs 2", HARD, HARD, *[FLOOD] * 20)
    found = [(it["status"], it.get("stopped")) for it in answers(output)]
    assert (status, found) == (0, [("solved", "killed")] * 2 + [("solved", None)] * 20)


def test_a_faulty_method_spoils_only_its_own_puzzle(run, monkeypatch):
    monkeypatch.setattr(greedy, "solve", lambda *_: [Solved([2])])
    status, output, _ = run("solve --json --method greedy", FLOOD, FLOOD | {"grid": [[1, 2]]})
    assert (status, [it["status"] for it in answers(output)]) == (2, ["error", "solved"])


def test_an_answer_too_large_to_draw_is_given_as_json(run, monkeypatch):
    def show(*_):
        raise MemoryError

    monkeypatch.setitem(vars(PUZZLE), "terminal", lambda: show)
    status, output, errors = run("solve", FLOOD)
    assert (status, answers(output)[0]["moves"]) == (0, [2, 3])
    assert "no memory" in errors


def test_lines_that_were_passed_over_are_named_on_standard_error(tmp_path, capsys):
    file = tmp_path / "board.txt"
    file.write_text("Level 3\n2 3\nA . A\nB . B\n", "utf-16")
    assert main(["solve", str(file), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["name"] == "Level 3"
    assert "Passed over a title on line 1." in err
    assert "Passed over a size or count on line 2." in err
