"""A Chromium for the tests and benchmarks."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from tools.environment import PYTHON, run

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch_options() -> dict[str, Any]:
    """For Playwright, which takes its own browser when the path is None."""
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    return {"executable_path": on_path(), "args": quiet}


def install() -> None:
    """Take the one on PATH; failing that Playwright's own; failing that, as root, Debian's."""
    if on_path():
        return
    fetch = [str(PYTHON), "-m", "playwright", "install", "--only-shell", "chromium"]
    if not subprocess.run(fetch, check=False).returncode:
        return
    failure = "The tests need Chromium. Install it, so that `chromium` is on PATH."
    if not (Path("/etc/debian_version").exists() and os.geteuid() == 0):
        sys.exit(failure)
    print("Playwright's Chromium is not to be had; installing Debian's", flush=True)
    run("apt-get", "-qq", "update", failure=failure)
    run("apt-get", "-qq", "-y", "install", "chromium", failure=failure)
