"""The command takes games' names, and every verdict for people says which game it is for."""

import io
import json

import pytest
from PIL import Image

from solvers import generate
from solvers.cli.main import main
from solvers.pictures import reader

FULL = "1 1 2\n1 2 2\n3 2 1"
FILLER = "43513245654245245161361536534541523163652426513441343645"
DUEL = json.dumps(generate("filler", size=3, seed=1))


@pytest.fixture
def run(monkeypatch, capsys):
    def run(arguments, text=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(arguments.split()), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("options", "text", "game"),
    [
        ("--puzzle flood", FULL, "Flood-It from the top left"),
        ("--start 1,2", FULL, "Flood-It from row 2, column 3"),
        ("--method astar", FULL, "Flood-It from the top left"),
        ("--puzzle KAMI", FULL, "KAMI"),
        ("--rules free", FULL, "KAMI"),
        ("--puzzle kami2", "RG\nRG\nGB", "KAMI 2"),
        ("--puzzle buttons", FULL, "Buttons & Scissors"),
        ("--puzzle flow", "A.A\nB.B", "Flow Free"),
        ("", "A.A\nB.B", "Numberlink"),
        ("--puzzle filler --start 0,2", DUEL, "Filler with the top right to move"),
        ("", DUEL, "Two-player Flood-It with the bottom left to move"),
        ("", '{"puzzle": "flood", "colors": [1, 2], "edges": [[0, 1]]}', "Flood-It from vertex 0"),
    ],
)
def test_a_verdict_names_its_game(options, text, game, run):
    status, output, _ = run(f"solve {options}", text)
    assert status == 0
    assert f", as {game}, " in output.splitlines()[0]


@pytest.mark.parametrize(
    ("options", "text", "starts"),
    [
        ("--puzzle filler", FILLER, [[6, 0], [0, 7]]),
        ("--puzzle filler --start 0,7", FILLER, [[0, 7], [6, 0]]),
        ("--start 0,2", DUEL, [[0, 2], [2, 0]]),
    ],
)
def test_the_start_is_the_corner_of_the_player_to_move(options, text, starts, run):
    _, output, _ = run(f"convert - --to json {options}", text)
    assert json.loads(output)["starts"] == starts


@pytest.mark.parametrize(
    ("arguments", "text", "message"),
    [
        ("solve", FULL, "flood (Flood-It), kami (KAMI) or buttons (Buttons & Scissors); say which"),
        ("solve", "⬜🟥🟥\n🟥🟥🟦", "kami (KAMI)"),
        ("solve --start 6,0", "\n".join(["12345612"] * 7), "flood (Flood-It) or filler (Filler)"),
        ("solve --puzzle kami --rules duel", FULL, 'KAMI has "rules": "free", not "duel"'),
        ("solve --puzzle flow --rules classic", "A.A\nB.B", 'not "classic"'),
        ("solve --puzzle kami", DUEL, 'not "duel"'),
        ("solve --puzzle kami --start 0,0", FULL, "no one start"),
        ("solve --puzzle filler --start 0,0", FILLER, "[6, 0] or [0, 7], not [0, 0]"),
        ("generate filler --rules free", "", 'Filler has "rules": "duel"'),
        ("generate kami --start 0,0", "", 'no option "start"'),
    ],
)
def test_what_could_be_another_game_gets_no_verdict(arguments, text, message, run):
    status, output, errors = run(arguments, text)
    assert (status, output) == (2, "")
    assert message in errors


def test_the_reader_of_pictures_is_told_the_game_and_what_was_stated(run, monkeypatch, tmp_path):
    told = []
    monkeypatch.setattr(reader, "read", lambda _, *said: told.append(said) or json.loads(DUEL))
    Image.new("RGB", (64, 64)).save(tmp_path / "shot.png")
    _, output, _ = run(f"convert {tmp_path / 'shot.png'} --to json --puzzle filler --start 0,2")
    assert told == [("filler", {"start": [0, 2]})]
    assert json.loads(output)["starts"][0] == [0, 2]


@pytest.mark.parametrize("gap", ["R", "*"])
def test_free_rules_do_not_make_squares_of_a_screen_of_triangles(gap, run):
    rows = [gap + "RRRRBBBBB", *["RRRRRBBBBB"] * 28]
    status, _, errors = run("solve --rules free", "\n".join(rows))
    assert status == 2
    assert "kami (KAMI) or kami2 (KAMI 2)" in errors
    assert "as KAMI," in run("solve --rules free", "\n".join(rows[:16]))[1]
