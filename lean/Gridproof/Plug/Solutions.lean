import Gridproof.Taut
import Gridproof.Plug.Plain
import Gridproof.Plug.States

/-!
Tours are solutions. The steps of a solution are distinct edges of the board, and with the ties
they make a tour. The other way, a pair's two ties can only be in the ring through its own spot, so
that ring is a path between the pair's ends, forwards or backwards. And two solutions with the same
edges are the same, so if there is just one tour, there is just one solution.
-/
namespace Gridproof.Plug
open List
variable {b : Board} {paths other : List Path} {p : Path} {u v : Node} {chosen : List Edge}

private def stepEdges (p : Path) : List Edge := (steps p).map fun s => edge (.node s.1) (.node s.2)

private theorem chain_eq {s t} (a z) (first : p.head? = some s) (last : p.getLast? = some t) :
    chain a p z = edge (.node s) a :: (stepEdges p ++ [edge (.node t) z]) := by
  rw [edge_comm]
  induction p generalizing a s with
  | nil => simp at first
  | cons u p ih =>
    obtain rfl : u = s := by simpa using first
    obtain _ | ⟨v, p⟩ := p
    · simp_all [chain, stepEdges]
    · rw [chain, ih _ rfl (by simpa using last)]; rfl

private theorem mem_stepEdges :
    edge (.node u) (.node v) ∈ stepEdges p ↔ (u, v) ∈ steps p ∨ (v, u) ∈ steps p := by
  simp only [stepEdges, mem_map, edge_eq_edge, Spot.node.injEq, Prod.exists]
  grind

private theorem mem_of_stepEdges {e : Edge} (mem : e ∈ stepEdges p) :
    ∃ u ∈ p, ∃ v ∈ p, e = edge (.node u) (.node v) := by
  obtain ⟨_, step, rfl⟩ := mem_map.1 mem
  exact ⟨_, (of_mem_zip step).1, _, mem_of_mem_tail (of_mem_zip step).2, rfl⟩

private theorem nodup_stepEdges (once : paths.flatten.Nodup) : (paths.flatMap stepEdges).Nodup := by
  obtain ⟨within, between⟩ := pairwise_flatten.1 once
  refine pairwise_flatMap.2 ⟨fun p mem => ?_, between.imp fun apart e one f two same => ?_⟩
  · have once := within p mem
    clear mem
    induction once with
    | nil => exact .nil
    | @cons u p fresh _ ih =>
      obtain _ | ⟨v, p⟩ := p
      · exact .nil
      refine .cons (fun e mem same => ?_) ih
      obtain ⟨x, _, y, _, rfl⟩ := mem_of_stepEdges (p := v :: p) mem
      grind [edge_eq_edge.1 same]
  · obtain ⟨u, _, v, _, rfl⟩ := mem_of_stepEdges one
    obtain ⟨x, _, y, _, rfl⟩ := mem_of_stepEdges two
    grind [edge_eq_edge.1 same]

private theorem rings_of_joins (h : b.Joins paths) :
    rings paths ~ (numberedEnds b.pairs).map tie ++ paths.flatMap stepEdges := by
  classical
  have ends := h.ends
  clear h
  generalize b.pairs = pairs at ends
  generalize 0 = i
  induction paths generalizing pairs i with
  | nil => simp_all [rings, numberedEnds]
  | cons p paths ih =>
    obtain _ | ⟨⟨s, t⟩, pairs⟩ := pairs
    · simp at ends
    simp only [map_cons, cons.injEq, Prod.mk.injEq] at ends
    refine perm_iff_count.2 fun e => ?_
    simp only [rings_cons, chain_eq _ _ ends.1.1 ends.1.2, count_append,
      (ih pairs ends.2 _).count_eq, numberedEnds, zipIdx_cons, flatMap_cons, map_append, map_cons,
      map_nil, tie, count_cons, count_nil]
    omega

private theorem mem_numberedEnds {i} : (v, i) ∈ numberedEnds b.pairs ↔
    ∃ pair, b.pairs[i]? = some pair ∧ (v = .ofCell pair.1 ∨ v = .ofCell pair.2) := by
  simp only [numberedEnds, mem_flatMap, mem_zipIdx_iff_getElem?]
  exact ⟨by grind, fun ⟨pair, _⟩ => ⟨(pair, i), by grind⟩⟩

