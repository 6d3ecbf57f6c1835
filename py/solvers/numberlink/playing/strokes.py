"""What a player's moves draw.

A move is a stroke, the cells that the pointer went through; or {"drawn": pipes}, a whole position.

>>> from solvers.numberlink.graph import Geometry
>>> board = Board(Geometry(1, 4), (((0, 0), (0, 3)),), "fill")
>>> replay(board, [[[0, 0], [0, 2]]]).paths  # a cell that the pointer skipped is filled in
[[0, 1, 2]]
>>> replay(board, [[[0, 0], [0, 2], [0, 1]]]).paths  # drawing back rubs out
[[0, 1]]
"""

from collections.abc import Iterable
from itertools import groupby
from math import inf

from solvers.core import fields
from solvers.core.errors import InputError
from solvers.numberlink.graph import Cell, Paths
from solvers.numberlink.model import MAX_CELLS, Board
from solvers.numberlink.playing.pipes import read_pipes
from solvers.numberlink.rules import walk_all

# A drag that has drifted this many steps from the path's head is still followed.
_DRIFT = 3


def _has_a_step(pipe: list[int]) -> bool:
    return len(pipe) > 1


def pieces_outside(pipe: list[int], taken: set[int]) -> Paths:
    """What is left of a pipe when some nodes are taken."""
    runs = groupby(pipe, key=lambda node: node in taken)
    return [list(run) for is_taken, run in runs if not is_taken]


