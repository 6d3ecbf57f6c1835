import Gridproof.Complete.Axis
import Gridproof.Complete.Tour

/-!
Band extension: a row with no end in it may become three rows. Each cell of it becomes a column of
three, and each run of a path along it becomes a block, which the path can cover by itself.

Go backwards along the path. The last cell of a run leaves upwards or downwards. With the cell
before, it makes a 3×2 block, which can be covered from either top or bottom. Each earlier column
can then be too: go down it and enter the rest at the bottom, or go up it and enter at the top. A
run of one cell is entered on the side that it does not leave by, and is crossed straight.
-/
namespace Gridproof.Complete
open Catalogue
variable {d : Int} {s t : Point} {cells : Point → Prop}

/-- The cell that a cell of the grown box comes from. -/
def source (d : Int) (v : Point) : Point :=
  (if v.1 ≤ d then v.1 else if v.1 ≤ d + 2 then d else v.1 - 2, v.2)

def lowered (d : Int) (v : Point) : Point := (shift d v.1, v.2)

/-- The band's top or bottom row. -/
abbrev Outer (d row : Int) : Prop := row = d ∨ row = d + 2

variable {rest : Point → Prop} {col next row : Int}

/-- Through a column of the band, to the row where the rest is entered. -/
theorem Tour.column {u} (tour : Tour u t rest) (outer : Outer d row) (beside : Beside (row, col) u)
    (fresh : ∀ v, source d v = (d, col) → ¬rest v) :
    Tour (2 * d + 2 - row, col) t fun v => source d v = (d, col) ∨ rest v := by
  have member (v) : source d v = (d, col) ↔
      v = (2 * d + 2 - row, col) ∨ v = (d + 1, col) ∨ v = (row, col) := by grind [source]
  simp only [member] at fresh ⊢
  have := tour.cons (row, col) (by grind)
  have := this.cons (d + 1, col) (by grind [Beside])
  exact (this.cons _ (by grind [Beside])).congr (by grind)

/-- Through two columns, from the side opposite the way out. -/
theorem Tour.twoColumns (tour : Tour (2 * row - d - 1, next) t rest) (outer : Outer d row)
    (beside : col + 1 = next ∨ next + 1 = col)
    (fresh : ∀ v, source d v = (d, col) ∨ source d v = (d, next) → ¬rest v) :
    Tour (2 * d + 2 - row, col) t
      fun v => source d v = (d, col) ∨ source d v = (d, next) ∨ rest v := by
  have member (v col) : source d v = (d, col) ↔
      v = (2 * d + 2 - row, col) ∨ v = (d + 1, col) ∨ v = (row, col) := by grind [source]
  simp only [member] at fresh ⊢
  have := tour.cons (row, next) (by grind [Beside])
  have := this.cons (row, col) (by grind [Beside])
  have := this.cons (d + 1, col) (by grind [Beside])
  have := this.cons (d + 1, next) (by grind [Beside])
  have := this.cons (2 * d + 2 - row, next) (by grind [Beside])
  exact (this.cons _ (by grind [Beside])).congr (by grind)

/-- A tour from the free row, once grown. It can start at the top or at the bottom of the band, or
else it left the row at once, and goes on from just outside the band. -/
def Entered (d col : Int) (t : Point) (cells : Point → Prop) : Prop :=
  (∀ row, Outer d row → Tour (row, col) t fun v => cells (source d v)) ∨
    ∃ row, Outer d row ∧
      Tour (2 * row - d - 1, col) t fun v => cells (source d v) ∧ source d v ≠ (d, col)

