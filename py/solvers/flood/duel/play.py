"""Playing a duel. The moves are both players' calls, in turn."""

from solvers.core import engine, hints, seals
from solvers.core.documents import Document, Hint, Json, Moves, Position, Survey
from solvers.core.errors import InputError
from solvers.core.opening import open_document
from solvers.core.plugin import Game
from solvers.core.wording import capital, listing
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


def _standing(match: Match) -> str:
    """The score; and once the game is over, its result, with the higher score first."""
    if not match.is_over:
        return f"{match.scores[0]:,} to {match.scores[1]:,}"
    if match.winner is not None:
        result = f"Player {match.duel.number(match.winner)} wins"
    elif match.is_full:
        result = "A draw"
    else:
        result = "A draw by repetition"
    return f"{result}, {max(match.scores):,} to {min(match.scores):,}"


def _go_on(match: Match, moves: Moves) -> Match:
    for color in moves:
        if match.is_over:
            raise InputError("The game is over.")
        match.call(color)
    return match


def _play(duel: Duel, moves: Moves) -> _Position:
    match = _go_on(Match(duel, moves[:-1]), moves[-1:])
    return {
        **shown(match),
        "text": _standing(match),
        "won": False,
        "stuck": match.is_over,
        "full": match.is_full,
        "mover": match.mover,
        "winner": match.winner,
        "gains": list(match.gains().items()),
        "fields": {"played": [*duel.played, *match.calls]} if match.calls else {},
    }


def _survey(duel: Duel, moves: Moves) -> Survey:
    """The caller moves for both players, so the game is "won" when either has won it."""
    match = _go_on(Match(duel), moves)
    return {
        "text": _standing(match),
        "won": match.is_over and match.winner is not None,
        "left": match.owners.count(None),
        "legal": [] if match.is_over else match.legal(),
        "document": to_document(match.rest()),
        "mover": match.mover,
        "scores": match.scores,
        "winner": match.winner,
    }


def _alternatives(duel: Duel, outcomes: dict[int, str], best: int, outcome: str | None) -> str:
    """What is proved of the calls besides the `best`, which has this `outcome`."""
    clauses = []
    for kind, (singular, plural) in _VERBS.items():
        colors = [color for color in outcomes if outcomes[color] == kind and color != best]
        if colors:
            names = listing([duel.swatches.name(color) for color in colors])
            verb = plural if len(colors) > 1 else singular
            clauses.append(f"{names} also {verb}" if kind == outcome else f"{names} {verb}")
    return "; ".join(clauses)


def _answer_after(duel: Duel, moves: Moves, earlier: object) -> Json:
    """An earlier answer will do if it is sealed for this position, and has proved its outcome."""
    if earlier:
        played = [*duel.played, *moves]
        posed = open_document({"puzzle": "flood", **to_document(duel), "played": played})
        believed = seals.believed(posed.puzzle, posed.board, earlier)
        if "outcome" in believed:
            return believed
    position = {"puzzle": "flood", **to_document(Match(duel, moves).rest()), **duel.legend}
    return engine.solve(position, time_limit=_HINT_SECONDS)


def _hint(duel: Duel, document: Document, moves: Moves) -> Hint:
    now = _play(duel, moves)
    if now["stuck"]:
        return {"text": f"The game is over. {now['text']}."}
    answer = _answer_after(duel, moves, hints.earlier_answer(document))
    outcome = answer.get("outcome")
    best = duel.swatches.name(answer["move"])
    text = {
        "win": f"Call {best}: a proved win.",
        "draw": f"Call {best}: a proved draw.",
        "loss": f"Every colour loses against best play. The best try found is {best}.",
        None: f"Call {best}: the best found, but not proved.",
    }[outcome]
    proved = [option for option in answer["options"] if "outcome" in option]
    outcomes = {option["move"]: option["outcome"] for option in proved}
    alternatives = _alternatives(duel, outcomes, answer["move"], outcome)
    if alternatives and outcome != "loss":
        text += f" {capital(alternatives)}."
    return {"text": text, "move": answer["move"], "scene": {"outcomes": list(outcomes.items())}}


GAME = Game(_play, _hint, _survey)
