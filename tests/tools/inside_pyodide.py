"""Run by tools/pyodide.js: the package's tests, on the wheels that the site ships."""

import os
import site
import sys
from pathlib import Path
from zipfile import ZipFile

if __name__ == "__main__":
    for wheel in Path("dist/python").rglob("*.whl"):
        ZipFile(wheel).extractall(site.getsitepackages()[0])
    # pytest is pure Python, so the virtual environment's copy serves.
    sys.path.append(str(Path(sys.argv[1]).resolve()))
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    import pytest

    off = ["-p", "no:cacheprovider", "-p", "no:faulthandler", "--capture=sys"]
    sys.exit(pytest.main(["tests/package", "-q", *off]))
