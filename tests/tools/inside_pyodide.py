"""Run by shipped.js: the package's tests, on the bundles that the site ships."""

import json
import os
import sys
from pathlib import Path
from random import Random

import solvers
from solvers.worker import handle

CHANCE = Random(1)
FLOOD = {"puzzle": "flood", "grid": [CHANCE.choices(range(1, 7), k=14) for _ in range(14)]}
FLOW = {"puzzle": "numberlink", "rows": 3, "cols": 3, "pairs": [[[r, 0], [r, 2]] for r in range(3)]}


def ask(name, **details):
    return json.loads(handle(name, json.dumps(details), lambda _: None))


def check_packs_come_when_needed(install):
    assert "result" in ask("solve", document=FLOOD, method="greedy", playback=True)
    for bundle, name, details in [
        ("pysat", "solve", {"document": FLOW, "unique": True, "playback": True}),
        ("numpy", "solve", {"document": FLOOD, "playback": True}),
        ("lessons", "ask", {"document": FLOOD, "question": "search_lesson", "idea": "gains"}),
        ("networkx", "write", {"document": FLOOD, "form": "graphml"}),
    ]:
        assert ask(name, **details) == {"missing": bundle}
        install(bundle)
        assert "result" in ask(name, **details)
        assert "result" in ask("preload", bundle=bundle)
    install("pictures")

    # The codecs swallow an ImportError, and remember the name as unknown.
    try:
        "é".encode("cp437")
    except solvers.bundles.BundleNeeded as bundle:
        install(str(bundle))
    assert "é".encode("cp437") == b"\x82"


class Strays(set):
    """The modules of "rest" that the package, and not a test, was the first to import."""

    def __init__(self):
        self._rest = json.loads(Path(solvers.__file__).with_name("bundles.json").read_bytes())[
            "rest"
        ]

    def find_spec(self, name, *_):
        frame = sys._getframe()
        while frame and not frame.f_code.co_filename.startswith(("solvers/", "/project/")):
            frame = frame.f_back
        if frame and frame.f_code.co_filename.startswith("solvers/") and name in self._rest:
            self.add(name)


class OneIn:
    """Keeps one test in so many. The dailies must be alike on every platform, so theirs all run."""

    def __init__(self, stride):
        self._stride = stride

    def pytest_collection_modifyitems(self, items):
        items[:] = [
            item
            for number, item in enumerate(items)
            if number % self._stride == 0 or item.path.name == "test_daily.py"
        ]


def main(site_packages, stride, install):
    check_packs_come_when_needed(install)
    sys.dont_write_bytecode = True
    sys.meta_path.insert(0, strays := Strays())
    # pytest is pure Python, so the virtual environment's copy serves.
    sys.path.append(str(Path(site_packages).resolve()))
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    import pytest

    off = ["-p", "no:cacheprovider", "-p", "no:faulthandler", "--capture=sys"]
    status = pytest.main(["tests/package", "-q", *off], plugins=[OneIn(int(stride))])
    assert not strays, f"tools/imports.py must do the work that imports {sorted(strays)}"
    return int(status)
