import json
from random import Random

import pytest

from solvers import InputError, check, draw, generate, hint, read, solve, write
from solvers.core.budget import UNLIMITED
from solvers.core.findings import Prospect, Solved
from solvers.core.known import Known
from solvers.core.opening import normalise, open_document
from solvers.flood.duel import arena, book, computer, model, play, proof
from solvers.flood.duel import generate as generating
from solvers.flood.duel.rules import Match
from tests.package.flood import duel_oracle as oracle

RANKS = ["loss", "draw", "win"]
WINNERS = {"win": 0, "loss": 1, "draw": None}


def duel(grid, **fields):
    return {"puzzle": "flood", "rules": "duel", "grid": grid, **fields}


# Calling 3 wins, and no other colour does.
SMALL = duel([[4, 5, 2, 4], [2, 4, 1, 3], [4, 1, 5, 4], [1, 3, 4, 3]], starts=[[3, 0], [0, 3]])


def narrow_duel(chance):
    """Few ways through and colours to spare, where waiting for ever can be the best play."""
    cells, colors = chance.randint(6, 9), range(1, chance.randint(5, 6))
    painted = [1, *chance.choices(colors, k=cells - 2), 2]
    edges = [[at, chance.randrange(max(at - 3, 0), at)] for at in range(1, cells)]
    fields = {"colors": painted, "edges": edges, "starts": [0, cells - 1]}
    return {"puzzle": "flood", "rules": "duel", "spare_colors": list(colors), **fields}


def result_of(generator):
    try:
        while True:
            next(generator)
    except StopIteration as done:
        return done.value


def agrees(document):
    answer, truth = solve(document, trace=True), oracle.outcomes(document)
    assert {it["move"]: it["outcome"] for it in answer["options"]} == truth
    assert answer["outcome"] == truth[answer["move"]] == max(truth.values(), key=RANKS.index)
    return answer


def test_every_colour_is_valued_as_brute_force_has_it():
    chance, seen = Random(1), set()
    for _ in range(80):
        document = oracle.random_duel(chance, chance.randint(5, 10))
        answer, quick = agrees(document), solve(document, method="first")
        assert quick["outcome"] == answer["outcome"]
        assert check(document, quick) is None
        for option in answer["options"]:
            match = Match(model.from_document(document), option["moves"])
            assert match.winner == WINNERS[option["outcome"]]
        seen.add(answer["outcome"])
    assert seen == set(RANKS)


def test_proofs_hold_when_the_search_goes_round_in_circles(monkeypatch):
    """A search that tries waiting first meets circles, and has to take assumptions back."""
    chance, withdrawn, withdraw = Random(2), [], book.Shelf.withdraw
    monkeypatch.setattr(arena.Arena, "lead", lambda _, mine, __: -mine.cells.bit_count())
    monkeypatch.setattr(book.Shelf, "withdraw", lambda *it: withdrawn.append(withdraw(*it)))
    for _ in range(60):
        document = narrow_duel(chance)
        board, truth = arena.Arena(model.from_document(document)), oracle.outcomes(document)
        for attacker, enough in ((0, ["win"]), (1, ["win", "draw"])):
            prover = proof.Prover(board, attacker, UNLIMITED)
            for call, _ in board.calls(board.opening):
                succeeds = result_of(prover.succeeds(0, board.opening, call))
                assert succeeds == (truth[board.palette[call]] in enough)
    assert withdrawn


def test_a_call_that_gains_nothing_can_be_the_only_win():
    edges = [[1, 0], [2, 1], [3, 1], [4, 2], [5, 4], [6, 4], [7, 5]]
    document = {"puzzle": "flood", "rules": "duel", "colors": [1, 1, 2, 5, 1, 3, 4, 2]}
    answer = agrees(document | {"edges": edges, "starts": [0, 7]})
    assert [it["outcome"] for it in answer["options"]] == ["win", "draw", "draw"]
    assert "Calling blue (3) takes nothing, and is a proved win." in answer["trace"][2]["text"]


def test_endless_play_is_a_draw():
    document = duel([[4, 1, 4, 3, 1, 4, 2]], starts=[[0, 0], [0, 6]])
    answer, game = agrees(document), model.from_document(document)
    assert answer["outcome"] == "draw" and not Match(game, answer["moves"]).is_full
    assert any("for ever" in step["text"] for step in answer["trace"])
    waiting = [3, 4, 1, 2] * 2
    line = duel([[1, 5, 6, 2]], spare_colors=[3, 4])
    assert play.GAME.play(model.from_document(line), waiting)["text"].startswith("A draw by rep")
    assert "The game is over" in hint(line, waiting)["text"]
    with pytest.raises(InputError, match="game is over"):
        hint(line, [*waiting, 5])


def test_hints_win_a_won_game_against_every_strength():
    game = model.from_document(SMALL)
    assert hint(SMALL)["text"].startswith("Call blue (3): a proved win. ")
    for strength in ("easy", "medium", "hard"):
        moves = []
        while not (now := play.GAME.play(game, moves))["stuck"]:
            moves.append(
                computer.reply(game, moves, strength)
                if now["mover"]
                else hint(SMALL, moves)["move"]
            )
        assert now["winner"] == 0 and sum(now["scores"]) == 16


def test_a_hint_knows_what_was_proved_of_its_position_and_of_no_other(monkeypatch):
    moves = [hint(SMALL)["move"]]
    of_the_start, of_the_position = solve(SMALL), solve(SMALL | {"played": moves})
    searched = []
    monkeypatch.setattr(
        play.engine, "solve", lambda *_, **__: searched.append(1) or of_the_position
    )
    assert (hint(SMALL, moves, of_the_position)["move"], searched) == (of_the_position["move"], [])
    hint(SMALL, moves, of_the_start)
    assert searched == [1]


