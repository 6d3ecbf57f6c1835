import Gridproof.Complete.Crossed

/-!
A blocked box stays blocked when it grows harmlessly, or its ends are renamed. T1 and R are in
`Crossed.lean`. Each other entry is a pattern in a corner, or is made of ends in neighbouring
lines.
-/
namespace Gridproof.Complete
open Catalogue
variable {box big : Box} {patterns : List Pattern}

/-- Whichever colour is asked for in the grown box, some colour becomes it. -/
private theorem forall_colours {holds : Bool → Prop} (exchange)
    (all : ∀ c, holds (c ^^ exchange)) (c) : holds c := by simpa using all (c ^^ exchange)

namespace Alike

theorem localPattern (L : Alike box big) (cornered : ∀ p ∈ patterns, p.Cornered)
    (h : box.Local patterns) : big.Local patterns :=
  have ⟨_, view, _, p, mem, shown⟩ := h
  have ⟨_, seen, M, _⟩ := L.views view
  ⟨_, seen, _, p, mem, (M.shows_iff (cornered p mem)).2 shown⟩

theorem listedPattern (L : Alike box big) (cornered : ∀ p ∈ patterns, p.Cornered)
    (h : box.Listed patterns) : big.Listed patterns := by
  obtain ⟨_, view, isView, c, ⟨v, isEnd, close⟩, p, mem, shown, area, fourth⟩ := h
  obtain ⟨seen, isSeen, M, _⟩ := L.views isView
  have fixed := M.fixed (cornered p mem) (.inl shown)
  refine ⟨L.wide.2, seen, isSeen, c ^^ M.exchange,
    ⟨M.to v, M.mem_endsOf.2 isEnd, by rwa [fixed v (by omega)]⟩,
    p, mem, (M.shows_iff (cornered p mem)).2 shown, ?_, fun w isEnd => ?_⟩
  · rw [area, Int.mul_emod big.rows, L.rows.sizes.2.2, L.cols.sizes.2.2, ← Int.mul_emod]
  rw [← Bool.not_xor] at isEnd
  obtain ⟨u, source, rfl⟩ := M.sends.mem_endsOf.1 isEnd
  rcases fourth u source with named | ⟨border, distant⟩
  · have : Within 8 u := (cornered p mem).1 u (by simp [Pattern.cells, named])
    exact .inl ((fixed u ⟨this.2.1, this.2.2.2⟩).symm ▸ named :)
  · have := M.rows.bounds u.1
    have := M.cols.bounds u.2
    exact .inr ⟨M.onBorder border, by simp only [Prod.map]; omega⟩

theorem L6 (L : Alike box big) (h : box.L6) : big.L6 := by
  have : 11 * 11 ≤ big.rows * big.cols :=
    Int.mul_le_mul L.wide.2.1 L.wide.2.2 (by decide) (Int.le_trans (by decide) L.wide.2.1)
  refine ⟨by omega, forall_colours L.exchange fun c => ?_⟩
  obtain ⟨k, corner, shown⟩ := h.2 c
  exact ⟨k, corner, ((L.mirrored k).shows_iff (by decide)).2 shown⟩

/-- Ends in neighbouring lines stay so. -/
theorem next (L : Alike box big) {c d u v} (one : u ∈ box.endsOf c) (two : v ∈ box.endsOf d) :
    (u.1 + 1 = v.1 → L.rows.to u.1 + 1 = L.rows.to v.1) ∧
      (u.2 + 1 = v.2 → L.cols.to u.2 + 1 = L.cols.to v.2) :=
  ⟨L.rows.next _ _ (L.used c u one).1 (L.used d v two).1,
    L.cols.next _ _ (L.used c u one).2 (L.used d v two).2⟩

theorem crossedInSquare (L : Alike box big) (h : box.CrossedInSquare) : big.CrossedInSquare := by
  refine forall_colours L.exchange fun c => ?_
  obtain ⟨u, one, v, two, down, across, three, four⟩ := h c
  rw [← Bool.not_xor]
  exact ⟨_, L.mem_endsOf.2 one, _, L.mem_endsOf.2 two, (L.next one two).1 down,
    across.imp (L.next one two).2 (L.next two one).2, L.mem_endsOf.2 three, L.mem_endsOf.2 four⟩

