import Gridproof.Graph

/-! Paths seen from a single node: its pair, and the neighbours that it is linked to. -/
namespace Gridproof

/-- Node `k` of path `i`. -/
def nodeAt (paths : List Path) (i k : Nat) : Option Node := (paths[i]?.getD [])[k]?

def On (paths : List Path) (i : Nat) (v : Node) : Prop := ∃ k, nodeAt paths i k = some v

def Next (paths : List Path) (u v : Node) : Prop :=
  ∃ i k, nodeAt paths i k = some u ∧ nodeAt paths i (k + 1) = some v

def Link (paths : List Path) (u v : Node) : Prop := Next paths u v ∨ Next paths v u

variable {b : Board} {paths other : List Path} {p : Path} {u v w x : Node} {s t : Cell}
  {i j k l : Nat}

theorem mem_steps : (u, v) ∈ steps p ↔ ∃ k, p[k]? = some u ∧ p[k + 1]? = some v := by
  simp [steps, List.mem_iff_getElem?, List.getElem?_zip_eq_some]

@[simp] theorem steps_nil : steps [] = [] := rfl
@[simp] theorem steps_one : steps [v] = [] := rfl
@[simp] theorem steps_cons : steps (u :: v :: p) = (u, v) :: steps (v :: p) := rfl

theorem nodeAt_eq_some : nodeAt paths i k = some v ↔ ∃ p, paths[i]? = some p ∧ p[k]? = some v := by
  cases h : paths[i]? <;> simp [nodeAt, h]

theorem nodeAt_before (h : nodeAt paths i k = some v) (le : l ≤ k) :
    ∃ u, nodeAt paths i l = some u := by
  have := (List.getElem?_eq_some_iff.1 h).1
  exact ⟨_, List.getElem?_eq_getElem (by omega)⟩

theorem taken_iff_on : v ∈ paths.flatten ↔ ∃ i, On paths i v := by
  simp only [List.mem_flatten, On, nodeAt_eq_some]
  simp only [List.mem_iff_getElem?]
  grind

theorem next_iff : Next paths u v ↔ ∃ p ∈ paths, (u, v) ∈ steps p := by
  simp only [Next, nodeAt_eq_some, mem_steps]
  simp only [List.mem_iff_getElem?]
  constructor
  · grind
  · rintro ⟨p, ⟨i, _⟩, k, _, _⟩; exact ⟨i, k, by grind⟩

theorem Link.symm (h : Link paths u v) : Link paths v u := Or.symm h

theorem Link.taken (h : Link paths u v) : u ∈ paths.flatten := by
  rcases h with ⟨i, _, h, _⟩ | ⟨i, _, _, h⟩ <;> exact taken_iff_on.2 ⟨i, _, h⟩

namespace Board.Joins
variable (h : b.Joins paths)
include h

theorem same_place (one : nodeAt paths i k = some v) (two : nodeAt paths j l = some v) :
    i = j ∧ k = l := by
  obtain ⟨p, hp, one⟩ := nodeAt_eq_some.1 one
  obtain ⟨q, hq, two⟩ := nodeAt_eq_some.1 two
  obtain ⟨within, between⟩ := List.pairwise_flatten.1 h.once
  have : i = j := by
    obtain ⟨hi, rfl⟩ := List.getElem?_eq_some_iff.1 hp
    obtain ⟨hj, rfl⟩ := List.getElem?_eq_some_iff.1 hq
    have apart := List.pairwise_iff_getElem.1 between
    have one := List.mem_of_getElem? one
    have two := List.mem_of_getElem? two
    rcases Nat.lt_trichotomy i j with lt | eq | lt
    · exact absurd rfl (apart i j hi hj lt v one v two)
    · exact eq
    · exact absurd rfl (apart j i hj hi lt v two v one)
  obtain rfl : p = q := by grind
  exact ⟨this, (List.getElem?_inj (List.getElem?_eq_some_iff.1 one).1
    (within p (List.mem_of_getElem? hp))).1 (one.trans two.symm)⟩

