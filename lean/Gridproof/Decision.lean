import Gridproof.Complete
import Gridproof.Plug

/-!
# A decision procedure for every rectangle

If an entry of the catalogue fires, there is no solution. If none does, there is one on a board
with two pairs and both sides 11 or more. The plug DP decides the rest. With two pairs they have a
side of at most 10, so the time is linear in the other side.
-/
namespace Gridproof
open Catalogue

def decideRectangle (b : Board) : Bool :=
  if b.pairs.length = 2 ∧ 11 ≤ b.rows ∧ 11 ≤ b.cols then !fires b
  else !fires b && Plug.solvable b

theorem decideRectangle_iff (b : Board) (formed : b.WellFormed) (fill : b.rules = .fill)
    (plain : b.hex = false ∧ b.holes = [] ∧ b.bridges = [] ∧ b.walls = [] ∧ b.warps = []) :
    decideRectangle b = true ↔ ∃ paths, b.Solution paths := by
  unfold decideRectangle
  split
  next large =>
    rw [Complete.solvable_iff_passes b formed fill plain large.1 large.2.1 large.2.2,
      Bool.not_eq_true']
  next =>
    rw [Bool.and_eq_true, Plug.solvable_iff formed ⟨fill, plain⟩, Bool.not_eq_true']
    exact and_iff_right_of_imp fun ⟨paths, solved⟩ => Bool.eq_false_iff.2 (sound b · paths solved)

end Gridproof
