"""The packs that the site ships."""

import json
from hashlib import sha256

import pytest

from solvers import solve
from solvers.core import games
from tests.package.symmetry import assert_is_a_pack, assert_rises_evenly
from tools.environment import ROOT

FOLDER = ROOT / "levels"
INDEX = {entry["name"]: entry for entry in json.loads((FOLDER / "index.json").read_bytes())}
# Players' ticks and times belong to these very boards. Add packs, but never change one.
DIGESTS = {
    "buttons": "743e810e93b8f0c1",
    "flood": "76c7b757849519b3",
    "flow-book": "d9188e3e0c0c55f9",
    "flow-bridges": "2dff7c2c67c72322",
    "flow-hexagons": "1483009056b3b9df",
    "flow-warps": "955097d92043982e",
    "flow": "9e96f72b6cc6bf4c",
    "kami": "428d4ed12a89e901",
}


def levels_of(name):
    return list(map(json.loads, (FOLDER / f"{name}.jsonl").read_bytes().splitlines()))


def test_published_levels_never_change():
    files = {file.stem: file.read_bytes() for file in FOLDER.glob("*.jsonl")}
    assert {name: sha256(data).hexdigest()[:16] for name, data in files.items()} == DIGESTS
    assert INDEX.keys() == DIGESTS.keys()


@pytest.mark.parametrize("name", INDEX)
def test_thirty_different_levels_rise_from_an_easy_one(name):
    levels = levels_of(name)
    assert (len(levels), levels[0]["grade"]["name"]) == (30, "easy")
    game = games.find(INDEX[name]["game"])
    assert all(level | game.fields | {"puzzle": game.puzzle} == level for level in levels)
    assert_is_a_pack(levels)
    assert_rises_evenly(levels)


@pytest.mark.parametrize("name", INDEX)
def test_every_level_is_proved_again(name):
    for level in levels_of(name):
        answer = solve(level, unique=True, grade=True)
        assert answer["optimal" if "par" in level else "unique"], level["name"]
        assert level.get("par") == answer.get("lower_bound"), level["name"]
        assert level["grade"].items() <= answer["grade"].items(), level["name"]
