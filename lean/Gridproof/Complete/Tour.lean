import Gridproof.Catalogue.Plain

/-!
Growing a solution changes a path's cells in a way that is easy to state, and their order in a way
that is not. So a *tour* keeps only the two ends and the set of cells. Tours can be joined,
reversed and reflected. Two that share out a box make a solution in the sense of `Board.lean`.
-/
namespace Gridproof.Complete
open Catalogue

/-- Some path from the first point to the second visits each of these cells once, and no other. -/
inductive Tour : Point → Point → (Point → Prop) → Prop
  | stop {t cells} (only : ∀ v, cells v ↔ v = t) : Tour t t cells
  | step {s u t rest cells} (beside : Beside s u) (tour : Tour u t rest) (fresh : ¬rest s)
    (split : ∀ v, cells v ↔ v = s ∨ rest v) : Tour s t cells

namespace Tour
variable {s t u w : Point} {A B cells : Point → Prop}

theorem congr (tour : Tour s t A) (same : ∀ v, A v ↔ B v) : Tour s t B :=
  funext (fun v => propext (same v)) ▸ tour

theorem single (t : Point) : Tour t t (· = t) := .stop fun _ => .rfl

theorem first (tour : Tour s t A) : A s := by cases tour <;> simp [*]

theorem last (tour : Tour s t A) : A t := by induction tour <;> simp [*]

theorem cons (tour : Tour u t A) (s : Point) (free : Beside s u ∧ ¬A s) :
    Tour s t fun v => v = s ∨ A v := .step free.1 tour free.2 fun _ => .rfl

theorem append (front : Tour s u A) (back : Tour w t B) (beside : Beside u w)
    (apart : ∀ v, A v → ¬B v) : Tour s t fun v => A v ∨ B v := by
  induction front with
  | stop only => exact .step beside back (by grind) (by grind)
  | step near _ fresh split ih => exact .step near (ih beside (by grind)) (by grind) (by grind)

theorem reverse (tour : Tour s t A) : Tour t s A := by
  induction tour with
  | stop only => exact .stop only
  | step beside _ fresh split ih =>
    exact (ih.append (single _) beside.symm (by grind)).congr (by grind)

theorem reflect (tour : Tour s t A) (f : Point → Point) (twice : ∀ v, f (f v) = v)
    (beside : ∀ u v, Beside u v → Beside (f u) (f v)) : Tour (f s) (f t) fun v => A (f v) := by
  have moved (u v) : f u = v ↔ u = f v := ⟨(· ▸ (twice u).symm), (· ▸ twice v)⟩
  induction tour with
  | stop only => exact .stop fun v => by rw [only, moved]
  | step near _ fresh split ih =>
    exact .step (beside _ _ near) ih (by rwa [twice]) fun v => by rw [split, moved]

end Tour

def Solvable (box : Box) : Prop := ∃ one other,
  Tour box.one.1 box.one.2 one ∧ Tour box.other.1 box.other.2 other ∧
    (∀ v, one v → ¬other v) ∧ ∀ v, box.Inside v ↔ one v ∨ other v

variable {rows cols : Nat} {one other : Cell × Cell}

def node (v : Point) : Node := ⟨v.1.toNat, v.2.toNat, false⟩

theorem node_eq_iff {v : Point} {n : Node} (inside : (Box.of rows cols one other).Inside v) :
    n = node v ↔ point n = v ∧ n.across = false := by
  cases n
  simp only [Box.Inside, node, point, Point.ofCell, Node.cell, Prod.ext_iff] at *
  grind

theorem adjacent_of_beside {u v : Point} (beside : Beside u v)
    (here : (Box.of rows cols one other).Inside u)
    (there : (Box.of rows cols one other).Inside v) :
    (plain rows cols one other).Adjacent (node u) (node v) := by
  simp [Board.Adjacent, Board.Leads, Board.Right, Board.Down, Board.Slant, Board.Has, node]
  simp only [Beside, Box.Inside, Box.of] at *
  omega

theorem Tour.path {s t cells} (tour : Tour s t cells)
    (inside : ∀ v, cells v → (Box.of rows cols one other).Inside v) :
    ∃ p : Path, p.head? = node s ∧ p.getLast? = node t ∧ p.Nodup ∧
      (∀ n, n ∈ p ↔ cells (point n) ∧ n.across = false) ∧
      ∀ e ∈ steps p, (plain rows cols one other).Adjacent e.1 e.2 := by
  induction tour with
  | @stop t _ only =>
    have same := fun n => node_eq_iff (n := n) (inside t ((only t).2 rfl))
    exact ⟨[node t], rfl, rfl, by simp, by simp [only, same], by simp [steps]⟩
  | @step s u _ _ _ beside tour fresh split ih =>
    have here := inside s ((split s).2 (.inl rfl))
    have same := fun n => node_eq_iff (n := n) here
    have later (v h) := inside v ((split v).2 (.inr h))
    obtain ⟨p, head, last, once, mem, legal⟩ := ih later
    obtain ⟨rest, rfl⟩ := List.head?_eq_some_iff.1 head
    refine ⟨node s :: node u :: rest, rfl, last, List.nodup_cons.2 ⟨?_, once⟩, fun n => ?_,
      List.forall_mem_cons.2 ⟨adjacent_of_beside beside here (later u tour.first), legal⟩⟩
    · rw [mem, ((same _).1 rfl).1]; simp [fresh]
    · rw [List.mem_cons, mem, same, split, or_and_right]

theorem Solvable.solution (solvable : Solvable (Box.of rows cols one other)) :
    ∃ paths, (plain rows cols one other).Solution paths := by
  obtain ⟨A, B, first, second, apart, fills⟩ := solvable
  obtain ⟨p, p₀, p₁, once, memP, legal⟩ := first.path fun v h => (fills v).2 (.inl h)
  obtain ⟨q, q₀, q₁, once', memQ, legal'⟩ := second.path fun v h => (fills v).2 (.inr h)
  have all (n) : n ∈ [p, q].flatten ↔ (plain rows cols one other).Has n := by
    simp [has_iff, fills, memP, memQ, or_and_right]
  refine ⟨[p, q], ⟨?_, fun n => (all n).1, by simpa using ⟨by grind, by grind⟩, ?_⟩,
    fun _ n => (all n).2, nofun⟩
  · simp [p₀, p₁, q₀, q₁, node, Box.of, Point.ofCell, Node.ofCell]
  · simp only [List.flatten_cons, List.flatten_nil, List.append_nil, List.nodup_append]
    exact ⟨once, once', by grind⟩

end Gridproof.Complete