private theorem nodup_rowsFrom : (rowsFrom b 0).Nodup := by
  simp only [rowsFrom, Nodup, pairwise_flatMap, pairwise_map, forall_mem_map]
  exact ⟨fun _ _ => nodup_range.imp (by simp [Node.ofCell]),
    (nodup_range' _).imp (by simp +contextual [Node.ofCell])⟩

private theorem mem_all (plain : Plain b) : v ∈ rowsFrom b 0 ↔ b.Has v := by
  simp [mem_rowsFrom, plain.has_iff]

private theorem mem_options_iff (plain : Plain b) (one : b.Has u) (two : b.Has v) :
    edge (.node u) (.node v) ∈ options b (rowsFrom b 0) ↔ b.Adjacent u v := by
  have forward {u v} (one : b.Has u) (two : b.Has v) : v ∈ onward b u ↔
      u.col = v.col ∧ u.row + 1 = v.row ∨ u.row = v.row ∧ u.col + 1 = v.col := by
    cases v; rw [plain.has_iff] at one two; grind [onward, Node.ofCell]
  have : edge (.node u) (.node v) ∈ options b (rowsFrom b 0) ↔
      v ∈ onward b u ∨ u ∈ onward b v := by
    simp only [mem_options, mem_all plain, edge_eq_edge, Spot.node.injEq]
    clear forward; grind
  simp only [this, forward one two, forward two one, plain.adjacent_iff, one, two, true_and]
  omega

/-- With all the ties, these edges make a tour of the whole board. -/
private def Completes (b : Board) (chosen : List Edge) : Prop :=
  Tour b.pairs.length (rowsFrom b 0) ((numberedEnds b.pairs).map tie ++ chosen)

open Classical in
private noncomputable def tours (b : Board) : List (List Edge) :=
  (sublists (options b (rowsFrom b 0))).filter (Completes b ·)

private theorem ways_eq (formed : b.WellFormed) : ways b (rowsFrom b 0) [] = (tours b).length := by
  have : ties b (rowsFrom b 0) = (numberedEnds b.pairs).map tie := by
    refine congrArg _ (filter_eq_self.2 fun (v, i) mem => ?_)
    obtain ⟨pair, listed, which⟩ := mem_numberedEnds.1 mem
    have inside (c) (mem : c ∈ [pair.1, pair.2]) := formed.inside c <| mem_append_left _ <|
      mem_append_left _ (mem_flatMap.2 ⟨pair, mem_of_getElem? listed, mem⟩)
    rcases which with rfl | rfl <;> simpa [mem_rowsFrom, Node.ofCell] using inside _ (by simp)
  rw [ways, this, countP_eq_length_filter]; rfl

private theorem tour_of_solution (plain : Plain b) (h : b.Solution paths) :
    ∃ chosen ∈ tours b, chosen ~ paths.flatMap stepEdges := by
  have onBoard : paths.flatMap stepEdges ⊆ options b (rowsFrom b 0) := fun e mem => by
    obtain ⟨p, listed, mem⟩ := mem_flatMap.1 mem
    obtain ⟨step, taken, rfl⟩ := mem_map.1 mem
    have legal := h.legal p listed step taken
    exact (mem_options_iff plain legal.2.1 legal.2.2).2 legal
  obtain ⟨chosen, listed, same⟩ := exists_mem_sublists (nodup_stepEdges h.once) onBoard
  have fills : paths.flatten ~ rowsFrom b 0 := (perm_ext_iff_of_nodup h.once nodup_rowsFrom).2
    fun v => mem_all plain |>.trans ⟨h.fills (by simp [plain.1]) v, h.inside v⟩ |>.symm
  have : Completes b chosen :=
    ⟨paths, h.length_eq, fills, (rings_of_joins h.toJoins).trans (same.symm.append_left _)⟩
  exact ⟨chosen, by simp [tours, listed, this], same⟩

/-- A pair's ring, turned the right way, is its path. -/
private theorem path_of_ring (formed : b.WellFormed) (plain : Plain b) {i : Nat}
    {pair : Cell × Cell} (onBoard : chosen ⊆ options b (rowsFrom b 0)) (inside : ∀ v ∈ p, b.Has v)
    (same : rings paths ~ (numberedEnds b.pairs).map tie ++ chosen)
    (listed : paths[i]? = some p) (numbered : b.pairs[i]? = some pair) :
    ∃ q, q ~ p ∧ (q.head?, q.getLast?) = (some (.ofCell pair.1), some (.ofCell pair.2)) ∧
      ∀ s ∈ steps q, b.Adjacent s.1 s.2 := by
  have tied (v) (which : v = .ofCell pair.1 ∨ v = .ofCell pair.2) :
      tie (v, i) ∈ chain (.pair i) p (.pair i) := by
    obtain ⟨j, q, has, mem⟩ := mem_rings.1 <| same.mem_iff.2 <| mem_append_left _ <|
      mem_map_of_mem (mem_numberedEnds.2 ⟨pair, numbered, which⟩)
    obtain rfl : i = j := by simpa using ends_of_chain mem (.inr rfl)
    exact Option.some.inj (has.symm.trans listed) ▸ mem
  have long : p ≠ [] := fun empty => by
    simpa [empty, chain, tie, edge_eq_edge] using tied _ (.inl rfl)
  have first := head?_eq_some_head long
  have last := getLast?_eq_some_getLast long
  have ring := chain_eq (.pair i) (.pair i) first last
  have isEnd (v) (which : v = .ofCell pair.1 ∨ v = .ofCell pair.2) :
      v = p.head long ∨ v = p.getLast long := by
    simpa [ring, tie, stepEdges, edge_eq_edge] using tied v which
  have legal (u v) (step : (u, v) ∈ steps p) : b.Adjacent u v := by
    have mem : edge (.node u) (.node v) ∈ rings paths :=
      mem_rings.2 ⟨i, p, listed, by simp [ring, mem_stepEdges, step]⟩
    refine (mem_options_iff plain (inside _ (of_mem_zip step).1)
      (inside _ (mem_of_mem_tail (of_mem_zip step).2))).1 (onBoard ?_)
    simpa [tie, edge_eq_edge] using same.mem_iff.1 mem
  have differ : Node.ofCell pair.1 ≠ .ofCell pair.2 := by
    have once : b.endCells.Nodup := formed.distinct.sublist (by simp)
    simpa [Node.ofCell, Prod.ext_iff] using (pairwise_flatMap.1 once).1 _ (mem_of_getElem? numbered)
  rcases isEnd _ (.inl rfl) with s | s <;> rcases isEnd _ (.inr rfl) with t | t
  · exact absurd (s.trans t.symm) differ
  · exact ⟨p, .refl _, by rw [s, t, first, last], fun _ => legal _ _⟩
  · exact ⟨p.reverse, reverse_perm p, by rw [s, t, head?_reverse, getLast?_reverse, first, last],
      fun _ step => (legal _ _ (mem_steps_reverse.1 step)).symm⟩
  · exact absurd (s.trans t.symm) differ

private theorem collect {α β} {ends : Path → β} {wanted : α → β} {Legal : Path → Prop}
    {paths : List Path} {pairs : List α} (length : paths.length = pairs.length)
    (each : ∀ (i : Nat) p pair, paths[i]? = some p → pairs[i]? = some pair →
      ∃ q, q ~ p ∧ ends q = wanted pair ∧ Legal q) :
    ∃ all : List Path, all.flatten ~ paths.flatten ∧ all.map ends = pairs.map wanted ∧
      ∀ q ∈ all, Legal q := by
  match paths, pairs, length with
  | [], [], _ => exact ⟨[], .refl _, rfl, nofun⟩
  | p :: paths, pair :: pairs, length =>
    obtain ⟨q, same, joins, legal⟩ := each 0 p pair rfl rfl
    obtain ⟨all, same', joins', legal'⟩ :=
      collect (paths := paths) (pairs := pairs) (Nat.succ.inj length) fun i => each (i + 1)
    exact ⟨q :: all, same.append same', by simp [joins, joins'], forall_mem_cons.2 ⟨legal, legal'⟩⟩

