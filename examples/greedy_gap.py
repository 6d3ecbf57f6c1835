"""How far a greedy Flood-It player falls short of the optimum, as a table and a chart.

python examples/greedy_gap.py chart.svg

To try a heuristic of your own, change `choose`.
"""

from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import mean

import solvers

COLORS = 6
SMALLEST = 4
# The chart, in pixels.
WIDTH, HEIGHT, MARGIN = 640, 400, 70
MOVES_A_RULE = 5
LOOKS = {"greedy": "#d1495b", "optimum": "#00798c"}


def choose(board: solvers.Document, moves: list[int], legal: list[int]) -> int:
    """The colour that leaves the fewest cells."""
    return min(legal, key=lambda color: solvers.play(board, [*moves, color])["left"])


def greedy(board: solvers.Document) -> int:
    moves: list[int] = []
    position = solvers.play(board, moves)
    while not position["won"]:
        moves.append(choose(board, moves, list(position["legal"])))
        position = solvers.play(board, moves)
    return len(moves)


def optimum(board: solvers.Document) -> int:
    answer = solvers.solve(board)
    if not answer.get("optimal"):
        raise SystemExit("An optimum was not proved in time. Try smaller boards.")
    return len(answer["moves"])


def random_board(side: int, chance: Random) -> solvers.Document:
    grid = [[chance.randint(1, COLORS) for _ in range(side)] for _ in range(side)]
    return {"puzzle": "flood", "grid": grid}


def chart(sides: range, means: dict[str, list[float]]) -> str:
    """Plain SVG, so that nothing more has to be installed."""
    most = int(max(means["greedy"])) + MOVES_A_RULE

    def x(side: int) -> float:
        return MARGIN + (WIDTH - 2 * MARGIN) * (side - sides[0]) / (len(sides) - 1)

    def y(moves: float) -> float:
        return HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * moves / most

    def text(left: float, top: float, words: object, look: str = "#222") -> str:
        return f'<text x="{left:.0f}" y="{top + 5:.0f}" fill="{look}">{words}</text>'

    parts = [text(WIDTH / 2, MARGIN / 2, f"Mean moves to flood a random board of {COLORS} colours")]
    parts += [text(x(side), y(0) + 20, f"{side}×{side}") for side in sides]
    for moves in range(0, most + 1, MOVES_A_RULE):
        parts.append(f'<path d="M{MARGIN} {y(moves):.0f}H{WIDTH - MARGIN}" stroke="#ddd"/>')
        parts.append(text(MARGIN - 20, y(moves), moves))
    for name, series in means.items():
        points = (
            f"{x(side):.0f},{y(moves):.0f}" for side, moves in zip(sides, series, strict=True)
        )
        pen = f'fill="none" stroke="{LOOKS[name]}" stroke-width="3"'
        parts.append(f'<polyline points="{" ".join(points)}" {pen}/>')
        parts.append(text(WIDTH - MARGIN / 2, y(series[-1]), name, LOOKS[name]))
    frame = f'xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
    lettering = 'font-family="sans-serif" font-size="13" text-anchor="middle"'
    paper = '<rect width="100%" height="100%" fill="#fff"/>'
    return "\n".join([f"<svg {frame} {lettering}>", paper, *parts, "</svg>\n"])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("chart", type=Path, nargs="?", default="greedy_gap.svg")
    parser.add_argument("--boards", type=int, default=10, help="of each size (default: 10)")
    parser.add_argument("--largest", type=int, default=12, help="side (default: 12)")
    options = parser.parse_args()
    if options.boards < 1 or options.largest <= SMALLEST:
        parser.error(f"give at least one board, and a side above {SMALLEST}")
    chance = Random(1)
    sides = range(SMALLEST, options.largest + 1)
    means: dict[str, list[float]] = {"greedy": [], "optimum": []}
    print("side  greedy  optimum")
    for side in sides:
        boards = [random_board(side, chance) for _ in range(options.boards)]
        means["greedy"].append(mean(map(greedy, boards)))
        means["optimum"].append(mean(map(optimum, boards)))
        print(f"{side:4}{means['greedy'][-1]:8.1f}{means['optimum'][-1]:9.1f}")
    options.chart.write_text(chart(sides, means), "utf-8")
    print(f"The chart is in {options.chart}")


if __name__ == "__main__":
    main()
