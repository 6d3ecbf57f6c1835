"""The tuned exact search. docs/flood.md gives the arguments; this is the vocabulary.

A region is *touched* once it is in the territory or next to it, and *hidden* until then.
A *position* is a set of hidden regions.

A colour with no hidden region can be finished by one call, and making that call at once never
hurts. Every colour needs exactly one such call, so these are *free*, and the search counts only
the other, *paid*, moves. A position is *settled* when its free moves have been made. Its *depth*
is the paid moves behind it, and its *estimate* a lower bound on the paid moves ahead.

Hot loops write `array.take(rows, 0, None, "clip")` for `array[rows]`, which is slower.

Read `search` first, then `batch`, which makes the moves, and `layer`, which keeps the positions.
`ladder` proves bounds on large boards, and `schedule` shares the work between it and the sweeps.
"""
