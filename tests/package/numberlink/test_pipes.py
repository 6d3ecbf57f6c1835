import json
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from solvers import InputError, check, draw, hint, read, solve, write
from solvers.core.budget import Budget
from solvers.numberlink import model
from solvers.numberlink.deduction import trials
from solvers.numberlink.formats import terminal
from solvers.numberlink.playing.game import GAME
from solvers.numberlink.playing.judgement import judge
from solvers.numberlink.playing.pipes import position_of
from solvers.numberlink.rules import walk
from solvers.numberlink.solving.completion import Completer
from tests.package.numberlink import oracle
from tests.package.numberlink.test_sat import KINDS, random_board

BOARD = read("#A.B\nC+.C\n.A.B")[0] | {"rules": "classic", "warps": [[[2, 0], [2, 3]]]}
PIPES = [[[1, 1], [0, 1]], [[1, 1], [1, 2]], [[2, 3], [2, 0]], [[0, 3], [0, 2]]]


def test_pipes_are_kept_by_json_and_links_and_leave_the_verdict_alone():
    game = BOARD | {"drawn": PIPES}
    for form in ("json", "link"):
        assert read(write(game, form)) == [game]
    assert solve(game)["status"] == solve(BOARD)["status"]


def test_straight_runs_are_spelled_out_and_pipes_without_a_step_are_dropped():
    (game,) = read(write(BOARD | {"drawn": [[], [[0, 3]], [[1, 0], [1, 2]]]}, "json"))
    assert game["drawn"] == [[[1, 0], [1, 1], [1, 2]]]
    assert "drawn" not in write(BOARD | {"drawn": [[]]}, "json")


@pytest.mark.parametrize(
    ("drawn", "message"),
    [
        ("A", "must be a list of pipes"),
        ([[0, 1], [0, 2]], r"Pipe 1: the cell must be \[row, column\]"),
        ([[[0, 2], [3, 2]]], "outside the 3×4 board"),
        ([[[0, 0], [0, 1]]], "starts in the hole at row 1, column 1"),
        ([[[0, 1], [1, 1], [1, 2]]], "Pipe 1: No path can go"),
        ([[[0, 1], [0, 2]], [[1, 2], [0, 2]]], "Pipes meet at row 1, column 3"),
        ([[[2, 2], [2, 1], [2, 0]]], "runs through the end at row 3, column 2"),
        ([[[0, 1], [0, 3]]], "joins ends of two colours"),
    ],
)
def test_pipes_that_nobody_could_draw_are_refused(drawn, message):
    with pytest.raises(InputError, match=message):
        solve(BOARD | {"drawn": drawn})


def play(document, moves=()):
    return GAME.play(position_of(document), moves)


def scribble(chance, board, solutions):
    """Pipes from ends and from nowhere, each at random or a piece of some solution."""
    around, drawn = oracle.adjacency(board), []
    for _ in range(6):
        if chance.random() < 0.5:
            path = chance.choice(chance.choice(solutions))[:: chance.choice([1, -1])]
            pipe = path[chance.choice([0, 0, 1]) : chance.randint(2, len(path))]
        else:
            places = [chance.choice(sorted(around))]
            while chance.random() < 0.75 and (ways := around[places[-1]] - set(places)):
                places.append(chance.choice(sorted(ways)))
            pipe = [list(cell) for cell, _ in places]
        try:
            drawn = read(write(board | {"drawn": [*drawn, pipe]}, "json"))[0].get("drawn", [])
        except InputError:
            continue
    return drawn


def steps(paths):
    return {frozenset(map(tuple, step)) for path in paths for step in pairwise(path)}


@pytest.mark.parametrize("rules", ["fill", "strict", "classic"])
def test_judgements_agree_with_brute_force_and_hints_go_on_to_win(rules, monkeypatch):
    chance, seen = Random(rules), Counter()
    while seen["games"] < 50:
        # SAT answers every question, the later ones, or none.
        monkeypatch.setattr(trials, "_MOST_WORK", [0, 60, 10_000][seen["games"] % 3])
        board = random_board(chance, chance.choice(KINDS), rules)
        solutions = list(oracle.solutions(board))
        if not (solutions and (drawn := scribble(chance, board, solutions))):
            continue
        game, possible = board | {"drawn": drawn}, list(map(steps, solutions))
        answer = solve(game, unique=chance.random() < 0.5)
        pipes = answer["drawn"]["pipes"]
        kept = steps(drawn) - steps(stretch for pipe in pipes for stretch in pipe["remove"])
        opened = model.from_document(board)
        paths = opened.as_paths(walk(opened, path) for path in answer["paths"])
        assert paths in solutions
        assert kept <= steps(paths), game
        assert check(game, answer) is None
        for pipe in pipes:
            own = steps([pipe["cells"]])
            alone, together = (
                any(part <= whole for whole in possible) for part in (own, own | kept)
            )
            assert pipe["verdict"] == ("right" if together else "clash" if alone else "wrong"), game
            assert together == (not pipe["remove"])
            # No step more could have stayed, of those that hang on an end or on what stays.
            for stretch in pipe["remove"]:
                for tip, step in ((stretch[0], stretch[:2]), (stretch[-1], stretch[-2:])):
                    is_end = any(tip in pair for pair in board["pairs"])
                    if is_end or tip not in (pipe["cells"][0], pipe["cells"][-1]):
                        assert not any(kept | steps([step]) <= whole for whole in possible), game
        seen.update(["games", *(pipe["verdict"] for pipe in pipes)])
        moves = []
        while not play(game, moves)["won"]:
            advice = hint(game, moves)
            assert not (moves and "action" in advice), game
            assert len(moves) < 20, game
            moves.append(advice["move"])
    assert seen["right"] and seen["wrong"]
    assert seen["clash"] or rules != "classic"


