"""The page and the command are told truly which formats keep a game in progress."""

import json

from solvers import read
from solvers.formats.writing import write
from solvers.worker import handle


def test_the_formats_said_to_keep_a_game_are_just_those_that_show_its_pipes():
    (board,) = read("A.A\n...\nB.B")
    game = board | {"drawn": [[[0, 0], [0, 1]]]}
    names = json.loads(handle("formats", '{"puzzle": "numberlink"}', print))["result"]
    keeping = [name for name in names["puzzle"] if write(game, name) != write(board, name)]
    assert keeping == names["games"]
