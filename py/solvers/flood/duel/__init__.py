"""Two-player Flood-It, or Filler: take more than half of the board.

Read `rules` first, then `methods`, which shares the time between the guesses of `lookahead` and the
search of `proof`. Both see the board as an `arena`.
"""

from solvers.core.documents import Answer
from solvers.core.plugin import Puzzle, Reply, lazy
from solvers.flood.duel import model, rules
from solvers.flood.fixed import PUZZLE as FIXED
from solvers.flood.model import CELL_FIELDS


def _summarise(duel: model.Duel, answer: Answer) -> str:
    outcome = answer.get("outcome")
    if outcome:
        match = rules.Match(duel)
        if match.is_full:
            own, other = match.scores
            return f"A {outcome}, {own:,} to {other:,}: nothing is left to take"
    color = duel.swatches.name(answer["move"])
    half = f"more than half of the {duel.board.nouns[1]}"
    return {
        "win": f"Call {color} to win, proved: the player to move can force {half}",
        "draw": f"Call {color} to draw, proved: neither player can force {half}",
        "loss": f"A loss, proved: the other player can force {half}; {color} looks the best try",
        None: f"Call {color}, the best found: the outcome is not proved",
    }[outcome]


def _layout(duel: model.Duel, seed: int = 0) -> Reply:
    lay_out = FIXED.questions["layout"]()
    return lay_out(duel.board, seed)


PUZZLE: Puzzle[model.Duel, list[int]] = Puzzle(
    name=FIXED.name,
    title="Two-player Flood-It",
    fields=(*CELL_FIELDS, "start", "starts", "spare_colors", "played"),
    from_document=rules.position_of,
    to_document=model.to_document,
    solution="moves",
    check=rules.check,
    summarise=_summarise,
    methods={
        "auto": lazy("solvers.flood.duel.methods:auto"),
        "first": lazy("solvers.flood.duel.methods:first"),
    },
    # Reading
    formats=FIXED.formats,
    rules=("duel",),
    # Proving
    claims=("optimal", "move", "outcome", "options"),
    options=rules.options,
    # Showing
    draw=lazy("solvers.flood.duel.draw:draw"),
    rulebook=lazy("solvers.flood.duel.rulebook:rulebook"),
    terminal=lazy("solvers.flood.duel.draw:show"),
    explain=lazy("solvers.flood.duel.explain:explain"),
    playback=lazy("solvers.flood.duel.explain:playback"),
    questions={
        "layout": lambda: _layout,
        "reply": lazy("solvers.flood.duel.computer:reply"),
    },
    # Playing
    game=lazy("solvers.flood.duel.play:GAME"),
    position="played",
    # Setting
    generator=lazy("solvers.flood.duel.generate:GENERATOR"),
)
