import Gridproof.Parity
import Gridproof.Catalogue.Cover
import Gridproof.Catalogue.Entries

/-! From a solution of a plain board to entry P, and to a `Cover` of its box. -/
namespace Gridproof.Catalogue
variable {rows cols : Nat} {one other : Cell × Cell} {paths : List Path} {u v : Node}

abbrev plain (rows cols : Nat) (one other : Cell × Cell) : Board :=
  { rows, cols, pairs := [one, other] }

def point (v : Node) : Point := .ofCell v.cell

theorem has_iff : (plain rows cols one other).Has v ↔
    (Box.of rows cols one other).Inside (point v) ∧ v.across = false := by
  simp [Board.Has, Box.Inside, Box.of, point, Point.ofCell, Node.cell, and_assoc]

theorem beside_of_adjacent (h : (plain rows cols one other).Adjacent u v) :
    Beside (point u) (point v) := by
  have := h.1
  simp [Board.Leads, Board.Right, Board.Down, Board.Slant] at this
  simp only [Beside, point, Point.ofCell, Node.cell]
  omega

private theorem sum_alternating (f : Nat → Int) (flips : ∀ k, f (k + 1) = -f k) (n : Nat) :
    ((List.range n).map f).sum = if n % 2 = 0 then 0 else f 0 := by
  suffices _ ∧ f n = if n % 2 = 0 then f 0 else -f 0 from this.1
  induction n with
  | zero => simp
  | succ n ih => simp only [List.range_succ, List.map_append, List.sum_append]; grind

private theorem sum_flatMap {α β} (xs : List α) (f : α → List β) (w : β → Int) :
    ((xs.flatMap f).map w).sum = (xs.map fun x => ((f x).map w).sum).sum := by
  induction xs <;> simp [*]

/-- A checkerboard has one cell of the corner's shade to spare if both sides are odd, else none. -/
theorem sum_shades (sign : Int) :
    ((plain rows cols one other).nodes.map fun v => sign * shade (point v)).sum =
      if rows % 2 = 0 ∨ cols % 2 = 0 then 0 else sign := by
  have flips (u v : Point) (h : v.1 + v.2 = u.1 + u.2 + 1) :
      sign * shade v = -(sign * shade u) := by
    rw [← Int.mul_neg]; congr 1; simp only [shade]; omega
  have cells : ((plain rows cols one other).nodes.map fun v => sign * shade (point v)).sum =
      ((List.range rows).map fun row : Nat =>
        ((List.range cols).map fun col : Nat => sign * shade (row, col)).sum).sum := by
    simp only [Board.nodes, sum_flatMap]
    refine congrArg _ (List.map_congr_left fun row hr =>
      congrArg _ (List.map_congr_left fun col hc => ?_))
    simp [Board.Has, List.mem_range.1 hr, List.mem_range.1 hc, point, Point.ofCell, Node.cell]
  have line (row : Nat) := sum_alternating (fun col => sign * shade (row, col))
    (fun _ => flips _ _ (by simp only; omega)) cols
  simp only [cells, line]
  rw [sum_alternating _ fun row => by
    split
    · rfl
    · exact flips _ _ (by simp only; omega)]
  simp only [shade]; grind

/-- Weigh the solution by the shades, and by their opposites. -/
theorem not_P (h : (plain rows cols one other).Solution paths) :
    ¬(Box.of rows cols one other).P := by
  have weighed (sign) := h.weigh (by simp) (fun v => sign * shade (point v)) fun u v edge => by
    have step := beside_of_adjacent edge
    have : shade (point u) + shade (point v) = 0 := by simp only [Beside, shade] at step ⊢; omega
    rw [← Int.mul_add, this]; simp
  have area : (rows : Int) * cols % 2 = if rows % 2 = 0 ∨ cols % 2 = 0 then 0 else 1 := by
    rw [Int.mul_emod]
    rcases Int.emod_two_eq rows with a | a <;> rcases Int.emod_two_eq cols with b | b <;>
      rw [a, b] <;> omega
  simp only [sum_shades] at weighed
  have light := weighed 1
  have dark := weighed (-1)
  simp [Board.ends, point, Node.ofCell, Node.cell] at light dark
  simp only [Point.ofCell] at light dark
  simp [Box.P, Box.ends, Box.endsOf, Box.pair, Box.of, Point.ofCell, area]
  omega

/-- Number the cells of the two paths. -/
theorem cover (h : (plain rows cols one other).Solution paths)
    (distinct : (Box.of rows cols one other).ends.Nodup) :
    Nonempty (Cover (Box.of rows cols one other)) := by
  let number (c : Bool) : Nat := if c then 0 else 1
  let pair (c : Bool) := if c then one else other
  have runs (c) := h.runs (i := number c) (s := (pair c).1) (t := (pair c).2) (by cases c <;> rfl)
  obtain ⟨last, stops⟩ := Classical.axiomOfChoice fun c => (runs c).2
  let node (c k) := (nodeAt paths (number c) k).getD (.ofCell (0, 0))
  have place {c k} (le : k ≤ last c) : nodeAt paths (number c) k = some (node c k) := by
    obtain ⟨_, eq⟩ := nodeAt_before (stops c).1 le
    simp [node, eq]
  have has {c k} (le : k ≤ last c) := has_iff.1 (h.inside _ (taken_iff_on.2 ⟨_, _, place le⟩))
  have ends (c) : (Box.of rows cols one other).pair c =
      (point (node c 0), point (node c (last c))) := by
    simp only [node, (runs c).1, (stops c).1]; cases c <;> rfl
  refine ⟨fun c k => point (node c k), last, ends, fun c => ?_, fun c k le => (has le).1,
    fun c k lt => beside_of_adjacent (h.adjacent (.inl ⟨_, k, place (by omega), place lt⟩)),
    fun c d k hk l hl eq => ?_, fun v inside => ?_⟩
  · simp only [Box.ends, Box.endsOf, ends] at distinct
    refine Nat.pos_of_ne_zero fun zero => ?_
    cases c <;> simp [zero] at distinct
  · have same : node c k = node d l := by
      have := And.intro (has hk).2 (has hl).2
      generalize node c k = u, node d l = v at eq this
      cases u; cases v
      simp_all [point, Point.ofCell, Node.cell, Int.natCast_inj]
    obtain ⟨numbers, places⟩ := h.same_place (place hk) (same ▸ place hl)
    exact ⟨by cases c <;> cases d <;> simp [number] at numbers ⊢, places⟩
  · have back : point ⟨v.1.toNat, v.2.toNat, false⟩ = v := by
      simp only [Box.Inside, point, Point.ofCell, Node.cell, Prod.ext_iff] at inside ⊢; omega
    obtain ⟨i, k, here⟩ :=
      taken_iff_on.1 (h.fills (by simp) _ (has_iff.2 ⟨back.symm ▸ inside, rfl⟩))
    obtain ⟨c, rfl⟩ : ∃ c, i = number c := by
      obtain ⟨_, _, listed⟩ := h.pair_of ⟨k, here⟩
      have : i < 2 := (List.getElem?_eq_some_iff.1 listed).1
      simp only [Bool.exists_bool, number]; grind
    refine ⟨c, k, Nat.not_lt.1 fun beyond => ?_, by simpa [node, here] using back⟩
    simpa [(stops c).2] using nodeAt_before here beyond

end Gridproof.Catalogue