theorem closedOnEdge (L : Alike box big) (h : box.ClosedOnEdge) : big.ClosedOnEdge := by
  refine forall_colours L.exchange fun c => ?_
  obtain ⟨view, isView, v, isEnd, own, others⟩ := h c
  obtain ⟨seen, isSeen, M, same⟩ := L.views isView
  simp only [edge, List.forall_mem_cons, List.not_mem_nil, false_imp_iff, implies_true, and_true,
    Int.add_zero, ← same, ← Bool.not_xor] at own others ⊢
  have sent {c row col row' col'} (mem : (row, col) ∈ view.endsOf c)
      (eq : M.rows.to row = row' ∧ M.cols.to col = col') :
      (row', col') ∈ seen.endsOf (c ^^ M.exchange) := eq.1 ▸ eq.2 ▸ M.mem_endsOf.2 mem
  have := M.rows.edges.1
  have first := M.next own.1 own.2
  have second := (M.next own.2 others.1).2
  have third := (M.next others.1 others.2).2
  exact ⟨seen, isSeen, M.to v, M.mem_endsOf.2 isEnd,
    ⟨sent own.1 (by grind), sent own.2 (by grind)⟩,
    sent others.1 (by grind), sent others.2 (by grind)⟩

theorem L1 (L : Alike box big) (inside : ∀ v ∈ box.ends, box.Inside v) (h : box.L1) : big.L1 := by
  obtain ⟨c, v, isEnd, walled⟩ := h
  refine ⟨_, _, L.mem_endsOf.2 isEnd, fun w near within => ?_⟩
  have here := inside v (Box.mem_ends.2 ⟨c, isEnd⟩)
  have beside := mem_around.1 near
  obtain ⟨u, offset⟩ : ∃ u : Point,
      u.1 - v.1 = w.1 - L.rows.to v.1 ∧ u.2 - v.2 = w.2 - L.cols.to v.2 :=
    ⟨(v.1 + w.1 - L.rows.to v.1, v.2 + w.2 - L.cols.to v.2), by omega⟩
  have := L.rows.edges
  have := L.cols.edges
  simp only [Beside, Box.Inside, to, Prod.map] at here beside within
  have wall := walled u (mem_around.2 (by simp only [Beside]; omega)) (by grind [Box.Inside])
  have := L.next isEnd wall
  have := L.next wall isEnd
  have same : L.to u = w := by simp only [to, Prod.map, Prod.ext_iff]; grind
  exact Bool.not_xor _ _ ▸ same ▸ L.mem_endsOf.2 wall

theorem blocked (L : Alike box big) (inside : ∀ v ∈ box.ends, box.Inside v) :
    box.Blocked → big.Blocked :=
  .imp L.crossedOnBorder <| .imp (L.localPattern (by decide +kernel)) <| .imp L.crossedInSquare <|
    .imp (L.L1 inside) <| .imp L.crossedOnStairs <| .imp (L.listedPattern (by decide +kernel)) <|
      .imp L.closedOnEdge L.L6

end Alike

/-- A blocked box has an entry of the catalogue. -/
theorem entry_of_blocked (wide : box.Wide) (blocked : box.Blocked) :
    box.entries.filter (·.2) ≠ [] := fun none => by
  simp [Box.entries] at none
  obtain ⟨_, T1, T2, L1, L2, L3, L4, L5, L6, E1, B, C, D, R⟩ := none
  rcases blocked with h | h | h | h | h | h | h | h
  · exact T1 ⟨h.1, h.2.1⟩
  · obtain ⟨view, isView, c, p, mem, shown⟩ := h
    simp only [localPatterns, List.mem_append] at mem
    have found {patterns} (mem : p ∈ patterns) : box.Local patterns :=
      ⟨view, isView, c, p, mem, shown⟩
    exact mem.elim (·.elim (·.elim (L2 ∘ found) (L3 ∘ found)) (L4 ∘ found)) (L5 ∘ found)
  · obtain ⟨u, one, v, two, square⟩ := h true
    simp only [Box.T2, Box.endsOf, Box.pair, List.mem_cons] at T2 one two square
    grind
  · exact L1 h
  · exact R ⟨wide, h.1, fun v mem => h.2.2 _ (List.mem_map_of_mem (f := box.move) mem), h.2.1.1⟩
  · obtain ⟨_, view, isView, c, close, p, mem, shown⟩ := h
    simp only [listedPatterns, List.mem_append] at mem
    have found {patterns} (mem : p ∈ patterns) : box.Listed patterns :=
      ⟨wide, view, isView, c, close, p, mem, shown⟩
    exact mem.elim (·.elim (B ∘ found) (C ∘ found)) (D ∘ found)
  · exact E1 (h true)
  · exact L6 h

end Gridproof.Complete
