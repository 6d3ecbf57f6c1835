import Gridproof.Catalogue.Entries

/-!
The entries other than P, in the form that the check evaluates. It stops at the first that fires,
and treats the two colours alike, so that it plainly does not matter how the ends are named.
-/
namespace Gridproof.Catalogue.Box
variable (box : Box)

def Crossed : Prop := box.Alternates ∧ box.ends.Nodup ∧ ∀ v ∈ box.ends, box.Inside v
deriving Decidable

/-- T1. -/
def CrossedOnBorder : Prop := (∀ v ∈ box.ends, box.OnBorder v) ∧ box.Crossed
deriving Decidable

/-- R. -/
def CrossedOnStairs : Prop := (∃ k ∈ corners, (box.route k).settled ≠ []) ∧
  let moved := box.mapEnds box.move
  moved.Crossed ∧ ∀ v ∈ moved.ends, box.Exposed v
deriving Decidable

/-- T2. -/
def CrossedInSquare : Prop := ∀ c, ∃ u ∈ box.endsOf c, ∃ v ∈ box.endsOf c,
  u.1 + 1 = v.1 ∧ (u.2 + 1 = v.2 ∨ v.2 + 1 = u.2) ∧
    (u.1, v.2) ∈ box.endsOf (!c) ∧ (v.1, u.2) ∈ box.endsOf !c
deriving Decidable

/-- E1. Its mirror image exchanges the colours, so a box that has it has it in both. -/
def ClosedOnEdge : Prop := ∀ c, ∃ view ∈ box.views, ∃ v ∈ view.endsOf c,
  (∀ u ∈ edge.one, (u.1, v.2 + u.2) ∈ view.endsOf c) ∧
    ∀ u ∈ edge.other, (u.1, v.2 + u.2) ∈ view.endsOf !c
deriving Decidable

def Blocked : Prop :=
  box.CrossedOnBorder ∨ box.Local localPatterns ∨ box.CrossedInSquare ∨ box.L1 ∨
    box.CrossedOnStairs ∨ box.Listed listedPatterns ∨ box.ClosedOnEdge ∨ box.L6

/-- Most are T1. A derived instance would evaluate the other entries too, which is slow. -/
instance : Decidable box.Blocked :=
  let tests : List (Box → Bool) := [(·.CrossedOnBorder), (·.Local localPatterns),
    (·.CrossedInSquare), (·.L1), (·.CrossedOnStairs), (·.Listed listedPatterns), (·.ClosedOnEdge),
    (·.L6)]
  decidable_of_iff (tests.any (· box)) (by simp [tests, Blocked])

end Gridproof.Catalogue.Box
