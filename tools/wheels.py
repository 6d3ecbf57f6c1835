"""The wheels that the site ships: pinned ones from the package index, and our own."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

from tools.environment import CACHE, ROOT, create_venv, digest, pip

PINS = json.loads((ROOT / "tools/wheels.json").read_text())


def pinned(name: str, pin: dict[str, Any]) -> Path:
    """A release from the package index. pip checks its hash before it keeps or runs any of it."""
    folder: Path = CACHE / "wheels" / pin["sha256"][:12]
    if not any(folder.glob("*")):
        create_venv()
        print(f"Downloading {name} {pin['version']} for the site", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            wanted = Path(scratch, "requirements.txt")
            wanted.write_text(f"{name}=={pin['version']} --hash=sha256:{pin['sha256']}")
            pip(
                *("download", "--no-deps", "--dest", folder, "-r", wanted),
                *pin.get("pip", PINS["pip"]),
                failure=f"pip could not download {name} as pinned in tools/wheels.json; see above.",
            )
    return next(folder.glob("*"))


def own() -> Path:
    package = ROOT / "py/solvers"
    paths = sorted(package.rglob("*"))
    files = [path for path in paths if path.is_file() and "__pycache__" not in path.parts]
    folder = CACHE / "own" / digest(ROOT / "pyproject.toml", *files)
    if not any(folder.glob("*.whl")):
        create_venv()
        print("Building the gridproof wheel", flush=True)
        shutil.rmtree(folder.parent, ignore_errors=True)
        # In a copy, because setuptools would keep deleted modules in the checkout's build folder.
        with tempfile.TemporaryDirectory() as copy:
            shutil.copytree(package, Path(copy, "py/solvers"))
            for name in ("pyproject.toml", "README.md", "LICENSE"):
                shutil.copy(ROOT / name, copy)
            failure = "pip could not build the wheel; see above."
            pip("wheel", "--no-deps", "--wheel-dir", folder, copy, failure=failure)
    return next(folder.glob("*.whl"))
