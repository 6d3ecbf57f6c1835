"""`npm run bench`: set up, build, and hand over to bench/ inside the virtual environment."""

import sys

from tools import browsers
from tools.environment import PYTHON, install_test_tools, run
from tools.site import build

if __name__ == "__main__":
    install_test_tools()
    if not browsers.chromium():
        browsers.install_from_debian("chromium")
    browsers.install_chromium()
    build()
    run(PYTHON, "-m", "bench", *sys.argv[1:], failure="The benchmark did not finish.")
