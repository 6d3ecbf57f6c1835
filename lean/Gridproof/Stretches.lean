import Gridproof.Taut

/-! Tautness in terms of links, which is how clauses speak of it. -/
namespace Gridproof
variable {b : Board} {paths : List Path} {p long short : Path} {u v : Node} {i : Nat}
  {cost : Node → Nat}

namespace Board.Joins
variable (h : b.Joins paths)
include h

/-- A walk along links that never comes back on itself keeps to one direction. -/
theorem one_way {q : Path} (once : q.Nodup) (linked : ∀ e ∈ steps q, Link paths e.1 e.2) :
    (∀ e ∈ steps q, Next paths e.1 e.2) ∨ ∀ e ∈ steps q, Next paths e.2 e.1 := by
  match q with
  | [] | [_] => simp
  | [_, _] => simpa [Link] using linked
  | u :: v :: w :: q =>
    rw [steps_cons, List.forall_mem_cons] at linked
    have rest := one_way (List.nodup_cons.1 once).2 linked.2
    have differ : u ≠ w := by grind
    simp only [steps_cons, List.forall_mem_cons] at rest ⊢
    rcases linked.1 with first | first <;> rcases rest with rest | rest
    · exact .inl ⟨first, rest⟩
    · obtain ⟨_, _, _, one⟩ := first
      obtain ⟨_, _, _, two⟩ := rest.1
      grind [h.same_place one two]
    · obtain ⟨_, _, one, _⟩ := first
      obtain ⟨_, _, two, _⟩ := rest.1
      grind [h.same_place one two]
    · exact .inr ⟨first, rest⟩

theorem follows {q : Path} {u : Node} {i k : Nat} (place : nodeAt paths i k = some u)
    (forward : ∀ e ∈ steps (u :: q), Next paths e.1 e.2) :
    u :: q <+: (paths[i]?.getD []).drop k := by
  obtain ⟨inside, here⟩ := List.getElem?_eq_some_iff.1 place
  rw [List.drop_eq_getElem_cons inside, here, List.prefix_cons_inj]
  match q with
  | [] => simp
  | v :: q =>
    rw [steps_cons, List.forall_mem_cons] at forward
    obtain ⟨_, _, one, two⟩ := forward.1
    obtain ⟨rfl, rfl⟩ := h.same_place place one
    exact follows two forward.2

theorem stretch (forward : ∀ e ∈ steps (u :: long ++ [v]), Next paths e.1 e.2) :
    ∃ p ∈ paths, u :: long ++ [v] <:+: p := by
  obtain ⟨w, rest, next⟩ := List.exists_cons_of_ne_nil (l := long ++ [v]) (by simp)
  obtain ⟨i, k, place, _⟩ := forward (u, w) (by simp [next])
  obtain ⟨p, hp, _⟩ := nodeAt_eq_some.1 place
  have starts := h.follows place forward
  rw [hp] at starts
  exact ⟨p, List.mem_of_getElem? hp, starts.isInfix.trans (List.drop_suffix _ _).isInfix⟩

/-- Where taut paths take a dear stretch, some node of each cheaper way is taken. -/
theorem blocked (taut : b.Taut cost paths) (once : (u :: long ++ [v]).Nodup)
    (linked : ∀ e ∈ steps (u :: long ++ [v]), Link paths e.1 e.2) (way : b.Way u short v)
    (cheaper : total cost short < total cost long) : ∃ x ∈ short, x ∈ paths.flatten := by
  refine Classical.byContradiction fun empty => Nat.not_le.2 cheaper ?_
  rcases h.one_way once linked with forward | backward
  · obtain ⟨p, mem, within⟩ := h.stretch forward
    exact taut p mem _ _ _ _ within way fun x mem taken => empty ⟨x, mem, taken⟩
  · obtain ⟨p, mem, within⟩ := h.stretch (u := v) (long := long.reverse) (v := u)
      fun (x, y) mem => backward (y, x) (mem_steps_reverse.1 (by simpa using mem))
    simpa [total] using taut p mem _ _ _ _ within way.reverse
      fun x mem taken => empty ⟨x, List.mem_reverse.1 mem, taken⟩