theorem length_eq : paths.length = b.pairs.length := by simpa using congrArg List.length h.ends

theorem pair_of (on : On paths i v) : ∃ s t, b.pairs[i]? = some (s, t) := by
  obtain ⟨_, hp, _⟩ := nodeAt_eq_some.1 on.choose_spec
  exact ⟨_, _, List.getElem?_eq_getElem (h.length_eq ▸ (List.getElem?_eq_some_iff.1 hp).1)⟩

theorem runs (pair : b.pairs[i]? = some (s, t)) : nodeAt paths i 0 = some (.ofCell s) ∧
    ∃ k, nodeAt paths i k = some (.ofCell t) ∧ nodeAt paths i (k + 1) = none := by
  have := congrArg (·[i]?) h.ends
  simp only [List.getElem?_map, pair, Option.map_some, Option.map_eq_some_iff] at this
  obtain ⟨p, hp, ends⟩ := this
  simp only [nodeAt, hp, Option.getD_some]
  exact ⟨by grind [List.head?_eq_getElem?], p.length - 1, by grind, by grind⟩

theorem adjacent (link : Link paths u v) : b.Adjacent u v := by
  rcases link with next | next <;> obtain ⟨p, hp, step⟩ := next_iff.1 next
  · exact h.legal p hp _ step
  · exact (h.legal p hp _ step).symm

theorem on_unique (one : On paths i v) (two : On paths j v) : i = j :=
  (h.same_place one.choose_spec two.choose_spec).1

/-- A node's links go to the places before and after its own. -/
theorem link_iff (place : nodeAt paths i k = some v) : Link paths v u ↔
    nodeAt paths i (k + 1) = some u ∨ ∃ l, k = l + 1 ∧ nodeAt paths i l = some u := by
  constructor
  · rintro (⟨j, l, one, two⟩ | ⟨j, l, two, one⟩) <;> have := h.same_place place one <;> grind
  · rintro (after | ⟨l, rfl, before⟩)
    · exact .inl ⟨i, k, place, after⟩
    · exact .inr ⟨i, l, before, place⟩

theorem on_of_link (on : On paths i u) (link : Link paths u v) : On paths i v := by
  rcases (h.link_iff on.choose_spec).1 link with place | ⟨_, _, place⟩ <;> exact ⟨_, place⟩

theorem ends_on (pair : b.pairs[i]? = some (s, t)) :
    On paths i (.ofCell s) ∧ On paths i (.ofCell t) :=
  have ⟨first, _, last, _⟩ := h.runs pair
  ⟨⟨_, first⟩, _, last⟩

theorem at_most_two (one : Link paths v u) (two : Link paths v w) (three : Link paths v x) :
    u = w ∨ u = x ∨ w = x := by
  obtain ⟨i, k, place⟩ := taken_iff_on.1 one.taken
  rw [h.link_iff place] at one two three
  grind

omit h in
theorem mem_ends : v ∈ b.ends ↔
    ∃ (i : Nat) (s t : Cell), b.pairs[i]? = some (s, t) ∧ (v = .ofCell s ∨ v = .ofCell t) := by
  simp only [Board.ends, List.mem_flatMap, List.mem_cons, List.not_mem_nil, or_false, Prod.exists]
  simp only [List.mem_iff_getElem?]
  grind

theorem end_at_most_one (isEnd : v ∈ b.ends) (one : Link paths v u) (two : Link paths v w) :
    u = w := by
  obtain ⟨i, s, t, pair, which⟩ := mem_ends.1 isEnd
  obtain ⟨first, k, last, _⟩ := h.runs pair
  rcases which with rfl | rfl
  · rw [h.link_iff first] at one two; grind
  · rw [h.link_iff last] at one two; grind

