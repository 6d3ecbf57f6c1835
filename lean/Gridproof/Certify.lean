import Gridproof.TautEncoding

/-! From refuted clauses to theorems about a board. A certificate applies one of these. -/
namespace Gridproof
variable {b : Board} {paths : List Path}

/-- The squares and triangles, which are the loops that a search meets first. -/
def Board.rings (b : Board) : List (List Node) :=
  b.nodes.flatMap fun v => ((b.bends v).filter fun d =>
    d.short = [] ∧ b.Needless d ∧ ∀ x ∈ d.long, b.rank v < b.rank x).map (·.stretch)

/-- The board's own rules. Any regions may be given; they help against loops and closed rooms. -/
def Board.clauses (b : Board) (regions : List (List Node)) : List (Clause Atom) :=
  b.joining ++ (regions ++ if b.rules = .fill then b.rings else []).flatMap b.exits ++
    (if b.rules = .classic then [] else b.nodes.map fun v => [] ⟹ [.taken v]) ++
    if b.rules = .strict then b.tautness else []

/-- Every solution satisfies the clauses. -/
theorem Board.Solution.satisfies (h : b.Solution paths) (regions : List (List Node)) :
    Satisfies (meaning paths) (b.clauses regions) := by
  simp only [clauses, satisfies_append, satisfies_ite, satisfies_nil, implies_true, satisfies_map,
    true_and, and_true, satisfies_flatMap]
  exact ⟨⟨⟨h.joining, fun region _ => h.exits region⟩,
    fun fills v mem _ => ⟨_, .head _, h.fills fills v (mem_nodes.1 mem)⟩⟩,
    fun strict => h.tautness (h.taut strict)⟩

theorem unsolvable_of_clauses (regions : List (List Node)) (refuted : Unsat (b.clauses regions)) :
    b.Unsolvable := fun _ h => refuted _ (h.satisfies regions)

theorem only_of_clauses (regions : List (List Node)) (solved : b.Solution paths)
    (refuted : Unsat (b.otherThan paths :: b.clauses regions)) : b.OnlySolution paths :=
  ⟨solved, fun _ h => Classical.byContradiction fun differ =>
    refuted _ (satisfies_cons.2 ⟨solved.otherThan h.toJoins differ, h.satisfies regions⟩)⟩

/-- Taut paths, which may leave nodes empty. Loops do no harm here: rubbed out, they leave paths. -/
def Board.tautClauses (b : Board) : List (Clause Atom) := b.joining ++ b.tautness

theorem Board.Joins.satisfies (h : b.Joins paths) (taut : b.Taut b.cost paths) :
    Satisfies (meaning paths) b.tautClauses := satisfies_append.2 ⟨h.joining, h.tautness taut⟩

theorem unsolvable_of_tautClauses (refuted : Unsat b.tautClauses) : b.Unsolvable :=
  unsolvable_of_no_taut b.cost fun _ h taut => refuted _ (h.satisfies taut)

theorem only_of_tautClauses (solved : b.Solution paths ∧ ∀ v ∈ b.nodes, v ∈ paths.flatten)
    (refuted : Unsat (b.otherThan paths :: b.tautClauses)) : b.OnlySolution paths :=
  only_of_only_taut b.cost solved.1 (fun v has => solved.2 v (Board.mem_nodes.2 has))
    fun _ h taut => Classical.byContradiction fun differ =>
      refuted _ (satisfies_cons.2 ⟨solved.1.otherThan h differ, h.satisfies taut⟩)

end Gridproof
