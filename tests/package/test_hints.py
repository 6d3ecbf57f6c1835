"""What hints and answers say: colours as they look, reasons that can be seen, and no worse way."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

from solvers import InputError, generate, hint, read, solve, worker
from solvers.buttons import methods as buttons_methods
from solvers.core import engine
from solvers.core.errors import place
from solvers.core.opening import open_document
from solvers.flood.fixed.generator import random_board
from solvers.numberlink.picture.examining import examine
from solvers.render.colors import Swatches


def play(document, moves):
    opened = open_document(document)
    return opened.puzzle.game().play(opened.board, moves)


def playback(document):
    request = json.dumps({"document": document, "playback": True})
    return json.loads(worker.handle("solve", request, lambda _: None))["result"]["playback"]


def moves_to_go(advice):
    return int(re.search(r"(?:finishes in|Par is) (\d+)", advice["text"])[1])


def replayed(document, moves, solution):
    """How many of a solution's moves are allowed after these, or None if they do not then win."""
    game = [*moves]
    for move in solution:
        with suppress(InputError):
            play(document, [*game, move])
            game.append(move)
    return len(game) - len(moves) if play(document, game)["won"] else None


@pytest.fixture
def slow_device(monkeypatch):
    """Once called, every search ends at its first answer."""

    def finish(run, _on_progress=None):
        next(run.answers())
        return run.best

    return lambda: monkeypatch.setattr(engine.Run, "finish", finish)


def unproved(answer, field):
    return {"status": "solved", field: answer[field], "lower_bound": 1, "optimal": False}


def test_after_leaving_a_stored_answer_a_hint_is_no_worse_than_its_moves(slow_device):
    document = random_board(Random(7), 14, 14, 6)
    stored = unproved(solve(document), "moves")
    slow_device()
    assert len(solve(document)["moves"]) > len(stored["moves"]) + 2
    tried = 0
    for kept in (0, 3, 6):
        for color in {*range(1, 7)} - {stored["moves"][kept]}:
            moves = [*stored["moves"][:kept], color]
            with suppress(InputError):
                to_go = moves_to_go(hint(document, moves, stored))
                assert to_go <= replayed(document, moves, stored["moves"])
                tried += 1
    assert tried > 2


def test_under_free_rules_a_stray_tap_costs_at_most_its_repair(slow_device):
    document = random_board(Random(3), 7, 7, 4) | {"rules": "free"}
    stored = unproved(solve(document, time_limit=1), "moves")
    slow_device()
    assert len(solve(document)["moves"]) > len(stored["moves"])
    first = stored["moves"][0]
    cell, own = [6, 6], document["grid"][6][6]
    there_and_back = [first, [cell, 1 + own % 4], [cell, own]]
    assert moves_to_go(hint(document, there_and_back, stored)) < len(stored["moves"])
    assert moves_to_go(hint(document, there_and_back[:2], stored)) <= len(stored["moves"])


def test_buttons_cut_in_another_order_keep_the_stored_answer(slow_device, monkeypatch):
    document = {"puzzle": "buttons", "grid": [[1, 1, 1, 1], [2, 2, 0, 0], [3, 3, 3, 0]]}
    stored = unproved(solve(document), "cuts")
    slow_device()
    monkeypatch.setattr(buttons_methods, "best_greedy", lambda *_: None)
    assert moves_to_go(hint(document, stored["cuts"][-1:], stored)) == 2


@pytest.mark.parametrize(
    ("document", "words", "cells"),
    [
        ({"puzzle": "buttons", "grid": [[1, 1, 2]]}, "has no partner", [[0, 2]]),
        (
            {"puzzle": "buttons", "grid": [[1, 2, 3]], "rules": "general", "max_cuts": 2},
            "No solution in 2 cuts. No cut can take two of these 3 buttons",
            [[0, 0], [0, 1], [0, 2]],
        ),
        ({"puzzle": "flood", "grid": [[1, 2, None, 1]]}, "No path leads", [[0, 3]]),
        (read("ABC\n...\nBAC")[0], "would have to cross", [[0, 0], [0, 1], [2, 0], [2, 1]]),
        (read("A.A\nB.B\nC.C\n.#.")[0], "every cell must be used", [[3, 0]]),
    ],
)
def test_a_hint_on_an_impossible_board_gives_the_reason_and_its_cells(document, words, cells):
    for earlier in (None, solve(document)):
        advice = hint(document, [], earlier)
        assert advice["text"].startswith("No solution")
        assert words in advice["text"]
        assert "rules" not in advice["text"]
        assert sorted(advice["scene"]["cells"]) == cells


