"""The pinned Lean: finding or installing it, and running it in lean/."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from tools.environment import CACHE, ROOT, first_on_path, run

PROJECT = ROOT / "lean"
TOOLCHAIN = (PROJECT / "lean-toolchain").read_text().strip()
VERSION = TOOLCHAIN.rpartition(":v")[2]
_OWN = CACHE / f"lean-{VERSION}"


def _is_pinned(program: str) -> bool:
    """If the program is elan's stand-in, asking makes it fetch what lean-toolchain names."""
    asked = subprocess.run([program, "--version"], cwd=PROJECT, stdout=subprocess.PIPE, check=False)
    return f"(Lean version {VERSION})".encode() in asked.stdout


def _install_with(conda: str) -> None:
    print(f"Installing Lean {VERSION} in {_OWN.relative_to(ROOT)}", flush=True)
    shutil.rmtree(_OWN, ignore_errors=True)
    options = ("--yes", "--quiet", "--prefix", _OWN, "--override-channels", "-c", "conda-forge")
    failure = "Lean could not be installed; see above. Its own installer, elan, will also do."
    run(conda, "create", *options, f"lean4={VERSION}", failure=failure)


@cache
def command() -> tuple[str, ...]:
    """How to start lake, which builds Lean projects."""
    for program in (shutil.which("lake"), shutil.which("lake", path=_OWN / "bin")):
        if program and _is_pinned(program):
            return (program,)
    elan = shutil.which("elan")
    if elan:
        return (elan, "run", "--install", TOOLCHAIN, "lake")
    conda = first_on_path("micromamba", "mamba", "conda")
    if conda:
        _install_with(conda)
        return (str(_OWN / "bin/lake"),)
    sys.exit(f"The proofs need Lean {VERSION}. Put it on PATH, or else elan, micromamba or conda.")


def environment() -> dict[str, str]:
    """Lake compiles with the `cc` on PATH unless Lean has its own, and conda's is beside lake."""
    beside = Path(command()[0]).parent
    return os.environ | {"PATH": f"{beside}{os.pathsep}{os.environ['PATH']}"}


class RejectedError(Exception):
    """Lean did not accept something. The message is what it printed."""


def lake(*arguments: str | Path, folder: Path = PROJECT, text: str = "") -> str:
    done = subprocess.run(
        [*command(), *arguments],
        cwd=folder,
        env=environment(),
        input=text,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        raise RejectedError(done.stdout)
    return done.stdout


def check(text: str, folder: Path = PROJECT) -> str:
    """What Lean prints for a file that may import the built project. It runs in the folder."""
    arguments = ("env", "lean", "-DautoImplicit=false", "-DwarningAsError=true", "--stdin")
    return lake("--dir", PROJECT, *arguments, folder=folder, text=text)
