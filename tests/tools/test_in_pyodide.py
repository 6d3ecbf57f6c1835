import subprocess
from pathlib import Path

import playwright
import pytest

from tools.environment import ROOT

# Playwright's own Node has a browser's WebAssembly. In Node 20, every call to C goes through JS.
(NODE,) = Path(playwright.__file__).parent.glob("driver/node*")


def test_the_solver_tests_pass_inside_pyodide(site, pytestconfig):
    packages = Path(pytest.__file__).parent.parent.relative_to(ROOT).as_posix()
    stride = "1" if pytestconfig.getoption("--slow") else "20"
    command = [NODE, "tests/tools/shipped.js", packages, stride]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]
    assert " passed" in done.stdout