def test_pipes_that_are_each_fine_may_clash():
    (board,) = read("A..\n...\n..A")
    ways = [[[0, 0], [0, 2]], [[2, 2], [1, 2]]]
    assert all(
        solve(board | {"drawn": [way]})["drawn"]["text"].startswith("The pipe") for way in ways
    )
    pipes = solve(board | {"drawn": ways})["drawn"]["pipes"]
    assert [pipe["verdict"] for pipe in pipes] == ["right", "clash"]


LEVEL = read("A....A\nB....B\nC....C")[0] | {"rules": "strict"}
ROWS = [[[row, col] for col in range(6)] for row in range(3)]
DETOUR = [*ROWS[0][:3], [1, 2], [1, 3], *ROWS[0][3:]]


def test_only_the_wrong_stretch_is_rubbed_out_and_later_pipes_stay():
    moves = [DETOUR, ROWS[2]]
    advice = hint(LEVEL, moves)
    assert advice["text"] == (
        "Red (A) is wrong between row 1, column 3 and row 1, column 4. "
        "Yellow (C) is part of a solution."
    )
    assert advice["scene"] == {"wrong": [DETOUR[2:6]]}
    after = play(LEVEL, moves := [*moves, advice["move"]])
    assert sorted(after["paths"]) == [[], ROWS[0][:3], ROWS[0][:2:-1], ROWS[2]]
    for gap in ([[0, 2], [0, 3]], [[0, 3], [0, 2]], [[0, 1], [0, 2], [0, 3], [0, 4]]):
        assert play(LEVEL, [*moves, gap])["text"] == "2 of 3 pairs joined"
    assert "owners" not in play(LEVEL, [*moves, [[0, 5]]])


def test_a_pipe_on_no_end_is_taken_up_cut_or_tapped_away():
    game = LEVEL | {"drawn": [ROWS[1][1:5]]}
    assert play(game)["owners"] == [0, 1, 2, -1]
    assert play(game, [ROWS[1][:2]])["paths"] == [[], ROWS[1][:5], []]
    assert play(game, [[*ROWS[0][:3], [1, 2], [2, 2]]])["paths"][3] == [[1, 4], [1, 3]]
    assert play(game, [[[1, 2]]])["paths"] == [[], [], []]


def test_the_terminal_and_the_drawing_mark_the_wrong_stretch():
    game = LEVEL | {"drawn": [DETOUR, ROWS[2][:3]]}
    answer = solve(game)
    shown = terminal.show(position_of(game), game, answer, None)
    assert shown.splitlines()[-3:] == ["A───┐ ┌───A", "B . ×─× . B", "C───╴ . . C"]
    assert draw(game, answer).count("×") == 3
    assert draw(game).count("<polyline") == 2
    with pytest.raises(InputError, match="not as `solve` gives it"):
        draw(game, answer | {"drawn": {"pipes": 1}})


def test_pipes_are_right_if_only_the_second_solution_shows_it(monkeypatch):
    def out_of_time(*_):
        Budget(-1).check()

    monkeypatch.setattr(Completer, "_find", out_of_time)
    monkeypatch.setattr(trials, "_MOST_WORK", 0)
    board = model.from_document(read("AA\n..")[0] | {"rules": "classic"})
    judged = judge(board, [[0, 2]], Budget(), known=[[0, 1]])
    assert (judged.verdicts, judged.solution) == (["right"], [[0, 2, 3, 1]])


def test_with_no_time_only_what_a_known_solution_shows_is_claimed():
    board = model.from_document(LEVEL)
    pipes = [walk(board, cells) for cells in (DETOUR, ROWS[2])]
    judged = judge(board, pipes, Budget(-1), [walk(board, cells) for cells in ROWS])
    assert judged.verdicts == ["unknown", "right"]


_ASK_THE_WORKER = """
import json, sys
from solvers.worker import handle
for name, details in json.load(sys.stdin):
    print(handle(name, json.dumps(details), print))
assert not {"pysat", "numpy"} & sys.modules.keys()
"""


@pytest.mark.skipif(sys.platform == "emscripten", reason="starts a process")
@pytest.mark.parametrize("fittings", [{}, {"walls": [[[1, 0], [2, 0]]]}])
def test_a_level_is_solved_hinted_and_checked_without_sat_or_numpy(fittings):
    level = LEVEL | fittings | {"rules": "fill"}
    blocked = [[0, 0], [0, 1], [1, 1], [2, 1]]
    requests = [
        ("solve", {"document": level}),
        ("hint", {"document": level}),
        ("hint", {"document": level, "moves": [blocked]}),
        ("ask", {"document": level, "question": "check", "moves": [ROWS[2]]}),
    ]
    command = [sys.executable, "-c", _ASK_THE_WORKER]
    output = subprocess.check_output(command, input=json.dumps(requests), text=True)
    answer, first, wrong, right = (json.loads(line)["result"] for line in output.splitlines())
    assert answer["paths"] == ROWS
    assert steps([first["move"]]) <= steps(ROWS)
    assert wrong["action"] == "Rub it out"
    assert right["text"] == "The pipe drawn is part of a solution."
