from itertools import islice
from random import Random

import pytest

from solvers import InputError, check, generate, solve
from solvers.buttons import bounds, model
from solvers.buttons.cover import exact, search, shallow
from solvers.buttons.model import Seating
from solvers.buttons.orthogonal import deepen
from solvers.buttons.shorten import shorten
from solvers.core.budget import Budget
from tests.package.buttons import oracle
from tests.package.buttons.oracle import document


def small_grids(seed, count, shapes=((3, 4), (4, 3), (3, 3), (2, 6), (1, 10))):
    chance = Random(seed)
    for _ in range(count):
        yield oracle.random_grid(chance, *chance.choice(shapes), chance.randint(1, 3), 0.9)


@pytest.mark.parametrize("listed", [exact.MAX_LISTED, 1], ids=["subsets", "chains"])
def test_the_game_matches_brute_force(listed, monkeypatch):
    monkeypatch.setattr(exact, "MAX_LISTED", listed)
    codes = set()
    for grid in small_grids(listed, 130):
        answer = solve(document(grid), trace=True)
        best = oracle.fewest(grid, "game")
        if best is None:
            codes.add(answer["reason"]["code"])
            culprits = {tuple(cell) for cell in answer["reason"]["cells"]}
            assert oracle.fewest(grid, "game", culprits) is None
        else:
            assert (len(answer["cuts"]), answer["optimal"]) == (best, True)
            assert solve(document(grid, max_cuts=best), method="first")["status"] == "solved"
            assert solve(document(grid, max_cuts=best - 1))["reason"]["code"] == "too-few-cuts"
    assert codes == {"no-partner", "stuck"}


@pytest.mark.parametrize("listed", [exact.MAX_LISTED, 1], ids=["subsets", "chains"])
def test_general_rules_and_their_evidence_match_brute_force(listed, monkeypatch):
    monkeypatch.setattr(exact, "MAX_LISTED", listed)
    codes = set()
    for grid in small_grids(listed, 40, ((3, 3), (2, 4), (4, 2), (1, 8))):
        best = oracle.fewest(grid, "general")
        answer = solve(document(grid, "general"), trace=True)
        assert (len(answer["cuts"]), answer["optimal"]) == (best, True)
        codes.add(answer["evidence"]["code"])
        if answer["evidence"]["code"] == "apart":
            apart = {tuple(cell) for cell in answer["evidence"]["cells"]}
            assert len(apart) == oracle.fewest(grid, "general", apart) == best
        short = solve(document(grid, "general", max_cuts=best - 1), trace=True)
        assert short["reason"]["code"] == "too-few-cuts"
    assert codes >= {"apart", "search"}


def test_chains_and_subsets_agree_on_larger_boards(monkeypatch):
    boards = [generate("buttons", seed=seed, size=(6, 6), colors=3) for seed in range(8)]
    lengths = [len(solve(board)["cuts"]) for board in boards]
    monkeypatch.setattr(exact, "MAX_LISTED", 2)
    assert [len(solve(board)["cuts"]) for board in boards] == lengths


@pytest.mark.parametrize("way", ["auto", "fpt", "sat", "chains"])
def test_orthogonal_methods_match_brute_force(way, monkeypatch):
    if way in ("sat", "chains"):
        monkeypatch.setattr(deepen, "_EFFORT", 0)
    if way == "chains":
        monkeypatch.setattr(exact, "MAX_LISTED", 1)
    method = "fpt" if way == "fpt" else "auto"
    for grid in small_grids(way, 40, ((3, 3), (2, 5), (5, 2), (1, 9))):
        best = oracle.fewest(grid, "orthogonal")
        answer = solve(document(grid, "orthogonal"), method=method, trace=True)
        assert (len(answer["cuts"]), answer["optimal"]) == (best, True)
        short = solve(document(grid, "orthogonal", max_cuts=best - 1), method=method, trace=True)
        assert short["status"] == "unsolvable"


def test_fpt_agrees_with_auto_on_tall_and_wide_boards():
    chance = Random(5)
    for _ in range(40):
        grid = oracle.strokes(chance, 60, 6, chance.randint(2, 5), 3)
        for turned in (grid, [list(line) for line in zip(*grid, strict=True)]):
            board = document(turned, "orthogonal", max_cuts=5)
            ours, papers = (solve(board, method=method) for method in ("auto", "fpt"))
            assert ours["status"] == papers["status"] != "unknown"
            assert len(ours.get("cuts", ())) == len(papers.get("cuts", ()))


def seated(puzzle):
    board = model.from_document(puzzle)
    return board, Seating(board.cells, board.cols, board.rules)


@pytest.mark.parametrize("rules", model.RULES)
@pytest.mark.parametrize(("size", "colors"), [((14, 14), 2), ((14, 14), 6), ((2, 90), 3)])
def test_a_large_board_is_cleared_in_rounds_and_shortened(size, colors, rules):
    puzzle = generate("buttons", seed=1, size=size, colors=colors)
    first = shallow.clear(seated(puzzle)[1], Budget())
    if rules != "game":
        first = [(button,) for cut in first for button in cut]
    puzzle["rules"] = rules
    board, seating = seated(puzzle)
    for cuts in (first, *islice(shorten(seating, first, Budget()), 8)):
        check(puzzle, {"cuts": [board.places((cut[0], cut[-1])) for cut in cuts]})
        assert sorted(button for cut in cuts for button in cut) == seating.buttons
    assert len(cuts) < len(first)