theorem ends_linked (pair : b.pairs[i]? = some (s, t)) (differ : s ≠ t) :
    (∃ u, Link paths (.ofCell s) u) ∧ ∃ u, Link paths (.ofCell t) u := by
  obtain ⟨first, k, last, _⟩ := h.runs pair
  obtain _ | k := k
  · exact absurd (by simpa [Node.ofCell, Prod.ext_iff] using first.symm.trans last) differ
  obtain ⟨_, second⟩ := nodeAt_before last (Nat.le_add_left 1 k)
  obtain ⟨_, before⟩ := nodeAt_before last (Nat.le_succ k)
  exact ⟨⟨_, .inl ⟨i, 0, first, second⟩⟩, _, .inr ⟨i, k, before, last⟩⟩

/-- A path passes through every node of its own that is not an end. -/
theorem passes (taken : v ∈ paths.flatten) (inner : v ∉ b.ends) :
    ∃ u w, u ≠ w ∧ Link paths v u ∧ Link paths v w := by
  obtain ⟨i, k, place⟩ := taken_iff_on.1 taken
  obtain ⟨s, t, pair⟩ := h.pair_of ⟨k, place⟩
  obtain ⟨first, n, last, beyond⟩ := h.runs pair
  have : v ≠ .ofCell s ∧ v ≠ .ofCell t := not_or.1 fun is => inner (mem_ends.2 ⟨i, s, t, pair, is⟩)
  obtain _ | k := k
  · grind
  have : ¬n + 1 ≤ k + 1 := fun le => by have := nodeAt_before place le; grind
  obtain ⟨u, before⟩ := nodeAt_before place (Nat.le_succ k)
  obtain ⟨w, after⟩ := nodeAt_before (l := k + 2) last (by grind)
  refine ⟨u, w, ?_, .inr ⟨i, k, before, place⟩, .inl ⟨i, k + 1, place, after⟩⟩
  rintro rfl
  have := h.same_place before after
  omega

omit h in
/-- A path is connected: if it has nodes inside a set and outside, one of its links crosses. -/
theorem crosses (inside : Node → Prop) (one : On paths i u) (two : On paths i v) (yes : inside u)
    (no : ¬inside v) : ∃ x w, inside x ∧ ¬inside w ∧ Link paths x w ∧ On paths i x := by
  refine Classical.byContradiction fun none => ?_
  obtain ⟨first, start⟩ := nodeAt_before one.choose_spec (Nat.zero_le _)
  have same : ∀ k v, nodeAt paths i k = some v → (inside v ↔ inside first) := by
    intro k
    induction k with
    | zero => grind
    | succ k ih =>
      intro v place
      obtain ⟨u, before⟩ := nodeAt_before place (Nat.le_succ k)
      have link : Link paths u v := .inl ⟨i, k, before, place⟩
      exact .trans (Classical.byContradiction fun differ => none <| by
        by_cases inside u
        · exact ⟨u, v, ‹_›, by grind, link, _, before⟩
        · exact ⟨v, u, by grind, ‹_›, link.symm, _, place⟩) (ih u before)
  exact no ((same _ _ two.choose_spec).2 ((same _ _ one.choose_spec).1 yes))

/-- There are no loops: a link leaves any set that has a taken node and no end. -/
theorem enters (inside : Node → Prop) (noEnd : ∀ v ∈ b.ends, ¬inside v)
    (taken : v ∈ paths.flatten) (met : inside v) :
    ∃ u w, inside u ∧ ¬inside w ∧ Link paths u w := by
  obtain ⟨i, on⟩ := taken_iff_on.1 taken
  obtain ⟨s, t, pair⟩ := h.pair_of on
  obtain ⟨u, w, yes, no, link, _⟩ :=
    crosses inside on (h.ends_on pair).1 met (noEnd _ (mem_ends.2 ⟨i, s, t, pair, .inl rfl⟩))
  exact ⟨u, w, yes, no, link⟩

