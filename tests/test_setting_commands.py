import json
import re

from solvers import booklet, draw, pack, solve
from solvers.cli.main import main

SNAKE = [[0, 0], [2, 0], [2, 1], [0, 1], [0, 2], [2, 2]]
LOOSE = {"puzzle": "numberlink", "name": "é", "rows": 3, "cols": 3, "pairs": [[[0, 0], [2, 2]]]}


def test_generate_make_unique_and_booklet_chain(tmp_path, capsys):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        return capsys.readouterr()

    new = json.loads(
        run("generate", "numberlink", "--walls", "--holes", 3, "--pairs", 6, "--seed", 1).out
    )
    assert [len(new[it]) for it in ("walls", "holes", "pairs")] == [7, 3, 6]

    file = tmp_path / "puzzles.jsonl"
    file.write_text("\n".join(map(json.dumps, [new, LOOSE | {"drawn": [SNAKE]}])))
    told = run("make-unique", file)
    kept, mended = map(json.loads, told.out.splitlines())
    assert (kept, "already unique" in told.err) == (new, True)
    answer = solve(mended, unique=True)
    assert answer["unique"]
    assert answer["paths"][0][1][1] == 0, "it starts downwards, as the drawn solution does"

    file.write_text(told.out)
    html = run("booklet", file, "--title", "A & B", "--paper", "Letter", "--per-page", 1).out
    assert html == booklet([kept, mended], title="A & B", paper="letter", per_page=1) + "\n"
    html = run("booklet", file, "--subtitle", "S", "--author", "A", "--black-and-white").out
    assert html == booklet([kept, mended], subtitle="S", author="A", color=False) + "\n"
    assert run("booklet", file, "--no-cover").out == booklet([kept, mended], cover=False) + "\n"
    file.write_text(told.out + '{"puzzle": "flood"}')
    assert run("booklet", file, status=2).out == ""


def test_a_folder_gets_a_file_for_each_puzzle_and_loses_none(tmp_path, capsys):
    names = ["Level 1", "../../up", "CON", "Level 1", "迷路", "x" * 200]
    lines = [json.dumps(LOOSE | {"name": name}) for name in names]
    file = tmp_path / "pack.jsonl"
    file.write_text("\n".join(lines))
    folder = tmp_path / "new" / "pictures"
    command = ["convert", str(file), "--to", "svg", "--folder", str(folder)]
    assert main(command) == 0
    written = sorted(folder.iterdir())
    stems = ["01-level-1", "02-up", "03-con", "04-level-1", "05", f"06-{'x' * 40}"]
    assert [path.name for path in written] == [f"{stem}.svg" for stem in stems]
    assert capsys.readouterr().out.splitlines() == list(map(str, written))
    assert written[4].read_text("utf-8") == draw(LOOSE | {"name": "迷路"}) + "\n"

    written[0].unlink()
    written[3].write_text("mine")
    assert main(command) == 2
    assert "02-up.svg is already there" in capsys.readouterr().err
    assert (written[0].exists(), written[3].read_text()) == (False, "mine")

    file.write_text("\n".join([lines[0], '{"puzzle": "flood"}', lines[2]]))
    assert main([*command[:3], "json", "--folder", str(folder)]) == 2
    assert sorted(path.stem for path in folder.glob("*.json")) == ["01-level-1", "03-con"]
    assert main([*command[:-1], str(file)]) == 2
    assert "cannot be written" in capsys.readouterr().err


def test_pack_prints_the_levels_and_tells_a_seed_that_nobody_chose(capsys):
    arguments = ["pack", "flood", "--count", "3", "--size", "3-4", "--colors", "2-3"]
    assert main(arguments) == 0
    told = capsys.readouterr()
    seed = int(re.search(r"--seed (\d+)", told.err)[1])
    levels = list(map(json.loads, told.out.splitlines()))
    assert levels == pack("flood", 3, seed, size="3-4", colors="2-3")
    assert main(["pack", "filler"]) == 2
