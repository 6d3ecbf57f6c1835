"""Choose the cuts first and order them afterwards: exact cover by SAT. Needs python-sat.

Cuts that take each button exactly once can be played if and only if none of them wait for each
other in a circle. A button *waits* for another if its cut passes over that one.

Read `choices` first, then `exact`. `search` runs them, with `shallow` and `fewest`.
"""