@pytest.mark.parametrize("rules", model.RULES)
def test_weights_never_bound_above_brute_force(rules):
    chance = Random(rules)
    stronger = 0
    for grid in small_grids(rules, 150 if rules == "game" else 40, ((3, 4), (3, 3), (2, 5))):
        if best := oracle.fewest(grid, rules):
            _, seating = seated(document(grid, rules))
            bound = bounds.by_weight(seating, Budget()).bound
            any_weights = {button: chance.randrange(4) for button in seating.buttons}
            assert max(bound, bounds._cuts_for(seating, any_weights)) <= best
            stronger += bound > bounds.by_size(seating).bound
    assert stronger


def test_two_buttons_do_not_rob_each_other_of_a_partner_for_ever():
    chance = Random("918 18 3")
    _, seating = seated(document([[chance.randint(1, 3) for _ in range(18)] for _ in range(18)]))
    *_, cuts = islice(shorten(seating, shallow.clear(seating, Budget()), Budget()), 40)
    assert len(cuts) < 88


def test_the_way_of_large_boards_matches_brute_force(monkeypatch):
    monkeypatch.setattr(search, "_SMALL", 0)
    monkeypatch.setattr(search, "_SHORTEN_FIRST", 0.001)
    for grid in small_grids(3, 100):
        if best := oracle.fewest(grid, "game"):
            answer = solve(document(grid))
            assert (len(answer["cuts"]), answer["lower_bound"]) == (best, best)


def test_weights_refute_too_few_cuts_and_evidence_is_a_sentence():
    puzzle = generate("buttons", seed=1, size=(16, 16), colors=3) | {"max_cuts": 44}
    answer = solve(puzzle, trace=True)
    evidence = answer["evidence"]
    assert evidence["code"] == "weights"
    assert evidence["text"].startswith("These buttons") and evidence["text"].endswith(".")
    assert answer["reason"]["text"].startswith("the board needs at least")
    told = [evidence["text"], f"T{answer['reason']['text'][1:]}."]
    assert [step["text"] for step in answer["trace"]] == told


def test_long_lines_of_equal_buttons():
    assert len(solve(document([[1] * 2000]))["cuts"]) == 1
    assert len(solve(document([[1] * 12] * 12))["cuts"]) == 12
    # The long cut must leave out one button, which is the only partner of another.
    grid = [[1] * 60, [0] * 60, [0] * 60]
    grid[0][20] = grid[1][20] = 2
    grid[2][30] = 1
    answer = solve(document(grid))
    assert (len(answer["cuts"]), answer["optimal"]) == (3, True)


def test_the_papers_reductions_are_kept_from_the_game():
    assert len(solve(document([[1, 0], [0, 1]], max_cuts=1))["cuts"]) == 1
    assert solve(document([[1, 0], [0, 0], [0, 1]]))["status"] == "unsolvable"
    assert len(solve(document([[1, 0], [0, 0], [0, 1]], "general"))["cuts"]) == 2
    for rules in ("game", "general"):
        with pytest.raises(InputError, match=r"needs orthogonal rules: .* diagonal"):
            solve(document([[1, 1]], rules), method="fpt")


def test_progress_only_improves():
    seen = []
    solve(generate("buttons", seed=2, size=(7, 7), colors=4), on_progress=seen.append)
    lengths = [len(answer["cuts"]) for answer in seen if "cuts" in answer]
    bounds = [answer["lower_bound"] for answer in seen]
    assert lengths == sorted(lengths, reverse=True) and bounds == sorted(bounds)
    assert lengths[0] > lengths[-1] == bounds[-1]


def test_the_trace_says_which_cuts_wait():
    steps = solve(document([[1, 2, 1], [0, 2, 0]]), trace=True)["trace"]
    assert steps[1]["text"] == "Round 2: cut 2 waits for 1."
    assert steps[1]["waits"] == [[1, 0, 0, 1]]


@pytest.mark.parametrize("rules", model.RULES)
def test_generated_boards_clear_and_repeat(rules):
    for seed, size in enumerate([(1, 2), (2, 1), (1, 7), (2, 2), (5, 5), (6, 6), (4, 9)]):
        for difficulty in (None, "hard"):
            recipe = {"size": size[:2], "colors": 5, "difficulty": difficulty, "rules": rules}
            board = generate("buttons", seed=seed, **recipe)
            assert board == generate("buttons", seed=seed, **recipe)
            assert solve(board, method="first")["cuts"]


def test_a_seed_gives_the_same_board_on_every_platform():
    assert generate("buttons", seed=7, size=(3, 4), colors=3, difficulty="hard")["grid"] == [
        [3, 2, 1, 2],
        [1, 2, 3, 1],
        [3, 3, 1, 2],
    ]


@pytest.mark.parametrize(
    "recipe",
    [{"size": (1, 1)}, {"size": (0, 5)}, {"size": (60, 60)}, {"colors": 0}, {"rules": "x"}],
)
def test_bad_recipes_are_refused(recipe):
    with pytest.raises(InputError):
        generate("buttons", seed=0, **recipe)
