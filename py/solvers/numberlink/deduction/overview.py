"""What is wrong with a sketch as a whole: a pair cut off, a dead region, a crossing, a bottleneck.

Each pair must finish within one of the `rooms`. Walking their *shores* is linear in the board.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 3, "cols": 3, "pairs": [[[0, 1], [2, 1]], [[1, 0], [1, 2]]]})
>>> survey(Sketch(board, fills=False, apart=False)).kind
'crossing'
"""

from collections.abc import Container, Iterable
from itertools import product

from solvers.numberlink.deduction.rooms import Rooms, rooms_after, rooms_of, tips_in
from solvers.numberlink.deduction.sketch import GROUNDS, LOOSE, PAIR, Clash, Sketch
from solvers.search.bits import members

# Places of a walk that are no farther apart than this are the sides of one bend, not of a gap.
_ROUND_A_BEND = 3

# Pairs with both heads on a walk: for each head, a bit for each of its places there.
_Spots = dict[int, tuple[int, int]]


def _grounds(sketch: Sketch, nodes: Iterable[int]) -> int:
    grounds = 0
    for node in nodes:
        grounds |= sketch.grounds[node] | sketch.strands[node][GROUNDS]
    return grounds


def _shore(sketch: Sketch, head: int, node: int) -> list[int]:
    """The walk round the edge of a room, from one way of a head. Heads are stepped on too."""
    ways = sketch.ways
    links = sketch.links
    strands = sketch.strands
    walk = []
    start = (head, node)
    before = head
    while True:
        walk.append(node)
        around = ways[node]
        linked = links[node]
        if linked:  # a loose strand is part of the room
            around = tuple([way for way in sketch.near[node] if way in around or way in linked])
        # Neighbours are listed in turn round a node, so this keeps one hand on the wall.
        onward = around[around.index(before) - 1]
        if onward not in linked and strands[onward][PAIR] != LOOSE:
            walk.append(onward)
            before = onward
            if (before, node) == start:
                return walk
        else:
            before, node = node, onward


def _parted(spots: _Spots, first: int, last: int) -> list[int]:
    """The pairs with one head between two places of the walk, and the other beyond them."""
    between = abs((1 << last) - (1 << first))
    return [
        pair for pair, (a, b) in spots.items() if (a & between, b & between) in ((a, 0), (0, b))
    ]


def _crossing(sketch: Sketch, walk: list[int], spots: _Spots) -> Clash | None:
    """Two pairs whose heads alternate round the shore, whichever of their places are taken."""
    for pair, both in spots.items():
        rivals = set(spots) - {pair}
        for start, stop in product(*map(members, both)):
            if rivals:
                rivals.intersection_update(_parted(spots, start, stop))
        if rivals:
            pairs = [pair, min(rivals)]
            heads = [sketch.heads[crossed] for crossed in pairs]
            partners = [sketch.far[head] for head in heads]
            return Clash("crossing", heads + partners, _grounds(sketch, walk), pairs)
    return None


def _bottleneck(sketch: Sketch, walk: list[int], spots: _Spots) -> Clash | None:
    """A gap that more pairs must pass than it has cells.

    Where the walk comes back to a node, or to one beside it, the room is one or two cells wide.
    """
    seen: dict[int, int] = {}
    for at, node in enumerate(walk):
        if sketch.need[node] and sketch.pair_at(node) != LOOSE:  # a head
            continue
        for other in (node, *sketch.ways[node]):
            if at - seen.get(other, at) > _ROUND_A_BEND:
                gap = sorted({node, other})
                pairs = _parted(spots, seen[other], at)
                if len(pairs) > len(gap):
                    return Clash("bottleneck", gap, _grounds(sketch, walk), pairs)
        seen[node] = at
    return None


