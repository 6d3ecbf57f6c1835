"""Grids as people type them and spreadsheets save them. `grids` is the way in.

`rows` cuts lines into cells, `asides` marks those that are no rows, and `boards` groups the rest,
with the sizes that `counts` finds. `doubts`, `likeness` and `recuts` decide when to ask. Last,
`cells` makes colours of the marks.
"""
