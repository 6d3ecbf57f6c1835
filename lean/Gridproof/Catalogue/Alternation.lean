import Gridproof.Catalogue.Cover
import Gridproof.Catalogue.Crossing
import Gridproof.Catalogue.Entries

/-! T1 and T2, at any size: the colours alternate round the border, or round a square. -/
namespace Gridproof.Catalogue
variable {box : Box} {u v w x y : Point} {c : Bool}

/-- A border cell's ray has left the board before any step can cross it. -/
theorem Box.clear_of_border (inside : box.Inside w) (border : box.OnBorder w) (one : box.Inside u)
    (two : box.Inside v) (step : Beside u v) : box.outward.crosses w u v = false := by
  simp only [Rays.crosses, Rays.line, outward, Inside, OnBorder, Beside] at *
  grind (splits := 20)

/-- Opposite cells of the square whose top left cell is `i`, `j`. -/
def Diagonal (i j : Int) (u v : Point) : Prop :=
  (u.1 = i ∨ u.1 = i + 1) ∧ (u.2 = j ∨ u.2 = j + 1) ∧ u.1 + v.1 = 2 * i + 1 ∧ u.2 + v.2 = 2 * j + 1

/-- For T2, the rays from all four cells of that square run up its middle. -/
def midway (i j : Int) : Rays := ⟨i + 2, (j < ·)⟩

/-- A colour's two rays differ only by the square's top side, which the other colour cannot take. -/
theorem Diagonal.crosses {i j} (h : Diagonal i j x y) (step : Beside u v) (ux : u ≠ x) (uy : u ≠ y)
    (vx : v ≠ x) (vy : v ≠ y) : (midway i j).crosses x u v = (midway i j).crosses y u v := by
  unfold Diagonal at h
  have line (col) (h : col = j ∨ col = j + 1) : (midway i j).line col = j + 1 := by
    rcases h with rfl | rfl <;> simp [Rays.line, midway, Int.lt_succ]
  have up (row) (h : row ≤ i + 1) : row < (midway i j).middle := by simp only [midway]; omega
  simp only [Rays.crosses, line x.2 (by omega), line y.2 (by omega), up x.1 (by omega),
    up y.1 (by omega), if_true, decide_eq_decide, and_congr_right_iff]
  simp only [Beside, ne_eq, Prod.ext_iff] at step ux uy vx vy
  omega

theorem Diagonal.alternate {i j} (one : Diagonal i j u v) (other : Diagonal i j x y) (ux : u ≠ x)
    (uy : u ≠ y) : (midway i j).alternate u v x y = true := by
  have four {u v} (h : Diagonal i j u v) : u = (i, j) ∧ v = (i + 1, j + 1) ∨
      u = (i + 1, j + 1) ∧ v = (i, j) ∨ u = (i, j + 1) ∧ v = (i + 1, j) ∨
      u = (i + 1, j) ∧ v = (i, j + 1) := by
    simp only [Prod.ext_iff]; obtain ⟨_ | _, _ | _, _⟩ := h <;> grind
  rcases four one with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ <;>
    rcases four other with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ <;>
    first | contradiction | (simp +arith [Rays.alternate, Rays.before, midway])

namespace Cover
variable (C : Cover box)

theorem walk (c : Bool) : Walk (C.cell c) (C.last c) := fun k lt => .inr (C.steps c k lt)

theorem apart (c : Bool) : ∀ i ≤ C.last c, ∀ j ≤ C.last !c, C.cell c i ≠ C.cell (!c) j :=
  fun i hi j hj eq => by simpa using (C.once _ _ i hi j hj eq).1

theorem one_eq : box.one = (C.cell true 0, C.cell true (C.last true)) := C.ends true
theorem other_eq : box.other = (C.cell false 0, C.cell false (C.last false)) := C.ends false

include C

theorem not_T1 : ¬box.T1 := fun ⟨border, alternates⟩ => by
  refine Rays.meet (rays := box.outward) box.Inside (C.walk true) (C.walk false)
    ⟨C.inside true, C.inside false⟩ (fun w mem _ _ => ?_) ?_ (C.apart true)
  · have mem : w ∈ box.ends := by simpa [Box.ends, Box.endsOf, C.ends] using mem
    exact Box.clear_of_border (C.end_on (Box.mem_ends.1 mem).choose_spec).inside (border w mem)
  · simpa only [Box.Alternates, C.one_eq, C.other_eq] using alternates

theorem not_T2 : ¬box.T2 := fun square => by
  simp only [Box.T2, C.mem_endsOf, C.one_eq, Prod.ext_iff] at square
  obtain ⟨i, j, diagonal⟩ : ∃ i j, ∀ c, Diagonal i j (C.cell c 0) (C.cell c (C.last c)) := by
    refine ⟨min (C.cell true 0).1 (C.cell true (C.last true)).1,
      min (C.cell true 0).2 (C.cell true (C.last true)).2, Bool.rec ?_ ?_⟩ <;>
    simp only [Diagonal] <;> omega
  have same (c) : (midway i j).odd (C.cell c) (C.cell (!c) 0) (C.last c) =
      (midway i j).odd (C.cell c) (C.cell (!c) (C.last !c)) (C.last c) :=
    Rays.odd_congr fun k lt => (diagonal !c).crosses (C.steps c k lt)
      (C.apart c k (by omega) 0 (by omega)) (C.apart c k (by omega) _ (Nat.le_refl _))
      (C.apart c _ lt 0 (by omega)) (C.apart c _ lt _ (Nat.le_refl _))
  have law := Rays.alternate_eq (rays := midway i j) (C.walk true) (C.walk false) (C.apart true)
  rw [show (midway i j).odd _ (C.cell false 0) _ = _ from same true,
    show (midway i j).odd _ (C.cell true 0) _ = _ from same false] at law
  simp [(diagonal true).alternate (diagonal false) (C.apart true 0 (by omega) 0 (by omega))
    (C.apart true 0 (by omega) _ (Nat.le_refl _))] at law

end Cover
end Gridproof.Catalogue
