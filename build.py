#!/usr/bin/env python3
"""Sets up what it needs and writes the whole site to dist/."""

import argparse
import re
import sys


def site_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", text):
        raise argparse.ArgumentTypeError("give a whole one, such as https://example.org/puzzles/")
    return text.removesuffix("index.html").rstrip("/") + "/"


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - to say so plainly
        sys.exit("Gridproof needs Python 3.11 or later.")
    from tools.site import build

    parser = argparse.ArgumentParser(description=__doc__)
    purpose = "where the site will be, for canonical links, link previews and a sitemap"
    parser.add_argument("--address", type=site_address, help=purpose)
    print(f"The site is in {build(parser.parse_args().address or '')}")
