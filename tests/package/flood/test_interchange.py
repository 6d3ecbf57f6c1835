import json
import re
from random import Random

import networkx as nx
import pytest

from solvers import InputError, read, write
from solvers.core.opening import normalise
from solvers.flood.formats import FORMATS
from solvers.formats.reading import entries
from tests.package.flood import oracle, samples

WRITERS = {form.name: form.write for form in FORMATS}
GRAPH_FORMS = ("edges", "graphml", "node-link")
TATHAM = [[0, 2, 0, 2], [1, 0, 1, 2], [0, 1, 1, 0]]


def one(text):
    (document,) = read(text, "flood")
    return document


def pattern(colors):
    """Colours, whatever they are called."""
    return [colors.index(color) for color in colors]


@pytest.mark.parametrize(
    "text",
    [
        "4x3:020210120110,5",
        " 4x3c3m0:020210120110,5\r\n",
        "https://example.org/puzzles/js/flood.html#4x3%3A020210120110%2C5",
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Flood\n"
        "PARAMS  :7:4x3c3m0\nDESC    :14:020210120110,5\nMOVE    :2:M2\n",
    ],
)
def test_tatham_ids_keep_their_colours(text):
    document = one(text)
    assert document["grid"] == TATHAM
    assert document["palette"] == {"0": "#e5484d", "1": "#f7d23e", "2": "#2fb67c"}
    assert "par" not in document


@pytest.mark.parametrize(
    ("start", "cell"),
    [(-1, [0, 0]), (-2, [0, 3]), (-3, [2, 0]), (-4, [2, 3]), (-5, [1, 2]), (7, [1, 3])],
)
def test_colorfill_ids(start, cell):
    document = one(f";ColorFill;4;3;3;{start};1313\n2123 1221;0;1;")
    assert document["grid"] == [[color + 1 for color in row] for row in TATHAM]
    assert document["start"] == cell


@pytest.mark.parametrize("form", ["tatham", "colorfill", "lines", "grid"])
def test_grids_come_back(form):
    chance = Random(form)
    for _ in range(60):
        rows = chance.randint(2 if form == "tatham" else 1, 7)
        cols = rows if form == "lines" else chance.randint(1, 7)
        board = oracle.random_board(chance, rows, cols, chance.randint(1, 6))
        document = normalise(board if form == "colorfill" else board | {"start": [0, 0]})
        back = one(WRITERS[form](document))
        assert (len(back["grid"]), back["start"]) == (rows, document["start"])
        cells = [[cell for row in it["grid"] for cell in row] for it in (back, document)]
        assert pattern(cells[0]) == pattern(cells[1])
        assert form != "grid" or back == document


@pytest.mark.parametrize("form", GRAPH_FORMS)
def test_graphs_come_back(form):
    chance = Random(form)
    names = ["a b", 'say "x"', "c,d", "#e", "<f&>", "é", "edges", "start", "7", "g;h", "i {j}"]
    for size in [*range(1, 12)] * 2:
        graph = samples.connected(chance, size, 3)
        board = samples.colored(chance, graph, 4, chance.randrange(size))
        if chance.random() < 0.7:
            board["names"] = chance.sample(names, size)
        if form != "edges":
            board |= {"name": "A graph", "positions": [[v, 2 * v] for v in range(size)]}
        document = normalise(board)
        assert one(WRITERS[form](document)) == document
    named = one("colors\na red\nb blue\nedges\na b")
    assert one(WRITERS[form](named)) == named
    assert len(one(WRITERS[form](one("1 2\n2 3")))["edges"]) == 4


@pytest.mark.parametrize(
    "text",
    [
        "start b\ncolors\na red\nb blue\nc red\nedges\na b\nb c",
        "My graph\nstart: b\n# Nodes\nid,colour\na,Red\nb,blue\nc,red\n\n"
        "# Edges\nsource,target\na,b\nb,c",
        "start b\nedges:\na b {}\nb c {'weight': 2}\nb b\nvertices:\na\tred\nb\tblue\nc\tred",
        "start;b\r\nSource;Target;Source colour;Target colour\r\na;b;red;blue\r\nb;c;;red\r\n;;;",
    ],
)
def test_edge_lists(text):
    document = one(text)
    assert document["names"] == ["a", "b", "c"]
    assert (document["colors"], document["start"]) == ([1, 3, 1], 1)
    assert (document["edges"], document["labels"]) == ([[0, 1], [1, 2]], {"1": "red", "3": "blue"})


