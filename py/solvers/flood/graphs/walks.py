"""Breadth-first search in a graph given as each vertex's neighbours."""

from collections.abc import Collection, Container, Sequence

Neighbours = Sequence[Collection[int]]


def distances_from(neighbours: Neighbours, *sources: int) -> list[int]:
    """The fewest edges from any source to each vertex, or -1 if there is no way."""
    distances = [-1] * len(neighbours)
    queue = list(sources)
    for source in sources:
        distances[source] = 0
    for vertex in queue:
        for other in neighbours[vertex]:
            if distances[other] < 0:
                distances[other] = distances[vertex] + 1
                queue.append(other)
    return distances


def pieces(neighbours: Neighbours) -> list[list[int]]:
    """The connected components, each in order of distance from its lowest vertex."""
    found, is_seen = [], [False] * len(neighbours)
    for first in range(len(neighbours)):
        if not is_seen[first]:
            is_seen[first] = True
            found.append(piece := [first])
            for vertex in piece:
                for other in neighbours[vertex]:
                    if not is_seen[other]:
                        is_seen[other] = True
                        piece.append(other)
    return found


def farthest_from(neighbours: Neighbours, *sources: int) -> int:
    distances = distances_from(neighbours, *sources)
    return distances.index(max(distances))


def shortest_path(
    neighbours: Neighbours, first: int, last: int, avoided: Container[int] = ()
) -> list[int]:
    """Empty if there is none."""
    following = {last: last}
    queue = [] if last in avoided else [last]
    for vertex in queue:
        if vertex == first:
            path = [first]
            while path[-1] != last:
                path.append(following[path[-1]])
            return path
        for other in neighbours[vertex]:
            if other not in following and other not in avoided:
                following[other] = vertex
                queue.append(other)
    return []
