"""The npm packages and the virtual environment, installed when their lists change."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
PYODIDE = ROOT / "node_modules/pyodide"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command: str | Path) -> bool:
    """Run a command in the project's root."""
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def run(*command: str | Path, failure: str) -> None:
    if not succeeds(*command):
        sys.exit(failure)


def first_on_path(*names: str) -> str | None:
    for name in names:
        path = shutil.which(name)
        if path:
            return path
    return None


def program(name: str) -> str:
    """The path of one of Node's programs."""
    path = shutil.which(name)
    if not path:
        sys.exit(f"Gridproof needs Node 20 or later: {name} is not on PATH.")
    return path


def digest(*files: Path) -> str:
    """A short name for the contents of these files."""
    total = hashlib.sha256()
    for file in files:
        total.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()[:12]


def _is_current(stamp: Path, wanted: str) -> bool:
    return stamp.exists() and stamp.read_text() == wanted


def install_node_packages() -> None:
    stamp = ROOT / "node_modules/.installed"
    wanted = digest(ROOT / "package-lock.json")
    if not _is_current(stamp, wanted):
        print("Installing npm packages", flush=True)
        command = ("ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error")
        run(program("npm"), *command, failure="npm could not install the packages; see above.")
        stamp.write_text(wanted)


def pip(*arguments: str | Path, failure: str) -> None:
    run(PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments, failure=failure)


def create_venv() -> None:
    # A virtual environment holds its own path, so a moved checkout needs a new one.
    stamp = VENV / ".created"
    wanted = str(VENV)
    if not (PYTHON.exists() and _is_current(stamp, wanted)):
        print("Creating .venv", flush=True)
        failure = "Python could not create .venv. On Debian or Ubuntu, install python3-venv."
        run(sys.executable, "-m", "venv", "--clear", VENV, failure=failure)
        stamp.write_text(wanted)


def install_test_tools() -> None:
    create_venv()
    pins = ROOT / "tools/requirements.txt"
    stamp = VENV / ".installed"
    wanted = digest(pins, ROOT / "pyproject.toml")
    if not _is_current(stamp, wanted):
        print("Installing Python packages", flush=True)
        # Compiling every module would take longer than all the rest, and few are ever imported.
        arguments = ("--no-compile", "-r", pins, "-e", ROOT)
        pip("install", *arguments, failure="pip could not install them; see above.")
        stamp.write_text(wanted)
