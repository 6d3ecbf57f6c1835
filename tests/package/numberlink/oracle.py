"""Numberlink by enumerating every path, sharing nothing with the package."""

from functools import cache
from math import dist, sqrt


def adjacency(document):
    """Neighbours by place. A place is a cell and a lane: "-" or "|" on a bridge, else ""."""
    holes, bridges = ({tuple(it) for it in document.get(f, [])} for f in ("holes", "bridges"))
    walls, warps = (
        {frozenset(map(tuple, it)) for it in document.get(f, [])} for f in ("walls", "warps")
    )
    cells = {(r, c) for r in range(document["rows"]) for c in range(document["cols"])} - holes

    def middle(cell):
        r, c = cell
        return (r + c % 2 / 2, c * sqrt(3) / 2) if document.get("shape") == "hex" else cell

    around = {(cell, lane): set() for cell in cells for lane in ("-|" if cell in bridges else [""])}
    for a in cells:
        close = {(a[0] + r, a[1] + c) for r in (-1, 0, 1) for c in (-1, 0, 1)}
        for b in close.union(*warps) & cells - {a}:
            touching = dist(middle(a), middle(b)) < 1.01 and frozenset((a, b)) not in walls
            if touching or frozenset((a, b)) in warps:
                lane = "-" if a[0] == b[0] else "|"
                around[a, lane * (a in bridges)].add((b, lane * (b in bridges)))
    return around


def solutions(document, without=()):
    """Every solution, as lists of cells. The pairs `without` need no path, but their ends stay."""
    around, rules = adjacency(document), document.get("rules", "fill")
    pairs = [[(tuple(end), "") for end in pair] for pair in document["pairs"]]
    ends = {end for pair in pairs for end in pair}
    pairs = [pair for at, pair in enumerate(pairs) if at not in without]

    def extend(done, path, used):
        goal = pairs[len(done)][1]
        for step in around[path[-1]]:
            if rules == "strict" and len(around[step] & set(path)) > 1:
                continue
            if step == goal:
                yield from begin([*done, [*path, step]], used)
            elif step not in used:
                yield from extend(done, [*path, step], used | {step})

    def begin(done, used):
        if len(done) < len(pairs):
            yield from extend(done, [pairs[len(done)][0]], used)
        elif rules == "classic" or len(used) == len(around):
            yield [[list(cell) for cell, _ in path] for path in done]

    return begin([], ends)


@cache
def covers(rows, cols):
    """The ends of every way to fill a rectangle with one path or with two, by brute force."""
    around = adjacency({"rows": rows, "cols": cols})
    found = set()

    def walk(done, first, last, free):
        if first != last:
            ends = done | {frozenset((first[0], last[0]))}
            if not free:
                found.add(frozenset(ends))
            elif not done and first < last:
                for start in free:
                    walk(ends, start, start, free - {start})
        for step in around[last] & free:
            walk(done, first, step, free - {step})

    for start in around:
        walk(set(), start, start, frozenset(around) - {start})
    return found