/-- A path that goes from an end into such a set comes out, and if at an end, then at its own. -/
theorem leaves (inside : Node → Prop) (noEnd : ∀ v ∈ b.ends, ¬inside v) (isEnd : v ∈ b.ends)
    (met : inside u) (link : Link paths v u) : ∃ x w, inside x ∧ ¬inside w ∧ Link paths x w ∧
      (w ∉ b.ends ∨ (v.cell, w.cell) ∈ b.pairs ∨ (w.cell, v.cell) ∈ b.pairs) := by
  obtain ⟨i, s, t, pair, which⟩ := mem_ends.1 isEnd
  have listed := List.mem_of_getElem? pair
  have on := h.ends_on pair
  have cell (c : Cell) : (Node.ofCell c).cell = c := rfl
  have differ : Node.ofCell s ≠ .ofCell t := fun same => by
    obtain ⟨first, k, last, beyond⟩ := h.runs pair
    obtain ⟨_, rfl⟩ := h.same_place first (same ▸ last)
    rw [show v = .ofCell s by grind, h.link_iff first] at link
    grind
  obtain ⟨far, farEnd, farOn, _⟩ : ∃ far ∈ b.ends, On paths i far ∧ far ≠ v := by
    have := mem_ends.2 ⟨i, s, t, pair, .inl rfl⟩
    have := mem_ends.2 ⟨i, s, t, pair, .inr rfl⟩
    grind
  obtain ⟨x, w, yes, no, out, onX⟩ :=
    crosses (fun x => inside x ∨ x = v) (u := v) (by grind) farOn (.inr rfl) (by grind)
  refine ⟨x, w, by grind [h.end_at_most_one isEnd link], by grind, out,
    Classical.or_iff_not_imp_left.2 fun alsoEnd => ?_⟩
  obtain ⟨j, s', t', pair', _⟩ := mem_ends.1 (Classical.not_not.1 alsoEnd)
  have := h.ends_on pair'
  obtain rfl : i = j := h.on_unique (h.on_of_link onX out) (by grind)
  grind

/-- Paths that have all the links of a solution are that solution. -/
theorem eq_of_links (ho : b.Joins other) (all : ∀ u v, Next paths u v → Link other u v) :
    other = paths := by
  have follows : ∀ i k v, nodeAt paths i k = some v → nodeAt other i k = some v := by
    intro i k
    induction k using Nat.strongRecOn with | _ k ih
    intro v place
    obtain ⟨s, t, pair⟩ := h.pair_of ⟨k, place⟩
    obtain _ | k := k
    · grind [h.runs pair, ho.runs pair]
    obtain ⟨u, before⟩ := nodeAt_before place (Nat.le_succ k)
    rcases (ho.link_iff (ih k (by omega) u before)).1 (all u v ⟨i, k, before, place⟩) with
      after | ⟨l, rfl, back⟩
    · exact after
    obtain ⟨w, earlier⟩ := nodeAt_before (l := l) place (by omega)
    obtain rfl : w = v := by grind [ih l (by omega) w earlier]
    have := h.same_place earlier place
    omega
  refine List.ext_getElem (ho.length_eq.trans h.length_eq.symm) fun i hi hj => ?_
  have pair := List.getElem?_eq_getElem (h.length_eq ▸ hj)
  obtain ⟨_, k, last, beyond⟩ := h.runs pair
  obtain ⟨_, l, last', beyond'⟩ := ho.runs pair
  obtain ⟨_, rfl⟩ := ho.same_place (follows _ _ _ last) last'
  have follows := follows i
  simp only [nodeAt, List.getElem?_eq_getElem hi, List.getElem?_eq_getElem hj, Option.getD_some]
    at follows last beyond beyond'
  refine List.ext_getElem? fun n => ?_
  cases place : paths[i][n]? with
  | some v => exact follows n v place
  | none => grind

end Board.Joins
end Gridproof