def test_a_game_under_way_is_solved_as_it_stands_and_its_players_keep_their_numbers():
    game = duel([[1, 3, 4, 5, 2]], played=[3])
    answer = solve(game, trace=True)
    # Colour 1 has left the board, and still serves to wait.
    assert [it["move"] for it in answer["options"]] == [1, 4, 5]
    same = duel([[3, 3, 4, 5, 2]], starts=[[0, 4], [0, 0]], spare_colors=[1])
    assert answer["options"] == solve(same)["options"]
    assert answer["trace"][0]["text"].startswith("Player 2, who is to move, has 1 cell")
    assert read(write(game, "json"))[0]["played"] == [3]
    for played, words in (([2], "Call 1: The other player"), ("3", "must be a list")):
        with pytest.raises(InputError, match=words):
            solve(game | {"played": played})


def test_nothing_is_claimed_until_it_is_proved():
    seen = []
    solve(SMALL, on_progress=seen.append)
    assert (
        "outcome" not in seen[0] and not seen[0]["optimal"] and "best found" in seen[0]["summary"]
    )
    assert all((it["outcome"], it["move"]) == ("win", 3) for it in seen if "outcome" in it)
    large = generate("flood", rules="duel", size=(16, 16), seed=1)
    answer = solve(large, time_limit=0.1, trace=True)
    assert (answer["status"], answer["stopped"], answer["optimal"]) == ("solved", "time", False)
    assert "outcome" not in answer and "a guess" in answer["trace"][-1]["text"]
    assert check(large, answer) is None
    assert check(large, {"outcome": "win", "move": answer["move"]}, time_limit=0.01) == [
        "outcome",
        "move",
    ]


def test_the_engine_needs_every_colour_valued_before_it_says_loss():
    opened = open_document(SMALL)
    known = Known().add(Solved([2]), opened)
    for color in (2, 3):
        known = known.add(Prospect([color], best="loss"), opened)
        assert "outcome" not in known.claims(opened, False)
    assert known.add(Prospect([5], best="loss"), opened).claims(opened, False)["outcome"] == "loss"
    # A win elsewhere is no outcome of the advised colour.
    assert "outcome" not in known.add(Prospect([5], worst="win"), opened).claims(opened, False)
    for wrong in (Prospect([2], worst="draw"), Prospect([1])):
        with pytest.raises(InputError):
            known.add(wrong, opened)


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ({"outcome": "draw", "move": 3}, "not a draw"),
        ({"outcome": "loss"}, "not a loss"),
        ({"outcome": "win", "move": 2}, "2 is not the best"),
        ({"moves": [5], "optimal": True}, "5 is not the best"),
        ({"move": 3, "options": [{"move": 2, "outcome": "win"}]}, "Move 2 is a .* not a win"),
        ({"move": 3, "options": [{"outcome": "win"}]}, "list of one or more colours"),
        ({"move": 3, "options": 3}, "must be a list"),
        ({"move": 3, "moves": [2]}, "starts otherwise"),
        ({"move": 1}, "You have red"),
        ({"moves": [3, 3]}, "Call 2: The other player has"),
        ({"move": 9}, "no colour 9"),
        ({"move": 3, "outcome": "victory"}, "choose from"),
        ({"move": 3, "lower_bound": 1}, 'has no "lower_bound"'),
        ({"status": "unsolvable"}, "has a solution"),
    ],
)
def test_false_claims_are_refuted(answer, complaint):
    with pytest.raises(InputError, match=complaint):
        check(SMALL, answer)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"starts": [[0, 0]]}, "two starts"),
        ({"starts": [[0, 0], [9, 9]]}, "second start .* outside"),
        ({"starts": [[0, 0], [0, 0]]}, "one patch"),
        ({"start": [1, 1]}, 'no one "start"'),
        ({"spare_colors": [-1]}, "list of colours"),
        ({"spare_colors": list(range(50))}, "limit is 40"),
        ({"grid": [[1, 2]], "starts": None}, "three colours"),
        ({"grid": [[1, 2, 3] * 900]}, "limit is 2,500"),
    ],
)
def test_bad_duels_are_refused(fields, complaint):
    with pytest.raises(InputError, match=complaint):
        solve(SMALL | fields)


def test_a_duel_is_written_and_drawn():
    assert normalise(duel(SMALL["grid"], start=[0, 0])) == {"version": 1, **SMALL}
    assert read(write(SMALL, "link")) == [json.loads(write(SMALL, "json"))]
    with pytest.raises(InputError, match="would be lost"):
        write(SMALL, "grid")
    assert draw(SMALL, {"move": 3}) == draw(SMALL, solve(SMALL)) != draw(SMALL)
    assert "<svg" in draw(duel([[1, 2]], spare_colors=[3]), {"move": 3})


@pytest.mark.parametrize("options", [{}, {"shape": "triangle"}, {"graph": "tree", "size": 12}])
def test_random_duels_repeat_and_follow_their_difficulty(options, monkeypatch):
    monkeypatch.setattr(generating, "_ROUNDS", [(30, 1)])
    recipe = {"rules": "duel", "size": (4, 5), "seed": 1} | options
    boards = [generate("flood", difficulty=it, **recipe) for it in ("hard", None, "easy")]
    assert boards[1] == generate("flood", **recipe)
    worst, fair, best = (generating.lead(it, 30) for it in boards)
    assert worst <= fair <= best and abs(fair) < best - worst
    if "grid" in boards[1]:
        board = model.from_document(boards[1]).board
        assert len(board.regions.colors) == len(board.colors)
