import Gridproof.Catalogue.Box

/-! Written by `python -m tools.lean_catalogue` from `zigzag/patterns.py`. Edit that.
The lists are from Z. Zzyzek's algorithm notes (CC0). -/
namespace Gridproof.Catalogue

def patternsL2 : List Pattern := [
  { one := [(0, 1)], other := [(1, 0)], empty := [(0, 0)] }]

def patternsL3 : List Pattern := [
  { one := [(0, 2), (1, 1)], other := [(1, 0)], empty := [(0, 0), (0, 1)] }]

def patternsL4 : List Pattern := [
  { one := [(0, 0), (1, 1)], other := [(0, 2)], empty := [(0, 1), (1, 0)] }]

def patternsL5 : List Pattern := [
  { one := [(0, 2), (2, 0)], other := [(0, 0)], empty := [(0, 1), (1, 0), (1, 1)] }]

def patternsB : List Pattern := [
  { one := [(0, 0), (1, 1)], other := [(1, 2)], area := some 0 },
  { one := [(0, 1), (0, 2)], other := [(1, 1)], area := some 0 },
  { one := [(0, 1), (0, 2)], other := [(1, 2)], area := some 0 },
  { one := [(0, 1), (0, 3)], other := [(1, 1)], area := some 0 },
  { one := [(0, 1), (0, 4)], other := [(1, 1)], area := some 0 },
  { one := [(0, 1), (0, 4)], other := [(1, 2)], area := some 0 },
  { one := [(0, 1), (0, 5)], other := [(1, 1)], area := some 0 },
  { one := [(0, 1), (1, 2)], other := [(1, 1)], area := some 0 },
  { one := [(0, 1), (1, 2)], other := [(1, 3)], area := some 0 },
  { one := [(0, 1), (1, 2)], other := [(2, 2)], area := some 0 },
  { one := [(0, 1), (1, 2)], other := [(3, 1)], area := some 0 },
  { one := [(0, 1), (1, 3)], other := [(0, 3)], area := some 0 },
  { one := [(0, 1), (2, 1)], other := [(1, 3)], area := some 0 },
  { one := [(0, 1), (2, 1)], other := [(2, 2)], area := some 0 },
  { one := [(0, 1), (2, 1)], other := [(3, 1)], area := some 0 },
  { one := [(0, 2), (2, 1)], other := [(1, 0)], area := some 0 },
  { one := [(0, 3), (1, 1)], other := [(1, 0)], area := some 0 },
  { one := [(0, 4), (1, 1)], other := [(1, 0)], area := some 0 },
  { one := [(0, 4), (2, 1)], other := [(1, 0)], area := some 0 },
  { one := [(0, 4), (2, 1)], other := [(1, 2)], area := some 0 },
  { one := [(0, 5), (1, 1)], other := [(1, 0)], area := some 0 },
  { one := [(0, 0), (1, 1)], other := [(1, 2)], area := some 1 },
  { one := [(0, 0), (1, 1)], other := [(2, 2)], area := some 1 },
  { one := [(0, 1), (0, 2)], other := [(1, 1)], area := some 1 },
  { one := [(0, 1), (0, 4)], other := [(1, 1)], area := some 1 },
  { one := [(0, 4), (1, 1)], other := [(1, 0)], area := some 1 }]

