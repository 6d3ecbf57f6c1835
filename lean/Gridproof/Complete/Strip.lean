import Gridproof.Complete.Axis
import Gridproof.Complete.Tour

/-!
Two rows may be added below a solved box with 5 columns or more. Some cell of its last row is not
an end. Of that cell's two links only one can go up, so the other runs along the row. The path
makes a detour there, round the whole of the two new rows.
-/
namespace Gridproof.Complete
open Catalogue
variable {s t : Point} {cells extra : Point → Prop}

def Strip (top left right : Int) (v : Point) : Prop :=
  (v.1 = top ∨ v.1 = top + 1) ∧ left ≤ v.2 ∧ v.2 ≤ right

/-- From either end of a strip, out along its top row and back along the other. -/
theorem hairpin (top : Int) (length : Nat) : ∀ col far : Int, (col - far).natAbs = length →
    Tour (top, col) (top + 1, col) (Strip top (min col far) (max col far)) := by
  induction length with
  | zero =>
    intro col far _
    exact ((Tour.single (top + 1, col)).cons _ (by grind [Beside])).congr (by grind [Strip])
  | succ n ih =>
    intro col far _
    obtain ⟨next, _⟩ : ∃ next, col < far ∧ next = col + 1 ∨ far < col ∧ next = col - 1 :=
      ⟨if col < far then col + 1 else col - 1, by grind⟩
    have back := (ih next far (by omega)).append (Tour.single (top + 1, col))
      (by grind [Beside]) (by grind [Strip])
    exact (back.cons _ (by grind [Beside, Strip])).congr (by grind [Strip])

theorem round_strip {top col right : Int} (inside : 0 ≤ col ∧ col < right) :
    Tour (top, col) (top, col + 1) (Strip top 0 right) :=
  ((hairpin top _ col 0 rfl).append (hairpin top _ (col + 1) right rfl).reverse
    (by simp [Beside]) (by grind [Strip])).congr (by grind [Strip])

/-- The tour passes `v` in the last row. If it starts there, it cannot go up. -/
theorem Tour.detour {rows cols : Int} {v : Point} (tour : Tour s t cells)
    (inside : ∀ u, cells u → u.1 < rows ∧ 0 ≤ u.2 ∧ u.2 < cols)
    (passes : cells v ∧ v.1 = rows - 1 ∧ v ≠ t) (start : v = s → ¬cells (v.1 - 1, v.2)) :
    Tour s t fun u => cells u ∨ Strip rows 0 (cols - 1) u := by
  induction tour with
  | stop only => grind
  | @step s u t rest cells beside tour fresh split ih =>
    have here := inside s (by grind)
    have first := tour.first
    have there := inside u (by grind)
    by_cases along : s.1 = rows - 1 ∧ u.1 = rows - 1
    · have loop : Tour (rows, s.2) (rows, u.2) (Strip rows 0 (cols - 1)) := by
        obtain right | left : u.2 = s.2 + 1 ∨ s.2 = u.2 + 1 := by grind [Beside]
        · exact right ▸ round_strip (by omega)
        · exact left ▸ (round_strip (by omega)).reverse
      exact .step (by grind [Beside]) (loop.append tour (by grind [Beside]) (by grind [Strip]))
        (by grind [Strip]) (by grind)
    · have above : v = s → u = (v.1 - 1, v.2) := by grind [Beside]
      have below : v = u → s = (v.1 - 1, v.2) := by grind [Beside]
      exact .step beside (ih (by grind) (by grind) (by grind)) (by grind [Strip]) (by grind)

theorem Solvable.strip {a b : Axis} (solvable : Solvable (boxOf a b)) (wide : 5 ≤ b.size) :
    Solvable (boxOf { a with size := a.size + 2 } b) := by
  obtain ⟨A, B, one, other, apart, fills⟩ := solvable
  obtain ⟨col, mem, free⟩ := b.free_line
  simp only [Box.Inside, boxOf] at fills one other
  have := (fills _).2 (.inl one.first)
  rcases (fills (a.size - 1, col)).1 (by grind) with on | on
  · refine ⟨_, B, one.detour (rows := a.size) (cols := b.size) (by grind)
      ⟨on, rfl, by grind⟩ (by grind), other, ?_, ?_⟩ <;> grind [Strip, Box.Inside, boxOf]
  · refine ⟨A, _, one, other.detour (rows := a.size) (cols := b.size) (by grind)
      ⟨on, rfl, by grind⟩ (by grind), ?_, ?_⟩ <;> grind [Strip, Box.Inside, boxOf]

end Gridproof.Complete