class Pipes:
    """Each pair has a path of nodes, which starts on either of its ends, or is empty.

    The `spare` pipes are those from a pair's other end, which start there, and those on no end.
    """

    def __init__(self, board: Board) -> None:
        if board.is_huge:
            raise InputError(f"Boards of up to {MAX_CELLS:,} cells can be played.")
        self._board = board
        self._graph = board.graph
        self._pair_at = board.pair_at
        self.lay(walk_all(board, board.drawn))

    def lay(self, pipes: Paths) -> None:
        """Start again from these pipes. One that lies on an end is turned to start there."""
        self.paths: Paths = [[] for _ in self._board.ends]
        self.spare = [pipe if pipe[0] in self._pair_at else pipe[::-1] for pipe in pipes]
        # The pair of the last stroke.
        self._active: int | None = None
        # What the player is told about the last stroke.
        self.note = ""
        self._tidy()

    def _tidy(self) -> None:
        """A pair's only pipe is its path."""
        self.spare = [pipe for pipe in self.spare if _has_a_step(pipe)]
        for pipe in [*self.spare]:
            pair = self._pair_at.get(pipe[0])
            if pair is not None and not _has_a_step(self.paths[pair]):
                self.paths[pair] = pipe
                self.spare.remove(pipe)

    @property
    def all(self) -> Paths:
        """Every pipe that has a step."""
        return [pipe for pipe in (*self.paths, *self.spare) if _has_a_step(pipe)]

    def is_joined(self, path: list[int]) -> bool:
        return _has_a_step(path) and path[-1] in self._pair_at

    def _toward(self, path: list[int], cell: Cell) -> list[int]:
        """The next nodes on the way to a cell. Only the last may be an end or another's path."""
        taken = self._pair_at.keys() | {node for nodes in self.all for node in nodes}
        # Breadth first: the list grows as it is read.
        ways = [[path[-1]]]
        for way in ways:
            for node in self._graph.neighbours[way[-1]]:
                if self._graph.cells[node] == cell:
                    return [*way[1:], node]
                is_free = node not in taken and node not in path and node not in way
                if is_free and len(way) < _DRIFT:
                    ways.append([*way, node])
        return []

    def _up_to(self, cell: Cell) -> list[int]:
        """A coloured pipe, as far as this cell. Of two on a bridge, the one that loses less."""
        pipes = [pipe for pipe in (*self.paths, *self.spare) if pipe and pipe[0] in self._pair_at]
        kept: list[int] = []
        least_lost = inf
        for pipe in pipes:
            for at, node in enumerate(pipe):
                lost = len(pipe) - at
                if self._graph.cells[node] == cell and lost < least_lost:
                    kept = pipe[: at + 1]
                    least_lost = lost
        return kept

    def _going_on(self, cell: Cell) -> list[int]:
        """The last stroke's path, if this cell is a step on from its head, also through a warp."""
        if self._active is None:
            return []
        last = self.paths[self._active]
        node = self._graph.node_at.get(cell)
        if not last or self.is_joined(last) or node in last:
            return []
        if node in self._pair_at:
            is_own_end = self._pair_at[node] == self._active
            goes_on = is_own_end and node in self._graph.neighbours[last[-1]]
        else:
            # At a bridge, going on comes before picking up the path that crosses there.
            is_open = cell in self._board.geometry.bridges or not self._up_to(cell)
            goes_on = is_open and len(self._toward(last, cell)) == 1
        return list(last) if goes_on else []

    def _pick_up(self, cell: Cell) -> list[int]:
        """The pipe that a stroke from this cell goes on with, as far as it stays."""
        last = self._going_on(cell)
        if last:
            return last
        node = self._graph.node_at.get(cell)
        if node in self._pair_at:
            return [node]
        return self._up_to(cell)

    def _follow(self, pair: int, path: list[int], cell: Cell) -> None:
        """Lengthen the path to where the pointer is, or draw it back to there."""
        cells = self._graph.cells
        if cells[path[-1]] == cell:
            return
        steps = self._toward(path, cell)
        behind = [at for at, node in enumerate(path) if cells[node] == cell]
        crosses_itself = len(steps) == 1 and steps[0] not in path  # at a bridge
        if behind and not crosses_itself:
            del path[behind[-1] + 1 :]
        elif self.is_joined(path):
            return
        elif not steps:
            self.note = "The path cannot get there from where it is."
        elif self._pair_at.get(steps[-1], pair) != pair:
            self.note = "A path cannot pass through another colour's end."
        else:
            path += steps

    def stroke(self, points: object) -> None:
        """Pick up a pipe at the first cell, follow the pointer, and cut what is in the way."""
        if not isinstance(points, list) or not points:
            raise InputError("A move is a list of cells.")
        board = self._board
        cells = [fields.cell(point, "The cell", board.rows, board.cols) for point in points]
        path = self._pick_up(cells[0])
        if not path:
            self._rub_out(cells[0])
            return
        pair = self._pair_at[path[0]]
        self._lift(pair, path)
        for cell in cells:
            self.note = ""
            self._follow(pair, path, cell)
        # Other pipes are met only where the stroke ends up, so drawing back restores them.
        path += self._onward(pair, path)
        self._cut(set(path))
        self.paths[pair] = path
        self._active = pair
        self._tidy()

    def _lift(self, pair: int, path: list[int]) -> None:
        """Take the pipe in hand off the board. A fresh start takes the other end's pipe too."""
        cleared_ends = path[:1] if _has_a_step(path) else self._board.ends[pair]
        pipes = [self.paths[pair], *self.spare]
        self.spare = [pipe for pipe in pipes if pipe and pipe[0] not in cleared_ends]
        self.paths[pair] = []

    def _rub_out(self, cell: Cell) -> None:
        """A pipe on no end has no colour to draw with, so a tap takes it away."""
        loose = [pipe for pipe in self.spare if list(cell) in self._board.places(pipe)]
        if not loose:
            raise InputError("Start on an end, or on a path.")
        self.spare.remove(loose[0])
        self.note = "That pipe was joined to no end, and is rubbed out."

    def _onward(self, pair: int, path: list[int]) -> list[int]:
        """The rest of a spare pipe that the path has run into, unless that is another colour's."""
        for pipe in self.spare:
            owner = self._pair_at.get(pipe[0])
            if path[-1] not in pipe or owner not in (pair, None):
                continue
            at = pipe.index(path[-1])
            ways = [pipe[:at][::-1]]
            if owner is None:  # a pipe on no end may be followed either way
                ways.append(pipe[at + 1 :])
            free = [way for way in ways if way and set(way).isdisjoint(path)]
            if len(free) == 1:
                return free[0]
        return []

    def _cut(self, taken: set[int]) -> None:
        """A pipe on an end stops short of the taken nodes. One on no end falls into pieces."""
        loose = [pipe for pipe in self.spare if pipe[0] not in self._pair_at]
        self.spare = [pipe for pipe in self.spare if pipe[0] in self._pair_at]
        for pipe in (*self.paths, *self.spare):
            first_taken = next((at for at, node in enumerate(pipe) if node in taken), len(pipe))
            del pipe[first_taken:]
        for pipe in loose:
            self.spare += pieces_outside(pipe, taken)


def replay(board: Board, moves: Iterable[object]) -> Pipes:
    """The position after these moves, from the pipes that the board came with."""
    pipes = Pipes(board)
    for move in moves:
        if isinstance(move, dict):
            pipes.lay(read_pipes(board, move.get("drawn")))
        else:
            pipes.stroke(move)
    return pipes
