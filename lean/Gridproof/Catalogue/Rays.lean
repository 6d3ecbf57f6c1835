/-!
Send a ray up or down from every cell, just beside its column. Rays never meet, so they leave the
plane in some order. For cells on a border it is their order round the border.
-/
namespace Gridproof.Catalogue

/-- A row and a column. With integers, mirror images need no side conditions. -/
abbrev Point := Int × Int

def Beside (u v : Point) : Prop :=
  u.1 = v.1 ∧ (u.2 + 1 = v.2 ∨ v.2 + 1 = u.2) ∨ u.2 = v.2 ∧ (u.1 + 1 = v.1 ∨ v.1 + 1 = u.1)

/-- From `f 0` to `f n`. It may pause, and may return to a cell. -/
def Walk (f : Nat → Point) (n : Nat) : Prop := ∀ k < n, f k = f (k + 1) ∨ Beside (f k) (f (k + 1))

/-- Rays go up from rows above `middle`, else down, on the `left` of their column or its right. -/
structure Rays where
  middle : Int
  left : Int → Bool

namespace Rays
variable (rays : Rays)

/-- A column's rays run along the left edge of this column. -/
def line (col : Int) : Int := if rays.left col then col else col + 1

/-- The step from `u` to `v` crosses the ray from `w`. -/
def crosses (w u v : Point) : Bool :=
  u.1 = v.1 ∧ u.2 ≠ v.2 ∧ max u.2 v.2 = rays.line w.2 ∧
    if w.1 < rays.middle then u.1 < w.1 else w.1 < u.1

/-- Clockwise: the upper rays from left to right, then the lower ones from right to left. -/
def before (u v : Point) : Bool :=
  let tie := u.2 = v.2 ∧ if rays.left u.2 then v.1 < u.1 else u.1 < v.1
  if u.1 < rays.middle then rays.middle ≤ v.1 ∨ u.2 < v.2 ∨ tie
  else rays.middle ≤ v.1 ∧ (v.2 < u.2 ∨ tie)

/-- Just one of `r` and `s` comes between `p` and `q`. -/
def alternate (p q r s : Point) : Bool :=
  (rays.before p r ^^ rays.before q r) ^^ (rays.before p s ^^ rays.before q s)

end Rays
end Gridproof.Catalogue
