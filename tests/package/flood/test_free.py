"""Free Flood-It, against a brute force that recolours cells and knows nothing of growths."""

import re
from random import Random

import networkx as nx
import pytest

import solvers
from solvers import InputError, solve
from solvers.core.budget import UNLIMITED, Budget
from solvers.core.opening import normalise, open_document
from solvers.flood.board import Board
from solvers.flood.free import growth, island, play, reach, showing
from tests.package.flood import oracle, samples

FREE = {"puzzle": "flood", "rules": "free"}
# Each end has to be worked on.
TWO_ENDS = FREE | {"grid": [[1, 2, 1, 3, 4, 3]]}


def recolored(around, colors, cell, color):
    patch = oracle.grow(around, colors, {cell}, colors[cell])
    return {it: color if it in patch else own for it, own in colors.items()}


def optimum(document):
    around, colors, _ = oracle.unpack(document)
    level, palette = {tuple(colors.values())}, set(colors.values())
    seen, moves = set(), 0
    while all(len(set(it)) > 1 for it in level):
        seen |= level
        after = set()
        for now in (dict(zip(colors, it, strict=True)) for it in level):
            for patch in {oracle.grow(around, now, {it}, now[it]) for it in now}:
                after |= {tuple(c if it in patch else now[it] for it in now) for c in palette}
        level, moves = after - seen, moves + 1
    return moves


def floods(document, moves):
    around, colors, _ = oracle.unpack(document)
    for cell, color in moves:
        colors = recolored(around, colors, cell if type(cell) is int else tuple(cell), color)
    return len(set(colors.values())) == 1


def by_subsets(colors, around):
    """Meeks and Scott's recurrence over every connected set: the cost of each final colour."""
    palette, cost = sorted(set(colors)), {}
    for patches in range(1, 1 << len(colors)):
        if not patches & patches - 1:
            cost[patches] = [int(it != colors[patches.bit_length() - 1]) for it in palette]
            continue
        sums, part, lowest = [], patches, patches & -patches
        while part := part - 1 & patches:
            rest = patches ^ part
            touching = (part >> a & 1 and near & rest for a, near in enumerate(around))
            if part & lowest and part in cost and rest in cost and any(touching):
                sums.append(map(sum, zip(cost[part], cost[rest], strict=True)))
        if best := [min(it) for it in zip(*sums, strict=True)]:
            cost[patches] = [min(it, min(best) + 1) for it in best]
    return dict(zip(palette, cost[patches], strict=True))


def test_small_boards_with_gaps_and_islands_match_brute_force():
    chance, codes = Random(1), set()
    for _ in range(120):
        size = chance.choice([(1, 7), (2, 3), (2, 4), (1, 8)])
        board = oracle.ragged_board(chance, *size, chance.randint(2, 3)) | FREE
        answer = solve(board, trace=True)
        assert floods(board, answer["moves"])
        assert len(answer["moves"]) == answer["lower_bound"] == optimum(board), board
        codes.add(answer["evidence"]["code"])
    assert codes == {"colors", "radius", "islands", "search"}


@pytest.mark.parametrize("seed", range(2))
def test_growths_find_every_shortest_ending_and_each_is_a_real_game(seed, monkeypatch):
    monkeypatch.setattr(growth, "_SHELF", 7)
    chance, joins = Random(seed), 0
    for _ in range(25):
        graph = samples.connected(chance, 10, chance.choice([0, 0, 1, 3]))
        regions = open_document(samples.colored(chance, graph, chance.randint(3, 4))).board.regions
        board = Board(regions.colors, regions.neighbours)
        costs = by_subsets(board.colors, [sum(1 << it for it in near) for near in board.neighbours])
        fewest = min(costs.values())
        # Pruning is harshest at the very limit.
        growing = growth.Growing(reach.Reach(board, fewest, UNLIMITED), fewest, UNLIMITED)
        list(growing.run())
        assert {it[-1][1] for it in growing.games} == {it for it in costs if costs[it] == fewest}
        for game in growing.games:
            assert len(game) == fewest
            assert floods({"colors": board.colors, "edges": board.edges()}, game)
            joins += len({cell for cell, _ in game}) > 1
    assert joins


def test_two_colours_take_the_radius_at_any_size(monkeypatch):
    monkeypatch.setattr(island, "Growing", None)
    for seed in range(20):
        board = samples.colored(Random(seed), samples.connected(Random(seed), 40, 6), 2) | FREE
        regions = open_document(board).board.regions
        answer = solve(board)
        assert answer["optimal"]
        assert len(answer["moves"]) == nx.radius(nx.Graph(dict(enumerate(regions.neighbours))))
    chequered = [[(row + col) % 2 for col in range(60)] for row in range(60)]
    assert solve(FREE | {"grid": chequered})["summary"] == "60 moves, proved the fewest"


