"""The `gridproof` command.

Read `main` first, then `arguments`. The commands are in `solving`, `checking`, `converting`,
`setting` and `certifying`; the other modules serve them.
"""
