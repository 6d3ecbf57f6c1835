import json
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from solvers import hint, read, solve, worker
from solvers.core.budget import UNLIMITED
from solvers.numberlink import model, rules
from solvers.numberlink.deduction import lookahead
from solvers.numberlink.deduction.grading import assess
from solvers.numberlink.deduction.ladder import Ladder, sketch_for
from solvers.numberlink.deduction.overview import survey
from solvers.numberlink.deduction.rooms import rooms_after, rooms_of, tips_in
from solvers.numberlink.deduction.sketch import LOOSE, Sketch
from solvers.numberlink.playing.pipes import position_of
from solvers.numberlink.playing.strokes import replay
from tests.package.numberlink import oracle

KINDS = ["plain", "walls", "holes", "bridges", "warps", "hex"]
HARD = "A...... .....B. ....... .C..D.. .D.C... ...B.E. E....A."


def walked_board(chance, kind, side=4):
    """A board whose ends are those of random walks, and the walks."""
    rows, cols = (side - 1, side) if kind == "hex" else (side, side)
    cells = [[r, c] for r in range(rows) for c in range(cols)]
    chance.shuffle(cells)
    board = {"puzzle": "numberlink", "rows": rows, "cols": cols}
    board |= {
        "plain": {},
        "hex": {"shape": "hex"},
        "walls": {"walls": [[[r, c], [r, c + 1]] for r, c in cells[:3] if c + 1 < cols]},
        "holes": {"holes": cells[:2]},
        "bridges": {"bridges": [[chance.randint(1, side - 2), chance.randint(1, side - 2)]]},
        "warps": {"warps": [[[cells[0][0], 0], [cells[0][0], cols - 1]], [[0, 1], [rows - 1, 1]]]},
    }[kind]
    around = oracle.adjacency(board)
    free = set(around)
    walks = []
    is_full = chance.random() < 0.6
    while (is_full or len(walks) < side) and (
        starts := sorted(node for node in free if not node[1])
    ):
        path = [chance.choice(starts)]
        while onward := sorted(around[path[-1]] & free - set(path)):
            onward = [node for node in onward if len(around[node] & set(path)) == 1] or onward[:1]
            path.append(chance.choice(onward))
            if chance.random() < 0.1:
                break
        free -= set(path)
        if len(path) > 1 and not path[-1][1]:
            walks.append([list(cell) for cell, _ in path])
    spare = {cell for cell, _ in around} - {tuple(cell) for walk in walks for cell in walk}
    if is_full and kind != "bridges":
        board["holes"] = board.get("holes", []) + sorted(map(list, spare))
    board["pairs"] = [[walk[0], walk[-1]] for walk in walks]
    return (board, walks) if walks else walked_board(chance, kind, side)


def level(rows):
    return read(rows.replace(" ", "\n"))[0]


def ways_of(paths):
    return {frozenset(map(tuple, step)) for path in paths for step in pairwise(path)}


@pytest.mark.parametrize("kind", KINDS)
def test_no_step_contradicts_a_solution_that_it_covers(kind):
    """The ladder is given no solution here, so it tries every guess, and a wrong one would show."""
    chance = Random(kind)
    seen = Counter()
    for _ in range(30):
        document, _ = walked_board(chance, kind)
        board = model.from_document(document)
        cells = board.graph.cells
        every = [
            (ways_of(paths), nodes)
            for paths in oracle.solutions(document | {"rules": "classic"})
            for nodes in [[rules.walk(board, path) for path in paths]]
        ]
        for fills, apart in ((True, True), (True, False), (False, True), (False, False)):
            covered = [
                ways
                for ways, nodes in every
                if (not fills or sum(map(len, nodes)) == len(cells))
                and not (apart and any(rules.touch(board, path) for path in nodes))
            ]
            sketch = Sketch(board, fills=fills, apart=apart)
            for step in Ladder(sketch, None, UNLIMITED).steps():
                joins, barred = (
                    ways_of([cells[a], cells[b]] for a, b in edges)
                    for edges in (step.joins, step.barred)
                )
                assert not (step.clash and covered), document
                assert all(joins <= ways and not barred & ways for ways in covered), document
                seen["looks"] += bool(covered and step.refutation)
                seen["joins"] += bool(covered and joins)
                seen["clashes"] += bool(step.clash)
    assert min(seen.values()) > 5, seen


