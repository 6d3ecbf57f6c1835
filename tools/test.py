"""`npm test`: linters, type checkers and all tests. Arguments go to pytest, and skip the rest."""

import sys

from tools import chromium
from tools.environment import PYTHON, install_node_packages, install_test_tools, program, run


def main() -> None:
    install_node_packages()
    install_test_tools()
    chromium.install()
    npx = (program("npx"), "--no", "--")
    checks = {
        "ruff": (PYTHON, "-m", "ruff", "check"),
        "ruff format": (PYTHON, "-m", "ruff", "format", "--check"),
        "biome": (*npx, "biome", "check", "--error-on-warnings"),
        "mypy": (PYTHON, "-m", "mypy"),
        "tsc": (*npx, "tsc"),
    }
    for name, command in checks.items() if len(sys.argv) == 1 else ():
        print(f"== {name}", flush=True)
        run(*command, failure=f"{name} found faults; see above.")
    run(PYTHON, "-m", "pytest", *sys.argv[1:], failure="Tests failed; see above.")


if __name__ == "__main__":
    main()
