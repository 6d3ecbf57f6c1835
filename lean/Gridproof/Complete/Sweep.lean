import Std.Data.HashSet
import Gridproof.Catalogue.Box

/-!
A search for a solution of a small box. It is not trusted, and nothing is proved about it.

It fills the cells in reading order, depth first. All that matters of the filled part is its
frontier: which of the edges out of it are used, and where each leads. Frontiers that came to
nothing are remembered.
-/
namespace Gridproof.Complete.Sweep
open Catalogue

/-- Three bits for each edge. At column `c`, edge `c` is from the left and `c + 1` from above. -/
abbrev Frontier := UInt64

/-- An edge is unused, or leads back to the frontier like a bracket, or leads to an end. -/
abbrev Plug := UInt64

def unused : Plug := 0
def opening : Plug := 1
def closing : Plug := 2
def colour (c : Bool) : Plug := if c then 3 else 4

@[inline] def plug (f : Frontier) (edge : UInt64) : Plug := f >>> (3 * edge) &&& 7

@[inline] def put (f : Frontier) (edge : UInt64) (p : Plug) : Frontier :=
  f &&& ~~~(7 <<< (3 * edge)) ||| p <<< (3 * edge)

/-- The edge that matches a bracket. -/
partial def partner (f : Frontier) (edge : UInt64) : UInt64 :=
  let own := plug f edge
  let rec scan (edge depth : UInt64) : UInt64 :=
    let next := if own = opening then edge + 1 else edge - 1
    let p := plug f next
    if p = own then scan next (depth + 1)
    else if p ≠ opening ∧ p ≠ closing then scan next depth
    else if depth = 0 then next else scan next (depth - 1)
  scan edge 0

structure Grid where
  (rows cols : UInt64)
  /-- For each cell, its colour if it is an end. -/
  ends : Array UInt8

structure Progress where
  dead : Std.HashSet Nat := {}
  /-- Once the grid is filled: for each cell, whether it is linked downwards, and to the right. -/
  links : Option (List (Bool × Bool)) := none

partial def fill (grid : Grid) (row col : UInt64) (f : Frontier) (s : Progress) : Progress :=
  if row = grid.rows then { s with links := some [] } else
  if col = grid.cols then fill grid (row + 1) 0 (f <<< 3) s else
  let cell := row * grid.cols + col
  let (left, up) := (plug f col, plug f (col + 1))
  let own := grid.ends[cell.toNat]!.toUInt64
  let leave (f : Frontier) (down right : Plug) (s : Progress) : Progress :=
    if down ≠ unused ∧ row + 1 = grid.rows ∨ right ≠ unused ∧ col + 1 = grid.cols then s else
    let s := fill grid row (col + 1) (put (put f col down) (col + 1) right) s
    if s.links.isNone then s
    else { s with links := s.links.map ((down != unused, right != unused) :: ·) }
  let choose (p : Plug) : Progress :=
    let key := (f <<< 10 ||| cell).toNat
    if s.dead.contains key then s else
    let s := leave f unused p { s with dead := s.dead.insert key }
    if s.links.isSome then s else leave f p unused s
  let join (edge : UInt64) (p : Plug) : Progress :=
    if plug f edge ≤ closing then leave (put f (partner f edge) p) unused unused s
    else if plug f edge = p then leave f unused unused s else s
  if left = unused ∧ up = unused then
    if own = unused then leave f opening closing s else choose own
  else if left = unused ∨ up = unused then
    if own = unused then choose (left + up) else join (if up = unused then col else col + 1) own
  else if own ≠ unused ∨ left = opening ∧ up = closing then s
  else if left = closing ∧ up = opening then leave f unused unused s
  else if left = closing ∨ closing < up then join col up
  else join (col + 1) left

/-- The cells after `v` on its path. -/
partial def follow (linked : Point → Point → Bool) (before v : Point) : List Point :=
  match (around v).find? fun u => u ≠ before && linked v u with
  | none => []
  | some u => u :: follow linked v u

def solveUpright (box : Box) : Option (List Point × List Point) := do
  let index (v : Point) := (v.1 * box.cols + v.2).toNat
  let mut ends := Array.replicate (box.rows * box.cols).toNat 0
  for c in [true, false] do
    for v in box.endsOf c do
      ends := ends.set! (index v) (colour c).toUInt8
  let grid : Grid := ⟨box.rows.toNat.toUInt64, box.cols.toNat.toUInt64, ends⟩
  let links := (← (fill grid 0 0 0 {}).links).toArray
  let linked (u v : Point) : Bool := box.Inside v &&
    let (down, right) := links[min (index u) (index v)]!
    if u.1 = v.1 then right else down
  return (follow linked box.one.1 box.one.1, follow linked box.other.1 box.other.1)

/-- For each pair, the cells after its first end. The frontier runs along the shorter side. -/
def solve (box : Box) : Option (List Point × List Point) :=
  if box.cols ≤ box.rows then solveUpright box
  else (solveUpright box.transposed).map fun (one, other) => (one.map .swap, other.map .swap)

end Gridproof.Complete.Sweep
