"""`read`, given a DataFrame or a networkx graph."""

import networkx as nx
import numpy as np
import pytest

import solvers
from solvers import InputError, read, solve

GRID = [[1, 2, 2], [2, 3, 1], [3, 1, 2]]
NUMBERED = [[number, *row] for number, row in enumerate(GRID)]


class Frame:
    """As much of a DataFrame as `read` asks for."""

    iloc = None

    def __init__(self, rows, columns=None):
        self.rows = rows
        self.columns = range(len(rows[0])) if columns is None else columns

    def to_numpy(self, dtype=None):
        return np.array(self.rows, dtype)

    def isna(self):
        gaps = [[cell is None or cell != cell for cell in row] for row in self.rows]
        return Frame(gaps, self.columns)


@pytest.mark.parametrize(
    "frame",
    [
        Frame(GRID),
        Frame(np.array(GRID, float)),
        Frame(np.array(GRID, str)),
        Frame(GRID, ["0", "1", "2"]),
        Frame(GRID, ["left", "middle", "right"]),
        Frame(NUMBERED, ["Unnamed: 0", "0", "1", "2"]),
        Frame(NUMBERED, ["index", 0, 1, 2]),
    ],
)
def test_labels_are_no_cells(frame):
    assert read(frame, "flood")[0]["grid"] == GRID


@pytest.mark.parametrize("table", [Frame, np.array])
def test_a_missing_value_is_an_empty_cell(table):
    gaps = table([[1, np.nan, 1], [2, np.nan, 2]])
    assert read(gaps, "flow")[0]["pairs"] == [[[0, 0], [0, 2]], [[1, 0], [1, 2]]]
    assert read(gaps, "kami")[0]["grid"] == [[1, None, 1], [2, None, 2]]
    assert read(gaps, "buttons")[0]["grid"] == [[1, 0, 1], [2, 0, 2]]


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        (Frame(GRID[1:], ["1", "2", "2.1"]), "header=None"),
        (Frame(GRID[1:], ["1", "2", "3"]), "header=None"),
        (Frame([["C", "A", "B"], ["D", "D", "C"]], ["Unnamed: 0", "A", "B"]), "header=None"),
        (Frame(GRID, ["row", "col", "color"]), "pivot"),
        (Frame(GRID, ["source", "target", "weight"]), "networkx"),
        (Frame([], ["a"]), "empty"),
        (Frame([[0.5, 1]]), '"0.5" is not a colour'),
    ],
)
def test_a_frame_that_would_be_misread_is_refused(frame, message):
    with pytest.raises(InputError, match=message):
        read(frame, "flood")


def test_a_frame_may_have_a_document_in_each_row():
    rows = [["flood", GRID, np.nan], ["buttons", GRID, 4.0]]
    flood, buttons = read(Frame(rows, ["puzzle", "grid", "max_cuts"]))
    assert (flood["grid"], buttons["max_cuts"]) == (GRID, 4)


def test_a_graph_keeps_its_colours_start_and_places():
    graph = nx.grid_2d_graph(2, 2)
    nx.set_node_attributes(graph, dict(zip(graph, np.array([5, 2, 2, 7]), strict=True)), "color")
    graph.graph["start"] = (1, 1)
    (document,) = read(graph)
    assert document["positions"] == [[0, 0], [0, 1], [1, 0], [1, 1]]
    assert solve(document)["moves"] == [2, 5]
    graph.nodes[0, 0].update(row="4", col=np.int64(2))
    assert read(graph)[0]["positions"][0] == [4, 2]
    assert read(graph, "kami")[0]["rules"] == "free"
    with pytest.raises(InputError, match="Flow Free is not played on a graph"):
        read(graph, "flow")
    with pytest.raises(InputError, match="Vertex 0 has no colour"):
        read(nx.path_graph(2))


def test_dir_lists_every_public_name_and_each_is_there():
    assert set(solvers.__all__) <= set(dir(solvers))
    assert all(getattr(solvers, name) for name in dir(solvers))
