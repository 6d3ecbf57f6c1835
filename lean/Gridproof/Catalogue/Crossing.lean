import Gridproof.Winding
import Gridproof.Catalogue.Rays

/-!
If two walks share no cell and their ends alternate in the order of their rays, then the walks cross
each other's rays an odd number of times. This is `Winding.even`, with other rays. There, the head
of the arrow crosses a ray that goes up from its tail, and the tail one that goes down from its
head. Two rays from one cell cut the plane in two, so a walk's ends tell whether its counts for them
differ. Over the four legs, those differences add up to the order of the ends.
-/
namespace Gridproof.Catalogue

theorem xor_cancel : ∀ a b : Bool, (a ^^ (a ^^ b)) = b := by decide

/-- Sorts sums modulo 2, and cancels equal terms. -/
scoped macro "cancel" : tactic => `(tactic| simp only
  [Bool.xor_assoc, Bool.xor_comm, Bool.xor_left_comm, xor_cancel, Bool.xor_self, Bool.xor_false,
    Bool.false_xor])

namespace Rays
variable (rays : Rays)

/-- The first `n` steps of `f` cross the ray from `w` an odd number of times. -/
def odd (f : Nat → Point) (w : Point) (n : Nat) : Bool :=
  Winding.odd (fun k => rays.crosses w (f k) (f (k + 1))) n

variable {rays} {p q r s w : Point} {f g : Nat → Point} {m n : Nat}

theorem alternate_left : rays.alternate p q r s = rays.alternate q p r s := by
  simp only [alternate, Bool.xor_comm]

theorem alternate_right : rays.alternate p q r s = rays.alternate p q s r := by
  simp only [alternate, Bool.xor_comm]

/-- Which side `u` is on, of the ray from `w` and one that goes up on the right of its column. -/
private def headSide (rays : Rays) (w u : Point) : Bool :=
  if w.1 < rays.middle then rays.left w.2 ∧ u.2 = w.2 ∧ u.1 < w.1
  else w.2 < u.2 ∨ rays.left w.2 ∧ u.2 = w.2 ∧ w.1 < u.1

/-- Likewise, with one that goes down on the left. -/
private def tailSide (rays : Rays) (w u : Point) : Bool :=
  if w.1 < rays.middle then w.2 < u.2 ∨ u.2 = w.2 ∧ (rays.left w.2 ∨ w.1 < u.1)
  else ¬rays.left w.2 ∧ u.2 = w.2 ∧ w.1 < u.1

private def Sided (rays : Rays) (w p q : Point) : Prop :=
  (rays.crosses w p q ^^ Winding.sweeps p w q w) = (headSide rays w p ^^ headSide rays w q) ∧
  (rays.crosses w p q ^^ Winding.sweeps w p w q) = (tailSide rays w p ^^ tailSide rays w q)

private theorem sided_of_forward (step : q = (p.1, p.2 + 1) ∨ q = (p.1 + 1, p.2)) (first : p ≠ w)
    (second : q ≠ w) : Sided rays w p q := by
  obtain ⟨a, b⟩ := p
  obtain ⟨c, d⟩ := w
  rcases step with rfl | rfl <;> by_cases up : c < rays.middle <;> cases side : rays.left d <;>
    simp only [Sided, crosses, line, Winding.sweeps, headSide, tailSide, up, side, if_true,
      if_false, ne_eq, Prod.mk.injEq] at first second ⊢ <;>
    constructor <;> grind (splits := 30)

/-- A step changes sides if it crosses just one of the two rays. -/
private theorem sides_of_step (step : p = q ∨ Beside p q) (first : p ≠ w) (second : q ≠ w) :
    Sided rays w p q := by
  have back (sided : Sided rays w q p) : Sided rays w p q := by
    have : rays.crosses w p q = rays.crosses w q p := decide_eq_decide.2 (by grind)
    rwa [Sided, this, Winding.sweeps_back p, Winding.sweeps_back w,
      Bool.xor_comm (headSide ..), Bool.xor_comm (tailSide ..)]
  rcases step with rfl | (⟨_, _ | _⟩ | ⟨_, _ | _⟩)
  · simp [Sided, crosses, Winding.sweeps_still]
  · exact sided_of_forward (.inl (Prod.ext (by omega) (by omega))) first second
  · exact back (sided_of_forward (.inl (Prod.ext (by omega) (by omega))) second first)
  · exact sided_of_forward (.inr (Prod.ext (by omega) (by omega))) first second
  · exact back (sided_of_forward (.inr (Prod.ext (by omega) (by omega))) second first)

private theorem before_eq (differ : p ≠ r) :
    rays.before p r = (headSide rays r p ^^ tailSide rays p r) := by
  simp only [ne_eq, Prod.ext_iff] at differ
  by_cases one : p.1 < rays.middle <;> by_cases two : r.1 < rays.middle <;>
    simp only [before, headSide, tailSide, one, two, if_true, if_false] <;> grind (splits := 30)

theorem alternate_eq (one : Walk f m) (other : Walk g n) (apart : ∀ i ≤ m, ∀ j ≤ n, f i ≠ g j) :
    rays.alternate (f 0) (f m) (g 0) (g n) =
      ((rays.odd f (g 0) m ^^ rays.odd f (g n) m) ^^
        (rays.odd g (f 0) n ^^ rays.odd g (f m) n)) := by
  have steps {f n} (walk : Walk f n) (k) (lt : k < n) : Winding.Step (f k) (f (k + 1)) :=
    (walk k lt).imp_right (by unfold Beside Winding.Forward; grind)
  have moved {a b c : Bool} (sum : (a ^^ b) = c) : a = (b ^^ c) := by rw [← sum]; cancel
  have head (j) (le : j ≤ n) : rays.odd f (g j) m =
      (Winding.headLeg f m (g j) ^^ (headSide rays (g j) (f 0) ^^ headSide rays (g j) (f m))) :=
    moved <| Winding.odd_xor.symm.trans <| Winding.odd_eq (headSide rays (g j) <| f ·) fun k lt =>
      (sides_of_step (one k lt) (apart k (by omega) j le) (apart _ lt j le)).1
  have tail (i) (le : i ≤ m) : rays.odd g (f i) n =
      (Winding.tailLeg g n (f i) ^^ (tailSide rays (f i) (g 0) ^^ tailSide rays (f i) (g n))) :=
    moved <| Winding.odd_xor.symm.trans <| Winding.odd_eq (tailSide rays (f i) <| g ·) fun k lt =>
      (sides_of_step (other k lt) (apart i le k (by omega)).symm (apart i le _ lt).symm).2
  have order (i hi j hj) := before_eq (rays := rays) (apart i hi j hj)
  have sum := Winding.even (steps one) (steps other) apart
  simp only [alternate, head, tail, order, Nat.zero_le, Nat.le_refl, moved sum]
  cancel

theorem odd_succ : rays.odd f w (n + 1) = (rays.odd f w n ^^ rays.crosses w (f n) (f (n + 1))) :=
  rfl

theorem odd_congr
    (same : ∀ k < n, rays.crosses p (f k) (f (k + 1)) = rays.crosses q (f k) (f (k + 1))) :
    rays.odd f p n = rays.odd f q n := Winding.odd_congr same

theorem odd_of_clear (clear : ∀ k < n, rays.crosses w (f k) (f (k + 1)) = false) :
    rays.odd f w n = false := Winding.odd_eq (fun _ => false) clear

/-- Walks meet if their ends alternate and no step between their cells can cross an end's ray. -/
theorem meet (region : Point → Prop) (one : Walk f m) (other : Walk g n)
    (within : (∀ i ≤ m, region (f i)) ∧ ∀ j ≤ n, region (g j))
    (clear : ∀ w ∈ [f 0, f m, g 0, g n], ∀ u v, region u → region v → Beside u v →
      rays.crosses w u v = false)
    (alternate : rays.alternate (f 0) (f m) (g 0) (g n)) : ¬∀ i ≤ m, ∀ j ≤ n, f i ≠ g j := by
  intro apart
  have even {h l} (walk : Walk h l) (inside : ∀ k ≤ l, region (h k)) (w)
      (isEnd : w ∈ [f 0, f m, g 0, g n]) : rays.odd h w l = false :=
    odd_of_clear fun k hk => (walk k hk).elim (by simp [crosses, ·])
      (clear w isEnd _ _ (inside k (by omega)) (inside (k + 1) hk))
  simp [alternate_eq one other apart, even one within.1, even other within.2] at alternate

end Rays
end Gridproof.Catalogue