private theorem solution_of_tour (formed : b.WellFormed) (plain : Plain b)
    (mem : chosen ∈ tours b) : ∃ paths, b.Solution paths := by
  simp only [tours, mem_filter, decide_eq_true_eq] at mem
  obtain ⟨listed, rough, length, passed, same⟩ := mem
  have inside {p} (has : p ∈ rough) (v) (mem : v ∈ p) : b.Has v :=
    (mem_all plain).1 (passed.subset (mem_flatten_of_mem has mem))
  obtain ⟨paths, nodes, ends, legal⟩ := collect length fun _ _ _ has =>
    path_of_ring formed plain (subset_of_mem_sublists listed) (inside (mem_of_getElem? has))
      same has
  have all := nodes.trans passed
  exact ⟨paths,
    ⟨ends, fun v mem => (mem_all plain).1 (all.subset mem), legal, all.nodup_iff.2 nodup_rowsFrom⟩,
    fun _ v has => all.mem_iff.2 ((mem_all plain).2 has), by simp [plain.1]⟩

theorem countByRows_pos_iff (formed : b.WellFormed) (plain : Plain b) :
    0 < countByRows b ↔ ∃ paths, b.Solution paths := by
  have : 0 < countByRows b ↔ ∃ chosen, chosen ∈ tours b := by
    rw [countByRows_eq, ways_eq formed, ← length_pos_iff_exists_mem, several]; omega
  exact this.trans ⟨fun ⟨_, mem⟩ => solution_of_tour formed plain mem,
    fun ⟨_, h⟩ => (tour_of_solution plain h).imp fun _ => And.left⟩

theorem eq_of_countByRows (formed : b.WellFormed) (plain : Plain b) (one : countByRows b = 1)
    (h : b.Solution paths) (h' : b.Solution other) : other = paths := by
  obtain ⟨only, single⟩ := length_eq_one_iff.1 (show (tours b).length = 1 by
    rw [countByRows_eq, ways_eq formed, several] at one; omega)
  have same {paths} (h : b.Solution paths) : only ~ paths.flatMap stepEdges := by
    simpa [single] using tour_of_solution plain h
  refine h.eq_of_links h'.toJoins fun u v next => ?_
  obtain ⟨p, listed, step⟩ := next_iff.1 next
  obtain ⟨q, listed, mem⟩ := mem_flatMap.1 <| ((same h).symm.trans (same h')).subset <|
    mem_flatMap.2 ⟨p, listed, mem_stepEdges.2 (.inl step)⟩
  exact (mem_stepEdges.1 mem).imp (next_iff.2 ⟨q, listed, ·⟩) (next_iff.2 ⟨q, listed, ·⟩)

end Gridproof.Plug