def _on_shores(
    sketch: Sketch, heads: Iterable[int], confined: dict[int, int], room_of: Rooms
) -> Clash | None:
    """`confined` has the pairs that have just one room to finish in, with that room."""
    far = sketch.far
    need = sketch.need
    rooms = list(confined.values())
    shared_rooms = {room for room in rooms if rooms.count(room) > 1}
    walked: set[tuple[int, int]] = set()
    starts = [(head, way) for head in heads for way in sketch.ways[head]]
    for head, way in starts:
        room = room_of[way]
        if room not in shared_rooms or (head, room) in walked:
            continue
        walk = _shore(sketch, head, way)
        places: dict[int, int] = {}
        for at, node in enumerate(walk):
            if need[node] and not room_of[node]:  # a head
                places[node] = places.get(node, 0) | (1 << at)
                walked.add((node, room))
        spots = {
            pair: (places[one], places[far[one]])
            for pair, one in sketch.heads.items()
            if one in places and far[one] in places and confined.get(pair) == room
        }
        if len(spots) > 1:
            clash = _crossing(sketch, walk, spots) or _bottleneck(sketch, walk, spots)
            if clash:
                return clash
    return None


def route(sketch: Sketch, pair: int) -> list[int]:
    """A shortest way from one head of a pair to the other, given that there is one."""
    start = sketch.heads[pair]
    routes = {start: [start]}
    waiting = [start]
    for tip in waiting:
        for node in sketch.ways[tip]:
            if node == sketch.far[start]:
                return [*routes[tip], node]
            if sketch.pair_at(node) == LOOSE and sketch.far[node] not in routes:
                routes[sketch.far[node]] = routes[tip] + sketch.pipe(node)
                waiting.append(sketch.far[node])
    return []


def _cut_off(sketch: Sketch, pair: int, room_of: Rooms, reach: dict[int, int]) -> Clash:
    """For a pair whose heads share no room. It shows the side with less space."""
    head = sketch.heads[pair]
    heads = (head, sketch.far[head])
    side = min(([end, *tips_in(room_of, reach[end])] for end in heads), key=len)
    walls = [other for node in side for other in sketch.ways[node]]
    return Clash("cut-off", heads, _grounds(sketch, side + walls), (pair,), side)


def _dead_region(sketch: Sketch, room_of: Rooms, usable: int) -> Clash | None:
    """The first room that no pair can both enter and leave. `usable` has a bit for each other."""
    dead = [room for room in set(room_of) if room & ~usable]
    if not dead:
        return None
    tips = tips_in(room_of, min(dead, key=room_of.index))
    beside = [other for node in tips for other in sketch.ways[node]]
    partners = [sketch.far[node] for node in beside]
    return Clash("dead-region", tips, _grounds(sketch, tips + beside + partners), (), tips)


def _survey(sketch: Sketch, room_of: Rooms, changed: Container[int]) -> Clash | None:
    ways = sketch.ways
    far = sketch.far
    heads = [end for head in sketch.heads.values() for end in (head, far[head])]
    # For each head, a bit for each room that it can enter.
    reach = dict.fromkeys(heads, 0)
    for head in heads:
        for node in ways[head]:
            reach[head] |= room_of[node]
    usable = 0
    confined = {}
    for pair, head in sketch.heads.items():
        shared = reach[head] & reach[far[head]]
        usable |= shared
        if far[head] in ways[head]:  # it needs no room
            continue
        if not shared:
            return _cut_off(sketch, pair, room_of, reach)
        if shared.bit_count() == 1:
            confined[pair] = shared
    dead_region = _dead_region(sketch, room_of, usable) if sketch.fills else None
    if dead_region:
        return dead_region
    if sketch.board.geometry.bridges or sketch.board.geometry.warps:  # it does not lie flat
        return None
    heads = [head for head in heads if head in changed]
    return _on_shores(sketch, heads, confined, room_of)


def survey(sketch: Sketch) -> Clash | None:
    return _survey(sketch, rooms_of(sketch), range(len(sketch.need)))


def survey_change(sketch: Sketch, before: Rooms, changed: set[int]) -> Clash | None:
    """It walks only the shores of the heads among the nodes that have `changed`."""
    return _survey(sketch, rooms_after(sketch, before, changed), changed)
