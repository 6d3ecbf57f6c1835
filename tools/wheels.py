"""The wheels that the site ships: pinned ones from the package index, and our own."""

import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

from tools.environment import CACHE, ROOT, create_venv, digest, pip

PINS = json.loads((ROOT / "tools/wheels.json").read_text())


def verify(wheel: Path, sha256: str) -> None:
    if hashlib.sha256(wheel.read_bytes()).hexdigest() != sha256:
        wheel.unlink()
        sys.exit(
            f"{wheel.name} does not have the hash pinned in tools/wheels.json; it was deleted."
        )


def pinned(name: str) -> Path:
    pin = PINS["wheels"][name]
    folder = CACHE / "wheels" / f"{name}-{pin['version']}"
    if not any(folder.glob("*.whl")):
        create_venv()
        print(f"Downloading {name} {pin['version']} for the browser", flush=True)
        pip(
            *("download", "--no-deps", "--only-binary=:all:", "--dest", folder),
            *("--python-version", PINS["python"], "--platform", PINS["platform"]),
            f"{name}=={pin['version']}",
            failure=f"pip could not download {name}; see above.",
        )
    wheel = next(folder.glob("*.whl"))
    verify(wheel, pin["sha256"])
    return wheel


def own() -> Path:
    package = ROOT / "py/solvers"
    files = sorted(f for f in package.rglob("*") if f.is_file() and "__pycache__" not in f.parts)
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
