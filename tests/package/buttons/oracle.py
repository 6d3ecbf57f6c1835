"""Brute force for Buttons & Scissors. It shares nothing with the package."""

from functools import cache


def random_grid(chance, rows, cols, colors, full=0.8):
    return [
        [chance.randint(1, colors) * (chance.random() < full) for _ in range(cols)]
        for _ in range(rows)
    ]


def document(grid, rules="game", **fields):
    return {"puzzle": "buttons", "grid": grid, "rules": rules, **fields}


def buttons(grid):
    return frozenset((r, c) for r, row in enumerate(grid) for c, color in enumerate(row) if color)


def legal_cuts(grid, rules, left):
    """Every cut, whether or not it is a longest one, as the buttons that it takes."""
    ways = [(0, 1), (1, 0)]
    if rules != "orthogonal":
        ways += [(1, 1), (1, -1)]
    for start in left:
        if rules != "game":
            yield [start]
        for down, across in ways:
            taken = [start]
            for steps in range(1, max(len(grid), len(grid[0]))):
                r = start[0] + steps * down
                c = start[1] + steps * across
                if (r, c) in left:
                    if grid[r][c] != grid[start[0]][start[1]]:
                        break
                    taken = [*taken, (r, c)]
                    yield taken


def fewest(grid, rules, goal=None):
    """The fewest cuts that take the `goal` buttons, or all of them; None if no play does."""
    layer = seen = {buttons(grid)}
    goal = buttons(grid) if goal is None else goal
    for depth in range(len(goal) + len(buttons(grid)) + 1):
        if any(left.isdisjoint(goal) for left in layer):
            return depth
        layer = {left.difference(cut) for left in layer for cut in legal_cuts(grid, rules, left)}
        layer -= seen
        seen = seen | layer
    return None


def clears_in(grid, k):
    """Under orthogonal rules. Quick on long boards, since the last cut must take all the rest."""

    @cache
    def within(left, k):
        if len({grid[r][c] for r, c in left}) > k:
            return False
        if k == 1 or not left:
            return len({r for r, _ in left}) <= 1 or len({c for _, c in left}) <= 1
        return any(
            within(left.difference(cut), k - 1) for cut in legal_cuts(grid, "orthogonal", left)
        )

    return within(buttons(grid), k)


def strokes(chance, rows, cols, count, colors=2):
    """Dotted strokes painted over each other, mostly downwards."""
    grid = [[0] * cols for _ in range(rows)]
    for _ in range(count):
        color = chance.randint(1, colors)
        row = chance.randrange(rows)
        col = chance.randrange(cols)
        top, end = sorted(chance.choice([(0, rows), (0, rows), chance.sample(range(rows + 1), 2)]))
        down = [(r, col) for r in range(top, end)]
        for r, c in down if chance.random() < 0.65 else [(row, c) for c in range(cols)]:
            if chance.random() < 0.85:
                grid[r][c] = color
    return grid
