"""Flood-It boards as text. A text is in the first of these formats that it matches.

Read `typed` first: `kami` and `filler` are typed grids too.
"""

from solvers.flood.formats.edge_list import EDGES
from solvers.flood.formats.filler import FILLER
from solvers.flood.formats.game_ids import COLORFILL, TATHAM
from solvers.flood.formats.graph_files import GRAPHML, NODE_LINK
from solvers.flood.formats.kami import KAMI, KAMI_2
from solvers.flood.formats.typed import GRID, LINES

FORMATS = (GRAPHML, NODE_LINK, EDGES, TATHAM, COLORFILL, LINES, KAMI, KAMI_2, FILLER, GRID)
