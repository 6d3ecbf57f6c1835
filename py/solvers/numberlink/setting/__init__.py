"""Setting puzzles: generating them, designing them, and making them unique.

For new puzzles read `generator` first, then `partitions`, `styles` and `fittings`. For a setter's
own, read `workbench`; then `proposals`, which searches among `changes`.
"""
