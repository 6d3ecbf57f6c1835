"""Finding a solution, a second one, or the reason why there is none.

Read `clauses` and `search` first: they alone settle any board. `auto` and `sat` are the methods.
`quick` and `race` add quicker ways that prove nothing, and `obstacles` and `blame` say why not.
"""
