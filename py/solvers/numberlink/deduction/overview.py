"""What is wrong with a sketch as a whole: a pair cut off, a dead region, a crossing, a bottleneck.

The drawn pipes part the rest of the board into *rooms*. Each pair must finish within one room.
"""

from collections.abc import Iterable, Iterator

from solvers.numberlink.deduction.sketch import LOOSE, Clash, Sketch


def _grounds(sketch: Sketch, nodes: Iterable[int]) -> int:
    grounds = 0
    for node in nodes:
        grounds |= sketch.grounds[node] | sketch.strands[node][3]
    return grounds


def _rooms(sketch: Sketch, heads: list[int]) -> tuple[list[list[int]], list[int]]:
    """The tips in each room, and each tip's room as a bit. Heads are in none."""
    ways, far = sketch.ways, sketch.far
    room_of = [0 if need else -1 for need in sketch.need]
    for head in heads:
        room_of[head] = -1
    rooms: list[list[int]] = []
    seed = -1
    for _ in room_of:
        try:
            seed = room_of.index(0, seed + 1)
        except ValueError:
            break
        room_of[seed] = bit = 1 << len(rooms)
        rooms.append(room := [seed])
        for node in room:
            for other in ways[node]:
                if not room_of[other]:
                    room_of[other] = bit
                    room.append(other)
            if not room_of[other := far[node]]:
                room_of[other] = bit
                room.append(other)
    for head in heads:
        room_of[head] = 0
    return rooms, room_of


def _shore(sketch: Sketch, head: int, node: int) -> list[int]:
    """The walk round the edge of a room, from one way of a head. Heads are stepped on too."""
    ways, links, near, strands = sketch.ways, sketch.links, sketch.near, sketch.strands
    walk, start, before = [], (head, node), head
    while True:
        walk.append(node)
        around = ways[node]
        if linked := links[node]:  # a loose strand is part of the room
            around = tuple([it for it in near[node] if it in around or it in linked])
        onward = around[around.index(before) - 1]
        if onward not in linked and strands[onward][0] != LOOSE:
            walk.append(onward)
            before = onward
            if (before, node) == start:
                return walk
        else:
            before, node = node, onward


def _squeezes(
    sketch: Sketch, walk: list[int], spots: dict[int, tuple[int, int]]
) -> Iterator[Clash]:
    """`spots` has pairs with both heads on the walk: for each head, a bit for each place there."""

    def parted(first: int, last: int) -> list[int]:
        """The pairs with one head between two places of the walk, and the other beyond them."""
        between = abs((1 << last) - (1 << first))
        return [
            pair for pair, (a, b) in spots.items() if (a & between, b & between) in ((a, 0), (0, b))
        ]

    def clash(kind: str, nodes: list[int], pairs: list[int]) -> Clash:
        return Clash(kind, nodes, _grounds(sketch, walk), pairs)

    for pair, both in spots.items():
        starts, stops = ([at for at in range(it.bit_length()) if it >> at & 1] for it in both)
        rivals = set(spots) - {pair}
        for start in starts:
            for stop in stops:
                if rivals:
                    rivals.intersection_update(parted(start, stop))
        if rivals:
            pairs = [pair, min(rivals)]
            heads = [sketch.heads[it] for it in pairs]
            yield clash("crossing", heads + [sketch.far[it] for it in heads], pairs)
    # Where the walk comes back to a node, or to one beside it, the room is one or two cells wide.
    seen: dict[int, int] = {}
    for at, node in enumerate(walk):
        if not sketch.need[node] or sketch.pair_at(node) == LOOSE:
            for other in (node, *sketch.ways[node]):
                if at - seen.get(other, at) > 3:
                    gap = sorted({node, other})
                    if len(pairs := parted(seen[other], at)) > len(gap):
                        yield clash("bottleneck", gap, pairs)
            seen[node] = at


def _on_shores(
    sketch: Sketch, heads: Iterable[int], confined: dict[int, int], room_of: list[int]
) -> Iterator[Clash]:
    """`confined` has the pairs that have just one room to finish in, with that room."""
    rooms = list(confined.values())
    walked: set[tuple[int, int]] = set()
    for head, node in ((it, way) for it in heads for way in sketch.ways[it]):
        room = room_of[node]
        if (head, room) in walked or rooms.count(room) < 2:
            continue
        walk = _shore(sketch, head, node)
        places: dict[int, int] = {}
        for at, it in enumerate(walk):
            if not room_of[it]:
                places[it] = places.get(it, 0) | 1 << at
                walked.add((it, room))
        spots = {
            it: (places[a], places[sketch.far[a]])
            for it, a in sketch.heads.items()
            if a in places and sketch.far[a] in places and confined.get(it) == room
        }
        if len(spots) > 1:
            yield from _squeezes(sketch, walk, spots)


def route(sketch: Sketch, pair: int) -> list[int]:
    """A shortest way from one head of a pair to the other, given that there is one."""
    start = sketch.heads[pair]
    routes = {start: [start]}
    for tip in (waiting := [start]):
        for node in sketch.ways[tip]:
            if node == sketch.far[start]:
                return [*routes[tip], node]
            if sketch.pair_at(node) == LOOSE and sketch.far[node] not in routes:
                routes[sketch.far[node]] = routes[tip] + sketch.pipe(node)
                waiting.append(sketch.far[node])
    return []


def survey(sketch: Sketch, changed: set[int] | None = None) -> Clash | None:
    """Given the nodes that have `changed`, it walks only the shores of the heads among them."""
    ways, far = sketch.ways, sketch.far
    heads = [it for head in sketch.heads.values() for it in (head, far[head])]
    rooms, room_of = _rooms(sketch, heads)
    reach = dict.fromkeys(heads, 0)
    for head in heads:
        for node in ways[head]:
            reach[head] |= room_of[node]

    def within(bits: int) -> list[int]:
        return [node for at, room in enumerate(rooms) if bits >> at & 1 for node in room]

    usable, confined = 0, {}
    for pair, head in sketch.heads.items():
        usable |= (shared := reach[head] & reach[far[head]])
        if far[head] in ways[head]:
            continue
        if not shared:
            side = min(([it, *within(reach[it])] for it in (head, far[head])), key=len)
            walls = [it for node in side for it in ways[node]]
            grounds = _grounds(sketch, side + walls)
            return Clash("cut-off", (head, far[head]), grounds, (pair,), side)
        if shared.bit_count() == 1:
            confined[pair] = shared
    if sketch.fills:
        for room in (room for at, room in enumerate(rooms) if not usable >> at & 1):
            beside = [it for node in room for it in ways[node]]
            partners = [far[it] for it in beside]
            return Clash("dead-region", room, _grounds(sketch, room + beside + partners), (), room)
    if sketch.board.geometry.bridges or sketch.board.geometry.warps:  # it does not lie flat
        return None
    heads = [it for it in heads if changed is None or it in changed]
    return next(_on_shores(sketch, heads, confined, room_of), None)
