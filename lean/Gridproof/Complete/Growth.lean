import Gridproof.Complete.Band
import Gridproof.Complete.Check
import Gridproof.Complete.Strip

/-!
A box is *fine* if it is solvable, or is exempt by parity or because two ends coincide. A valid
seed is fine. So is a fine box when transposed, mirrored or renamed, and therefore, by band
extension and strips, when it grows in any way.
-/
namespace Gridproof.Complete
open Catalogue
variable {a b big : Axis} {d : Int}

theorem tour_of_leads {s t cells} (leading : leads s t cells) (once : (s :: cells).Nodup) :
    Tour s t (· ∈ s :: cells) := by
  induction cells generalizing s with
  | nil =>
    obtain rfl : s = t := by simpa [leads] using leading
    exact .stop (by simp)
  | cons next rest ih =>
    simp only [leads, Bool.and_eq_true, decide_eq_true_eq] at leading
    have ⟨fresh, once⟩ := List.nodup_cons.1 once
    exact .step leading.1 (ih leading.2 once) fresh fun _ => List.mem_cons

theorem has_iff_mem {cells row col} : has cells row col ↔ (row, col) ∈ cells := by simp [has]

theorem distinct_iff {cells} : distinct cells ↔ cells.Nodup := by
  induction cells <;> simp [distinct, Bool.eq_false_iff, has_iff_mem, *]

theorem solvable_of_solves {box one other} (solved : solves box one other) : Solvable box := by
  simp only [solves, Bool.and_eq_true, distinct_iff, List.all_eq_true, has_iff_mem, mem_upTo,
    decide_eq_true_eq, List.nodup_append, List.mem_append] at solved
  obtain ⟨⟨⟨⟨first, second⟩, once, once', apart⟩, inside⟩, fills⟩ := solved
  exact ⟨_, _, tour_of_leads first once, tour_of_leads second once',
    fun v mem mem' => apart v mem v mem' rfl,
    fun v => ⟨fun h => fills v.1 ⟨h.1, h.2.1⟩ v.2 h.2.2, inside v⟩⟩

namespace Solvable

theorem transposed (solvable : Solvable (boxOf a b)) : Solvable (boxOf b a) := by
  obtain ⟨A, B, one, other, apart, fills⟩ := solvable
  exact ⟨_, _, one.reflect .swap (fun _ => rfl) fun _ _ => Or.symm,
    other.reflect .swap (fun _ => rfl) fun _ _ => Or.symm, fun _ => apart _,
    fun v => by rw [← fills]; simp only [Box.Inside, boxOf, Prod.swap]; omega⟩

theorem mirrored (solvable : Solvable (boxOf a b)) : Solvable (boxOf a.mirrored b) := by
  obtain ⟨A, B, one, other, apart, fills⟩ := solvable
  have flip {s t cells} (tour : Tour s t cells) := tour.reflect ((boxOf a b).mirror (true, false))
    (fun _ => Box.mirror_mirror) fun _ _ => Box.beside_mirror
  exact ⟨_, _, flip one, flip other, fun _ => apart _,
    fun v => by rw [← fills, Box.inside_mirror]; rfl⟩

theorem renamed (solvable : Solvable (boxOf a b)) (naming) :
    Solvable (boxOf (a.renamed naming) (b.renamed naming)) := by
  obtain ⟨A, B, one, other, apart, fills⟩ := solvable
  have := one.reverse
  have := other.reverse
  obtain ⟨first, second, _ | _⟩ := naming
  · cases first <;> cases second <;> exact ⟨A, B, by assumption, by assumption, apart, fills⟩
  · cases first <;> cases second <;> exact ⟨B, A, by assumption, by assumption,
      fun v h h' => apart v h' h, fun v => (fills v).trans or_comm⟩

theorem inside (solvable : Solvable (boxOf a b)) : a.All fun x => 0 ≤ x ∧ x < a.size := by
  obtain ⟨A, B, one, other, _, fills⟩ := solvable
  have row (v) (h : A v ∨ B v) : 0 ≤ v.1 ∧ v.1 < a.size := ((fills v).2 h).imp_right (·.1)
  exact ⟨row _ (.inl one.first), row _ (.inl one.last), row _ (.inr other.first),
    row _ (.inr other.last)⟩

