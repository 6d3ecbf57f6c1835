#!/usr/bin/env python3
"""Sets up what it needs and writes the whole site to dist/."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - to say so plainly
        sys.exit("Gridproof needs Python 3.11 or later.")
    from tools.site import build

    print(f"The site is in {build()}")
