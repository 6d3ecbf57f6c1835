import Std.Data.HashMap
import Gridproof.Links

/-!
Two pairs that would have to cross, which SAT cannot refute in reasonable time either.

Put one finger on each of two paths, and watch the arrow between them. Move one finger to the end
of its path, then the other, then the first back, then the second. If the paths do not meet, the
arrow sweeps past "straight up" an even number of times. Where two ends lie on one border, the
count for each leg can be read from the ends alone, and if the pairs alternate the sum is odd.
-/
namespace Gridproof
variable {b : Board} {paths : List Path} {u u' v v' : Node}

/-- Whether the arrow from `v` to `u` passes "straight up", as they move to `v'` and `u'`. -/
def sweeps (u v u' v' : Node) : Bool :=
  (u.col = v.col ∧ u.row < v.row ∧ v'.col < u'.col) ∨
    (u'.col = v'.col ∧ u'.row < v'.row ∧ v.col < u.col)

def Board.Flat (b : Board) : Prop := b.bridges = [] ∧ b.warps = []
deriving Decidable

/-- A step down, or into the next column, among squares or hexagons. -/
private def Step (u v : Node) : Prop := u.col = v.col ∧ u.row + 1 = v.row ∨ u.col + 1 = v.col ∧
  (u.row = v.row ∨ u.col % 2 = 1 ∧ u.row + 1 = v.row ∨ u.col % 2 = 0 ∧ v.row + 1 = u.row)

private def Apart (u v : Node) : Prop := ¬(u.row = v.row ∧ u.col = v.col)

private def Even (u u' v v' : Node) : Prop :=
  (sweeps u v u' v ^^ sweeps u v' u' v') = (sweeps u v u v' ^^ sweeps u' v u' v')

private theorem even_of_steps (one : Step u u') (two : Step v v')
    (apart : Apart u v ∧ Apart u v' ∧ Apart u' v ∧ Apart u' v') : Even u u' v v' := by
  unfold Apart at apart
  have near : u.col + 1 < v.col ∨ u.col + 1 = v.col ∨ u.col = v.col ∨ u.col = v.col + 1 ∨
    v.col + 1 < u.col := by omega
  rcases one with ⟨_, one⟩ | ⟨_, one⟩ <;> rcases two with ⟨_, two⟩ | ⟨_, two⟩ <;>
    rcases near with _ | _ | _ | _ | _ <;> simp only [Even, sweeps] <;> grind

