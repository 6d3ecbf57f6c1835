"""Certificates for Lean. Nothing here is trusted: it only suggests what Lean should check.

Read `arguments` first, which picks the theorem, then `folder`, which writes the files. `parity`
finds the weights for one theorem. `formula` is for other SAT solvers.
"""
