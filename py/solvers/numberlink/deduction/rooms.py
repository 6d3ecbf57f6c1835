"""The *rooms* into which the drawn pipes part the rest of a board. Heads are in none.

Finding them is linear in the board. A few more joins seldom split one, and seeing that they have
not takes only a look round those joins.

>>> from solvers.numberlink.model import from_document
>>> board = from_document({"rows": 1, "cols": 5, "pairs": [[[0, 1], [0, 3]]]})
>>> rooms_of(Sketch(board, fills=False, apart=False))
[2, 0, 4, 0, 1]
"""

from collections import defaultdict
from collections.abc import Iterable

from solvers.numberlink.deduction.sketch import LOOSE, PAIR, Sketch

# For each node, its room as one bit. It is 0 for a head, and for a node that needs no more joins.
Rooms = list[int]


def _apart_from(sketch: Sketch, seed: int, others: set[int], rooms: Rooms) -> list[int]:
    """The tips of the seed's room, or none as soon as all the `others` turn out to be in it.

    Each of the `others` that it reaches is taken out of that set.
    """
    ways = sketch.ways
    far = sketch.far
    unreached = rooms.copy()
    unreached[seed] = 0
    tips = [seed]
    for tip in tips:
        if tip in others:
            others.remove(tip)
            if not others:
                return []
        for node in ways[tip]:
            if unreached[node]:
                unreached[node] = 0
                tips.append(node)
        node = far[tip]
        if unreached[node]:
            unreached[node] = 0
            tips.append(node)
    return tips


def rooms_after(sketch: Sketch, before: Rooms, changed: Iterable[int]) -> Rooms:
    """Each piece of a room that was split has some of the `changed` nodes."""
    rooms = before.copy()
    changed_in = defaultdict(set)
    for node in changed:
        if sketch.need[node] and sketch.strands[node][PAIR] == LOOSE:
            changed_in[before[node]].add(node)
        else:
            rooms[node] = 0
    for tips in changed_in.values():
        while len(tips) > 1:
            piece = _apart_from(sketch, tips.pop(), tips, rooms)
            if piece:
                new_room = max(rooms) << 1
                for tip in piece:
                    rooms[tip] = new_room
    return rooms


def rooms_of(sketch: Sketch) -> Rooms:
    nodes = range(len(sketch.need))
    return rooms_after(sketch, [1] * len(nodes), nodes)


def tips_in(rooms: Rooms, chosen: int) -> list[int]:
    """`chosen` has a bit for each room."""
    return [node for node, room in enumerate(rooms) if room & chosen]
