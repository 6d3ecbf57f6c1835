"""Sorts Python's modules into bundles, so that the page downloads only those that it imports.

A bundle is a tar file, compressed by xz. Whatever tools/imports.py did not see in use goes into
"rest", which the page fetches only if an import should need it after all.
"""

import hashlib
import io
import json
import lzma
import os
import re
import runpy
import shutil
import tarfile
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

from tools import wheels
from tools.environment import CACHE, PYODIDE, ROOT, digest, program, run

_TOOLS = ROOT / "tools"
# The bundle for what each later stage of tools/imports.py is the first to import.
_LATE = {"pictures": "pictures", "graphs": "networkx"}
# Our own modules that many visits do not use. Every reader of text asks `limits` what a picture is.
_OURS_LATE = {
    "pictures": r"^solvers/(\w+/)*pictures?[/.](?!__init__|limits)",
    "lessons": r"^solvers/.*/lesson\.",
}


_RELEASE = runpy.run_path(str(ROOT / "py/solvers/core/release.py"))


def release() -> str:
    """As the package reckons it from its source. The page and its Python are both told."""
    return str(_RELEASE["release"]())


def _cached(name: str, key: str, write: Callable[[Path], object]) -> Path:
    folder = CACHE / "python" / name
    file = folder / key / name
    if not file.exists():
        shutil.rmtree(folder, ignore_errors=True)
        file.parent.mkdir(parents=True)
        write(folder / "partial")
        (folder / "partial").rename(file)
    return file


def _made_in_pyodide(name: str, script: str, *sources: Path) -> Path:
    def write(target: Path) -> None:
        print(f"Preparing {name}", flush=True)
        paths = (file.relative_to(ROOT).as_posix() for file in (_TOOLS / script, target, *sources))
        run(program("node"), "tools/pyodide.js", *paths, failure="Pyodide failed; see above.")

    tools = (_TOOLS / script, _TOOLS / "pyodide.js", PYODIDE / "package.json")
    return _cached(name, digest(*tools, *sources), write)


def _compiled(archive: Path) -> Path:
    return _made_in_pyodide(archive.name, "bytecode.py", archive)


def _module_of(path: str) -> str | None:
    if not path.endswith((".pyc", ".so")):
        return None
    stem, _, _ = path.partition(".")
    return stem.removesuffix("/__init__").replace("/", ".")


def _bundle_of(path: str, home: str, stage_of: dict[str, str]) -> str:
    for bundle, pattern in _OURS_LATE.items():
        if re.search(pattern, path):
            return bundle
    module = _module_of(path)
    # Nothing asks for a data file by an import, so it must be there beforehand.
    if not module or home == "solvers":
        return home
    stage = stage_of.get(module, "")
    return home if stage == "solving" else _LATE.get(stage, "rest")


def _sort(archives: dict[Path, str], stages: dict[str, list[str]]) -> dict[str, dict[str, bytes]]:
    """Each bundle's files. `archives` gives the bundle for what solving takes from each."""
    stage_of = {module: stage for stage, modules in stages.items() for module in modules}
    bundles = defaultdict[str, dict[str, bytes]](dict)
    for archive, home in archives.items():
        with ZipFile(archive) as files:
            for path in sorted(files.namelist()):
                bundle = _bundle_of(path, home, stage_of)
                bundles[bundle][path] = files.read(path)
    # The page's Python is told which bundle to fetch for each module that it lacks.
    later = {
        name: [module for module in map(_module_of, files) if module]
        for name, files in bundles.items()
        if name not in ("stdlib", "solvers")
    }
    bundles["solvers"]["solvers/bundles.json"] = json.dumps(later).encode()
    bundles["solvers"][f"solvers/{_RELEASE['BUILT']}"] = release().encode()
    return bundles


def _compressed(name: str, data: bytes) -> Path:
    def write(target: Path) -> None:
        # The page's decoder knows this check, and no longer one.
        target.write_bytes(lzma.compress(data, check=lzma.CHECK_CRC32))

    return _cached(f"{name}.xz", hashlib.sha256(data).hexdigest()[:12], write)


def _write(name: str, files: dict[str, bytes]) -> Path:
    # The defaults for dates and owners keep the build reproducible.
    whole = io.BytesIO()
    with tarfile.open(fileobj=whole, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for path, data in files.items():
            member = tarfile.TarInfo(path)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return _compressed(f"{name}.tar", whole.getvalue())


def build() -> dict[str, Path]:
    """Each bundle by name, and as "wasm" the interpreter, compressed in the same way."""
    homes = {PYODIDE / "python_stdlib.zip": "stdlib", wheels.own(): "solvers"}
    homes |= {
        wheels.pinned(name, pin): pin["bundle"] for name, pin in wheels.PINS["wheels"].items()
    }
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        interpreter = PYODIDE / "pyodide.asm.wasm"
        wasm = pool.submit(_compressed, interpreter.name, interpreter.read_bytes())
        compiled = list(pool.map(_compiled, homes))
        stages = json.loads(_made_in_pyodide("imports.json", "imports.py", *compiled).read_bytes())
        bundles = _sort(dict(zip(compiled, homes.values(), strict=True)), stages)
        written = pool.map(_write, bundles.keys(), bundles.values())
        return {"wasm": wasm.result(), **dict(zip(bundles, written, strict=True))}
