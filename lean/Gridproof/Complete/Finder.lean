import Gridproof.Complete.Check
import Gridproof.Complete.Sweep

/-!
The finder of seeds. It is not trusted, and nothing is proved about it.

It goes through the boxes of a class. At one that is not blocked and grows from no seed so far, it
tries the boxes that grow into it, smallest first, until one is solved.
-/
namespace Gridproof.Complete
open Catalogue

/-- The axes that are one growth nearer to `big` than one of these. -/
def nearer (big : Axis) (axes : List Axis) : List Axis :=
  let grown := axes.flatMap fun a =>
    let gaps := [a.p, a.q, a.r, a.s, a.size].map (· - 1)
    (gaps.filter (a.CanGrow ·)).map a.grow
  (grown.filter (·.reaches big)).eraseDups

def seedAt (rows cols : Axis) : Option Seed := do
  let box := boxOf rows cols
  guard (5 ≤ box.rows ∧ 5 ≤ box.cols)
  if Exempt box then return ⟨rows, cols, [], []⟩
  guard ¬box.Blocked
  let (one, other) ← Sweep.solve box
  return ⟨rows, cols, one, other⟩

/-- The state is the boxes that were tried in vain. -/
def seedBelow (rows cols : Axis) : StateM (Std.HashSet (Axis × Axis)) (Option Seed) := do
  let mut rowLevels := #[[rows.base]]
  let mut colLevels := #[[cols.base]]
  for growths in [0:(rows.size + cols.size).toNat / 2] do
    for level in [0:growths + 1] do
      for a in rowLevels[level]! do
        for b in colLevels[growths - level]! do
          unless (← get).contains (a, b) do
            if let some seed := seedAt a b then return seed
            modify (·.insert (a, b))
    rowLevels := rowLevels.push (nearer rows rowLevels.back!)
    colLevels := colLevels.push (nearer cols colLevels.back!)
  return none

def findSeeds : Finder := fun rows cols => Id.run <| StateT.run' (s := {}) do
  if let some seed := seedAt rows.head!.base cols.head!.base then return [seed]
  -- Each seed is kept with which of the columns it reaches.
  let mut found : Array (Seed × Array Bool) := #[]
  let numbered := cols.zipIdx
  for a in rows do
    let mut reached := (found.filter (·.1.rows.reaches a)).map (·.2)
    for (b, index) in numbered do
      unless reached.any (·[index]!) || (boxOf a b).Blocked do
        let some seed ← seedBelow a b | return []
        let marks := cols.toArray.map seed.cols.reaches
        found := found.push (seed, marks)
        reached := reached.push marks
  return found.toList.map (·.1)

end Gridproof.Complete