def test_a_survey_finds_each_kind_of_clash_and_never_one_on_the_way_to_a_solution():
    chance = Random(1)
    seen = Counter()
    for kind in KINDS * 8:
        document, walks = walked_board(chance, kind, 7)
        board = model.from_document(document)
        paths = [rules.walk(board, walk) for walk in walks]
        sketch = sketch_for(board, paths)
        joins = [way for path in paths for way in pairwise(path)]
        chance.shuffle(joins)
        for a, b in joins:
            assert not survey(sketch), document
            astray = sketch.copy()
            tip = chance.choice(list(sketch.heads.values()))
            while astray.ways[tip] and not (clash := survey(astray)):
                step = chance.choice(astray.ways[tip])
                tip, _ = astray.far[step], astray.join(tip, step, 0)
            seen[clash and clash.kind] += 1
            sketch.join(a, b, 0)
    assert seen.keys() >= {"cut-off", "dead-region", "crossing", "bottleneck"}


def pieces_of(sketch):
    """The rooms, by joining up whatever has a way or a strand in common."""
    tips = [node for node, need in enumerate(sketch.need) if need and sketch.pair_at(node) == LOOSE]
    piece_of = {tip: frozenset([tip]) for tip in tips}
    for tip in tips:
        for other in piece_of.keys() & {*sketch.ways[tip], sketch.far[tip]}:
            both = piece_of[tip] | piece_of[other]
            piece_of |= dict.fromkeys(both, both)
    return set(piece_of.values())


def test_rooms_that_are_kept_up_to_date_are_those_of_the_whole_board():
    chance = Random(3)
    most = 0
    for kind in KINDS * 4:
        board = model.from_document(walked_board(chance, kind, 7)[0])
        sketch = Sketch(board, fills=True, apart=chance.random() < 0.5)
        rooms = rooms_of(sketch)
        while ways := [(a, b) for a, own in enumerate(sketch.ways) for b in own]:
            sketch = sketch.copy()
            chance.choice([sketch.join, sketch.bar])(*chance.choice(ways), 0)
            rooms = rooms_after(sketch, rooms, set(sketch.stirred))
            found = {frozenset(tips_in(rooms, room)) for room in set(rooms) - {0}}
            assert found == pieces_of(sketch)
            most = max(most, len(found))
    assert most > 4


def test_haste_changes_the_chains_but_not_how_far_deduction_gets(monkeypatch):
    def joined(board):
        sketch = sketch_for(board, None)
        *_, last = Ladder(sketch, None, UNLIMITED).steps()
        return bool(last.clash) or list(map(set, sketch.links))

    chance = Random(4)
    documents = [level(HARD), *(walked_board(chance, kind, 6)[0] for kind in KINDS * 2)]
    boards = [model.from_document(document | {"rules": "classic"}) for document in documents]
    at_leisure = list(map(joined, boards))
    monkeypatch.setattr(lookahead, "_HASTE", -1)
    assert list(map(joined, boards)) == at_leisure


def test_a_chain_shows_every_move_that_its_clash_needs():
    chance = Random(2)
    longest = 0
    for document in [level(HARD), *(walked_board(chance, kind, 6)[0] for kind in KINDS * 8)]:
        board = model.from_document(document | {"rules": chance.choice(["strict", "fill"])})
        for step in Ladder(sketch_for(board, None), None, UNLIMITED).steps():
            if found := step.refutation:
                for at, (a, b) in enumerate(found.chain):
                    forced = found._replace(chain=found.chain[:at]).played_on(step.before).forced(a)
                    assert forced is None or b in forced, board
                after = found.played_on(step.before)
                assert after.forced(found.clash.nodes[0]) is None or survey(after), board
                longest = max(longest, len(found.chain))
    assert longest > 2


