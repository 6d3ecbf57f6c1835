"""What a player's moves draw.

A move is a stroke, the cells that the pointer went through; or {"drawn": pipes}, a whole position.
"""

from itertools import groupby

from solvers.core import fields
from solvers.core.documents import Moves
from solvers.core.errors import InputError
from solvers.numberlink import drawn
from solvers.numberlink.graph import Cell, Paths
from solvers.numberlink.model import MAX_CELLS, Board
from solvers.numberlink.rules import walk_all

# A drag that has drifted this many steps from the path's head is still followed.
_DRIFT = 3


class Pipes:
    """Each pair has a path of nodes, which starts on either of its ends, or is empty.

    The `spare` pipes are those from a pair's other end, which start there, and those on no end.
    """

    def __init__(self, board: Board) -> None:
        if board.is_huge:
            raise InputError(f"Boards of up to {MAX_CELLS:,} cells can be played.")
        self._board, self._graph, self._pair_at = board, board.graph, board.pair_at
        self.lay(walk_all(board, board.drawn))

    def lay(self, pipes: Paths) -> None:
        self.paths: Paths = [[] for _ in self._board.ends]
        self.spare = [it if it[0] in self._pair_at else it[::-1] for it in pipes]
        self._active: int | None = None
        self.note = ""
        self._tidy()

    def _tidy(self) -> None:
        """A pair's only pipe is its path."""
        self.spare = [pipe for pipe in self.spare if len(pipe) > 1]
        for pipe in [*self.spare]:
            pair = self._pair_at.get(pipe[0])
            if pair is not None and len(self.paths[pair]) < 2:
                self.paths[pair] = pipe
                self.spare.remove(pipe)

    @property
    def all(self) -> Paths:
        """Every pipe that has a step."""
        return [pipe for pipe in (*self.paths, *self.spare) if len(pipe) > 1]

    def is_joined(self, path: list[int]) -> bool:
        return len(path) > 1 and path[-1] in self._pair_at

    def _toward(self, path: list[int], cell: Cell) -> list[int]:
        """The next nodes on the way to a cell. Only the last may be an end or another's path."""
        taken = self._pair_at.keys() | {node for nodes in self.all for node in nodes}
        ways = [[path[-1]]]
        for way in ways:
            for node in self._graph.neighbours[way[-1]]:
                if self._graph.cells[node] == cell:
                    return [*way[1:], node]
                if len(way) < _DRIFT and node not in taken and node not in path and node not in way:
                    ways.append([*way, node])
        return []

    def _pick_up(self, cell: Cell) -> list[int]:
        """The pipe that a stroke from this cell goes on with, as far as it stays."""
        cells = self._graph.cells
        node = self._graph.node_at.get(cell)
        last = [] if self._active is None else self.paths[self._active]
        # A tap beside the last path's head goes on from there, also through a warp.
        goes_on = len(last) > 0 and not self.is_joined(last) and node not in last
        is_beside = goes_on and node in self._graph.neighbours[last[-1]]
        if is_beside and node in self._pair_at and self._pair_at[node] == self._active:
            return [*last]
        if node in self._pair_at:
            return [node]
        through = [
            (len(path) - at, rank, path[: at + 1])
            for rank, path in enumerate((*self.paths, *self.spare))
            for at, it in enumerate(path)
            if cells[it] == cell and path[0] in self._pair_at
        ]
        # At a bridge, too, going on comes before picking up the path that crosses there.
        may_go_on = goes_on and (not through or cell in self._board.geometry.bridges)
        if may_go_on and len(self._toward(last, cell)) == 1:
            return [*last]
        return min(through)[2] if through else []

    def _follow(self, pair: int, path: list[int], cell: Cell) -> None:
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
        if not isinstance(points, list) or not points:
            raise InputError("A move is a list of cells.")
        rows, cols = self._board.rows, self._board.cols
        cells = [fields.cell(point, "The cell", rows, cols) for point in points]
        if not (path := self._pick_up(cells[0])):
            self._rub_out(cells[0])
            return
        pair = self._pair_at[path[0]]
        # Starting afresh from an end takes the pair's pipes away, from both ends.
        others = [self.paths[pair], *self.spare]
        gone = self._board.ends[pair] if len(path) == 1 else path[:1]
        self.paths[pair], self.spare = [], [it for it in others if it and it[0] not in gone]
        for cell in cells:
            self.note = ""
            self._follow(pair, path, cell)
        # Other pipes are met only where the stroke ends up, so drawing back restores them.
        path += self._onward(pair, path)
        self._cut(set(path))
        self.paths[pair], self._active = path, pair
        self._tidy()

    def _rub_out(self, cell: Cell) -> None:
        """A pipe on no end has no colour to draw with, so a tap takes it away."""
        loose = [it for it in self.spare if cell in map(self._graph.cells.__getitem__, it)]
        if not loose:
            raise InputError("Start on an end, or on a path.")
        self.spare.remove(loose[0])
        self.note = "That pipe was joined to no end, and is rubbed out."

    def _onward(self, pair: int, path: list[int]) -> list[int]:
        """The rest of a spare pipe that the path has run into, unless that is another colour's."""
        for pipe in (it for it in self.spare if path[-1] in it):
            at, owner = pipe.index(path[-1]), self._pair_at.get(pipe[0])
            ways = [pipe[:at][::-1], *([pipe[at + 1 :]] if owner is None else [])]
            free = [way for way in ways if way and set(way).isdisjoint(path)]
            if owner in (pair, None) and len(free) == 1:
                return free[0]
        return []

    def _cut(self, taken: set[int]) -> None:
        loose = [it for it in self.spare if it[0] not in self._pair_at]
        self.spare = [it for it in self.spare if it not in loose]
        for pipe in (*self.paths, *self.spare):
            del pipe[next((at for at, it in enumerate(pipe) if it in taken), len(pipe)) :]
        for pipe in loose:
            self.spare += (list(run) for cut, run in groupby(pipe, taken.__contains__) if not cut)


def replay(board: Board, moves: Moves) -> Pipes:
    """The position after these moves, from the pipes that the board came with."""
    pipes = Pipes(board)
    for move in moves:
        if isinstance(move, dict):
            pipes.lay(drawn.read(board, move.get("drawn")))
        else:
            pipes.stroke(move)
    return pipes
