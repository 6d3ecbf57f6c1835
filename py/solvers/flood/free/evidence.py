"""Lower bounds, each with the argument that proves it."""

from collections.abc import Sequence

from solvers.core.findings import Bound
from solvers.core.wording import count, listing
from solvers.flood.fixed.evidence import bound
from solvers.flood.free.island import Island

_MOST_LISTED = 12


def by_radius(radius: int) -> Bound:
    far = f"Every patch lies {count(radius, 'border')} or more from some other"
    return bound(radius, "radius", far, "A move lowers that number by at most one")


def for_island(island: Island) -> Bound:
    least = island.least
    colors = len(island.palette)
    if least == colors - 1:
        has = f"The board has {count(colors, 'colour')}"
        return bound(least, "colors", has, "A move gets rid of at most one")
    if least == island.radius:
        return by_radius(least)
    grown = f"A search grew every patch that up to {count(least - 1, 'move')} can make, anywhere"
    dropped = "It dropped those inside another as cheap, and those too far from finishing"
    return bound(least, "search", grown, dropped, "None was the whole board")


def for_islands(leasts: Sequence[int], unsuited: int) -> Bound:
    each = listing([str(least) for least in sorted(leasts, reverse=True)])
    need = each if len(leasts) <= _MOST_LISTED else f"in all {sum(leasts):,}"
    alone = f"The board has {len(leasts):,} islands. On their own they need {need} moves"
    if not unsuited:
        return bound(sum(leasts), "islands", alone)
    more = f"Whichever colour all end in, {unsuited:,} of them must make one move more"
    return bound(sum(leasts) + unsuited, "islands", alone, more)