/-- Round two edges that do not meet, the count is even. -/
private theorem square (flat : b.Flat) (one : b.Adjacent u u') (two : b.Adjacent v v')
    (differ : u ≠ v ∧ u ≠ v' ∧ u' ≠ v ∧ u' ≠ v') : Even u u' v v' := by
  have step {u v} (edge : b.Adjacent u v) : Step u v ∨ Step v u := by
    have leads := edge.1
    simp only [Board.Leads, Board.Right, Board.Down, Board.Slant, flat.2, List.not_mem_nil,
      or_false] at leads
    unfold Step
    rcases leads with ⟨_ | _ | _, _⟩ | ⟨_ | _ | _, _⟩ <;> omega
  have apart {u v} (one : b.Has u) (two : b.Has v) (differ : u ≠ v) : Apart u v := by
    have one := one.2.2.2
    have two := two.2.2.2
    cases u; cases v
    simp only [flat.1, List.not_mem_nil, imp_false, Bool.not_eq_true] at one two
    simpa [Apart, one, two] using differ
  have back (u v u' v') : sweeps u v u' v' = sweeps u' v' u v := by simp only [sweeps, or_comm]
  have flip {u u' v v'} (even : Even u u' v v') : Even u' u v v' := by
    rw [Even, back u' v, back u' v', even, Bool.xor_comm]
  have flip' {u u' v v'} (even : Even u u' v v') : Even u u' v' v := by
    rw [Even, Bool.xor_comm, even, back u v, back u' v]
  have a := apart one.2.1 two.2.1 differ.1
  have c := apart one.2.1 two.2.2 differ.2.1
  have d := apart one.2.2 two.2.1 differ.2.2.1
  have e := apart one.2.2 two.2.2 differ.2.2.2
  rcases step one with one | one <;> rcases step two with two | two
  · exact even_of_steps one two ⟨a, c, d, e⟩
  · exact flip' (even_of_steps one two ⟨c, a, e, d⟩)
  · exact flip (even_of_steps one two ⟨d, e, a, c⟩)
  · exact flip (flip' (even_of_steps one two ⟨e, d, c, a⟩))

/-- Whether an odd number of a path's steps are marked. -/
def odd (mark : Node → Node → Bool) (p : Path) : Bool :=
  (steps p).foldr (fun e => xor (mark e.1 e.2)) false

theorem odd_xor (f g : Node → Node → Bool) (p : Path) :
    odd (fun u v => f u v ^^ g u v) p = (odd f p ^^ odd g p) := by
  unfold odd
  induction steps p with
  | nil => rfl
  | cons e _ ih => simp only [List.foldr_cons, ih, Bool.xor_assoc, Bool.xor_left_comm]

/-- If the marked steps are those between the two sides of a line, the ends tell the count. -/
theorem odd_eq {mark : Node → Node → Bool} (side : Node → Bool) : ∀ {p : Path} {s t : Node},
    p.head? = some s → p.getLast? = some t →
    (∀ e ∈ steps p, mark e.1 e.2 = (side e.1 ^^ side e.2)) → odd mark p = (side s ^^ side t)
  | [], _, _, first, _, _ => by simp at first
  | [v], _, _, first, last, _ => by simp at first last; subst_vars; simp [odd]
  | u :: v :: p, s, t, first, last, marks => by
    simp only [steps_cons, List.forall_mem_cons] at marks
    have := odd_eq side (p := v :: p) (t := t) rfl (by simpa using last) marks.2
    obtain rfl : u = s := by simpa using first
    simp only [odd, steps_cons, List.foldr_cons] at this ⊢
    simp [this, marks.1]

theorem mem_of_step {p : Path} {e : Node × Node} (step : e ∈ steps p) : e.1 ∈ p ∧ e.2 ∈ p :=
  ⟨(List.of_mem_zip step).1, List.mem_of_mem_tail (List.of_mem_zip step).2⟩

/-- Over the four legs, the count is even. -/
theorem Board.Flat.even (flat : b.Flat) {p q : Path} {s t s' t' : Node}
    (ends : p.head? = some s ∧ p.getLast? = some t)
    (ends' : q.head? = some s' ∧ q.getLast? = some t')
    (legal : ∀ e ∈ steps p, b.Adjacent e.1 e.2) (legal' : ∀ e ∈ steps q, b.Adjacent e.1 e.2)
    (apart : ∀ u ∈ p, ∀ v ∈ q, u ≠ v) :
    odd (fun u u' => sweeps u s' u' s' ^^ sweeps u t' u' t') p =
      odd (fun v v' => sweeps s v s v' ^^ sweeps t v t v') q := by
  rw [odd_xor _ _ q]
  refine odd_eq (fun u => odd (fun v v' => sweeps u v u v') q) ends.1 ends.2 fun e step => ?_
  rw [← odd_xor]
  refine (odd_eq (fun v => sweeps e.1 v e.2 v) ends'.1 ends'.2 fun f step' => ?_).symm
  have := mem_of_step step
  have := mem_of_step step'
  exact (square flat (legal e step) (legal' f step') (by grind)).symm

/-- Sides for the nodes that can be reached from `start`. `count` tests them, so no proof is due. -/
def Board.sides (b : Board) (mark : Node → Node → Bool) (shunned : List Node) (start : Node) :
    Std.HashMap Node Bool := Id.run do
  let mut sides : Std.HashMap Node Bool := {(start, false)}
  let mut queue := #[start]
  for n in [0:b.rows * b.cols] do
    let some u := queue[n]? | break
    for v in b.near u do
      if v ∉ shunned ∧ v ∉ sides then
        sides := sides.insert v (sides[u]! ^^ mark u v)
        queue := queue.push v
  return sides

/-- The count of every path from `s` to `t` that keeps off the shunned nodes, if all agree. -/
def Board.count (b : Board) (mark : Node → Node → Bool) (shunned : List Node) (s t : Node) :
    Option Bool :=
  let sides := b.sides mark shunned s
  if sides[s]? = some false ∧ b.nodes.all fun u => sides[u]?.all fun side =>
    (b.near u).all fun v => v ∈ shunned ∨ sides[v]? = some (side ^^ mark u v)
  then sides[t]? else none

theorem Board.count_eq {mark shunned} {p : Path} {s t : Node} {count : Bool}
    (told : b.count mark shunned s t = some count) (ends : p.head? = some s ∧ p.getLast? = some t)
    (legal : ∀ e ∈ steps p, b.Adjacent e.1 e.2) (off : ∀ v ∈ p, v ∉ shunned) :
    odd mark p = count := by
  unfold Board.count at told
  generalize b.sides mark shunned s = sides at told
  simp only [Option.ite_none_right_eq_some, List.all_eq_true, Option.all_eq_true, mem_nodes,
    mem_near, decide_eq_true_eq] at told
  obtain ⟨⟨start, agree⟩, last⟩ := told
  suffices ∀ side, sides[s]? = some side → (side ^^ odd mark p) = count by simpa using this _ start
  clear start
  induction p generalizing s with
  | nil => simp at ends
  | cons u p ih =>
    obtain rfl : u = s := by simpa using ends.1
    obtain _ | ⟨v, p⟩ := p
    · simp_all [odd]
    rw [steps_cons, List.forall_mem_cons] at legal
    intro side known
    have := ih ⟨rfl, by simpa using ends.2⟩ legal.2 (fun x mem => off x (.tail _ mem)) _
      ((agree u legal.1.2.1 side known v legal.1).resolve_left (off v (by simp)))
    simpa [odd] using this

/-- Pairs `i` and `j`, counted from 0, have counts that differ. -/
def Board.mustCross (b : Board) (i j : Nat) : Bool :=
  match b.pairs[i]?, b.pairs[j]? with
  | some (s, t), some (s', t') =>
    let (s, t, s', t') := (Node.ofCell s, Node.ofCell t, Node.ofCell s', Node.ofCell t')
    let one := b.count (fun u u' => sweeps u s' u' s' ^^ sweeps u t' u' t') [s', t'] s t
    let two := b.count (fun v v' => sweeps s v s v' ^^ sweeps t v t v') [s, t] s' t'
    b.Flat ∧ i ≠ j ∧ ∃ count, one = some count ∧ two = some !count
  | _, _ => false

theorem Board.Joins.path_of (h : b.Joins paths) {i : Nat} {s t : Cell}
    (pair : b.pairs[i]? = some (s, t)) : ∃ p ∈ paths,
      (p.head? = some (.ofCell s) ∧ p.getLast? = some (.ofCell t)) ∧ ∀ v ∈ p, On paths i v := by
  have := congrArg (·[i]?) h.ends
  simp only [List.getElem?_map, pair, Option.map_some, Option.map_eq_some_iff, Prod.mk.injEq]
    at this
  obtain ⟨p, hp, ends⟩ := this
  exact ⟨p, List.mem_of_getElem? hp, ends, fun v mem =>
    (List.getElem?_of_mem mem).imp fun _ place => nodeAt_eq_some.2 ⟨p, hp, place⟩⟩

theorem unsolvable_of_crossing (i j : Nat) (shown : b.mustCross i j) : b.Unsolvable := by
  intro paths h
  unfold Board.mustCross at shown
  split at shown
  case h_2 => contradiction
  rename_i pair pair'
  obtain ⟨flat, differ, count, one, two⟩ := of_decide_eq_true shown
  obtain ⟨p, mem, ends, on⟩ := h.path_of pair
  obtain ⟨q, mem', ends', on'⟩ := h.path_of pair'
  have apart : ∀ u ∈ p, ∀ v ∈ q, u ≠ v := fun u hu v hv same =>
    differ (h.on_unique (on u hu) (same ▸ on' v hv))
  have := List.mem_of_head? ends.1
  have := List.mem_of_head? ends'.1
  have := List.mem_of_getLast? ends.2
  have := List.mem_of_getLast? ends'.2
  have even := flat.even ends ends' (h.legal p mem) (h.legal q mem') apart
  rw [Board.count_eq one ends (h.legal p mem) (by grind),
    Board.count_eq two ends' (h.legal q mem') (by grind)] at even
  simp at even

end Gridproof
