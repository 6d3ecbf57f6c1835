"""What the page asks of the package, and is told."""

import json
from random import Random

import pytest

from solvers import generate, read, solve, worker, write
from solvers.flood.fixed.generator import random_board


def ask(name, **details):
    reply = json.loads(worker.handle(name, json.dumps(details), lambda _: None))
    return reply.get("result", reply)


def test_a_search_resumes_from_an_earlier_answer_and_never_worsens_it():
    board = random_board(Random(3), 10, 10, 5)
    best, greedy = solve(board), solve(board, method="greedy")
    assert len(greedy["moves"]) > len(best["moves"])
    again = ask("solve", document=board, method="greedy", earlier=best, playback=True)
    assert (again["moves"], again["optimal"]) == (best["moves"], True)
    assert [it["moves"] for it in again["playback"]["games"]] == [best["moves"], greedy["moves"]]
    assert ask("solve", document=board, earlier=greedy)["optimal"]


def test_an_earlier_solution_wins_a_tie_but_only_if_it_passes_the_check():
    board = {"puzzle": "flood", "grid": [[2, 1, 3]], "start": [0, 1]}
    for moves in ([2, 3], [3, 2]):
        assert ask("solve", document=board, earlier={"moves": moves})["moves"] == moves
    assert len(ask("solve", document=board, earlier={"moves": [2]})["moves"]) == 2
    assert "unflooded" in ask("playback", document=board, answer={"moves": [2]})["refused"]


def test_a_refusal_counts_from_one_and_gives_the_cells_to_mark():
    board = read("A..\n...\n..A")[0]
    for fields, words in (
        ({"bridges": [[0, 2]]}, "The bridge at row 1, column 3 needs"),
        ({"loose": [[0, 2, 2]]}, "1 end, at row 1, column 3;"),
        ({"holes": [[0, 2]], "pairs": [[[0, 0], [0, 2]]]}, "an end at row 1, column 3,"),
    ):
        reply = ask("solve", document=board | fields)
        assert (words in reply["refused"], reply["cells"]) == (True, [[0, 2]])
    star = {"puzzle": "flood", "grid": [[1, 2, 1], [2, 3, 2], [1, 2, 1]]}
    summary = solve(star, method="at-free")["summary"]
    assert summary.count("(row ") == 3
    assert "0" not in summary


@pytest.mark.parametrize("grid", [[[1, 0, 1], [2, 0, 3], [2, 0, 3]], [[1, 1], [2, 2]]])
def test_a_grid_on_the_buttons_tab_is_buttons_and_may_be_something_else(grid):
    text = write({"puzzle": "buttons", "grid": grid}, "grid")
    reply = ask("read", text=text, open_puzzle="buttons")
    assert reply["entries"][0]["document"] == read(text, "buttons")[0]
    assert "numberlink" in reply["choices"]


@pytest.mark.parametrize("text", ["3 2\nA.A\nB.B", '{"puzzle": "flood", "grid": [[1, 1]]}'])
def test_a_text_that_names_its_puzzle_is_that_puzzle_on_any_tab(text):
    assert ask("read", text=text, open_puzzle="buttons")["entries"][0]["document"] == read(text)[0]


def test_another_puzzles_address_is_named():
    reply = ask("read", text="https://puzz.link/p?nurikabe/5/5/1j2h3m", open_puzzle="flood")
    assert reply["entries"][0]["error"].startswith("This is Nurikabe.")


def test_why_gives_the_bound_that_decided():
    tree = generate("flood", graph="tree", size=8, colors=4, seed=3)
    steps = ask("solve", document=tree, playback=True)["playback"]["steps"]
    assert "needs a last call" in steps[0]["text"]
    assert "position" not in json.dumps(steps)


@pytest.mark.parametrize(
    ("ends", "steps"),
    [([5, 5, 90, 91, 7, 7, 80, 80], 1), ([5, 5, 90, 90, 7, 7, 80, 80], 2), ([5, 5, 90, 90], 1)],
)
def test_a_huge_board_with_no_solution_is_nudged_to_one_that_has(ends, steps):
    pairs = [[ends[at : at + 2], ends[at + 2 : at + 4]] for at in range(0, len(ends), 4)]
    board = {"puzzle": "numberlink", "rows": 130, "cols": 130, "pairs": pairs}
    nudged = ask("solve", document=board, playback=True)["playback"]["nudged"]
    assert nudged["steps"] == steps
    assert solve(board | {"pairs": nudged["pairs"]})["status"] == "solved"


def test_one_colour_can_be_asked_for_until_the_game_is_lost():
    links = {"document": read("A.A\nB.B\nC.C")[0], "question": "hint", "pair": 1}
    assert ask("ask", moves=[[[1, 2], [1, 1]]], **links)["whole"] == [[1, 2], [1, 1], [1, 0]]
    assert "whole" not in ask("ask", moves=[[[0, 0], [0, 1], [1, 1]]], **links)
    cuts = {"document": {"puzzle": "buttons", "grid": [[1, 1, 1], [2, 2, 0]]}, "question": "finish"}
    assert ask("ask", moves=[[[1, 0], [1, 1]]], **cuts)["taken"] == [[3, 4], [0, 1, 2]]
    assert ask("ask", moves=[[[0, 0], [0, 1]]], **cuts) is None
