import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from solvers import write
from solvers.flood.fixed.generator import random_board

COMMAND = [sys.executable, "-m", "solvers"]
TINY = json.dumps({"puzzle": "flood", "name": "tiny", "grid": [[1, 2], [2, 3]]})
HARD = json.dumps(random_board(Random(1), 60, 60, 6))
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def run(*arguments, stdin=""):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize("jobs", [1, 2])
def test_answers_come_in_order_and_bad_puzzles_do_not_stop_the_rest(jobs):
    lines = [HARD, '{"puzzle": "flood", "name": "bad"}', TINY]
    done = run("solve", "--json", "-", "--jobs", jobs, "--time-limit", 0.3, stdin="\n".join(lines))
    hard, bad, tiny = answers(done.stdout)
    assert (hard["optimal"], hard["stopped"]) == (False, "time")
    assert (bad["name"], bad["status"], bad["message"][:7]) == ("bad", "error", "Line 2:")
    assert tiny["moves"] == [2, 3]
    assert done.returncode == 2


def test_files_a_start_cell_and_plain_output(tmp_path):
    (tmp_path / "board.txt").write_bytes(b"\xef\xbb\xbfR G B\r\n")
    done = run("solve", tmp_path / "board.txt", "--start", "0,2", "--method", "greedy")
    assert done.stdout.splitlines()[1:] == ["G R", "Calls: B × 0, G × 1, R × 1"]
    assert done.returncode == 0


def test_unreadable_files_get_a_message(tmp_path):
    (tmp_path / "binary").write_bytes(b"12\n\xff\xfe")
    done = run("solve", tmp_path / "absent", tmp_path / "binary")
    assert "absent cannot be read" in done.stderr
    assert "binary: Line 2, cell 1" in done.stderr
    assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_prints_the_best_answer_so_far(jobs, tmp_path):
    (tmp_path / "hard").write_text(f"{HARD}\n" * 3)
    with subprocess.Popen(
        [*COMMAND, "solve", "--json", "--jobs", jobs, tmp_path / "hard"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),  # noqa: PLW1509
    ) as process:
        assert any("are needed" in line for line in process.stderr)  # progress
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    first = answers(output)[0]
    assert (first["status"], first["optimal"], first["stopped"]) == ("solved", False, "interrupt")
    assert process.returncode == 130
    assert "Traceback" not in errors


# The signal comes from another process, since a SAT call lets no thread run.
INTERRUPTED_SAT = """
import itertools, os, signal, subprocess
from solvers.core.budget import Budget
from solvers.search.sat import Sat

signal.signal(signal.SIGINT, signal.default_int_handler)
nests = [range(20 * pigeon + 1, 20 * pigeon + 21) for pigeon in range(21)]
with Sat(Budget()) as sat:
    sat.add(nests)
    sat.add([-a, -b] for hole in zip(*nests) for a, b in itertools.combinations(hole, 2))
    try:
        subprocess.Popen(f"sleep 0.3; kill -INT {os.getpid()}", shell=True)
        sat.solve()
    except KeyboardInterrupt:
        print("first")
try:
    signal.raise_signal(signal.SIGINT)
except KeyboardInterrupt:
    print("second")
"""


@posix_only
def test_ctrl_c_works_again_after_it_ended_a_sat_call():
    output = subprocess.check_output([sys.executable, "-c", INTERRUPTED_SAT], text=True)
    assert output.split() == ["first", "second"]


@posix_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("redirection", [">/dev/full", ">&-", "<&-"])
def test_a_full_disk_or_a_closed_stream_gets_one_line(redirection, unbuffered):
    if "full" in redirection and not Path("/dev/full").exists():
        pytest.skip("needs a device that is always full")
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, "solve"]
    env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    done = subprocess.run(command, input=TINY, capture_output=True, text=True, env=env, check=False)
    assert (done.returncode, done.stderr.count("\n"), done.stderr[:10]) == (2, 1, "gridproof:")


