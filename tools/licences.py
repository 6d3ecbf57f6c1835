"""The licences of everything that the site ships."""

import re
import shutil
import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

from tools.environment import ROOT

_LICENCE = re.compile(r"(^|/)[^/]*(LICEN[CS]E|COPYING)[^/]*$")

_NOTICE = """\
Gridproof is under the MIT licence: gridproof.txt. This site also holds:

Pyodide {pyodide}: pyodide.txt (Mozilla Public License 2.0).
  Its source is at https://github.com/pyodide/pyodide, with the notices of what it links in,
  among them Emscripten's runtime and musl (MIT), libffi (MIT), zlib and bzip2.
CPython and its standard library: python.txt (Python Software Foundation licence).
{packages}

python-sat holds compiled SAT solvers, among them CaDiCaL, Kissat, MiniSat and Glucose; their
notices are in its source release.

Python files are shipped as bytecode, without their tests. The source of each package is its
release of the same version on the Python Package Index.
"""


def _texts(wheel: Path) -> dict[str, str]:
    with ZipFile(wheel) as archive:
        names = sorted(filter(_LICENCE.search, archive.namelist()))
        return {name: archive.read(name).decode() for name in names}


def write(folder: Path, wheels: dict[str, Path], pyodide: str) -> None:
    folder.mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "gridproof.txt")
    for name, wheel in wheels.items():
        parts = [f"==== {path}\n\n{text}" for path, text in _texts(wheel).items()]
        (folder / f"{name}.txt").write_text("\n".join(parts), "utf-8")

    # Pyodide's npm package has neither text. micropip, its sister project, carries the first.
    mozilla = next(text for text in _texts(wheels["micropip"]).values() if "Mozilla Public" in text)
    (folder / "pyodide.txt").write_text(mozilla, "utf-8")
    home = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    shutil.copy(Path(home, "LICENSE.txt"), folder / "python.txt")

    packages = (f"{name} {wheel.name.split('-')[1]}: {name}.txt." for name, wheel in wheels.items())
    notice = _NOTICE.format(pyodide=pyodide, packages="\n".join(packages))
    (folder / "README.txt").write_text(notice, "utf-8")