theorem Entered.along (entered : Entered d next t rest) (beside : col + 1 = next ∨ next + 1 = col)
    (first : rest (d, next)) (fresh : ¬rest (d, col)) (outer : Outer d row) :
    Tour (row, col) t fun v => source d v = (d, col) ∨ rest (source d v) := by
  have snake (tour : Tour (2 * d + 2 - row, next) t fun v => rest (source d v)) :=
    tour.column (d := d) (row := 2 * d + 2 - row) (col := col) (by omega)
      (by grind [Beside]) (by grind)
  rw [Int.sub_sub_self] at snake
  rcases entered with either | ⟨out, outer', tour⟩
  · exact snake (either _ (by omega))
  obtain rfl | rfl : row = out ∨ row = 2 * d + 2 - out := by omega
  · exact snake ((tour.column (col := next) outer (by grind [Beside]) (by grind)).congr (by grind))
  · exact (tour.twoColumns outer' beside (by grind)).congr (by grind)

theorem Entered.across (entered : Entered d col t rest) (first : rest (d, col))
    (outer : Outer d row) (fresh : ¬rest (source d (2 * row - d - 1, col))) :
    Tour (row, col) t fun v => rest (source d v) := by
  rcases entered with either | ⟨out, outer', tour⟩
  · exact either _ outer
  obtain rfl | rfl : row = out ∨ row = 2 * d + 2 - out := by omega
  · exact absurd tour.first.1 fresh
  · exact (tour.column (col := col) outer' (by grind [Beside]) (by grind)).congr (by grind)

theorem source_eq_iff {v} (off : s.1 ≠ d) : source d v = s ↔ v = lowered d s := by
  simp only [source, lowered, shift, Prod.ext_iff]; grind

private theorem Tour.grown (tour : Tour s t cells) (off : t.1 ≠ d) :
    (s.1 ≠ d → Tour (lowered d s) (lowered d t) fun v => cells (source d v)) ∧
      (s.1 = d → Entered d s.2 (lowered d t) cells) := by
  induction tour with
  | stop only => exact ⟨fun _ => .stop fun v => by rw [only, source_eq_iff off], (absurd · off)⟩
  | @step s u t rest cells beside tour fresh split ih =>
    obtain ⟨outside, inside⟩ := ih off
    have first := tour.first
    obtain ⟨row, col⟩ := s
    obtain ⟨row', next⟩ := u
    simp only [Beside] at beside outside inside ⊢
    refine ⟨fun here => ?_, fun here => ?_⟩
    · have eq_iff (v) := source_eq_iff (s := (row, col)) (v := v) here
      have fresh' : ¬rest (source d (lowered d (row, col))) := by rwa [(eq_iff _).2 rfl]
      have stepTo {u} (near : Beside (lowered d (row, col)) u) tour :=
        Tour.step (t := lowered d t) (rest := fun v => rest (source d v))
          (cells := fun v => cells (source d v)) near tour fresh' fun v => by rw [split, eq_iff]
      by_cases there : row' = d
      · subst there
        refine stepTo (u := (if row < row' then row' else row' + 2, next))
          (by grind [Beside, lowered, shift]) ((inside rfl).across first (by grind) ?_)
        grind [source]
      · exact stepTo (by grind [Beside, lowered, shift]) (outside there)
    · subst here
      by_cases there : row' = row
      · subst there
        exact .inl fun _ outer =>
          ((inside rfl).along (col := col) (by omega) first fresh outer).congr (by grind)
      · refine .inr ⟨if row' < row then row else row + 2, by grind, ?_⟩
        have start : lowered row (row', next) =
            (2 * (if row' < row then row else row + 2) - row - 1, col) := by grind [lowered, shift]
        exact (start ▸ outside there).congr (by grind)

theorem Tour.band (tour : Tour s t cells) (first : s.1 ≠ d) (last : t.1 ≠ d) :
    Tour (lowered d s) (lowered d t) fun v => cells (source d v) := (tour.grown last).1 first

theorem Solvable.band {a b : Axis} (solvable : Solvable (boxOf a b)) (line : 0 ≤ d ∧ d < a.size)
    (free : a.All (· ≠ d)) : Solvable (boxOf (a.grow d) b) := by
  obtain ⟨A, B, one, other, apart, fills⟩ := solvable
  refine ⟨_, _, one.band free.1 free.2.1, other.band free.2.2.1 free.2.2.2, fun _ => apart _,
    fun v => ?_⟩
  rw [← fills]
  simp only [Box.Inside, boxOf, Axis.grow, Axis.map, source]
  grind

end Gridproof.Complete
