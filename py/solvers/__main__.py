"""`python -m solvers` is the `gridproof` command."""

import sys

from solvers.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
