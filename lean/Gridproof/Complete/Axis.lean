import Gridproof.Catalogue.Box

/-!
A box is two axes: its number of rows with the row of each end, and the same for columns. An axis
*grows* by two lines at an edge, or after a free line. Growth in one axis leaves the other alone,
so whatever is done to axes here is done to each by itself.
-/
namespace Gridproof.Complete
open Catalogue

/-- A number of lines. One pair has its ends on lines `p` and `q`, the other on `r` and `s`. -/
structure Axis where
  (size p q r s : Int)
  deriving DecidableEq, Hashable, Inhabited

def boxOf (rows cols : Axis) : Box where
  rows := rows.size
  cols := cols.size
  one := ((rows.p, cols.p), (rows.q, cols.q))
  other := ((rows.r, cols.r), (rows.s, cols.s))

/-- Where a line goes when two are put in after line `d`. -/
def shift (d x : Int) : Int := if x ≤ d then x else x + 2

namespace Axis
variable (a : Axis)

/-- It holds of the line of every end. -/
abbrev All (holds : Int → Prop) : Prop := holds a.p ∧ holds a.q ∧ holds a.r ∧ holds a.s

theorem free_line : ∃ line : Int, (0 ≤ line ∧ line < 5) ∧ a.All (· ≠ line) := by
  have : a.All (· ≠ 0) ∨ a.All (· ≠ 1) ∨ a.All (· ≠ 2) ∨ a.All (· ≠ 3) ∨ a.All (· ≠ 4) := by
    grind (splits := 40)
  rcases this with free | free | free | free | free <;> exact ⟨_, by decide, free⟩

@[inline] def map (size : Int) (f : Int → Int) : Axis := ⟨size, f a.p, f a.q, f a.r, f a.s⟩

def grow (d : Int) : Axis := a.map (a.size + 2) (shift d)

def shrink (d : Int) : Axis := a.map (a.size - 2) fun x => if x ≤ d then x else x - 2

/-- Before the first line, after the last, or after a free one. -/
def CanGrow (d : Int) : Prop := d = -1 ∨ d = a.size - 1 ∨ 0 ≤ d ∧ d < a.size ∧ a.All (· ≠ d)
deriving Decidable

/-- Growth that no entry notices. From each side, it is out of the 8 lines that a corner's patterns
span, or else the first 2 lines are free, and no pattern is there. -/
def Harmless (d : Int) : Prop :=
  a.All (· ≠ d) ∧ 11 ≤ a.size ∧ 0 ≤ d ∧ d < a.size - 1 ∧
    (7 ≤ d ∨ a.All (2 ≤ ·)) ∧ (d < a.size - 8 ∨ a.All (· < a.size - 2))
deriving Decidable

theorem Harmless.canGrow {a : Axis} {d} (h : a.Harmless d) : a.CanGrow d :=
  .inr (.inr ⟨h.2.2.1, by have := h.2.2.2.1; omega, h.1⟩)

/-- The line before the first end that `big` has elsewhere, or else the last line. -/
def firstShortGap (big : Axis) : Int :=
  let unlessSame (x y : Int) := if x = y then a.size else x
  min (min (unlessSame a.p big.p) (unlessSame a.q big.q))
    (min (unlessSame a.r big.r) (unlessSame a.s big.s)) - 1

/-- It can grow into `big`. -/
def reaches (a big : Axis) : Bool :=
  if a.size < big.size then
    let d := a.firstShortGap big
    a.CanGrow d && (a.grow d).reaches big
  else a = big
termination_by (big.size - a.size).toNat
decreasing_by simp only [grow, map]; omega

def mirrored : Axis := a.map a.size (a.size - 1 - ·)

/-- Whether to reverse the first pair, to reverse the second, and then to exchange the two. -/
abbrev Naming := Bool × Bool × Bool

def renamed (naming : Naming) : Axis :=
  let (p, q) := if naming.1 then (a.q, a.p) else (a.p, a.q)
  let (r, s) := if naming.2.1 then (a.s, a.r) else (a.r, a.s)
  if naming.2.2 then ⟨a.size, r, s, p, q⟩ else ⟨a.size, p, q, r, s⟩

theorem renamed_inverse (naming : Naming) :
    ∃ inverse, ∀ a : Axis, (a.renamed naming).renamed inverse = a := by
  obtain ⟨first, second, _ | _⟩ := naming
  · exact ⟨(first, second, false), fun _ => by cases first <;> cases second <;> rfl⟩
  · exact ⟨(second, first, true), fun _ => by cases first <;> cases second <;> rfl⟩

@[simp] theorem mirrored_mirrored : a.mirrored.mirrored = a := by
  simp [mirrored, map, Int.sub_sub_self]

theorem size_shrink (d) : (a.shrink d).size = a.size - 2 := rfl
theorem size_mirrored : a.mirrored.size = a.size := rfl
theorem size_renamed (naming) : (a.renamed naming).size = a.size := by
  obtain ⟨_ | _, _ | _, _ | _⟩ := naming <;> rfl

/-- The ends are on the axis, which is long enough for the catalogue. -/
def Wide : Prop := 11 ≤ a.size ∧ a.All fun x => 0 ≤ x ∧ x < a.size

theorem Wide.mirrored {a : Axis} (wide : a.Wide) : a.mirrored.Wide := by
  simp only [Wide, All, Axis.mirrored, map] at *; omega

theorem Wide.renamed {a : Axis} (wide : a.Wide) (naming) : (a.renamed naming).Wide := by
  simp only [Wide, All] at wide
  obtain ⟨_ | _, _ | _, _ | _⟩ := naming <;> simp [Wide, All, Axis.renamed, wide]

end Axis
end Gridproof.Complete
