"""In the page, modules come in packs, each fetched when an import first needs it."""

import json
import sys
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path

_awaited: dict[str, str] = {}  # the pack of each module that has not come yet
_modules: dict[str, list[str]] = {}


class PackNeeded(BaseException):
    """Not an ImportError, which a library may catch and then remember the module as absent."""


class _Finder:
    def find_spec(self, name: str, *_: object) -> None:
        if name in _awaited:
            raise PackNeeded(_awaited[name])


def expect() -> None:
    """From now on, importing from a pack that has not come raises PackNeeded."""
    # The site's build writes this list of each pack's modules.
    _modules.update(json.loads(Path(__file__).with_name("packs.json").read_bytes()))
    _awaited.update((name, pack) for pack, names in _modules.items() for name in names)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder())


def arrived(pack: str) -> None:
    for name in _modules[pack]:
        _awaited.pop(name, None)
    sys.path_importer_cache.clear()  # it holds the folders' old listings


def preload(packs: list[str]) -> None:
    """Import ahead of need."""
    for pack in packs:
        for name in _modules[pack]:
            import_module(name)
