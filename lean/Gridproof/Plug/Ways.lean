import Gridproof.Plug.Scan
import Gridproof.Plug.Tour

/-!
What the DP counts. Given the unfinished nodes and the pieces so far, `ways` is the number of sets
of edges, right and down from those nodes, that complete a tour. Sort these sets by the edges that
they take from the first node, and suppress that node in each: this gives `ways_cons`, the
recurrence that the DP follows.
-/
namespace Gridproof.Plug
open List Classical
variable {b : Board} {v : Node} {nodes : List Node} {pieces others : List Edge} {e : Edge}

section Sublists
variable {α β : Type} {xs ys : List α}

theorem subset_of_mem_sublists (mem : ys ∈ sublists xs) : ys ⊆ xs := by
  induction xs generalizing ys <;> grind [sublists]

theorem exists_mem_sublists (once : ys.Nodup) (within : ys ⊆ xs) : ∃ zs ∈ sublists xs, zs ~ ys := by
  induction xs generalizing ys with
  | nil => simp_all [sublists]
  | cons x xs ih =>
    obtain ⟨zs, listed, same⟩ := ih (once.erase x) fun y mem => by
      have := once.mem_erase_iff.1 mem
      exact (mem_cons.1 (within this.2)).resolve_left this.1
    by_cases has : x ∈ ys
    · exact ⟨x :: zs, by simp [sublists, listed], (same.cons x).trans (perm_cons_erase has).symm⟩
    · exact ⟨zs, by simp [sublists, listed], erase_of_not_mem has ▸ same⟩

theorem sublists_map (f : α → β) (xs) : sublists (xs.map f) = (sublists xs).map (map f) := by
  induction xs <;> simp [sublists, Function.comp_def, *]

theorem countP_sublists_append (test : List α → Bool) (xs ys) :
    (sublists (xs ++ ys)).countP test =
      ((sublists xs).map fun zs => (sublists ys).countP fun ws => test (zs ++ ws)).sum := by
  induction xs generalizing test <;> simp [sublists, countP_map, Function.comp_def, *]

end Sublists

/-- The nodes below and to the right. No tour can use those below the last row. -/
def onward (b : Board) (v : Node) : List Node :=
  .ofCell (v.row + 1, v.col) :: if v.col + 1 < b.cols then [.ofCell (v.row, v.col + 1)] else []

def options (b : Board) (nodes : List Node) : List Edge :=
  nodes.flatMap fun v => star v ((onward b v).map .node)

theorem mem_options : e ∈ options b nodes ↔
    ∃ u ∈ nodes, ∃ w ∈ onward b u, edge (.node u) (.node w) = e := by simp [options, star]

/-- The edge that ties an end to its pair's spot. -/
def tie (numbered : Node × Nat) : Edge := edge (.node numbered.1) (.pair numbered.2)

noncomputable def ties (b : Board) (nodes : List Node) : List Edge :=
  ((numberedEnds b.pairs).filter (·.1 ∈ nodes)).map tie

noncomputable def ways (b : Board) (nodes : List Node) (pieces : List Edge) : Nat :=
  (sublists (options b nodes)).countP fun chosen =>
    Tour b.pairs.length nodes (pieces ++ (ties b nodes ++ chosen))

theorem ways_congr (same : pieces ~ others) : ways b nodes pieces = ways b nodes others := by
  simp only [ways, tour_congr (same.append_right _)]

theorem ways_eq_zero (never : ∀ edges, e ∈ edges → ¬Tour b.pairs.length nodes edges) :
    ways b nodes (e :: pieces) = 0 :=
  countP_eq_zero.2 fun _ _ tour => never _ (.head _) (of_decide_eq_true tour)

theorem ways_nil : ways b [] pieces =
    if pieces ~ (range b.pairs.length).map fun i => edge (.pair i) (.pair i) then 1 else 0 := by
  have : ties b [] = [] := by simp [ties]
  simp [ways, options, sublists, this, tour_nil, countP_cons]

private theorem ties_cons (fresh : v ∉ nodes) :
    ties b (v :: nodes) ~ star v ((pairsAt b v).map .pair) ++ ties b nodes := by
  simp only [ties, pairsAt, star]
  induction numberedEnds b.pairs with
  | nil => simp
  | cons numbered _ ih =>
    obtain ⟨u, i⟩ := numbered
    by_cases here : u = v
    · simpa [here, fresh, tie] using ih
    by_cases later : u ∈ nodes
    · simpa [here, later] using (ih.cons _).trans perm_middle.symm
    · simpa [here, later] using ih

/-- The ways on, once a node with edges to these spots is suppressed. -/
noncomputable def waysJoining (b : Board) (nodes : List Node) (others : List Edge) : List Spot → Nat
  | [x, y] => ways b nodes (edge x y :: others)
  | _ => 0

theorem ways_cons (incoming : List Spot) (fresh : v ∉ nodes)
    (behind : ∀ u ∈ nodes, v ∉ onward b u) (off : ∀ e ∈ others, ¬e (.node v)) :
    ways b (v :: nodes) (star v incoming ++ others) =
      ((sublists ((onward b v).map .node)).map fun out =>
        waysJoining b nodes others (out ++ (pairsAt b v).map .pair ++ incoming)).sum := by
  rw [ways, options, flatMap_cons, countP_sublists_append, star.eq_1 v (map ..), sublists_map,
    map_map]
  refine congrArg _ (map_congr_left fun out _ => ?_)
  generalize all : out ++ (pairsAt b v).map .pair ++ incoming = ends
  have suppressed (chosen) (mem : chosen ∈ sublists (options b nodes)) :
      Tour b.pairs.length (v :: nodes)
        (star v incoming ++ others ++ (ties b (v :: nodes) ++ (star v out ++ chosen))) ↔
      ∃ x y, ends = [x, y] ∧
        Tour b.pairs.length nodes (edge x y :: (others ++ (ties b nodes ++ chosen))) := by
    refine (tour_congr ?_).trans (Tour.suppress fresh ?_)
    · refine perm_iff_count.2 fun e => ?_
      simp only [← all, count_append, (ties_cons fresh).count_eq, star, map_append]
      omega
    · simp only [forall_mem_append]
      refine ⟨off, fun e tied => ?_, fun e taken => ?_⟩
      · obtain ⟨⟨u, i⟩, listed, rfl⟩ := mem_map.1 tied
        simp only [tie, edge]; grind
      · obtain ⟨u, _, w, _, rfl⟩ := mem_options.1 (subset_of_mem_sublists mem taken)
        simp only [edge]; grind
  unfold waysJoining
  split
  · exact countP_congr fun chosen mem => by
      simp only [decide_eq_true_eq]
      exact (suppressed chosen mem).trans
        ⟨fun ⟨_, _, same, tour⟩ => by cases same; exact tour, fun tour => ⟨_, _, rfl, tour⟩⟩
  · rename_i notTwo
    refine countP_eq_zero.2 fun chosen mem tour => ?_
    obtain ⟨x, y, two, _⟩ := (suppressed chosen mem).1 (of_decide_eq_true tour)
    exact notTwo x y two

end Gridproof.Plug
