import Gridproof.Catalogue
import Gridproof.Complete.Descent
import Gridproof.Complete.Parts.Part0
import Gridproof.Complete.Parts.Part1
import Gridproof.Complete.Parts.Part2
import Gridproof.Complete.Parts.Part3
import Gridproof.Complete.Parts.Part4
import Gridproof.Complete.Parts.Part5
import Gridproof.Complete.Parts.Part6
import Gridproof.Complete.Parts.Part7

/-!
# The Zig-Zag catalogue is complete

A solved box stays solvable when it grows by two lines, at a free line (`Band`) or at an edge
(`Strip`). A box on which an entry fires goes on firing, if it grows away from its corner patterns
(`Survival`). So a least counterexample is one of finitely many boxes (`Descent`, `Classes`). On
each of them an entry fires, or it grows from a small box whose solution is tested (`Check`).
-/
namespace Gridproof.Complete
open Catalogue

theorem checked : ∀ part < parts, checkPart findSeeds part
  | 0, _ => part0 | 1, _ => part1 | 2, _ => part2 | 3, _ => part3
  | 4, _ => part4 | 5, _ => part5 | 6, _ => part6 | 7, _ => part7
  | _ + 8, beyond => absurd beyond (by simp [parts])

theorem solvable_of_no_entry {box : Box} (wide : box.Wide) (inside : ∀ v ∈ box.ends, box.Inside v)
    (distinct : box.ends.Nodup) (passes : box.entries.filter (·.2) = []) : Solvable box := by
  obtain ⟨rows, cols, ⟨p, q⟩, r, s⟩ := box
  simp [Box.ends, Box.endsOf, Box.pair, Box.Inside, -Prod.forall] at inside
  rcases decided checked ⟨rows, p.1, q.1, r.1, s.1⟩ ⟨cols, p.2, q.2, r.2, s.2⟩
    ⟨wide.1, by simp [Axis.All, inside]⟩ ⟨wide.2, by simp [Axis.All, inside]⟩
    with ((parity | coincide) | solvable) | blocked
  · exact absurd (decide_eq_true parity) (List.filter_eq_nil_iff.1 passes _ (.head _))
  · exact absurd distinct coincide
  · exact solvable
  · exact absurd passes (entry_of_blocked wide (blocked (false, false) (.head _)))

/-- **The Zig-Zag theorem.** Two pairs can fill a plain rectangle with both sides 11 or more if and
only if no entry of the catalogue fires. -/
theorem solvable_iff_passes (b : Board) (formed : b.WellFormed) (fill : b.rules = .fill)
    (plain : b.hex = false ∧ b.holes = [] ∧ b.bridges = [] ∧ b.walls = [] ∧ b.warps = [])
    (two : b.pairs.length = 2) (tall : 11 ≤ b.rows) (wide : 11 ≤ b.cols) :
    (∃ paths, b.Solution paths) ↔ fires b = false := by
  refine ⟨fun ⟨paths, solved⟩ => Bool.eq_false_iff.2 (sound b · paths solved), fun passes => ?_⟩
  obtain ⟨rows, cols, pairs, _, _, _, _, _, _⟩ := b
  obtain ⟨rfl, rfl, rfl, rfl, rfl⟩ := plain
  subst fill
  match pairs, two with | [one, other], _ => ?_
  have ends : (Box.of rows cols one other).ends =
      (plain rows cols one other).endCells.map .ofCell := rfl
  have distinct : (Box.of rows cols one other).ends.Nodup :=
    ends ▸ List.Pairwise.map (R := (· ≠ ·)) Point.ofCell
      (by simp [Point.ofCell, Int.natCast_inj]) (by simpa [List.Nodup] using formed.distinct)
  have none : firing (plain rows cols one other) = [] :=
    Decidable.not_not.1 (of_decide_eq_false passes)
  simp only [firing, if_pos distinct, List.map_eq_nil_iff] at none
  refine (solvable_of_no_entry ⟨Int.ofNat_le.2 tall, Int.ofNat_le.2 wide⟩ (fun v mem => ?_)
    distinct none).solution
  obtain ⟨cell, isEnd, rfl⟩ := List.mem_map.1 (ends ▸ mem)
  simpa [Box.Inside, Box.of, Point.ofCell] using formed.inside cell (by simpa using isEnd)

end Gridproof.Complete
