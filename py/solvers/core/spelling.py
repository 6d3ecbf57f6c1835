"""Claims in words that are not ours. Plain metadata is ignored, but never what may be a claim.

>>> refuse_untested({"author": "Ann", "min_moves": 3}, tested=["moves"])
Traceback (most recent call last):
solvers.core.errors.InputError: The claim "min_moves" cannot be tested; use our fields for it.
"""

import re
from collections.abc import Collection

from solvers.core.documents import Json
from solvers.core.errors import InputError, quote
from solvers.core.opening import near_miss

# An answer passes without these, so a slip in one of them would pass unseen.
_CLAIMS = (
    *("status", "optimal", "lower_bound", "unique", "second", "differing", "works_under"),
    *("outcome", "options", "witness", "drawn", "grade", "verdict", "remove"),
)
# One letter away from a claim, but words in their own right.
_WORDS = ("stats", "states", "remote")
# The parts of keys such as `isOptimal`, `min_moves` or `unsolvable`.
_CLAIMING = re.compile(
    r"optim(al|um)|uniq|bound(?!ar)|solvable|solved|possible|feasible|prove[dn](?!ance)"
    r"|minim(al|um)|^min.?(moves|cuts|length)|fewest|shortest|outcome|winn|verdict|^(par|lb|win)$",
    re.IGNORECASE,
)


def refuse_untested(said: Json, tested: Collection[str]) -> None:
    """Raise InputError for a key that reads as a claim, and is not among the `tested`."""
    for key, value in said.items():
        if key in tested or value is None or str(key).lower() in _WORDS:
            continue
        meant = near_miss(key, _CLAIMS)
        if meant in tested:
            raise InputError(f'There is no field {quote(key)}; did you mean "{meant}"?')
        if meant or _CLAIMING.search(str(key)):
            raise InputError(f"The claim {quote(key)} cannot be tested; use our fields for it.")
