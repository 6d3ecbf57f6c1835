"""Finds the modules that the page uses, by doing what it does. Runs inside Pyodide.

    imports.py RESULT STANDARD_LIBRARY WHEEL...

The result lists, for each stage of the work, the modules that it is the first to import.
"""

import json
import pkgutil
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from importlib.machinery import FrozenImporter
from pathlib import Path
from typing import Any

_ZIGZAG = {
    "puzzle": "numberlink",
    "rows": 30,
    "cols": 30,
    "pairs": [[[0, 0], [29, 0]], [[0, 29], [29, 29]]],
}
_TILE_PIXELS = 30
_MARGIN_PIXELS = 40
_TILE_BRIGHTNESS = 200
_OPAQUE = 255


def _ask(name: str, **details: object) -> Any:
    handle = import_module("solvers.worker").handle
    return json.loads(handle(name, json.dumps(details), lambda _: None)).get("result")


def _examples() -> list[Any]:
    puzzles = import_module("solvers.core.registry").PUZZLES
    return [_ZIGZAG, *(_ask("generate", puzzle=name, size=6, seed=1) for name in puzzles)]


def _write_and_read() -> None:
    for document in _examples():
        for form in _ask("formats", puzzle=document["puzzle"])["puzzle"]:
            with suppress(ModuleNotFoundError):  # networkx, until its own stage
                text = _ask("write", document=document, form=form)
                if text:
                    _ask("read", text=text, open_puzzle=document["puzzle"])


def _solve() -> None:
    for module in pkgutil.walk_packages(import_module("solvers").__path__, "solvers."):
        if not module.name.endswith("__main__"):
            with suppress(ModuleNotFoundError):  # Pillow, whose work the browser does
                import_module(module.name)
    for document in _examples():
        _ask("solve", document=document, unique=True, playback=True)
        _ask("hint", document=document)
    _ask("generate", puzzle="flood", daily="2030-01-31")
    _write_and_read()
    try:
        _ask("no such request")
    except KeyError:
        traceback.format_exc()  # as Pyodide does with a crash


def _read_picture() -> None:
    """An 8×8 board of red, green and blue tiles, with a margin above, below and beside it."""
    np = import_module("numpy")
    scattered = np.arange(64).reshape(8, 8) ** 2 % 7
    channel_of_tile = scattered % 3
    channel_of_pixel = channel_of_tile.repeat(_TILE_PIXELS, axis=0).repeat(_TILE_PIXELS, axis=1)
    pixels = _TILE_BRIGHTNESS * np.eye(4, dtype=np.uint8)[channel_of_pixel]
    pixels[..., 3] = _OPAQUE
    margins = (_MARGIN_PIXELS, _MARGIN_PIXELS)
    import_module("solvers.pictures.reader").review(np.pad(pixels, [margins, margins, (0, 0)]))


def _convert_graphs() -> None:
    del sys.modules["networkx"]
    _write_and_read()


_STAGES: dict[str, Callable[[], None]] = {
    "solving": _solve,
    "pictures": _read_picture,
    "graphs": _convert_graphs,
}


def main(result: str, library: str, *wheels: str) -> None:
    at_start = dict(sys.modules)
    from zipfile import ZipFile

    for wheel in wheels:
        ZipFile(wheel).extractall("/packages")
    # Forget what the unpacking took, so that it is listed only if the page needs it too.
    for name in sys.modules.keys() - at_start.keys():
        del sys.modules[name]
    sys.path[:0] = ["/packages", library]
    # Importing it fails until its own stage.
    sys.modules["networkx"] = None  # type: ignore[assignment]

    seen: set[str] = set()
    found = {}
    for stage, work in _STAGES.items():
        work()
        # Frozen modules are inside the interpreter.
        new = [name for name, module in sys.modules.items() if module and name not in seen]
        found[stage] = [name for name in new if not FrozenImporter.find_spec(name)]
        seen.update(found[stage])
    Path(result).write_text(json.dumps(found))


if __name__ == "__main__":
    main(*sys.argv[1:])
