import Gridproof.Plug.Solutions

/-!
# The plug DP is exact

For any number of pairs on a plain rectangle of any size, under `fill`. The DP is in
`Plug/Scan.lean`. A solution is a tour (`Tour`, `Solutions`); tours can be counted by taking out one
node after another (`Ways`); and the DP does just that (`States`, `Table`).
-/
namespace Gridproof.Plug
variable {b : Board}

/-- The number of solutions, up to `several`. The DP runs along the longer side. -/
def count (b : Board) : Nat := countByRows (if b.cols ≤ b.rows then b else transposed b)

def solvable (b : Board) : Bool := 0 < count b

theorem solvable_iff (formed : b.WellFormed) (plain : Plain b) :
    solvable b = true ↔ ∃ paths, b.Solution paths := by
  rw [solvable, decide_eq_true_eq, count]
  split
  · exact countByRows_pos_iff formed plain
  rw [countByRows_pos_iff (wellFormed_transposed formed) plain_transposed]
  exact ⟨fun ⟨paths, h⟩ => ⟨turned paths, plain.solution_turned_iff.1 (by simpa using h)⟩,
    fun ⟨_, h⟩ => ⟨_, plain.solution_turned_iff.2 h⟩⟩

theorem unsolvable_of_count (shown : b.WellFormed ∧ Plain b ∧ count b = 0) : b.Unsolvable := by
  obtain ⟨formed, plain, none⟩ := shown
  intro paths h
  simpa [solvable, none] using (solvable_iff formed plain).2 ⟨paths, h⟩

theorem only_of_count (shown : b.WellFormed ∧ Plain b ∧ count b = 1) :
    ∃ paths, b.OnlySolution paths := by
  obtain ⟨formed, plain, one⟩ := shown
  obtain ⟨paths, h⟩ := (solvable_iff formed plain).1 (by simp [solvable, one])
  refine ⟨paths, h, fun other h' => ?_⟩
  unfold count at one
  split at one
  · exact eq_of_countByRows formed plain one h h'
  · simpa using congrArg turned <| eq_of_countByRows (wellFormed_transposed formed)
      plain_transposed one (plain.solution_turned_iff.2 h) (plain.solution_turned_iff.2 h')

end Gridproof.Plug