@pytest.mark.parametrize("rule_set", model.RULES)
def test_a_trace_draws_the_solution_and_says_truly_what_it_assumes(rule_set):
    chance = Random(rule_set)
    seen = Counter()
    for kind in KINDS * 8:
        document = walked_board(chance, kind)[0] | {"rules": rule_set}
        answer = solve(document, method="sat", unique=True, trace=True)
        every = list(oracle.solutions(document))
        strict = list(oracle.solutions(document | {"rules": "strict"}))
        for step in answer["trace"]:
            seen[step.get("technique")] += 1
            if "Levels are made" in step["text"]:
                assert answer["paths"] in strict or "alongside" not in step["text"], document
                assert ("only solution" in step["text"]) == (len(every) == 1), document
            if step.get("technique") == "search":
                assert ("more than one" in step["text"]) == (len(every) > 1), document
        if every:
            joins = [way for step in answer["trace"] for way in step["joins"]]
            assert ways_of(joins) == ways_of(answer["paths"]), document
            assert len(joins) == len(ways_of(joins))
    assert bool(seen["premise"]) == (rule_set != "strict")
    assert seen["only-way"]
    assert seen["search"] or rule_set == "strict"


def texts(text, **fields):
    return [step["text"] for step in solve(read(text)[0] | fields, trace=True)["trace"]]


def test_steps_name_colours_as_they_look():
    looks = {"labels": {"1": "X", "2": "Blue"}, "palette": {"1": "#008000"}, "rules": "strict"}
    said = " ".join(texts("A.A\nB.B\nC.C", **looks)).lower()
    assert "green (x)" in said
    assert "blue (blue)" not in said


def test_an_impossible_board_gets_a_chain_only_in_place_of_a_search():
    assert len(texts("A.B\n...\nB.A", rules="strict")) == 1
    chance = Random(3)
    chains = 0
    for _ in range(80):
        document = walked_board(chance, "plain", 5)[0] | {"rules": "strict"}
        reason, *chain = (answer := solve(document, trace=True))["trace"]
        if chain and answer["status"] == "unsolvable":
            assert reason["code"] in ("pairs", "rules", "search")
            assert chain[-1]["text"].endswith("so there is no solution.")
            chains += 1
    assert chains > 5


def test_a_hint_keeps_its_move_back_until_the_last_stage():
    board = read("A...A\n...B.\nCD...\n..EC.\nDE.B.")[0]
    moves = []
    seen = Counter()
    while "move" in (advice := hint(board, moves)):
        look, *reasons = advice["stages"]
        assert (look["where"], reasons[-1]["joins"]) == (reasons[-1]["where"], [])
        seen.update(reason["technique"] for reason in reasons)
        assert all(reason["cells"] for reason in reasons)
        assuming = [reason for reason in reasons if "This assumes" in reason["text"]]
        beyond = [it for it in reasons if it["technique"] not in ("only-way", "two-ways")]
        assert assuming == beyond[:1]
        seen["assuming"] += len(assuming)
        moves.append(advice["move"])
    assert advice["text"] == "The puzzle is finished."
    assert seen["assuming"]
    assert not seen["search"]


@pytest.mark.parametrize("kind", KINDS)
def test_hints_about_one_colour_draw_it_alone_and_never_take_a_step_back(kind):
    chance = Random(kind)
    for _ in range(6):
        document, walks = walked_board(chance, kind, 5)
        document |= {"rules": "classic", "drawn": [walks[0][:2]]}
        board = position_of(document)
        pair = chance.randrange(len(walks))
        moves = []
        while True:
            details = {"document": document, "question": "hint", "moves": moves, "pair": pair}
            advice = json.loads(worker.handle("ask", json.dumps(details), print))["result"]
            if "move" not in advice:
                break
            before = replay(board, moves)
            after = replay(board, [*moves, advice["move"]])
            assert len(after.paths[pair]) > len(before.paths[pair]), document
            assert sum(map(len, after.paths)) - len(after.paths[pair]) == sum(
                map(len, before.paths)
            ) - len(before.paths[pair])
            moves.append(advice["move"])
        assert "is complete" in advice["text"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("A.BCDE. ....... ABCF..E ....... .GD.FH. ....... HG.....", "easy"),
        ("..A....B ..C..D.. .C...E.. .E.D.... .B....FG ..H..A.. .H...... ...F.G..", "medium"),
        (HARD, "hard"),
        ("A....A ...... ...... B....B C....C", "guesswork"),
    ],
)
def test_grades(text, name):
    document = level(text)
    answer = solve(document, grade=True)
    assert answer["grade"]["name"] == name
    assert "grade" not in solve(document)
    board = model.from_document(document)
    paths = [rules.walk(board, path) for path in answer["paths"]]
    assert (assess(board, paths, UNLIMITED, "easy").name == "easy") == (name == "easy")
