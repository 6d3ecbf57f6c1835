import Std.Data.HashMap
import Gridproof.Links
import Gridproof.Winding

/-!
Two pairs that would have to cross, which SAT cannot refute in reasonable time either.

`Winding.even` says that four counts, two along each path, have an even sum. Where a pair's ends lie
on one border, every path between them has the same count, which a search of the board finds. If the
pairs alternate, the sum is odd.
-/
namespace Gridproof
open Winding
variable {b : Board} {paths : List Path} {u v : Node}

def Board.Flat (b : Board) : Prop := b.bridges = [] ∧ b.warps = []
deriving Decidable

private def place (v : Node) : Int × Int := (v.row, v.col)

private theorem step_of_adjacent (flat : b.Flat) (edge : b.Adjacent u v) :
    Step (place u) (place v) := by
  have leads := edge.1
  simp only [Board.Leads, Board.Right, Board.Down, Board.Slant, flat.2, List.not_mem_nil,
    or_false] at leads
  refine .inr ?_
  simp only [Forward, place]
  rcases leads with ⟨_ | _ | _, _⟩ | ⟨_ | _ | _, _⟩ <;> omega

private theorem eq_of_place (flat : b.Flat) (one : b.Has u) (two : b.Has v)
    (same : place u = place v) : u = v := by
  have one := one.2.2.2
  have two := two.2.2.2
  cases u; cases v
  simp only [flat.1, List.not_mem_nil, imp_false, Bool.not_eq_true] at one two
  simpa [place, one, two, Int.natCast_inj] using same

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

theorem Board.count_eq {mark shunned} {f : Nat → Node} {n : Nat} {count : Bool}
    (told : b.count mark shunned (f 0) (f n) = some count)
    (legal : ∀ k < n, b.Adjacent (f k) (f (k + 1))) (off : ∀ k ≤ n, f k ∉ shunned) :
    odd (fun k => mark (f k) (f (k + 1))) n = count := by
  unfold Board.count at told
  generalize b.sides mark shunned (f 0) = sides at told
  simp only [Option.ite_none_right_eq_some, List.all_eq_true, Option.all_eq_true, mem_nodes,
    mem_near, decide_eq_true_eq] at told
  obtain ⟨⟨start, agree⟩, last⟩ := told
  have along (k) (le : k ≤ n) : sides[f k]? = some (odd (fun k => mark (f k) (f (k + 1))) k) := by
    induction k with
    | zero => exact start
    | succ k ih =>
      exact (agree _ (legal k le).2.1 _ (ih (by omega)) _ (legal k le)).resolve_left (off _ le)
  exact Option.some.inj ((along n (Nat.le_refl n)).symm.trans last)

/-- Pairs `i` and `j`, counted from 0, have counts that differ. -/
def Board.mustCross (b : Board) (i j : Nat) : Bool :=
  match b.pairs[i]?, b.pairs[j]? with
  | some (s, t), some (s', t') =>
    let (s, t, s', t') := (Node.ofCell s, Node.ofCell t, Node.ofCell s', Node.ofCell t')
    let head (v u u') := sweeps (place u) (place v) (place u') (place v)
    let tail (u v v') := sweeps (place u) (place v) (place u) (place v')
    let one := b.count (fun u u' => head s' u u' ^^ head t' u u') [s', t'] s t
    let two := b.count (fun v v' => tail s v v' ^^ tail t v v') [s, t] s' t'
    b.Flat ∧ i ≠ j ∧ ∃ count, one = some count ∧ two = some !count
  | _, _ => false

/-- A pair's path, as the nodes `f 0` to `f n`. -/
private theorem walk_of_pair (h : b.Joins paths) {i : Nat} {s t : Cell}
    (pair : b.pairs[i]? = some (s, t)) : ∃ (f : Nat → Node) (n : Nat),
      f 0 = .ofCell s ∧ f n = .ofCell t ∧ (∀ k < n, b.Adjacent (f k) (f (k + 1))) ∧
        ∀ k ≤ n, On paths i (f k) := by
  obtain ⟨first, n, last, _⟩ := h.runs pair
  let f (k) := (nodeAt paths i k).getD (.ofCell s)
  have listed {k} (le : k ≤ n) : nodeAt paths i k = some (f k) := by
    obtain ⟨_, eq⟩ := nodeAt_before last le
    simp [f, eq]
  exact ⟨f, n, by simp [f, first], by simp [f, last],
    fun k lt => h.adjacent (.inl ⟨i, k, listed (by omega), listed lt⟩), fun k le => ⟨k, listed le⟩⟩

theorem unsolvable_of_crossing (i j : Nat) (shown : b.mustCross i j) : b.Unsolvable := by
  intro paths h
  unfold Board.mustCross at shown
  split at shown
  case h_2 => contradiction
  rename_i pair pair'
  obtain ⟨flat, differ, count, one, two⟩ := of_decide_eq_true shown
  obtain ⟨f, m, first, last, legal, on⟩ := walk_of_pair h.toJoins pair
  obtain ⟨g, n, first', last', legal', on'⟩ := walk_of_pair h.toJoins pair'
  rw [← first, ← last, ← first', ← last'] at one two
  have apart (k) (hk : k ≤ m) (l) (hl : l ≤ n) : f k ≠ g l := fun same =>
    differ (h.on_unique (on k hk) (same ▸ on' l hl))
  have has {i v} (on : On paths i v) : b.Has v := h.inside v (taken_iff_on.2 ⟨i, on⟩)
  have sum := even (f := fun k => place (f k)) (g := fun k => place (g k))
    (fun k lt => step_of_adjacent flat (legal k lt))
    (fun k lt => step_of_adjacent flat (legal' k lt))
    fun k hk l hl => mt (eq_of_place flat (has (on k hk)) (has (on' l hl))) (apart k hk l hl)
  simp only [headLeg, tailLeg, ← odd_xor] at sum
  rw [Board.count_eq one legal fun k le => by simp [apart k le],
    Board.count_eq two legal' fun l le => by simp [(apart _ _ l le).symm]] at sum
  simp at sum

end Gridproof
