"""Copies into the package the Lean sources that certificates need. See also pyproject.toml."""

from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

_PATTERNS = ("lean-toolchain", "certificate/*", "Gridproof/**/*.lean")
# No certificate imports the proof that a passing board has a solution.
_LEFT_OUT = {"Complete", "Complete.lean", "Decision.lean"}
_SOURCES = [
    file
    for pattern in _PATTERNS
    for file in Path("lean").glob(pattern)
    if _LEFT_OUT.isdisjoint(file.parts)
]


class WithLean(build_py):
    def run(self):
        super().run()
        for file in _SOURCES:
            target = Path(self.build_lib, "solvers/numberlink/proofs", file)
            self.mkpath(str(target.parent))
            self.copy_file(str(file), str(target))

    def get_source_files(self):
        return [*super().get_source_files(), *map(str, _SOURCES)]


setup(cmdclass={"build_py": WithLean})
