import Gridproof.Catalogue.Certificates
import Gridproof.Catalogue.Plain
import Gridproof.Catalogue.Routes
import Gridproof.Catalogue.Stuck

/-!
# The Zig-Zag catalogue is sound

`fires` is in `Catalogue/Entries.lean`. It has every entry: P, T1, T2, L1 to L6 and E1 at any size,
and B, C, D and R where both sides are 11 or more.
-/
namespace Gridproof.Catalogue

theorem no_entry {box : Box} (C : Cover box) (parity : ¬box.P) : box.entries.filter (·.2) = [] := by
  have locals := @C.not_local
  have listed := @C.not_listed
  simp only [localPatterns, listedPatterns, List.subset_def, List.mem_append] at locals listed
  simp +contextual [Box.entries, parity, C.not_T1, C.not_T2, C.not_L1, C.not_L6, C.not_E1, C.not_R,
    locals, listed]

/-- If an entry of the catalogue fires, the board has no solution. -/
theorem sound (b : Board) (fired : fires b = true) : b.Unsolvable := fun paths solution => by
  refine of_decide_eq_true fired ?_
  unfold firing
  split
  · refine ite_eq_right_iff.2 fun distinct => ?_
    obtain ⟨C⟩ := cover solution distinct
    rw [no_entry C (not_P solution), List.map_nil]
  · rfl

end Gridproof.Catalogue
