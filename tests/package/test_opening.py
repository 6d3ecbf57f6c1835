import pytest

from solvers import InputError, solve
from solvers.core.opening import normalise

FLOOD = {"puzzle": "flood", "grid": [[1, 2], [2, 3]]}
GRAPH = {"puzzle": "flood", "colors": [1, 2], "edges": [[0, 1]]}
LINKS = {"puzzle": "numberlink", "rows": 2, "cols": 3, "pairs": [[[0, 0], [1, 0]]]}
BUTTONS = {"puzzle": "buttons", "grid": [[1, 1], [2, 2]]}


@pytest.mark.parametrize(
    ("document", "theirs", "ours", "value"),
    [
        (LINKS, "Rules", "rules", "strict"),
        (BUTTONS, "maxCuts", "max_cuts", 1),
        (BUTTONS, "MAX-CUTS", "max_cuts", 1),
    ],
)
def test_a_key_in_another_spelling_is_obeyed(document, theirs, ours, value):
    assert solve(document)["status"] == "solved"
    assert solve(document | {theirs: value})["status"] == "unsolvable"
    assert normalise(document | {theirs: value}) == normalise(document | {ours: value})


@pytest.mark.parametrize(
    "document",
    [
        FLOOD | {"start": [1, 1], "name": "x", "labels": {"1": "red"}, "par": 2},
        GRAPH | {"start": 1, "names": ["a", "b"], "positions": [[0, 0], [0, 1]]},
        LINKS | {"shape": "hex", "holes": [[0, 2]], "walls": [[[0, 0], [1, 0]]]},
        BUTTONS | {"rules": "orthogonal", "max_cuts": 2},
    ],
)
def test_every_key_may_be_in_capitals(document):
    assert normalise({key.upper(): it for key, it in document.items()}) == normalise(document)


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (FLOOD | {"rules": "loose"}, '"rules" cannot be "loose"'),
        (GRAPH | {"rules": "nonsense"}, '"rules" cannot be "nonsense"'),
        (BUTTONS | {"shape": "triangle"}, 'buttons puzzle has no "shape"'),
        (FLOOD | {"starts": [[0, 0], [1, 1]]}, 'has no "starts"'),
        (FLOOD | {"maxMoves": 1}, 'has no "maxMoves"'),
        (FLOOD | {"edges": [[0, 3]]}, "not both"),
        (FLOOD | {"rows": 3}, '"rows" is 3, but the grid has 2'),
        (FLOOD | {"strat": [1, 1]}, 'did you mean "start"'),
        (LINKS | {"rule": "strict"}, 'did you mean "rules"'),
        (LINKS | {"variant": "classic"}, 'did you mean "rules"'),
        (LINKS | {"wall": [[[0, 0], [1, 0]]]}, 'did you mean "walls"'),
        (LINKS | {"start": [0, 0]}, 'numberlink puzzle has no "start"'),
        (LINKS | {"rules": "fill", "Rules": "strict"}, "disagree"),
        (BUTTONS | {"max_cut": 0}, 'did you mean "max_cuts"'),
        (BUTTONS | {"holes": [[0, 0]]}, 'buttons puzzle has no "holes"'),
    ],
)
def test_a_key_that_would_change_the_puzzle_is_never_ignored(document, message):
    with pytest.raises(InputError, match=message):
        solve(document)


@pytest.mark.parametrize("document", [FLOOD, GRAPH, LINKS, BUTTONS])
def test_metadata_and_empty_fields_are_ignored(document):
    extras = {"swatches": [1, 2], "author": "A", "stars": 3, "drawn": [], "id": 7, "expect": {}}
    empty = {"walls": [], "max_cuts": None, "wrap": False, "shape": "square"}
    assert normalise(document | extras | empty) == normalise(document)
