import Gridproof.Refute
import Gridproof.Catalogue.Listed

/-! L2 to L5, B, C and D: each pattern's clauses are refuted. CaDiCaL runs when this is built. -/
namespace Gridproof.Catalogue
variable {box : Box} {patterns : List Pattern}

theorem local_refuted : AllUnsat (eitherColour window localPatterns) := by refute
theorem listed_refuted : AllUnsat (eitherColour listedClauses listedPatterns) := by refute

theorem listable : ∀ p ∈ listedPatterns, p.Listable := by decide +kernel

theorem Cover.not_local (C : Cover box) (known : patterns ⊆ localPatterns) : ¬box.Local patterns :=
  fun ⟨_, view, c, _, mem, shown⟩ => (C.of_view view).elim fun C =>
    unsat_either local_refuted c (known mem) (C.truth (fun _ _ => false) fun _ => false)
      (C.satisfies_window shown)

/-- The parity of the area plays no part. -/
theorem Cover.not_listed (C : Cover box) (known : patterns ⊆ listedPatterns) :
    ¬box.Listed patterns := fun ⟨wide, _, view, c, _, p, mem, shown, _, fourth⟩ => by
  obtain ⟨C⟩ := C.of_view view
  obtain ⟨_, satisfied⟩ :=
    C.satisfies_listed (wide.of_view view) (listable p (known mem)) shown fourth
  exact unsat_either listed_refuted c (known mem) _ satisfied

end Gridproof.Catalogue
