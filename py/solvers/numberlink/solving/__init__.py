"""Finding a solution, a second one, or the reason why there is none.

Read `clauses` and `search` first: they alone settle any board. `auto` and `sat` are the methods.
`race` adds quicker ways that prove nothing, and `obstacles` and `blame` give the reasons.
"""
