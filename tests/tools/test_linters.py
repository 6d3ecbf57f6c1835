"""The linters and type checkers run as tests, so that they share the cores with the rest."""

import sys

import pytest

from tools.environment import program, succeeds

PYTHON = (sys.executable, "-m")
NPX = (program("npx"), "--no", "--")


def mypy_as_on(platform):
    """The code that sets up and measures has a branch for each system."""
    options = ("--platform", platform, "--cache-dir", f".mypy_cache/{platform}")
    return (
        *PYTHON,
        "mypy",
        *options,
        "--follow-imports=silent",
        "build.py",
        "tools",
        "bench/rig.py",
    )


LINTERS = {
    "ruff": (*PYTHON, "ruff", "check"),
    "ruff-format": (*PYTHON, "ruff", "format", "--check"),
    "biome": (*NPX, "biome", "check", "--error-on-warnings"),
    "tsc": (*NPX, "tsc"),
    "mypy": (*PYTHON, "mypy"),
}


@pytest.mark.parametrize("name", LINTERS)
def test_no_faults_are_found_by(name):
    assert succeeds(*LINTERS[name]), "see its output below"


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_the_tools_have_no_faults_on(platform):
    assert succeeds(*mypy_as_on(platform)), "see its output below"
