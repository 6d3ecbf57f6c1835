"""Finds or installs the browsers for the tests and benchmarks."""

import os
import shutil
import sys
from pathlib import Path
from typing import Any

from tools.environment import CACHE, PYTHON, first_on_path, succeeds

_GECKODRIVER = CACHE / "geckodriver"


def chromium() -> str | None:
    return first_on_path("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def headless_shell() -> str | None:
    """Chromium without its window and extensions, in which a test costs a quarter less."""
    return first_on_path("chromium-headless-shell")


def firefox() -> str | None:
    return first_on_path("firefox-esr", "firefox")


def geckodriver() -> str | None:
    return first_on_path("geckodriver", str(_GECKODRIVER / "bin/geckodriver"))


def chromium_options() -> dict[str, Any]:
    """For Playwright, which takes its own browser when the path is None."""
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    return {"executable_path": chromium(), "args": quiet}


def install_from_debian(*packages: str) -> None:
    """Only as root on Debian."""
    is_able = sys.platform == "linux" and Path("/etc/debian_version").exists() and os.geteuid() == 0
    if is_able and packages:
        print(f"Installing Debian's {', '.join(packages)}", flush=True)
        if succeeds("apt-get", "-qq", "update"):
            succeeds("apt-get", "-qqy", "--no-install-recommends", "install", *packages)


def install_chromium() -> None:
    """Take the one on PATH, and failing that Playwright's own."""
    if chromium():
        return
    if not succeeds(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium"):
        sys.exit("The tests need Chromium. Install it, so that `chromium` is on PATH.")


def install_geckodriver() -> None:
    """Failing this, Selenium downloads it, and Firefox too."""
    if firefox() and not geckodriver() and shutil.which("micromamba"):
        print("Installing conda-forge's geckodriver", flush=True)
        shutil.rmtree(_GECKODRIVER, ignore_errors=True)
        succeeds(
            "micromamba", "create", "-qy", "-p", _GECKODRIVER, "-c", "conda-forge", "geckodriver"
        )
