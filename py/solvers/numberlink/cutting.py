"""A random walk among the ways to cut a board into paths that do not touch themselves.

The paths' ends are a puzzle, and the paths one of its solutions. The walk goes towards a given
number of paths, and away from the second solutions that are cheap to see.
"""

from copy import copy
from itertools import count
from random import Random

from solvers.core.generating import below
from solvers.numberlink.graph import Geometry, Paths, graph_of

Path = tuple[int, ...]

SHORTEST = 3
# A change for the worse is made once in so many times, or the walk would get stuck.
_WHIM = 12
# Steps for each path in a round, and the rounds after which a path is split to loosen things.
_STIR, _PATIENCE = 4, 10
# Second solutions are sought among so many neighbouring paths at a time.
_GROUP = 3


class Cutting:
    def __init__(self, chance: Random, geometry: Geometry) -> None:
        graph = graph_of(geometry)
        self._chance, self._near = chance, graph.neighbours
        self._paths: dict[int, Path] = {node: (node,) for node in range(len(graph.cells))}
        self._owner, self._names = list(self._paths), count(len(self._paths))
        self._lanes = {node for node, cell in enumerate(graph.cells) if cell in geometry.bridges}
        self._crossings = [(graph.node_at[graph.cells[it]], it) for it in sorted(self._lanes)]
        self._warps = [(graph.node_at[a], graph.node_at[b]) for a, b in sorted(geometry.warps)]
        self._reroutes: dict[tuple[Path, ...], bool] = {}
        self._pairs = 0
        # Steps taken and nodes searched: a clock that runs alike everywhere.
        self.work = 0

    @property
    def paths(self) -> Paths:
        return sorted(list(min(path, path[::-1])) for path in self._paths.values())

    def _flaws(self, path: Path) -> int:
        """A path may not be very short, or end on a bridge."""
        if not path:
            return 0
        return (len(path) < SHORTEST) + (path[0] in self._lanes) + (path[-1] in self._lanes)

    def _step(self, name: int) -> None:
        """Perhaps let one end of this path take over a piece of a path beside it."""
        self.work += 1
        chance, owner, near, paths = self._chance, self._owner, self._near, self._paths
        if name not in paths:
            return
        path = paths[name] if below(chance, 2) else paths[name][::-1]
        node = near[path[-1]][below(chance, len(near[path[-1]]))]
        if (rival := owner[node]) == name:
            return
        other = paths[rival] if below(chance, 2) else paths[rival][::-1]
        at = other.index(node)
        # The piece runs from the node towards one end of the other path, or is its end alone.
        taken, left = (other[at:], other[:at]) if at or below(chance, 2) else ((node,), other[1:])
        if not left and len(paths) <= self._pairs:
            return
        for cell in taken:
            for it in near[cell]:
                if owner[it] == name and (cell != node or it != path[-1]):
                    return
        flaws = self._flaws
        is_worse = flaws(path + taken) + flaws(left) > flaws(path) + flaws(other)
        if left and is_worse and below(chance, _WHIM):
            return
        paths[name], paths[rival] = path + taken, left
        for it in taken:
            owner[it] = name
        if not left:
            del paths[rival]

    def _stir(self, names: list[int], steps: int) -> None:
        for _ in range(steps):
            self._step(names[below(self._chance, len(names))])

    def _beside(self, name: int) -> list[int]:
        owner = self._owner
        return sorted({owner[it] for node in self._paths[name] for it in self._near[node]} - {name})

    def _way(self, path: Path, free: set[int]) -> list[int]:
        """A shortest way between a path's ends, less the last; or nothing, if there is none."""
        self.work += len(free) // 8
        before, reached, goal = {path[0]: path[0]}, [path[0]], path[-1]
        for node in reached:
            for other in self._near[node]:
                if other == goal:
                    way = [node]
                    while node != path[0]:
                        way.append(node := before[node])
                    return way
                if other in free and other not in before:
                    before[other] = node
                    reached.append(other)
        return []

    def _can_reroute(self, group: tuple[Path, ...]) -> bool:
        """Whether the first path can take a short cut, and leave each of the others some way."""
        if (known := self._reroutes.get(group)) is None:
            free = {node for path in group for node in path[1:-1]}
            way = self._way(group[0], free)
            known = set(way) != set(group[0][:-1])
            for path in group[1:] if known else ():
                free.difference_update(way)
                if not (way := self._way(path, free)):
                    known = False
                    break
            self._reroutes[group] = known
        return known

    def _misfits(self) -> list[int]:
        """The paths that spoil the board's looks, or waste its bridges or most of its warps."""
        owner = self._owner
        names = [name for name, path in self._paths.items() if self._flaws(path)]
        names += (owner[a] for a, b in self._crossings if a != b and owner[a] == owner[b])
        idle = [owner[a] for a, b in self._warps if owner[a] != owner[b]]
        return names or (idle if 2 * len(idle) > len(self._warps) else [])

    def _fault(self) -> list[int]:
        """Some paths that have to change, if any do."""
        paths = self._paths
        if len(paths) > self._pairs:
            return list(paths)
        if misfits := self._misfits():
            name = misfits[below(self._chance, len(misfits))]
            return [name, *self._beside(name)]
        beside = {name: self._beside(name) for name in paths}
        groups = [[name] for name in paths]
        for _ in range(_GROUP - 1):
            groups = [
                [*group, it] for group in groups for it in beside[group[-1]] if it not in group
            ]
            self.work += len(groups) // 2
            for group in groups:
                if self._can_reroute(tuple(paths[it] for it in group)):
                    return group
        return []

    def _split(self, name: int) -> None:
        if len(path := self._paths[name]) > 1:
            at, new = 1 + below(self._chance, len(path) - 1), next(self._names)
            self._paths[name], self._paths[new] = path[:at], path[at:]
            for node in path[at:]:
                self._owner[node] = new

    def shaken(self) -> "Cutting":
        """A copy that differs round one place."""
        other = copy(self)
        other._paths, other._owner, other.work = dict(self._paths), list(self._owner), 0
        name = self._owner[below(self._chance, len(self._owner))]
        other._split(name)
        other._stir(names := [name, *other._beside(name)], _STIR * len(names))
        return other

    def settle(self, pairs: int, most_work: int) -> bool:
        """Walk on to a cutting into so many paths, with no fault that is cheap to see."""
        self._pairs, rounds = pairs, 0
        while names := self._fault():
            if self.work > most_work:
                return False
            if (rounds := rounds + 1) % _PATIENCE == 0:
                self._split(names[below(self._chance, len(names))])
            self._stir(names, _STIR * len(names))
        return True
