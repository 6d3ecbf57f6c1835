"""The package as users get it: installed somewhere else, with the checkout out of sight."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy
import pytest

from tools import wheels
from tools.environment import ROOT


def git_url(folder):
    shutil.copytree(
        ROOT / "py", folder / "py", ignore=shutil.ignore_patterns("__pycache__", "*-info")
    )
    shutil.copytree(ROOT / "lean", folder / "lean", ignore=shutil.ignore_patterns(".lake"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE", "build.py"):
        shutil.copy(ROOT / name, folder)
    who = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
        subprocess.run(["git", *who, *command], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_the_command_and_the_import_work_once_installed(source, site, tmp_path):
    # Building the site has made the wheel, so no two processes make it at once.
    origin = wheels.own() if source == "wheel" else git_url(tmp_path / "repository")
    target = tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", target, origin]
    subprocess.run(pip, check=True)

    def python(*arguments):
        # -S leaves out the editable install; the dependencies come by path.
        env = os.environ | {"PYTHONPATH": f"{target}{os.pathsep}{Path(numpy.__file__).parents[1]}"}
        command = [sys.executable, "-S", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=env, input=b"1 2\n2 3")

    # In bin/ or Scripts/. On Windows it is an .exe, which Python runs as a zip file.
    (script,) = target.glob("*/gridproof*")
    assert json.loads(python(script, "solve", "--json"))["moves"] == [2, 3]
    assert str(target) in python("-c", "import solvers; print(solvers.__file__)").decode()
    if source == "git":  # the site's wheel has no use for the Lean sources
        python(script, "certify", "2", "2", "0", "0", "1", "1")
        assert (tmp_path / "certificate/Gridproof/Board.lean").exists()


def test_a_wheel_with_another_hash_is_refused(capfd):
    with pytest.raises(SystemExit, match="as pinned"):
        wheels.pinned("six", wheels.PINS["wheels"]["six"] | {"sha256": "0" * 64})
    assert "DO NOT MATCH THE HASHES" in capfd.readouterr().err
