import Gridproof.Catalogue.Rays

/-!
If two walks share no cell and their ends alternate in the order of their rays, then the walks cross
each other's rays an odd number of times. This is all the topology that the catalogue needs.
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
def odd (f : Nat → Point) (w : Point) : Nat → Bool
  | 0 => false
  | n + 1 => odd f w n ^^ rays.crosses w (f n) (f (n + 1))

variable {rays} {p q r s w : Point} {f g : Nat → Point} {m n : Nat}

theorem crosses_comm : rays.crosses w p q = rays.crosses w q p := by grind [crosses]

theorem alternate_left : rays.alternate p q r s = rays.alternate q p r s := by
  simp only [alternate, Bool.xor_comm]

theorem alternate_right : rays.alternate p q r s = rays.alternate p q s r := by
  simp only [alternate, Bool.xor_comm]

private theorem alternate_trans (v) :
    rays.alternate p q r s = (rays.alternate p v r s ^^ rays.alternate v q r s) := by
  simp only [alternate]; cancel

private theorem alternate_trans' (v) :
    rays.alternate p q r s = (rays.alternate p q r v ^^ rays.alternate p q v s) := by
  simp only [alternate]; cancel

/-- The cells that lie between the rays from `p` and `q`, for a step to the right or down. -/
private def swept (rays : Rays) (p q w : Point) : Bool :=
  if p.1 = q.1 then
    rays.line p.2 ≤ w.2 ∧ w.2 < rays.line q.2 ∧ if p.1 < rays.middle then w.1 < p.1 else p.1 < w.1
  else q.1 = rays.middle ∧ rays.line p.2 ≤ w.2

private def Forward (u v : Point) : Prop := v = (u.1, u.2 + 1) ∨ v = (u.1 + 1, u.2)

/-- A step changes a cell's order with `w` when it crosses the ray from `w` or sweeps over `w`. -/
private theorem reorder (step : Forward p q) (apart : p ≠ w ∧ q ≠ w) :
    (rays.before p w ^^ rays.before q w) = (rays.crosses w p q ^^ swept rays p q w) := by
  obtain ⟨a, b⟩ := p
  obtain ⟨c, d⟩ := w
  rcases step with rfl | rfl <;> by_cases a < rays.middle <;> by_cases c < rays.middle <;>
    simp only [before, crosses, swept, line, ne_eq, Prod.mk.injEq, *, if_true, if_false]
      at apart ⊢ <;>
    grind (splits := 30)

/-- Another step enters or leaves the swept cells only across one of the two rays. -/
private theorem sweep (one : Forward p q) (other : Forward r s)
    (apart : p ≠ r ∧ p ≠ s ∧ q ≠ r ∧ q ≠ s) :
    (swept rays p q r ^^ swept rays p q s) = (rays.crosses p r s ^^ rays.crosses q r s) := by
  obtain ⟨a, b⟩ := p
  obtain ⟨c, d⟩ := r
  have bounds (x) : x ≤ rays.line x ∧ rays.line x ≤ x + 1 := by grind [line]
  have := And.intro (bounds b) (bounds (b + 1))
  clear bounds
  rcases one with rfl | rfl <;> rcases other with rfl | rfl <;> by_cases a < rays.middle <;>
    simp only [crosses, swept, ne_eq, Prod.mk.injEq, *, if_true, if_false] at apart ⊢ <;>
    grind (splits := 30)

/-- The theorem for two walks of one step each. -/
private theorem law (one : p = q ∨ Beside p q) (other : r = s ∨ Beside r s)
    (apart : p ≠ r ∧ p ≠ s ∧ q ≠ r ∧ q ≠ s) : rays.alternate p q r s =
      ((rays.crosses r p q ^^ rays.crosses s p q) ^^
        (rays.crosses p r s ^^ rays.crosses q r s)) := by
  have forward {u v} (h : Beside u v) : Forward u v ∨ Forward v u := by
    simp only [Beside, Forward, Prod.ext_iff] at h ⊢; omega
  have pause {w u} : rays.crosses w u u = false := by simp [crosses]
  obtain ⟨pr, ps, qr, qs⟩ := apart
  rcases one with rfl | one
  · simp [alternate, pause]
  rcases other with rfl | other
  · simp [alternate, pause]
  have oriented {p q} (step : Forward p q) (pr : p ≠ r) (ps : p ≠ s) (qr : q ≠ r) (qs : q ≠ s) :
      rays.alternate p q r s = ((rays.crosses r p q ^^ rays.crosses s p q) ^^
        (rays.crosses p r s ^^ rays.crosses q r s)) := by
    rw [alternate, reorder step ⟨pr, qr⟩, reorder step ⟨ps, qs⟩]
    rcases forward other with other | other
    · rw [← sweep step other ⟨pr, ps, qr, qs⟩]; cancel
    · simp only [crosses_comm (p := r) (q := s)]
      rw [← sweep step other ⟨ps, pr, qs, qr⟩]; cancel
  rcases forward one with one | one
  · exact oriented one pr ps qr qs
  · rw [alternate_left, oriented one qr qs pr ps]
    simp only [crosses_comm (p := q) (q := p)]; cancel

/-- The law adds up along the first walk, and then along the second. -/
theorem alternate_eq (one : Walk f m) (other : Walk g n) (apart : ∀ i ≤ m, ∀ j ≤ n, f i ≠ g j) :
    rays.alternate (f 0) (f m) (g 0) (g n) =
      ((rays.odd f (g 0) m ^^ rays.odd f (g n) m) ^^
        (rays.odd g (f 0) n ^^ rays.odd g (f m) n)) := by
  have step (j) (hj : j < n) (i) (hi : i ≤ m) : rays.alternate (f 0) (f i) (g j) (g (j + 1)) =
      ((rays.odd f (g j) i ^^ rays.odd f (g (j + 1)) i) ^^
        (rays.crosses (f 0) (g j) (g (j + 1)) ^^ rays.crosses (f i) (g j) (g (j + 1)))) := by
    induction i with
    | zero => simp [alternate, odd]
    | succ i ih =>
      rw [alternate_trans (f i), ih (by omega), law (one i hi) (other j hj) (by grind)]
      simp only [odd]; cancel
  clear other apart
  induction n with
  | zero => simp [alternate, odd]
  | succ n ih =>
    rw [alternate_trans' (g n), ih fun j hj => step j (by omega), step n (by omega) m (by omega)]
    simp only [odd]; cancel

theorem odd_congr
    (same : ∀ k < n, rays.crosses p (f k) (f (k + 1)) = rays.crosses q (f k) (f (k + 1))) :
    rays.odd f p n = rays.odd f q n := by
  induction n <;> grind [odd]

theorem odd_of_clear (clear : ∀ k < n, rays.crosses w (f k) (f (k + 1)) = false) :
    rays.odd f w n = false := by
  induction n <;> grind [odd]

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
