import Gridproof.Links

/-!
Parity, which SAT cannot refute in reasonable time. Give the nodes weights that sum to 0 or more
across every edge, such as +1 and -1 on a checkerboard. Adding this up along a path counts each
node twice, and each end once.
-/
namespace Gridproof
variable {b : Board} {paths : List Path}

theorem sum_of_perm {one other : List Int} (h : one.Perm other) : one.sum = other.sum := by
  induction h <;> grind

private theorem along (weight : Node → Int) : ∀ (p : Path) (s t : Node), p.head? = some s →
    p.getLast? = some t → (∀ e ∈ steps p, 0 ≤ weight e.1 + weight e.2) →
    weight s + weight t ≤ 2 * (p.map weight).sum
  | [], _, _, first, _, _ => by simp at first
  | [v], _, _, first, last, _ => by simp at first last; subst_vars; simp; omega
  | u :: v :: p, s, t, first, last, edges => by
    simp only [steps_cons, List.forall_mem_cons] at edges
    have := along weight (v :: p) v t rfl (by simpa using last) edges.2
    grind

theorem Board.Solution.weigh (h : b.Solution paths) (fills : b.rules ≠ .classic)
    (weight : Node → Int) (edges : ∀ u v, b.Adjacent u v → 0 ≤ weight u + weight v) :
    (b.ends.map weight).sum ≤ 2 * (b.nodes.map weight).sum := by
  have perm : paths.flatten.Perm b.nodes := (List.perm_ext_iff_of_nodup h.once nodup_nodes).2
    fun v => ⟨fun mem => mem_nodes.2 (h.inside v mem), fun mem => h.fills fills v (mem_nodes.1 mem)⟩
  rw [← sum_of_perm (perm.map weight), Board.ends]
  have ends := h.ends
  have legal := h.legal
  clear h perm
  generalize b.pairs = pairs at ends
  induction paths generalizing pairs with
  | nil => simp_all
  | cons p paths ih =>
    obtain _ | ⟨⟨s, t⟩, pairs⟩ := pairs
    · simp at ends
    simp only [List.map_cons, List.cons.injEq, Prod.mk.injEq, List.forall_mem_cons] at ends legal
    have := ih legal.2 pairs ends.2
    have := along weight p _ _ ends.1.1 ends.1.2 fun e mem => edges _ _ (legal.1 e mem)
    simp only [List.flatMap_cons, List.flatten_cons, List.map_append, List.sum_append]
    grind

/-- Weights drawn as rows of `+`, `-` and `.`. Nodes `across` are in a second picture below. -/
def Board.pictured (b : Board) (rows : Array (Array Char)) (v : Node) : Int :=
  match rows[v.across.toNat * b.rows + v.row]?.bind (·[v.col]?) with
  | some '+' => 1
  | some '-' => -1
  | _ => 0

/-- The weights show that the paths cannot fill the board. -/
def Board.outweighs (b : Board) (picture : List String) : Bool :=
  let rows := picture.toArray.map (·.toList.toArray)
  let weight := b.pictured rows
  b.rules ≠ .classic ∧ (∀ u ∈ b.nodes, ∀ v ∈ b.near u, 0 ≤ weight u + weight v) ∧
    2 * (b.nodes.map weight).sum < (b.ends.map weight).sum

theorem unsolvable_of_weights (picture : List String) (shown : b.outweighs picture) :
    b.Unsolvable := fun _ h =>
  have ⟨fills, edges, short⟩ := of_decide_eq_true shown
  Int.not_le.2 short <| h.weigh fills _ fun u v edge =>
    edges u (Board.mem_nodes.2 edge.2.1) v (Board.mem_near.2 edge)

end Gridproof
