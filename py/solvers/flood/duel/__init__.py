"""Two-player Flood-It, or Filler: take more than half of the board."""

from solvers.core.documents import Answer
from solvers.core.plugin import Puzzle, lazy
from solvers.flood import PUZZLE as FIXED
from solvers.flood.duel import model, rules
from solvers.flood.model import CELL_FIELDS


def _summarise(duel: model.Duel, answer: Answer) -> str:
    color, half = duel.swatches.name(answer["move"]), f"more than half of the {duel.board.nouns[1]}"
    outcome = answer.get("outcome")
    if outcome and (match := rules.Match(duel)).is_full:
        return f"A {outcome}, {match.scores[0]:,} to {match.scores[1]:,}: nothing is left to take"
    return {
        "win": f"Call {color} to win, proved: the player to move can force {half}",
        "draw": f"Call {color} to draw, proved: neither player can force {half}",
        "loss": f"A loss, proved: the other player can force {half}; {color} looks the best try",
        None: f"Call {color}, the best found: the outcome is not proved",
    }[outcome]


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
    terminal=lazy("solvers.flood.duel.draw:show"),
    explain=lazy("solvers.flood.duel.explain:explain"),
    playback=lazy("solvers.flood.duel.explain:playback"),
    questions={
        "layout": lambda: lambda duel, seed=0: FIXED.questions["layout"]()(duel.board, seed),
        "reply": lazy("solvers.flood.duel.computer:reply"),
    },
    # Playing
    game=lazy("solvers.flood.duel.play:GAME"),
    position="played",
    # Setting
    generator=lazy("solvers.flood.duel.generate:GENERATOR"),
)