def patternsC : List Pattern := [
  { one := [(0, 1), (0, 3)], other := [(1, 1), (1, 3)], area := some 0 },
  { one := [(0, 1), (0, 6)], other := [(0, 7), (1, 1)], area := some 0 },
  { one := [(0, 1), (0, 6)], other := [(1, 1), (7, 0)], area := some 0 },
  { one := [(0, 1), (0, 6)], other := [(1, 2), (6, 0)], area := some 0 },
  { one := [(0, 1), (0, 7)], other := [(1, 1), (6, 0)], area := some 0 },
  { one := [(0, 1), (1, 3)], other := [(1, 1), (1, 2)], area := some 0 },
  { one := [(0, 1), (1, 3)], other := [(1, 2), (2, 2)], area := some 0 },
  { one := [(0, 1), (1, 3)], other := [(1, 2), (3, 1)], area := some 0 },
  { one := [(0, 1), (2, 2)], other := [(1, 1), (1, 2)], area := some 0 },
  { one := [(0, 1), (2, 2)], other := [(1, 2), (3, 1)], area := some 0 },
  { one := [(0, 1), (2, 2)], other := [(1, 3), (3, 0)], area := some 0 },
  { one := [(0, 1), (7, 0)], other := [(1, 1), (6, 0)], area := some 0 },
  { one := [(0, 2), (1, 1)], other := [(2, 1), (3, 0)], area := some 0 },
  { one := [(0, 2), (2, 0)], other := [(1, 2), (2, 1)], area := some 0 },
  { one := [(0, 3), (2, 1)], other := [(3, 1), (4, 0)], area := some 0 },
  { one := [(0, 6), (2, 1)], other := [(1, 2), (6, 0)], area := some 0 },
  { one := [(1, 2), (2, 2)], other := [(1, 3), (2, 1)], area := some 0 },
  { one := [(1, 2), (3, 1)], other := [(1, 3), (2, 1)], area := some 0 },
  { one := [(0, 1), (1, 2)], other := [(0, 4), (2, 2)], area := some 0 },
  { one := [(0, 1), (1, 2)], other := [(0, 4), (3, 1)], area := some 0 },
  { one := [(0, 1), (1, 2)], other := [(1, 3), (2, 0)], area := some 0 },
  { one := [(0, 1), (1, 2)], other := [(1, 3), (4, 0)], area := some 0 },
  { one := [(0, 1), (1, 2)], other := [(2, 0), (2, 2)], area := some 0 },
  { one := [(0, 1), (1, 2)], other := [(2, 2), (4, 0)], area := some 0 },
  { one := [(0, 1), (1, 2)], other := [(3, 1), (4, 0)], area := some 0 },
  { one := [(0, 1), (1, 3)], other := [(0, 3), (0, 4)], area := some 0 },
  { one := [(0, 1), (1, 3)], other := [(0, 3), (2, 0)], area := some 0 },
  { one := [(0, 1), (1, 3)], other := [(0, 3), (4, 0)], area := some 0 },
  { one := [(0, 1), (2, 1)], other := [(0, 2), (2, 2)], area := some 0 },
  { one := [(0, 1), (2, 1)], other := [(0, 2), (3, 1)], area := some 0 },
  { one := [(0, 1), (2, 1)], other := [(0, 4), (1, 3)], area := some 0 },
  { one := [(0, 1), (2, 1)], other := [(0, 4), (2, 2)], area := some 0 },
  { one := [(0, 1), (2, 1)], other := [(0, 4), (3, 1)], area := some 0 },
  { one := [(0, 1), (2, 1)], other := [(1, 3), (4, 0)], area := some 0 },
  { one := [(0, 1), (2, 1)], other := [(2, 2), (4, 0)], area := some 0 },
  { one := [(0, 1), (2, 1)], other := [(3, 1), (4, 0)], area := some 0 }]

def patternsD : List Pattern := [
  { one := [(0, 0), (0, 1)], other := [(1, 1), (2, 0)], area := some 1 },
  { one := [(0, 0), (1, 4)], other := [(0, 2), (1, 3)], area := some 1 },
  { one := [(0, 0), (2, 3)], other := [(0, 2), (1, 3)], area := some 1 }]

def edge : Pattern := { one := [(0, 0), (1, 1)], other := [(1, 2), (0, 3)] }

def far : Int := 6

def routes : List Route := [
  { one := [(1, 2)],
    other := [(2, 1)],
    empty := [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (2, 0), (0, 3), (3, 0)],
    settled := [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1)],
    moved := [(0, 3), (3, 0)],
    stairs := [(3, 0), (3, 1), (3, 2), (2, 2), (2, 3), (1, 3), (0, 3)] },
  { one := [(0, 0), (1, 1)],
    empty := [(0, 1), (1, 0), (0, 2), (2, 0)],
    settled := [(0, 0), (0, 1), (1, 0), (1, 1)],
    moved := [(0, 2), (2, 0)],
    stairs := [(2, 0), (2, 1), (2, 2), (1, 2), (0, 2)] },
  { one := [(0, 1)],
    empty := [(0, 0), (1, 0)],
    settled := [(0, 0), (0, 1)],
    moved := [(1, 0)],
    stairs := [(1, 0), (1, 1), (1, 2), (0, 2)] }]

end Gridproof.Catalogue
