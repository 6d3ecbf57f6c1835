"""A duel and its advice, as a drawing and for a terminal."""

from solvers.core.documents import Answer, Document
from solvers.flood.draw import Figure
from solvers.flood.duel.explain import ranked
from solvers.flood.duel.model import Duel
from solvers.flood.duel.rules import Match
from solvers.flood.formats.terminal import chip, tiles
from solvers.render.svg import INK, MARK, Drawing

_TASK = (
    "Two players own the outlined patches, and the ringed one is to move. Each in turn calls any "
    "colour but their two, and takes its neighbours. More than half wins. Find the best call."
)


def draw(duel: Duel, document: Document, answer: Answer) -> Drawing:
    """Both territories are outlined, the mover's start is ringed, and the best call is shown."""
    moves = answer.get("moves", [])[:1]
    owners = Match(duel).owners
    figure = Figure(duel.board, document, len(moves))
    figure.drawing.note = "Call the colour below the board." if moves else _TASK
    if moves:
        joined = Match(duel, moves).joined
        figure.outline((cell for cell, call in enumerate(joined) if call), MARK)
    for player in (0, 1):
        figure.outline((cell for cell, owner in enumerate(owners) if owner == player), INK)
    figure.ring(duel.starts[0])
    figure.chips(moves)
    return figure.drawing


def show(duel: Duel, _document: Document, answer: Answer, columns: int | None) -> str:
    """A line for each colour. `columns` is a colour terminal's width, or None for plain text."""
    swatches = duel.swatches
    gains = Match(duel).gains()

    def listed(colors: list[int]) -> str:
        if columns:
            return "".join(chip(swatches, color) for color in colors)
        return " ".join(map(swatches.label, colors))

    lines = tiles(duel.board, swatches, set(duel.starts), columns) if columns else []
    for option in ranked(answer):
        color, *rest = option["moves"]
        onward = f"; then perhaps {listed(rest)}" if rest else ""
        outcome = option.get("outcome", "not settled")
        lines.append(f"{listed([color])}: {outcome}, takes {gains[color]:,}{onward}")
    return "\n".join(lines)
