import Gridproof.Complete.Blocked
import Gridproof.Complete.Classes

/-!
The finite check. For each class of rows and each class of columns, a finder offers some small
solved boxes, its *seeds*. Their solutions are tested. Every box of the two classes must then grow
from a seed, or be blocked. Nothing is assumed of the finder.
-/
namespace Gridproof.Complete
open Catalogue

deriving instance Decidable for Beside

structure Seed where
  (rows cols : Axis)
  (one other : List Point)

/-- The cells lead from `s`, step by step, to `t`. -/
def leads (s t : Point) : List Point → Bool
  | [] => s = t
  | next :: rest => Beside s next && leads next t rest

/-- Membership, spelt out for speed. -/
def has (cells : List Point) (row col : Int) : Bool := cells.any fun v => v.1 = row ∧ v.2 = col

def distinct : List Point → Bool
  | [] => true
  | v :: rest => !has rest v.1 v.2 && distinct rest

/-- `one` and `other` are the cells after each pair's first end. -/
def solves (box : Box) (one other : List Point) : Bool :=
  let cells := (box.one.1 :: one) ++ box.other.1 :: other
  leads box.one.1 box.one.2 one && leads box.other.1 box.other.2 other && distinct cells &&
    cells.all (box.Inside ·) && (upTo box.rows).all fun row => (upTo box.cols).all (has cells row)

/-- No box that grows from this one needs a solution. -/
def Exempt (box : Box) : Prop := box.P ∨ ¬box.ends.Nodup
deriving Decidable

/-- An edge of 5 cells has one that is not an end, which growth at that edge needs. -/
def Seed.valid (seed : Seed) : Bool :=
  let box := boxOf seed.rows seed.cols
  5 ≤ box.rows && 5 ≤ box.cols && (Exempt box || solves box seed.one seed.other)

/-- Trying all four costs seconds, and spares a proof that a mirror changes no entry. -/
def BlockedInMirrors (box : Box) : Prop := ∀ k ∈ corners, (box.mirrored k).Blocked
deriving Decidable

/-- Every box with these rows and columns grows from one of the seeds, or is blocked. -/
def covers : List Seed → (rows cols : List Axis) → Bool
  | [], rows, cols => rows.all fun a => cols.all fun b => BlockedInMirrors (boxOf a b)
  | seed :: seeds, rows, cols => rows.isEmpty || cols.isEmpty ||
    let (reached, missed) := rows.partition seed.rows.reaches
    covers seeds missed cols && covers seeds reached (cols.filter (!seed.cols.reaches ·))

abbrev Finder := (rows cols : List Axis) → List Seed

def checkClass (find : Finder) (rows cols : List Axis) : Bool :=
  let seeds := find rows cols
  seeds.all Seed.valid && covers seeds rows cols

/-- The work is dealt into this many files, which can be checked side by side. -/
def parts : Nat := 8

-- Or the lists of axes would be constants, made whenever this module is loaded.
set_option compiler.extract_closed false in
def checkPart (find : Finder) (part : Nat) : Bool :=
  let axes := colAxes sizes
  let colClasses := classes axes
  (classes (rowAxes axes)).zipIdx.all fun (rows, index) =>
    index % parts ≠ part || colClasses.all (checkClass find rows)

end Gridproof.Complete
