"""A random walk among the ways to cut a board into paths that do not touch themselves.

The paths' ends are a puzzle, and the paths one of its solutions. At first each cell is a path. In a
step, one path's end takes over a piece of a path beside it, in time linear in their lengths. The
walk goes towards a given number of paths and a style, and away from the second solutions that are
cheap to see.

>>> cutting = Cutting(Random(1), Geometry(4, 4))
>>> cutting.settle(pairs=3, most_work=10_000)
True
>>> len(cutting.paths), sum(map(len, cutting.paths))
(3, 16)

Seeds name boards, so every call on `chance` counts, and so does their order.
"""

from copy import copy
from functools import cache, partial
from itertools import count
from random import Random

from solvers.core.generating import below, pick
from solvers.numberlink.graph import Geometry, Paths, graph_of
from solvers.numberlink.setting.styles import APP, SHORT, SHORTEST, Style
from solvers.search.walks import distances_from

Path = tuple[int, ...]

# A change for the worse is still made at times, or the walk would get stuck: with this chance, for
# each unit of its cost. Where paths should wind, each step between a path's ends costs one unit.
_ODDS = 0.65
_FLAW_COST = 4
# The steps in a round, for each path that has to change.
_STEPS_A_PATH = 4
# After so many rounds a path is split, to loosen things.
_ROUNDS_A_SPLIT = 10
# Second solutions are sought among so many neighbouring paths at a time.
_GROUP = 3
# So many of each count as one step's work.
_NODES_A_STEP = 8
_GROUPS_A_STEP = 2


