"""Numberlink solved as a person would, by a ladder of techniques. See docs/deductions.md.

`sketch` holds what is known and the rules that look at one cell; `overview` has those that look at
the whole board, in its `rooms`; `lookahead` tries a "what if"; `ladder` takes the easiest step each
time, and `wording` says it. `grading` and `advice` turn the steps into a grade and a hint.
"""
