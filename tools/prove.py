"""`npm run prove`: check every proof in lean/, and then test them against the Python."""

import re
import subprocess
import sys
from pathlib import Path
from time import monotonic

from tools import lean
from tools.environment import PYTHON, install_test_tools, run

# With these, a source could make an axiom that passes for native_decide's, or make that one lie.
_FORBIDDEN = re.compile(r"\b(axiom|implemented_by|extern|skipKernelTC)\b")


def _module_of(file: Path) -> str:
    return ".".join(file.relative_to(lean.PROJECT).with_suffix("").parts)


def audit(more: str = "") -> str:
    """What the main theorems depend on. Raises at any foreign axiom, in `more` too."""
    files = sorted(lean.PROJECT.glob("Gridproof/**/*.lean"))
    for file in files:
        word = _FORBIDDEN.search(file.read_text("utf-8"))
        if word:
            raise lean.RejectedError(f"{file.name} must not use {word[0]}.")
    imports = [f"import {_module_of(file)}" for file in files]
    head, _, body = (lean.PROJECT / "Audit.lean").read_text("utf-8").partition("\n")
    return lean.check("\n".join([head, *imports, more, body]))


def main() -> None:
    began = monotonic()
    install_test_tools()
    build = [*lean.command(), "build"]
    if subprocess.run(build, cwd=lean.PROJECT, env=lean.environment(), check=False).returncode:
        sys.exit("A proof failed; see above.")
    try:
        print(f"\n{audit()}", flush=True)
    except lean.RejectedError as fault:
        sys.exit(str(fault))
    options = ("--numprocesses=2", "--maxschedchunk=1", "--verbose", *sys.argv[1:])
    run(PYTHON, "-m", "pytest", "lean/tests", *options, failure="Tests failed; see above.")
    minutes, seconds = divmod(round(monotonic() - began), 60)
    print(f"Everything is proved, in {minutes}:{seconds:02}.")


if __name__ == "__main__":
    main()