class Cutting:
    """Each path has a number for its name, which it keeps while it grows and shrinks."""

    def __init__(self, chance: Random, geometry: Geometry, style: Style = APP) -> None:
        graph = graph_of(geometry)
        self._chance = chance
        self._near = graph.neighbours
        self._paths: dict[int, Path] = {node: (node,) for node in range(len(graph.cells))}
        # For each node, the name of its path.
        self._owner = list(self._paths)
        self._new_names = count(len(self._paths))
        # A bridge is two lanes, each a node.
        self._lanes = {node for node, cell in enumerate(graph.cells) if cell in geometry.bridges}
        self._crossings = [(graph.node_at[graph.cells[lane]], lane) for lane in sorted(self._lanes)]
        self._warps = [(graph.node_at[a], graph.node_at[b]) for a, b in sorted(geometry.warps)]
        self._reroutes: dict[tuple[Path, ...], bool] = {}
        self._style = style
        self._distances_from = cache(partial(distances_from, self._near))
        self._pairs = 0
        self._most_short = 0
        # What the steps lean towards for now: paths of so many cells or more, and ends close by.
        self._least_cells = SHORTEST
        self._is_too_straight = False
        # Steps taken and nodes searched: a clock that runs alike everywhere.
        self.work = 0

    @property
    def paths(self) -> Paths:
        return sorted(list(min(path, path[::-1])) for path in self._paths.values())

    def _flaws(self, path: Path) -> int:
        """A path may not be very short, or end on a bridge."""
        if not path:
            return 0
        flaws = 1 if len(path) < SHORTEST else 0
        if len(path) < self._least_cells:
            flaws += 1
        if path[0] in self._lanes:
            flaws += 1
        if path[-1] in self._lanes:
            flaws += 1
        return flaws

    def _span(self, path: Path) -> int:
        """The distance between its ends."""
        return self._distances_from(path[0])[path[-1]] if path else 0

    def _cost(self, path: Path) -> int:
        cost = _FLAW_COST * self._flaws(path)
        return cost + self._span(path) if self._style.winding else cost

    def _dares(self, before: tuple[Path, Path], after: tuple[Path, Path]) -> bool:
        """Metropolis's rule: the more that a change costs, the less often it is made."""
        rise = sum(map(self._cost, after)) - sum(map(self._cost, before))
        return rise <= 0 or self._chance.random() < _ODDS**rise

    def _step(self, name: int) -> None:
        """Perhaps let one end of this path take over a piece of a path beside it."""
        self.work += 1
        chance = self._chance
        paths = self._paths
        if name not in paths:
            return
        path = paths[name] if below(chance, 2) else paths[name][::-1]
        near = self._near[path[-1]]
        node = pick(chance, near)
        rival = self._owner[node]
        if rival == name:
            return
        other = paths[rival] if below(chance, 2) else paths[rival][::-1]
        at = other.index(node)
        # The piece runs from the node towards one end of the other path, or is its end alone.
        if at > 0 or below(chance, 2):
            taken = other[at:]
            left = other[:at]
        else:
            taken = (node,)
            left = other[1:]
        if not left and len(paths) <= self._pairs:
            return
        if self._would_touch(name, path[-1], taken):
            return
        if left and not self._dares((path, other), (path + taken, left)):
            return
        paths[name] = path + taken
        for node in taken:
            self._owner[node] = name
        if left:
            paths[rival] = left
        else:
            del paths[rival]

    def _would_touch(self, name: int, end: int, piece: Path) -> bool:
        """Whether a piece lies beside this path, other than where it would join that end."""
        owner = self._owner
        near = self._near
        for node in piece:
            for other in near[node]:
                if owner[other] == name and (node != piece[0] or other != end):
                    return True
        return False

    def _stir(self, names: list[int]) -> None:
        """One round of steps."""
        for _ in range(_STEPS_A_PATH * len(names)):
            self._step(pick(self._chance, names))

    def _beside(self, name: int) -> list[int]:
        owner = self._owner
        names = {owner[other] for node in self._paths[name] for other in self._near[node]}
        return sorted(names - {name})

    def _way(self, path: Path, free: set[int]) -> list[int]:
        """A shortest way between a path's ends, less the last; or nothing, if there is none."""
        self.work += len(free) // _NODES_A_STEP
        start = path[0]
        goal = path[-1]
        before = {start: start}
        reached = [start]
        for node in reached:
            for other in self._near[node]:
                if other == goal:
                    way = [node]
                    while way[-1] != start:
                        way.append(before[way[-1]])
                    return way
                if other in free and other not in before:
                    before[other] = node
                    reached.append(other)
        return []

    def _can_reroute(self, group: tuple[Path, ...]) -> bool:
        """Whether the first path can take a short cut, and leave each of the others some way."""
        free = {node for path in group for node in path[1:-1]}
        way = self._way(group[0], free)
        if set(way) == set(group[0][:-1]):
            return False
        for path in group[1:]:
            free.difference_update(way)
            way = self._way(path, free)
            if not way:
                return False
        return True

    def _misfits(self) -> list[int]:
        """The paths that spoil the board's looks, or waste its bridges or most of its warps."""
        owner = self._owner
        flawed = [name for name, path in self._paths.items() if self._flaws(path)]
        self_crossing = [owner[a] for a, b in self._crossings if a != b and owner[a] == owner[b]]
        if flawed or self_crossing:
            return flawed + self_crossing
        at_idle_warps = [owner[a] for a, b in self._warps if owner[a] != owner[b]]
        return at_idle_warps if 2 * len(at_idle_warps) > len(self._warps) else []

    def _loose_group(self) -> list[int]:
        """A few neighbouring paths that could be laid in another way, if any are seen."""
        paths = self._paths
        beside = {name: self._beside(name) for name in paths}
        groups = [[name] for name in paths]
        for _ in range(_GROUP - 1):
            groups = [
                [*group, name]
                for group in groups
                for name in beside[group[-1]]
                if name not in group
            ]
            self.work += len(groups) // _GROUPS_A_STEP
            for group in groups:
                members = tuple([paths[name] for name in group])
                is_loose = self._reroutes.get(members)
                if is_loose is None:
                    is_loose = self._reroutes[members] = self._can_reroute(members)
                if is_loose:
                    return group
        return []

    def _lean(self) -> None:
        """Set what the next steps are to mend of the style."""
        paths = self._paths.values()
        short_paths = sum(len(path) <= SHORT for path in paths)
        self._least_cells = SHORT + 1 if short_paths > self._most_short else SHORTEST
        if self._style.winding:
            steps = len(self._owner) - len(paths)
            self._is_too_straight = steps < self._style.winding * sum(map(self._span, paths))

    def _fault(self) -> list[int]:
        """Some paths that have to change, if any do."""
        self._lean()
        if len(self._paths) > self._pairs:
            return list(self._paths)
        misfits = self._misfits()
        if misfits:
            name = pick(self._chance, misfits)
            return [name, *self._beside(name)]
        return list(self._paths) if self._is_too_straight else self._loose_group()

    def _split(self, name: int) -> None:
        path = self._paths[name]
        if len(path) == 1:
            return
        at = 1 + below(self._chance, len(path) - 1)
        new_name = next(self._new_names)
        self._paths[name] = path[:at]
        self._paths[new_name] = path[at:]
        for node in path[at:]:
            self._owner[node] = new_name

    def shaken(self) -> "Cutting":
        """A copy that differs round one place."""
        other = copy(self)
        other._paths = dict(self._paths)
        other._owner = list(self._owner)
        other.work = 0
        name = pick(self._chance, self._owner)
        other._split(name)
        other._stir([name, *other._beside(name)])
        return other

    def settle(self, pairs: int, most_work: int) -> bool:
        """Walk on to a cutting into so many paths, with no fault that is cheap to see."""
        self._pairs = pairs
        self._most_short = self._style.short_paths_allowed(self._chance, len(self._owner), pairs)
        rounds = 0
        while names := self._fault():
            if self.work > most_work:
                return False
            rounds += 1
            if rounds % _ROUNDS_A_SPLIT == 0:
                self._split(pick(self._chance, names))
            self._stir(names)
        return True