def test_files_as_networkx_writes_them():
    graph = nx.grid_2d_graph(2, 2)
    nx.set_node_attributes(graph, {node: f"#00000{sum(node)}" for node in graph}, "colour")
    texts = [json.dumps(nx.node_link_data(graph, edges=it), indent=1) for it in ("links", "edges")]
    for text in [*texts, "\n".join(nx.generate_graphml(graph))]:
        document = one(text)
        assert (document["colors"], document["names"][1]) == ([1, 2, 2, 3], "(0, 1)")
        assert document["palette"]["3"] == "#000002"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("12x12c6m5#123", "random seed"),
        ("https://example.org/flood.html#12x12c6m5%23123", "random seed"),
        ("4x3:0202,5", "4 cells, but its size is 4 by 3"),
        ("2x1:0A,5", 'one is "A"'),
        (";ColorFill;2;1;2;-1;13;0;1;", "from 1 to 2"),
        (";ColorFill;2;1;2;2;12;0;1;", "the start 2"),
        ("colors\na 1\nedges\na b", 'Line 4: vertex "b" has no colour'),
        ("colors\na 1\na 2\nedges", "Line 3 gives .* a second colour"),
        ("colors\na 1\nb 2\nedges", "not connected"),
        ("edges\na b", "no colours"),
        ("colors\na 1\nb N/A\nedges\na b", '"b" has no colour'),
        ("colors\na 1\nb l\nedges\na b", "only numbers or only names"),
        ('{"nodes": [{"id": "a"}], "links": []}', '"a" has no colour'),
        ('{"nodes": [{"id": 0, "color": 1}], "links": [{"source": 0, "target": 1}]}', "unknown"),
        ('{"nodes": [{"id": 0}, {"id": 0}], "links": []}', "the same"),
        ('{"nodes": 1, "links": []}', "not valid node-link"),
        ("<graphml><graph>", "not valid GraphML"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><graphml></graphml>', "entities"),
    ],
)
def test_bad_text(text, message):
    with pytest.raises(InputError, match=message):
        one(text)


@pytest.mark.parametrize(
    ("form", "board", "lost"),
    [
        *(
            (form, {"grid": [[1, 2], [2, 1]], "start": [1, 1]}, "start cell")
            for form in ("tatham", "lines", "grid")
        ),
        ("lines", {"grid": [[1, 2]]}, "shape"),
        ("tatham", {"grid": [list(range(11))]}, "10 colours"),
        ("colorfill", {"grid": [list(range(7))]}, "6 colours"),
        ("grid", {"colors": [1], "edges": []}, "edges"),
    ],
)
def test_a_writer_says_what_would_be_lost(form, board, lost):
    with pytest.raises(InputError, match=f"{lost}.* would be lost"):
        WRITERS[form](normalise({"puzzle": "flood"} | board))


@pytest.mark.parametrize("form", WRITERS)
def test_damaged_text_is_read_as_a_sound_board_or_refused_with_a_reason(form):
    chance = Random(form)
    whole = WRITERS[form](one("1 2 3\n2 3 1\n3 1 1"))
    assert read(whole, "flood", form)
    outcomes = set()
    pieces = [*'019-x:;,#"<>[]{} \n\0é²', "null", "[]", "{}", "1e999", "9" * 5000, ""]
    for _ in range(250):
        text = whole
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(pieces) + text[at + chance.randrange(4) :]
        for document, error, _ in entries(text, "flood", chance.choice([form, None])):
            if error:
                assert re.fullmatch(r"\S.{10,}", str(error)), text
            else:
                assert normalise(document) == document, text
            outcomes.add("refused" if error else "read")
    assert outcomes == {"read", "refused"}


def test_tatham_counts_colours_from_0():
    assert write(one("1 2 3\n4 5 6"), "tatham").startswith("3x2:012345,")


def test_names_stay_text_in_spreadsheets_and_xml():
    names = ["=1+1", "a,@b", "'-c"]
    graph = {"puzzle": "flood", "colors": [1, 2, 1], "edges": [[0, 1], [1, 2]], "names": names}
    text = write(graph, "edges")
    assert not re.search(r"""(^|[\s,;"])[-=+@]""", text)
    assert one(text)["names"] == names
    assert one(write(graph | {"name": "a\1b"}, "graphml"))["name"] == "a b"
    with pytest.raises(InputError, match="control character"):
        write(graph | {"labels": {"1": "a\uffff", "2": "b"}}, "graphml")


def test_node_link_as_networkx_and_d3_have_it():
    data = json.loads(write(one("1 2"), "node-link"))
    assert all(len(nx.node_link_graph(data, edges=it).edges) == 1 for it in ("links", "edges"))
    nodes = [{"id": "a", "color": 1}, {"id": "b", "color": 2}]
    data = {"puzzle": "flood", "start": "b", "nodes": nodes, "links": [{"source": 0, "target": 1}]}
    document = one(json.dumps(data, indent=0))
    assert (document["edges"], document["start"]) == ([[0, 1]], 1)
    with pytest.raises(InputError, match="they differ"):
        one(json.dumps(data | {"edges": [{"source": 1, "target": 1}]}))
