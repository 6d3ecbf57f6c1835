"""Flood-It by brute force on the cells, sharing nothing with the package."""


def neighbours(grid, shape=None):
    cells = {(r, c) for r, row in enumerate(grid) for c, it in enumerate(row) if it is not None}

    def beside(r, c):
        steps = (-1, 1) if shape != "triangle" else (-1,) if (r + c) % 2 else (1,)
        return {(r, c - 1), (r, c + 1), *((r + step, c) for step in steps)}

    return {cell: beside(*cell) & cells for cell in cells}


def unpack(document):
    if "edges" in document:
        around = {vertex: set() for vertex in range(len(document["colors"]))}
        for a, b in document["edges"]:
            around[a].add(b)
            around[b].add(a)
        return around, dict(enumerate(document["colors"])), document.get("start", 0)
    grid = document["grid"]
    around = neighbours(grid, document.get("shape"))
    return around, {(r, c): grid[r][c] for r, c in around}, tuple(document.get("start", (0, 0)))


def grow(around, colors, owned, color):
    new = owned
    while new := {q for p in new for q in around[p] if colors[q] == color} - owned:
        owned = owned | new
    return frozenset(owned)


def optimum(document):
    around, colors, start = unpack(document)
    level, moves = {grow(around, colors, {start}, colors[start])}, 0
    seen = set()
    while not any(len(owned) == len(around) for owned in level):
        seen |= level
        level = {
            grow(around, colors, owned, color)
            for owned in level
            for color in {colors[it] for it in set().union(*map(around.get, owned)) - owned}
        }
        level -= seen
        moves += 1
    return moves


def greedy(document):
    around, colors, start = unpack(document)
    owned, moves = grow(around, colors, {start}, colors[start]), []
    while len(owned) < len(around):
        options = {c: grow(around, colors, owned, c) for c in sorted(set(colors.values()))}
        moves.append(max(options, key=lambda c: len(options[c])))
        owned = options[moves[-1]]
    return moves


def floods(document, moves):
    around, colors, start = unpack(document)
    owned = {start}
    for color in [colors[start], *moves]:
        owned = grow(around, colors, owned, color)
    return len(owned) == len(around)


def random_board(chance, rows, cols, colors):
    names = chance.sample(range(50), colors)
    grid = [[chance.choice(names) for _ in range(cols)] for _ in range(rows)]
    start = [chance.randrange(rows), chance.randrange(cols)]
    return {"puzzle": "flood", "grid": grid, "start": start}


def ragged_board(chance, rows, cols, colors):
    """Squares or triangles, with some missing."""
    board = random_board(chance, rows, cols, colors)
    for r, c in neighbours(board["grid"]):
        if [r, c] != board["start"] and chance.random() < 0.15:
            board["grid"][r][c] = None
    return board | {"shape": chance.choice(["square", "triangle"])}


def unreached(document):
    around, _, start = unpack(document)
    return sorted(map(list, around.keys() - grow(around, dict.fromkeys(around), {start}, None)))
