"""A duel and its advice, as a drawing and for a terminal."""

from solvers.core.documents import Answer, Document
from solvers.flood.draw import Figure
from solvers.flood.duel.explain import ranked
from solvers.flood.duel.model import Duel
from solvers.flood.duel.rules import Match
from solvers.flood.formats.terminal import chip, tiles
from solvers.flood.paper import PaperFigure
from solvers.render.colors import is_printed
from solvers.render.svg import INK, Drawing


def _figure(duel: Duel, document: Document, moves: list[int]) -> Figure:
    if is_printed(document):
        # One call is asked for.
        sheet = PaperFigure(duel.board, document, moves, empty=document.get("par", 1))
        sheet.write_signs()
        return sheet
    return Figure(duel.board, document, len(moves))


def draw(duel: Duel, document: Document, answer: Answer) -> Drawing:
    """Both territories are outlined, the mover's start is ringed, and the best call is shown."""
    moves = answer.get("moves", [])[:1]
    owners = Match(duel).owners
    figure = _figure(duel, document, moves)
    if moves:
        joined = Match(duel, moves).joined
        figure.outline((cell for cell, call in enumerate(joined) if call), figure.swatches.mark)
    for player in (0, 1):
        figure.outline((cell for cell, owner in enumerate(owners) if owner == player), INK)
    figure.ring(duel.starts[0])
    if not is_printed(document):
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
