"""Playing a duel. The moves are both players' calls, in turn."""

from solvers.core import engine
from solvers.core.documents import Document, Hint, Moves, Position
from solvers.core.errors import InputError
from solvers.core.plugin import Game
from solvers.core.wording import listing
from solvers.flood.duel.explain import Shown, shown
from solvers.flood.duel.model import Duel, to_document
from solvers.flood.duel.rules import Match

_HINT_SECONDS = 1.8
# For a list of colours: what one does, and what several do.
_VERBS = {"win": ("wins", "win"), "draw": ("draws", "draw"), "loss": ("loses", "lose")}


class _Position(Position, Shown):
    """`stuck` says that the game is over. Whether that is a win depends on who is looking."""

    stuck: bool
    full: bool
    mover: int
    winner: int | None
    # Each legal call with the cells that it would take.
    gains: list[tuple[int, int]]
    # What a document needs to hold this position.
    fields: Document


def _play(duel: Duel, moves: Moves) -> _Position:
    match = Match(duel, moves[:-1])
    for move in moves[-1:]:
        if match.is_over:
            raise InputError("The game is over.")
        match.call(move)
    scores = sorted(match.scores, reverse=True) if match.is_over else match.scores
    text = " to ".join(f"{score:,}" for score in scores)
    if match.is_over:
        result = "A draw" if match.winner is None else f"Player {duel.number(match.winner)} wins"
        text = f"{result}{' by repetition' * (match.winner is None and not match.is_full)}, {text}"
    return {
        **shown(match),
        "text": text,
        "won": False,
        "stuck": match.is_over,
        "full": match.is_full,
        "mover": match.mover,
        "winner": match.winner,
        "gains": list(match.gains().items()),
        "fields": {"played": [*duel.played, *match.calls]} if match.calls else {},
    }


def _hint(duel: Duel, _document: Document, moves: Moves) -> Hint:
    if (now := _play(duel, moves))["stuck"]:
        return {"text": f"The game is over. {now['text']}."}
    position = {"puzzle": "flood", **to_document(Match(duel, moves).rest()), **duel.legend}
    answer = engine.solve(position, time_limit=_HINT_SECONDS)
    name, outcome = duel.swatches.name, answer.get("outcome")
    outcomes = {it["move"]: it["outcome"] for it in answer["options"] if "outcome" in it}
    others = []
    for kind, verbs in _VERBS.items() if outcome != "loss" else ():
        if colors := [name(it) for it in outcomes if outcomes[it] == kind and it != answer["move"]]:
            others.append(
                f"{listing(colors)}{' also' * (kind == outcome)} {verbs[len(colors) > 1]}"
            )
    best, rest = name(answer["move"]), "; ".join(others)
    text = {
        "win": f"Call {best}: a proved win.",
        "draw": f"Call {best}: a proved draw.",
        "loss": f"Every colour loses against best play. The best try found is {best}.",
        None: f"Call {best}: the best found, but not proved.",
    }[outcome]
    return {
        "text": text + f" {rest[:1].upper()}{rest[1:]}." * bool(rest),
        "move": answer["move"],
        "scene": {"outcomes": list(outcomes.items())},
    }


GAME = Game(_play, _hint)