theorem grow (solvable : Solvable (boxOf a b)) (wide : 5 ≤ b.size) (legal : a.CanGrow d) :
    Solvable (boxOf (a.grow d) b) := by
  have inside := solvable.inside
  rcases legal with rfl | rfl | ⟨low, high, free⟩
  · refine cast (congrArg (fun a => Solvable (boxOf a b)) ?_)
      (solvable.mirrored.strip wide).mirrored
    simp only [Axis.mirrored, Axis.grow, Axis.map, shift]; grind
  · refine cast (congrArg (fun a => Solvable (boxOf a b)) ?_) (solvable.strip wide)
    simp only [Axis.grow, Axis.map, shift]; grind
  · exact solvable.band ⟨low, high⟩ free

end Solvable

/-- `Exempt`, in terms of the axes. -/
theorem exempt_iff : Exempt (boxOf a b) ↔
    shade (a.p, b.p) + shade (a.q, b.q) + shade (a.r, b.r) + shade (a.s, b.s) ≠
      2 * (a.size * b.size % 2) ∨
    a.p = a.q ∧ b.p = b.q ∨ a.p = a.r ∧ b.p = b.r ∨ a.p = a.s ∧ b.p = b.s ∨
    a.q = a.r ∧ b.q = b.r ∨ a.q = a.s ∧ b.q = b.s ∨ a.r = a.s ∧ b.r = b.s := by
  simp [Exempt, Box.P, Box.ends, Box.endsOf, Box.pair, boxOf]; grind

def Fine (a b : Axis) : Prop := Exempt (boxOf a b) ∨ Solvable (boxOf a b)

namespace Fine

theorem transposed (fine : Fine a b) : Fine b a := by
  refine fine.imp (fun exempt => ?_) .transposed
  have same (x y) : shade (x, y) = shade (y, x) := by simp only [shade, Int.add_comm]
  rw [exempt_iff] at exempt ⊢; grind

theorem mirrored (fine : Fine a b) : Fine a.mirrored b := by
  refine fine.imp (fun exempt => ?_) .mirrored
  have flipped (x y) : shade (a.size - 1 - x, y) =
      if a.size % 2 = 0 then -shade (x, y) else shade (x, y) := by simp only [shade]; omega
  have area (even : a.size % 2 = 0) : a.size * b.size % 2 = 0 := by rw [Int.mul_emod, even]; simp
  simp only [exempt_iff, Axis.mirrored, Axis.map, flipped] at exempt ⊢; grind

theorem renamed (fine : Fine a b) (naming) : Fine (a.renamed naming) (b.renamed naming) := by
  refine fine.imp (fun exempt => ?_) (·.renamed naming)
  rw [exempt_iff] at exempt ⊢
  obtain ⟨_ | _, _ | _, _ | _⟩ := naming <;> simp only [Axis.renamed] <;> grind

theorem grow (fine : Fine a b) (wide : 5 ≤ b.size) (legal : a.CanGrow d) : Fine (a.grow d) b := by
  refine fine.imp (fun exempt => ?_) (·.grow wide legal)
  have same (x y) : shade (shift d x, y) = shade (x, y) := by simp only [shade, shift]; omega
  have area : (a.size + 2) * b.size % 2 = a.size * b.size % 2 := by rw [Int.add_mul]; omega
  simp only [exempt_iff, Axis.grow, Axis.map, same, area] at exempt ⊢; grind

theorem reaching (fine : Fine a b) (wide : 5 ≤ b.size) (reached : a.reaches big) : Fine big b := by
  fun_induction Axis.reaches a big with
  | case1 a _ d ih =>
    simp only [Bool.and_eq_true, decide_eq_true_eq] at reached
    exact ih (fine.grow wide reached.1) reached.2
  | case2 a => exact of_decide_eq_true reached ▸ fine

end Fine

theorem Axis.size_le_of_reaches (reached : a.reaches big) : a.size ≤ big.size := by
  unfold reaches at reached; grind

theorem Seed.fine {seed : Seed} (valid : seed.valid) (rows : seed.rows.reaches a)
    (cols : seed.cols.reaches b) : Fine a b := by
  simp only [Seed.valid, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq] at valid
  obtain ⟨⟨tall, wide⟩, solved⟩ := valid
  have fine : Fine seed.rows seed.cols := solved.imp_right solvable_of_solves
  exact ((fine.reaching wide rows).transposed.reaching
    (Int.le_trans tall (Axis.size_le_of_reaches rows)) cols).transposed

end Gridproof.Complete