end Board.Joins

theorem stretch_iff {n : Nat} : (∃ long : Path, long.length = n ∧ u :: long ++ [v] <:+: p) ↔
    ∃ k, p[k]? = some u ∧ p[k + n + 1]? = some v := by
  constructor
  · rintro ⟨long, rfl, before, after, rfl⟩
    exact ⟨before.length, by grind, by grind⟩
  · rintro ⟨k, one, two⟩
    obtain ⟨_, rfl⟩ := List.getElem?_eq_some_iff.1 one
    obtain ⟨_, rfl⟩ := List.getElem?_eq_some_iff.1 two
    refine ⟨(p.drop (k + 1)).take n, by grind, ?_⟩
    have : p[k] :: (p.drop (k + 1)).take n ++ [p[k + n + 1]] = (p.drop k).take (n + 2) := by
      rw [List.drop_eq_getElem_cons (i := k) ‹_›, List.take_succ_cons, List.take_add_one]
      grind
    exact this ▸ (List.take_prefix _ _).isInfix.trans (List.drop_suffix _ _).isInfix

/-- No taut path touches itself. -/
theorem Board.Taut.apart (taut : b.Taut cost paths) (costly : ∀ v, 0 < cost v) (one : On paths i u)
    (two : On paths i v) (differ : u ≠ v) (edge : b.Adjacent u v) : Link paths u v := by
  have ordered {u v k l} (one : nodeAt paths i k = some u) (two : nodeAt paths i l = some v)
      (edge : b.Adjacent u v) (lt : k < l) : Next paths u v := by
    obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_lt lt
    obtain ⟨p, hp, first⟩ := nodeAt_eq_some.1 one
    obtain ⟨long, rfl, within⟩ := (stretch_iff (n := n) (v := v)).2
      ⟨k, first, by simpa [nodeAt, hp] using two⟩
    have := taut p (List.mem_of_getElem? hp) u long v [] within (by simpa [Way]) (by simp)
    obtain _ | ⟨x, _⟩ := long
    · exact ⟨i, k, one, two⟩
    · have := costly x; simp_all [total]
  obtain ⟨k, one⟩ := one
  obtain ⟨l, two⟩ := two
  rcases Nat.lt_trichotomy k l with lt | rfl | lt
  · exact .inl (ordered one two edge lt)
  · grind
  · exact .inr (ordered two one edge.symm lt)

/-- A strict solution has no empty node and no shortcut, so it is taut whatever the costs. -/
theorem Board.Solution.taut (h : b.Solution paths) (strict : b.rules = .strict) :
    b.Taut cost paths := by
  intro p mem u long v short within way empty
  obtain rfl : short = [] := List.eq_nil_iff_forall_not_mem.2 fun x mem =>
    empty x mem (h.fills (by simp [strict]) x (way.has x mem))
  have link : Link paths u v :=
    (h.apart strict p mem u (within.subset (by simp)) v (within.subset (by simp))
      (by simpa [Way] using way)).imp (next_iff.2 ⟨p, mem, ·⟩) (next_iff.2 ⟨p, mem, ·⟩)
  obtain ⟨i, hp⟩ := List.getElem?_of_mem mem
  obtain ⟨k, one, two⟩ := stretch_iff.1 ⟨long, rfl, within⟩
  have one := nodeAt_eq_some.2 ⟨p, hp, one⟩
  have two := nodeAt_eq_some.2 ⟨p, hp, two⟩
  have : long.length = 0 := by
    rcases (h.link_iff one).1 link with place | ⟨_, _, place⟩ <;>
      have := h.same_place two place <;> omega
  simp [List.length_eq_zero_iff.1 this]

end Gridproof
