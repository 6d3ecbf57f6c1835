"""`npm test`: set up, then run pytest, which also runs the linters. Arguments go to pytest."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

from tools import browsers
from tools.environment import PYTHON, install_node_packages, install_test_tools, run

# One test at a time to each process, so that none is left with a queue of slow ones.
# Each process has a browser, so there is a limit to how many fit in memory.
_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--maxschedchunk=1")


def _install_browsers() -> None:
    chromium = [] if browsers.chromium() else ["chromium", "chromium-headless-shell"]
    browsers.install_from_debian(*chromium)
    if "--slow" in sys.argv:
        browsers.install_from_debian(*([] if browsers.firefox() else ["firefox-esr"]))
        browsers.install_geckodriver()


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        installers = (_install_browsers, install_node_packages, install_test_tools)
        jobs = [pool.submit(install) for install in installers]
    for job in jobs:
        job.result()  # raises what the job raised
    browsers.install_chromium()
    os.environ["PYTHONUTF8"] = "1"  # Windows would read the tests' pipes in its own code page
    run(PYTHON, "-m", "pytest", *_PARALLEL, *sys.argv[1:], failure="Tests failed; see above.")