def test_a_board_too_large_for_growths_gets_the_best_fixed_start(monkeypatch):
    monkeypatch.setattr(island, "MAX_PATCHES", 0)
    board = oracle.random_board(Random(3), 7, 7, 4)
    (part,) = island.islands(open_document(board | FREE).board, Budget(60))
    greedy, search = part.best, part.search()
    for _ in range(12):
        next(search)
    starts = ([row, col] for row in range(7) for col in range(7))
    assert part.best == min(len(solve(board | {"start": it})["moves"]) for it in starts) < greedy


def test_time_running_out_leaves_a_checked_answer_and_a_true_bound():
    board = oracle.random_board(Random(1), 14, 14, 6) | FREE
    answer = solve(board, time_limit=0.1)
    assert (answer["stopped"], answer["optimal"]) == ("time", False)
    assert floods(board, answer["moves"])


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ([2], "a cell and a colour"),
        ([[[0, 9], 1]], "outside the 1×6 board"),
        ([[[0, 1], 1]], "leave 3 colours"),
        (None, "must be a list"),
    ],
)
def test_the_checker_refuses(moves, message):
    with pytest.raises(InputError, match=message):
        solvers.check(TWO_ENDS, {"moves": moves})


def test_the_checker_agrees_with_recolouring_cells():
    chance = Random(2)
    for _ in range(40):
        board = oracle.ragged_board(chance, 4, 4, 3) | FREE
        (around, colors, _), moves = oracle.unpack(board), []
        for cell in chance.choices(sorted(around), k=6):
            moves.append([list(cell), chance.choice(sorted(set(colors.values())))])
            colors = recolored(around, colors, cell, moves[-1][1])
        replayed = play.Replay(open_document(board).board, moves)
        assert replayed.cell_colors() == [colors[it] for it in sorted(colors)]


def test_hints_lead_to_par_with_reasons_and_a_wasted_move_is_noticed():
    board, moves = solvers.generate("flood", rules="free", difficulty="easy", seed=2), []
    while "move" in (hint := solvers.hint(board, moves)):
        assert hint["stages"][-1]["marked"]
        moves.append(hint["move"])
    assert floods(board, moves)
    assert len(moves) == board["par"]
    assert solvers.hint(TWO_ENDS, [[[0, 0], 4]])["back"] == 0
    with pytest.raises(InputError, match=r"That patch is red \(1\) already"):
        solvers.hint(TWO_ENDS, [[[0, 0], 1]])


def test_the_rules_are_kept_or_the_format_refuses():
    assert normalise(TWO_ENDS | {"start": [0, 0]}) == {"version": 1, **TWO_ENDS}
    assert solvers.read(solvers.write(TWO_ENDS, "link")) == [normalise(TWO_ENDS)]
    for form in ("grid", "tatham", "edges", "graphml"):
        with pytest.raises(InputError, match='the rules "free" would be lost'):
            solvers.write(TWO_ENDS, form)


def test_each_move_is_shown_with_its_place():
    answer = solve(TWO_ENDS) | {"moves": [[[0, 1], 1], [[0, 4], 3], [[0, 1], 3]]}
    board = open_document(TWO_ENDS).board
    assert showing.show(board, TWO_ENDS, answer, None) == "1: at 0,1\n3: at 0,4\n3: at 0,1"
    assert all(f">{it}<" in solvers.draw(TWO_ENDS, answer) for it in ("A", "B", "A1", "B3", "A3"))


def test_kami_2_is_shown_as_it_was_typed():
    (document,) = solvers.read("RR\nRR\nRR\nRG\nRR", "kami2")
    board = open_document(document).board
    answer = solve(document) | {"moves": [[[1, 3], document["grid"][0][0]]]}
    assert showing.show(board, document, answer, None) == "R: at 3,1"
    in_color = showing.show(board, document, answer, 80)
    lines = re.sub("\x1b.*?m", "", in_color).splitlines()
    assert lines == ["◄R►R", "►R◄R", "◄R►R", "►R*G", "◄R►R", "", " R  at 3,1"]


def test_why_shows_the_radius():
    first, second, _ = solve(FREE | {"grid": [[1, 2, 1, 2, 1, 3]]}, trace=True)["trace"]
    assert (first["numbers"], first["ringed"], second["marked"]) == (
        [5, 4, 3, 3, 4, 5],
        [5, 0],
        [2, 3],
    )


def test_graphs_in_pieces_are_solved_and_drawn():
    graph = nx.union(nx.path_graph("abc"), nx.path_graph("de"))
    colors = dict(zip("abcde", ["red", "tan", "red", "red", "tan"], strict=True))
    moves = solvers.solve_graph(graph, colors=colors, rules="free")["moves"]
    assert sorted(moves) == [("b", "red"), ("e", "red")]
    assert solvers.draw(FREE | {"colors": [1, 2, 1], "edges": [[0, 1]]}).count("<circle") == 3
