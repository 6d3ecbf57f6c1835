from itertools import product
from random import Random

import pytest

from solvers import check, solve
from solvers.buttons.orthogonal import reductions
from solvers.buttons.orthogonal.search import Search
from solvers.buttons.orthogonal.sheet import Keep, Sheet
from solvers.buttons.orthogonal.shrink import shrink
from solvers.core.budget import Budget
from tests.package.buttons import oracle


def sheet_of(grid):
    return Sheet(b"".join(map(bytes, grid)), len(grid), len(grid[0]))


def drawn(text):
    return sheet_of([[int(cell) for cell in row.replace(".", "0")] for row in text.split()])


def grid_of(sheet):
    return [list(sheet.row(row)) for row in range(sheet.rows)]


def test_rule_1_counts_heavy_lines():
    for sheet in (drawn("11.. ..11"), drawn("11.. ..11").flipped):
        assert reductions.rule_1_heavy_lines(sheet, 1).code == "rule-1"
        assert reductions.rule_1_heavy_lines(sheet, 2) is None


def test_rule_2_counts_light_buttons():
    assert reductions.rule_2_light_buttons(drawn("1. .1"), 1).cells == [0, 3]
    assert reductions.rule_2_light_buttons(drawn("11. ..1"), 1) is None


def test_rule_3_removes_empty_lines():
    assert reductions.rule_3_empty_lines(drawn("11 .. 11"), 1)[1:3] == ("rows", [0, 2])
    assert reductions.rule_3_empty_lines(drawn("1.1"), 1)[1:3] == ("columns", [0, 2])
    assert reductions.rule_3_empty_lines(drawn("1. .1"), 1) is None


def test_rules_4_and_6_remove_the_middle_of_a_block():
    sheet = drawn("1. .2 " * 6)
    assert reductions.rule_4_middle_rows(sheet, 2).kept == [0, 1, 2, 3, 8, 9, 10, 11]
    assert reductions.rule_4_middle_rows(sheet, 3) is None
    assert reductions.rule_6_middle_columns(sheet, 2) is None
    found = reductions.rule_6_middle_columns(sheet.flipped, 1)
    assert found[:3] == ("Rule 6", "columns", [0, 1, 10, 11])


def test_rules_5_and_7_bound_the_sides():
    assert reductions.rule_5_too_many_rows(drawn("1 " * 100), 1) is None
    assert reductions.rule_5_too_many_rows(drawn("1 " * 101), 1).code == "rule-5"
    assert reductions.rule_7_too_many_columns(drawn("1" * 100), 1) is None
    assert reductions.rule_7_too_many_columns(drawn("1" * 101), 1).code == "rule-7"


def test_rule_8_counts_buttons():
    assert reductions.rule_8_too_many_buttons(drawn("111 1.."), 1).code == "rule-8"
    assert reductions.rule_8_too_many_buttons(drawn("111 111"), 2) is None


def test_the_run_rule_keeps_the_head_of_each_run():
    sheet = drawn("1 . 1 1 1 1 2 2 2 2 1")
    assert reductions.run_rule_rows(sheet, 2).kept == [0, 2, 3, 6, 7, 8, 10]
    assert reductions.run_rule_columns(sheet.flipped, 2)[1:3] == ("columns", [0, 2, 3, 6, 7, 8, 10])
    assert reductions.run_rule_rows(sheet, 1).code == "runs"


def meets_rule_4(grid, row, k):
    """The rule as the paper words it, for one row."""

    def suits(column, top, end):
        colors = set(column[top:end]) - {0}
        sides = column[top:row], column[row + 1 : end]
        return not colors or (len(colors) == 1 and all(sum(map(bool, side)) >= k for side in sides))

    blocks = product(range(row + 1), range(row + 1, len(grid) + 1))
    return any(all(suits(column, *block) for column in zip(*grid, strict=True)) for block in blocks)


def test_rule_4_in_bulk_is_rule_4_row_by_row():
    chance = Random(4)
    fired = 0
    for _ in range(150):
        grid = oracle.strokes(chance, 16, 3, 3)
        k = chance.randint(1, 3)
        if found := reductions.rule_4_middle_rows(sheet_of(grid), k):
            fired += 1
            for row in sorted(set(range(16)).difference(found.kept), reverse=True):
                assert meets_rule_4(grid, row, k)
                del grid[row]
    assert fired > 50


@pytest.mark.parametrize("paper_only", [True, False], ids=["paper", "run rule"])
def test_shrinking_keeps_the_verdict_and_lifts_any_solution(paper_only):
    chance = Random(paper_only)
    lifted = 0
    refuted = 0
    for _ in range(250):
        k = chance.randint(1, 3)
        grid = oracle.strokes(chance, 9, 3 if k < 3 else 2, k + chance.randint(0, 1))
        if chance.random() < 0.3:
            grid = grid_of(sheet_of(grid).flipped)
        shrunk = shrink(sheet_of(grid), k, paper_only=paper_only)
        verdict = oracle.clears_in(grid, k)
        assert verdict == (not shrunk.refutation and oracle.clears_in(grid_of(shrunk.sheet), k))
        refuted += bool(shrunk.refutation)
        if verdict and shrunk.sheet.cells:
            cuts = shrunk.lift(Search(shrunk.sheet, Budget(), 1e9).within(k))
            ends = [[divmod(cut[at], len(grid[0])) for at in (0, -1)] for cut in cuts]
            check(oracle.document(grid, "orthogonal", max_cuts=k), {"cuts": ends})
            lifted += any(stage.keep.rule != "Rule 3" for stage in shrunk.stages)
    assert lifted > 50 and refuted > 5


def test_a_cut_is_stretched_even_if_its_own_buttons_have_gone():
    shrunk = shrink(drawn("111 " * 9), 3, paper_only=False)
    assert shrunk.lift([(0, 9), (1, 10), (2, 11)]) == [(0, 24), (1, 25), (2, 26)]
    assert shrunk.stages[0].lift([(0, 2), (0, 0)]) == [(0, 2), (3, 24)]


def test_the_papers_kernel_is_exponential_where_the_run_rule_is_not():
    k = 3
    grid = []
    for col in range(k):
        grid = [*([*grid, [(col + 1) * (at == col) for at in range(k)]] * (2 * k))][:-1]
    assert len(grid) == (2 * k) ** k - 1
    assert reductions.rule_4_middle_rows(sheet_of(grid), k) is None
    found = reductions.run_rule_rows(sheet_of(grid), k)
    assert isinstance(found, Keep) and len(found.kept) == k * (k + 1)


def test_the_trace_names_each_rule_and_what_it_removed():
    board = oracle.document([[1, 0, 0], [0, 0, 2]] * 500, "orthogonal")
    answer = solve(board, method="fpt", trace=True)
    assert [(step["rule"], step["removed"]) for step in answer["trace"] if "rule" in step] == [
        ("Rule 3", {"columns": [[1, 2]]}),
        ("Rule 4", {"rows": [[4, 996]]}),
    ]
    assert sorted(answer["cuts"]) == [[[0, 0], [998, 0]], [[1, 2], [999, 2]]]
