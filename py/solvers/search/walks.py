"""Breadth-first search in a graph given as each vertex's neighbours. Each walk takes linear time.

A path of three vertices, and one apart:

>>> graph = [[1], [0, 2], [1], []]
>>> distances_from(graph, 0)
[0, 1, 2, -1]
>>> pieces(graph)
[[0, 1, 2], [3]]
>>> shortest_path(graph, 2, 0), shortest_path(graph, 2, 0, avoided={1})
([2, 1, 0], [])

A queue here is a list that grows while a loop reads it.
"""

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


def pieces(neighbours: Neighbours, without: Container[int] = ()) -> list[list[int]]:
    """The connected components, each in order of distance from its lowest vertex.

    >>> pieces([[1], [0, 2], [1]], without={1})
    [[0], [2]]
    """
    found = []
    is_seen = [vertex in without for vertex in range(len(neighbours))]
    for first in range(len(neighbours)):
        if is_seen[first]:
            continue
        is_seen[first] = True
        piece = [first]
        for vertex in piece:
            for other in neighbours[vertex]:
                if not is_seen[other]:
                    is_seen[other] = True
                    piece.append(other)
        found.append(piece)
    return found


def subgraph(neighbours: Neighbours, vertices: Sequence[int]) -> list[list[int]]:
    """The graph among these vertices, each numbered by its place in their list.

    >>> subgraph([[1], [0, 2], [1]], [2, 1])
    [[1], [0]]
    """
    number = {vertex: place for place, vertex in enumerate(vertices)}
    return [
        [number[other] for other in neighbours[vertex] if other in number] for vertex in vertices
    ]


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
