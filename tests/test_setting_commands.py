import json

from solvers import booklet, solve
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
    file.write_text(told.out + '{"puzzle": "flood"}')
    assert run("booklet", file, status=2).out == ""
