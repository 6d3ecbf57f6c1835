"""Runs the benchmarks and prints Markdown tables. Use a quiet machine."""

import argparse
from importlib import import_module
from pathlib import Path

SUITES = (
    "stuck",
    "startup",
    "flood",
    "kami",
    "grades",
    "memory",
    "extremes",
    "graphs",
    "duel",
    "zigzag",
    "numberlink",
    "deduction",
    "proofs",
    "buttons",
    "pictures",
    "wide",
    "bulk",
    "many",
    "playing",
    "setting",
    "research",
    "soak",
)

parser = argparse.ArgumentParser(prog="npm run bench --", description=__doc__)
parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"{', '.join(SUITES)}; default: all")
parser.add_argument("--boards", type=Path, metavar="DIR", help="sets of boards; default: random")
parser.add_argument("--first", type=int, metavar="N", help="only so many boards of each set")
parser.add_argument("--colorfill", type=Path, metavar="JAR", help="ColorFill, to run beside ours")
parser.add_argument("--ahle", type=Path, metavar="BINARY", help="thomasahle/numberlink, likewise")
parser.add_argument("--busy", action="store_true", help="for `stuck`: share one core with a loop")
parser.add_argument("--pzprrt", type=Path, metavar="DIR", help="pzprRT's folder js/, likewise")
options = parser.parse_args()
if unknown := set(options.suites) - set(SUITES):
    parser.error(f"there is no suite {unknown.pop()}")
for name in options.suites or SUITES:
    import_module(f"bench.{name}").run(options)