@posix_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("arguments", ["solve", "convert - --to json"])
def test_a_closed_pipe_is_quiet(arguments, unbuffered):
    env, pipe = os.environ | {"PYTHONUNBUFFERED": unbuffered}, subprocess.PIPE
    command = [*COMMAND, *arguments.split()]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=env) as process:
        process.stdout.close()
        process.stdin.write(TINY.encode())
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_terminal_that_is_not_utf8_gets_stand_ins_and_files_stay_utf8():
    def output(*arguments):
        env = os.environ | {"PYTHONIOENCODING": "ascii"}
        named = TINY.replace("tiny", "盤").encode()
        return subprocess.check_output([*COMMAND, *arguments], input=named, env=env)

    shown = output("solve", "--method", "greedy")
    assert shown.startswith(rb"\u76e4: 2 moves")
    assert b"2 x 1" in shown
    assert "盤".encode() in output("solve", "--to", "svg")


@posix_only
def test_a_terminal_gets_a_coloured_board():
    ours, theirs = os.openpty()
    env = os.environ | {"NO_COLOR": "", "COLUMNS": "80"}
    subprocess.run([*COMMAND, "solve"], input=TINY.encode(), stdout=theirs, env=env, check=True)
    os.close(theirs)
    output = os.read(ours, 10_000).decode()
    os.close(ours)
    assert output.count("\x1b[38;5;") == 4 + 2
    assert "*1" in output


def test_generate_convert_and_check_work_together(tmp_path):
    made = run("generate", "flood", "--size", "5x7", "--seed", 3, "--count", 2).stdout
    assert made == run("generate", "flood", "--size", "5x7", "--seed", 3, "--count", 2).stdout
    assert run("convert", "-", "--to", "json", stdin=made).stdout == made
    (tmp_path / "made").write_text(made)
    solved = run("solve", "--json", stdin=made).stdout
    assert run("check", tmp_path / "made", "-", stdin=solved).returncode == 0
    wrong = run("check", tmp_path / "made", "-", stdin='{"moves": []}\n' * 2)
    assert (wrong.returncode, wrong.stdout.count("unflooded")) == (1, 2)


def test_ten_integers_as_arguments_and_as_lines():
    paper = "16 13 5 2 12 10 6 9 13 3"
    assert "Strip reduction" in run("solve", *paper.split(), "--trace").stdout
    done = run("solve", "--json", stdin=f"{paper}\n12,12,0,0,11,11,0,11,11,0\n{paper} 7\n")
    assert [it["status"] for it in answers(done.stdout)] == ["solved", "unsolvable", "error"]


def test_running_out_of_time_is_status_1():
    done = run("solve", "--json", "--time-limit", 1e-9, stdin="A.A\nB.B\nC.C")
    assert (answers(done.stdout)[0]["status"], done.returncode) == ("unknown", 1)


@pytest.mark.slow
def test_a_slice_of_the_audit():
    done = run("audit", "--boards", 288, "--jobs", 2)
    tally = {line[9:].strip(): int(line[:9]) for line in done.stdout.splitlines()}
    assert tally["catalogue patterns refuted by the DP"] == 65 + 13
    assert (tally["boxes sampled"], tally["solutions built and checked"]) == (144, 288)
    assert (tally["failures"], done.returncode) == (0, 0)


def test_an_ambiguous_grid_needs_the_puzzle_or_an_option_that_settles_it():
    grid = "1 1 2\n1 2 2\n1 2 2"
    assert "--puzzle" in run("solve", stdin=grid).stderr
    for options, puzzle in (("--start 1,1", "flood"), ("--rules orthogonal", "buttons")):
        done = run("solve", "--json", *options.split(), stdin=grid)
        assert answers(done.stdout)[0]["puzzle"] == puzzle


def test_links_as_arguments_and_answers_in_other_formats():
    link = run("convert", "https://puzz.link/p?arukone/3/2/1g12g2", "--to", "link").stdout.strip()
    assert run("solve", link, "--to", "ahle").stdout == "3 2\nAAA\nBBB\n"
    assert run("solve", link, "--to", "svg").stdout.count("<polyline") == 2
    refused = run("convert", link, "--to", "tatham")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "cannot hold a numberlink puzzle" in refused.stderr


TATHAM_FLOOD = shutil.which("sgt-flood") or shutil.which("sgt-flood", path="/usr/games")


@pytest.mark.skipif(not TATHAM_FLOOD, reason="Simon Tatham's puzzles are not installed")
def test_tathams_flood_takes_our_ids():
    game = write({"puzzle": "flood", "grid": [[1, 2, 3], [4, 5, 6]]}, "tatham")
    echo = subprocess.run([TATHAM_FLOOD, "--generate", "1", game], capture_output=True, check=True)
    assert echo.stdout.decode().strip() == game
