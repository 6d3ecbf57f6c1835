"""In the page, modules come in bundles, each fetched when an import first needs it."""

import json
import sys
from contextlib import suppress
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path

_awaited: dict[str, str] = {}  # the bundle of each module that has not come yet
_modules: dict[str, list[str]] = {}


class BundleNeeded(BaseException):
    """Not an ImportError, which a library may catch and then remember the module as absent."""


class _Finder:
    def find_spec(self, name: str, *_: object) -> None:
        if name in _awaited:
            raise BundleNeeded(_awaited[name])


def expect() -> None:
    """From now on, importing from a bundle that has not come raises BundleNeeded."""
    # The site's build writes this list of each bundle's modules.
    _modules.update(json.loads(Path(__file__).with_name("bundles.json").read_bytes()))
    _awaited.update((name, bundle) for bundle, names in _modules.items() for name in names)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder())


def arrived(bundle: str) -> None:
    for name in _modules[bundle]:
        _awaited.pop(name, None)
    sys.path_importer_cache.clear()  # it holds the folders' old listings


def preload(bundle: str) -> None:
    """Import ahead of need."""
    for name in _modules[bundle]:
        with suppress(ModuleNotFoundError):  # Pillow, whose work the browser does
            import_module(name)
