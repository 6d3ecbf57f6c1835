"""Numberlink as other tools, and people, write it.

Read `marks` first, which they share, then `grid`. Most other modules are one format each.
"""

from solvers.numberlink.formats import adc, ahle, cnf, grid, janko, puzzlink, ten_integers

# A text is in the first of these formats that it matches.
_HEADED = (puzzlink.ADDRESS, puzzlink.FILE, adc.FORMAT, janko.FORMAT, ahle.FORMAT)
FORMATS = (cnf.FORMAT, *_HEADED, ten_integers.FORMAT, grid.FORMAT, grid.ZUCKER)
