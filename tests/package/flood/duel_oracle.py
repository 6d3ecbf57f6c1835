"""Two-player Flood-It by listing every position, sharing nothing with the package."""

from collections import defaultdict


def unpack(document):
    if "edges" in document:
        colors, around = dict(enumerate(document["colors"])), defaultdict(set)
        for a, b in document["edges"]:
            around[a].add(b)
            around[b].add(a)
        return around, colors, document["starts"]
    rows = enumerate(document["grid"])
    colors = {(r, c): it for r, row in rows for c, it in enumerate(row) if it is not None}
    around = {}
    for r, c in colors:
        steps = (1, -1)
        if document.get("shape") == "triangle":
            steps = (-1,) if (r + c) % 2 else (1,)
        around[r, c] = {(r, c - 1), (r, c + 1), *((r + it, c) for it in steps)} & colors.keys()
    return around, colors, [tuple(it) for it in document["starts"]]


def outcomes(document):
    """For each legal call, its outcome. Wins are worked back from the end; the rest are draws."""
    around, colors, starts = unpack(document)
    palette = {*colors.values(), *document.get("spare_colors", ())}

    def grow(own, other, color):
        while new := {q for p in own for q in around[p] if colors[q] == color} - own - other:
            own = own | new
        return frozenset(own)

    def following(position):
        mine, theirs, own, other = position
        return {it: (theirs, grow(mine, theirs, it), other, it) for it in palette - {own, other}}

    root = (*(grow({it}, set(), colors[it]) for it in starts), *(colors[it] for it in starts))
    first = following(root)
    positions, before, unsettled, value = list(first.values()), defaultdict(list), {}, {}
    seen = set(positions)
    for position in positions:
        if 2 * max(len(position[0]), len(position[1])) > len(colors):
            value[position] = "win" if len(position[0]) > len(position[1]) else "loss"
            continue
        after = set(following(position).values())
        unsettled[position] = len(after)
        for it in after:
            before[it].append(position)
        positions += after - seen
        seen |= after
    settled = list(value)
    for position in settled:
        for parent in before[position]:
            unsettled[parent] -= 1
            if parent not in value and (value[position] == "loss" or not unsettled[parent]):
                value[parent] = "win" if value[position] == "loss" else "loss"
                settled.append(parent)
    turned = {"win": "loss", "loss": "win", None: "draw"}
    return {color: turned[value.get(it)] for color, it in first.items()}


def random_duel(chance, cells=10):
    """Squares, triangles or a graph, perhaps with gaps, islands, and a colour to spare."""
    colors, kind = chance.randint(3, 5), chance.choice(["square", "triangle", "graph"])
    document = {"puzzle": "flood", "rules": "duel", "spare_colors": list(range(1, colors + 1))}
    while True:
        if kind == "graph":
            edges = [[at, chance.randrange(at)] for at in range(1, cells) if chance.random() < 0.95]
            edges += [chance.sample(range(cells), 2) for _ in range(chance.randrange(4))]
            painted = [chance.randint(1, colors) for _ in range(cells)]
            document |= {"colors": painted, "edges": edges, "starts": []}
        else:
            rows = chance.randint(2, 3)
            pick = [None, *range(1, colors + 1), *range(1, colors + 1)]
            grid = [chance.choices(pick, k=-(-cells // rows)) for _ in range(rows)]
            document |= {"grid": grid, "shape": kind, "starts": []}
        around, painted, _ = unpack(document)
        first, second = chance.sample(list(painted), 2)
        patch = {first}
        while new := {q for p in patch for q in around[p] if painted[q] == painted[first]} - patch:
            patch |= new
        if second not in patch:
            return document | {
                "starts": [it if kind == "graph" else [*it] for it in (first, second)]
            }
