"""The rules in a player's words. Their names mean something only to the command's users."""

from collections.abc import Sequence

from solvers.core.documents import Answer

# What a rule set allows that a tighter one does not.
_ALLOWS = {"fill": "a path may run alongside itself", "classic": "cells may stay empty"}


def way_out(looser: Sequence[str]) -> str:
    """`looser` are the rule sets under which a board can be solved, the tightest first."""
    return f"It can be solved if {_ALLOWS[looser[0]]}"


def why_not(refutation: Answer) -> str:
    """The reason why there is no solution, and what would allow one."""
    text = refutation["reason"]["text"]
    looser = refutation.get("works_under")
    return f"{text} {way_out(looser)}." if looser else text
