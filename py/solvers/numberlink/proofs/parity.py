"""Nodes that need more links than all their neighbours can give.

One shade of a checkerboard is such a set when parity fails, on the board or in a room of it. By
Hall's theorem there is one unless each node can take all its links from its neighbours. So they
take them one by one, and make each other give way along augmenting paths. That takes
O(nodes × edges) steps at worst.

Between opposite corners of a 2×2 board, the other two cells need four links, and can get two:

>>> from solvers.numberlink.model import from_document
>>> weights(from_document({"rows": 2, "cols": 2, "pairs": [[[0, 0], [1, 1]]]}), Budget())
[1, -1, -1, 1]
"""

from solvers.core.budget import Budget
from solvers.numberlink.model import Board


class _Links:
    def __init__(self, board: Board) -> None:
        self._near = board.graph.neighbours
        # A node gives as many as it needs.
        self.needs = [1 if node in board.pair_at else 2 for node in range(len(self._near))]
        self._takers: list[list[int]] = [[] for _ in self._near]
        # Between them, these have taken all that their neighbours give, and are still short.
        self.needy: set[int] = set()

    def take_one(self, node: int) -> None:
        """Give the node one more link. Failing that, all who could have given way are needy."""
        # For each node that might give way: whose link it would give up, and to whom.
        gives_up: dict[int, tuple[int, int]] = {}
        queue = [node]
        for taker in queue:
            for giver in self._near[taker]:
                if len(self._takers[giver]) < self.needs[giver]:
                    self._takers[giver].append(taker)
                    self._pass_back(taker, gives_up)
                    return
                for rival in self._takers[giver]:
                    if rival != node and rival not in gives_up and rival not in self.needy:
                        gives_up[rival] = giver, taker
                        queue.append(rival)
        self.needy.update(queue)

    def _pass_back(self, taker: int, gives_up: dict[int, tuple[int, int]]) -> None:
        """The taker has a new link, so hands an old one on, and so on to the one that asked."""
        while taker in gives_up:
            giver, heir = gives_up[taker]
            self._takers[giver].remove(taker)
            self._takers[giver].append(heir)
            taker = heir


def weights(board: Board, budget: Budget) -> list[int] | None:
    """For each node, -1 if it is needy, 1 if it gives to one that is, and 0 for both or neither."""
    links = _Links(board)
    for node, need in enumerate(links.needs):
        budget.check()
        for _ in range(need):
            links.take_one(node)
    if not links.needy:
        return None
    givers = {giver for node in links.needy for giver in board.graph.neighbours[node]}
    signs = [0] * len(links.needs)
    for node in givers:
        signs[node] += 1
    for node in links.needy:
        signs[node] -= 1
    return signs
