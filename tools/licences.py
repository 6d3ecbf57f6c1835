"""The licences of everything that the site ships, taken from pinned releases."""

import io
import json
import re
import shutil
import tarfile
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from tools import wheels
from tools.environment import ROOT

_LICENCE = re.compile(r"(^|/)(?!\.)[^/]*(LICEN[CS]E|COPYING)[^/]*$")
# MiniSat's descendants name their own authors at the top of this file, and some nowhere else.
_SOLVER = "/core/Solver.cc"
_SHIPPED = wheels.PINS["wheels"]
# What is bundled into the page's own script and styles, by the name of its notice.
BUNDLED = {
    "preact": "preact",
    "signals": "@preact/signals",
    "signals-core": "@preact/signals-core",
    "figtree": "@fontsource-variable/figtree",
    "young-serif": "@fontsource/young-serif",
}


def _members(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    """The files of an archive, and of the archives inside it."""
    if name.endswith((".whl", ".zip")):
        with ZipFile(io.BytesIO(data)) as archive:
            for path in archive.namelist():
                yield from _members(f"{name}/{path}", archive.read(path))
    elif name.endswith(".tar.gz") and "/._" not in name:
        with tarfile.open(fileobj=io.BytesIO(data)) as tar:
            for member in tar:
                file = tar.extractfile(member) if member.isfile() else None
                if file:
                    yield from _members(f"{name}/{member.name}", file.read())
    else:
        yield name, data


def _notices(release: Path) -> dict[str, bytes]:
    notices = {}
    for path, data in _members(release.name, release.read_bytes()):
        if path.endswith(_SOLVER):
            opening_comment, _, _ = data.partition(b"*/")
            notices[path] = opening_comment
        elif _LICENCE.search(path):
            notices[path] = data
    return notices


def _one(notices: dict[str, bytes], name: str) -> bytes:
    return next(text for path, text in notices.items() if path.endswith(f"info/licenses/{name}"))


def _joined(notices: dict[str, bytes]) -> bytes:
    return b"\n".join(b"==== %b\n\n%b" % (path.encode(), text) for path, text in notices.items())


def _python_texts() -> dict[str, bytes]:
    """Those of the wheels, and of the runtime."""
    # A release under "notices" stands in for the wheel of its name, which leaves some out.
    pins = _SHIPPED | wheels.PINS["notices"]
    notices = {name: _notices(wheels.pinned(name, pin)) for name, pin in pins.items()}
    texts = {name: _joined(notices[name]) for name in _SHIPPED}
    # Pyodide's npm package has no licence text. micropip is its sister project, and
    # backports.zstd is a part of the same CPython, with that release's licence unchanged.
    texts["pyodide"] = _one(notices["micropip"], "LICENSE")
    texts["python"] = _one(notices["backports.zstd"], "LICENSE.txt")
    texts["zstd"] = _one(notices["backports.zstd"], "LICENSE_zstd.txt")
    # micropip also has the 2-clause BSD licence, under another's name.
    bsd = next(text for path, text in notices["micropip"].items() if path.endswith("LICENSE.BSD"))
    _, _, terms = bsd.partition(b"\n")
    texts["libmpdec"] = b"Copyright (c) Stefan Krah.\n" + terms
    return texts


def _index(pyodide: Path) -> str:
    template = (ROOT / "tools/licences.txt").read_text("utf-8")
    packages = (f"{name} {pin['version']}: {name}.txt" for name, pin in _SHIPPED.items())
    return template.format(
        pyodide=json.loads((pyodide / "package.json").read_bytes())["version"],
        python=json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]["python"],
        bundled="\n".join(f"{package}: {name}.txt" for name, package in BUNDLED.items()),
        packages="\n".join(packages),
    )


def write(folder: Path, pyodide: Path) -> None:
    texts = _python_texts()
    for name, package in BUNDLED.items():
        texts[name] = (ROOT / "node_modules" / package / "LICENSE").read_bytes()
    texts["README"] = _index(pyodide).encode()
    folder.mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "gridproof.txt")
    for name, text in texts.items():
        (folder / f"{name}.txt").write_bytes(text)