def test_a_lost_game_of_buttons_marks_what_is_stranded():
    advice = hint({"puzzle": "buttons", "grid": [[1, 1, 1]]}, [[[0, 0], [0, 1]]])
    assert advice["text"].startswith("This position is lost. This button has no partner")
    assert (advice["scene"], advice["back"]) == ({"cells": [[0, 2]]}, 0)


def test_the_page_hears_what_looser_rules_allow_and_not_their_name():
    (document,) = read("A.A\nB.B\nC.C\n.#.")
    assert playback(document)["steps"][0]["text"].endswith("solved if cells may stay empty.")
    assert solve(document)["summary"].endswith("if cells may stay empty (classic rules).")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("r.r\ng.g\ny.y", "green (g), red (r), yellow (y)"),
        ("b.b\ng.g\np.p", "blue (b), green (g), purple (p)"),
        ("R.R\nG.G\nY.Y\nK.K", "green (G), black (K), red (R), yellow (Y)"),
        ("B.B\nG.G\nO.O", "blue (B), green (G), orange (O)"),
        ("R.R\nY.Y\nX.X", "red (R), blue (X), yellow (Y)"),
        ("3 3\nr.r\ng.g\ny.y", "green (g), red (r), yellow (y)"),
        ("G.G\ng.g\nB.B\nb.b", "blue (B), dark green (G), navy (b), light green (g)"),
        ("A.A\nB.B\nC.C", "red (A), blue (B), yellow (C)"),
        ("a.a\nb.b\nc.c", "red (a), yellow (b), blue (c)"),
    ],
)
def test_a_typed_levels_initials_are_their_colours(text, names):
    (document,) = read(text, "numberlink")
    assert ", ".join(playback(document)["names"]) == names


def test_initials_keep_their_colours_in_flood_it_beside_a_letter_that_is_none():
    (document,) = read("RGYX\nRGYX", "flood")
    assert {"red (R)", "green (G)", "yellow (Y)"} < {*playback(document)["names"].values()}


def test_hints_refusals_and_playbacks_name_a_colour_by_its_look():
    looks = {"grid": [[1, 2, 2], [1, 3, 3]], "palette": {"2": "#e8dcc0", "3": "#008000"}}
    flood, buttons = {"puzzle": "flood", **looks}, {"puzzle": "buttons", **looks}
    free = flood | {"rules": "free"}
    names = {"1": "red (1)", "2": "cream (2)", "3": "green (3)"}
    assert playback(flood)["names"] == playback(free)["names"] == names
    assert hint(flood, [3])["text"].startswith("Call cream (2).")
    assert re.match(r"With (cream \(2\)|green \(3\)), tap", hint(free, [[[0, 0], 3]])["text"])
    with pytest.raises(InputError, match=r"That patch is cream \(2\) already"):
        play(free, [[[0, 1], 2]])
    assert playback(buttons)["names"] == {"1": "red", "2": "cream", "3": "green"}
    cuts = [[[0, 0], [1, 0]], [[0, 1], [0, 2]]]
    assert hint(buttons, cuts)["text"].startswith("Cut the green buttons from row 2, column 2")


def test_large_numbers_are_named_as_the_page_draws_them_beside_its_spare_colours():
    document = {"puzzle": "flood", "grid": [[60, 70]], "swatches": [50, 60, 70]}
    assert playback(document)["names"] == {"60": "yellow (60)", "70": "blue (70)"}


def test_two_shades_of_a_colour_are_told_apart():
    looks = {"palette": {"1": "#6fa8ff", "2": "#2f6fe0", "3": "#e5484d"}}
    assert Swatches(looks, [1, 2, 3]).words == {1: "light blue", 2: "dark blue", 3: "red"}


def test_a_pictures_doubt_names_the_colours_without_a_pair():
    loose = [[0, 0, 1], [0, 1, 2], [0, 2, 2], [1, 0, 3], [1, 1, 3], [1, 2, 3]]
    palette = {"1": "#f7a8cf", "2": "#e5484d", "3": "#2f6fe0"}
    read_so = {"puzzle": "numberlink", "rows": 3, "cols": 3, "loose": loose, "palette": palette}
    _, (doubt,) = examine(read_so, {})
    assert doubt["text"].startswith("Pink (2) has 1 end and blue (3) has 3 ends")


@pytest.mark.parametrize("seed", range(4))
def test_a_numberlink_hint_marks_the_cell_that_its_last_reason_starts_from(seed):
    document, moves = generate("numberlink", size=7, seed=seed), []
    answer = solve(document, unique=True)
    while "move" in (advice := hint(document, moves, answer)):
        look, *_, last = advice["stages"]
        assert look["where"] == last["where"]
        # Where the stroke starts elsewhere, the hint says where.
        start = place(advice["move"][0])
        assert look["where"] == start or advice["text"].startswith(f"From {start}, draw")
        moves.append(advice["move"])
    assert play(document, moves)["won"]
