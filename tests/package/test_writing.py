import base64
import zlib
from xml.etree import ElementTree

import pytest

from solvers import InputError, generate, read, solve, write
from solvers.core import registry
from solvers.core.errors import AmbiguousError

NAME = '<img src=x onerror="alert(1)">\x01&'
# As released. It must open in every later version.
FIRST_LINK = (
    "#v1.eNqrVipLLSrOzM9TsjLUUSoorarKSVWyUkrLyc9PUdJRSi_KTFGyio42"
    "1DGK1Yk20jGOjdVRKi5JLCoBihroGMTWAgC2VRQ6"
)


def boards():
    made = [generate(name, size=5, seed=1) for name in registry.PUZZLES]
    return [*made, generate("flood", size=8, graph="tree", seed=1)]


def test_links_hold_the_whole_puzzle():
    for document in boards():
        document |= {"name": NAME, "palette": {"1": "#123456"}}
        assert read("https://example.org/games/" + write(document, "link")) == [document]
    assert read(FIRST_LINK)[0]["grid"] == [[1, 2], [2, 3]]


def test_bad_links():
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 30_000_000)).decode()
    for link, message in (
        (FIRST_LINK[:-9], "cut short"),
        (FIRST_LINK.replace("v1", "v2"), "format version 2"),
        (f"#v1.{bomb}", "limit of 10 MB"),
        ("#v1." + "e" * 300_000, "limit of 200,000"),
    ):
        with pytest.raises(InputError, match=message):
            read(link)


def test_svg_shows_the_answer_and_keeps_names_as_text():
    for document in boards():
        document |= {"name": NAME, "labels": {"1": "<b>"}}
        plain, solved = (
            ElementTree.fromstring(write(document, "svg", it)) for it in (None, solve(document))
        )
        assert plain[0].text == NAME.replace("\x01", " ")
        assert "<b>" in [it.text for it in plain]
        assert not any(len(it) for it in solved)
        assert len(solved) > len(plain) or document["puzzle"] == "buttons"
        assert ElementTree.tostring(solved) != ElementTree.tostring(plain)


def test_a_grid_that_suits_two_puzzles_is_not_guessed():
    with pytest.raises(
        AmbiguousError, match=r"\(KAMI\) or buttons .*; say which with the argument"
    ):
        read("1 1 2\n1 2 2\n1 2 2")
    assert read("1 1 2\n1 2 2\n1 2 2", "buttons")[0]["puzzle"] == "buttons"
    assert read("1 . 1\n1 2 2\n1 2 2")[0]["puzzle"] == "buttons"
    assert read("1 . 1\n2 . 2\n3 . 3")[0]["puzzle"] == "numberlink"
