import Gridproof.Board

/-!
Give each pair a spot of its own, off the board, and tie both ends of its path to that spot. A
solution then becomes a *tour*: one ring through each pair's spot, which between them pass every
node once. Only the edges are kept, without order or direction.

A node with edges to `x` and `y` can be taken out of its ring, which leaves one edge from `x` to
`y`, and put back again. That is `Tour.suppress`, and it is all that the DP ever does.
-/
namespace Gridproof.Plug
open List

inductive Spot | pair (number : Nat) | node (v : Node)

/-- An edge is the set of its two ends. -/
def Edge := Spot → Prop

def edge (x y : Spot) : Edge := fun z => z = x ∨ z = y

variable {x y a z : Spot} {v : Node} {p : Path} {paths : List Path} {e : Edge} {i n : Nat}
  {nodes : List Node} {edges others : List Edge}

theorem edge_comm : edge x y = edge y x := funext fun _ => propext or_comm

theorem edge_eq_edge : edge x y = edge a z ↔ x = a ∧ y = z ∨ x = z ∧ y = a := by
  refine ⟨fun same => ?_, by rintro (⟨rfl, rfl⟩ | ⟨rfl, rfl⟩) <;> first | rfl | exact edge_comm⟩
  have ends (w) : w = x ∨ w = y ↔ w = a ∨ w = z := iff_of_eq (congrFun same w)
  grind [ends x, ends y, ends a, ends z]

/-- The edges from one spot, along a path, to another. -/
def chain (a : Spot) : Path → Spot → List Edge
  | [], z => [edge a z]
  | v :: p, z => edge a (.node v) :: chain (.node v) p z

def rings (paths : List Path) (first := 0) : List Edge :=
  (paths.zipIdx first).flatMap fun (p, i) => chain (.pair i) p (.pair i)

theorem rings_cons : rings (p :: paths) i = chain (.pair i) p (.pair i) ++ rings paths (i + 1) := by
  simp [rings]

theorem mem_rings : e ∈ rings paths ↔
    ∃ i p, paths[i]? = some p ∧ e ∈ chain (.pair i) p (.pair i) := by
  simp only [rings, mem_flatMap, Prod.exists, mem_zipIdx_iff_getElem?]
  exact exists_comm

/-- The edges are those of `n` rings, that pass just these nodes. -/
def Tour (n : Nat) (nodes : List Node) (edges : List Edge) : Prop :=
  ∃ paths : List Path, paths.length = n ∧ paths.flatten ~ nodes ∧ rings paths ~ edges

theorem tour_congr (same : edges ~ others) : Tour n nodes edges ↔ Tour n nodes others :=
  ⟨Exists.imp fun _ h => ⟨h.1, h.2.1, h.2.2.trans same⟩,
    Exists.imp fun _ h => ⟨h.1, h.2.1, h.2.2.trans same.symm⟩⟩

theorem ends_of_chain (mem : e ∈ chain a p z) (at_x : e x) :
    x = a ∨ x = z ∨ ∃ v ∈ p, x = .node v := by
  induction p generalizing a with
  | nil => obtain rfl := mem_singleton.1 mem; exact at_x.imp_right .inl
  | cons v p ih =>
    rcases mem_cons.1 mem with rfl | later
    · exact at_x.imp_right fun same => .inr ⟨v, .head _, same⟩
    · grind [ih later]

theorem Tour.passes (h : Tour n nodes edges) (mem : e ∈ edges) (at_v : e (.node v)) :
    v ∈ nodes := by
  obtain ⟨paths, _, passed, same⟩ := h
  obtain ⟨i, p, listed, mem⟩ := mem_rings.1 (same.mem_iff.2 mem)
  exact passed.mem_iff.1 <| mem_flatten.2
    ⟨p, mem_of_getElem? listed, by simpa using ends_of_chain mem at_v⟩

theorem Tour.same_pair {j} (h : Tour n nodes edges) (mem : edge (.pair i) (.pair j) ∈ edges) :
    i = j := by
  obtain ⟨paths, _, _, same⟩ := h
  obtain ⟨k, p, _, mem⟩ := mem_rings.1 (same.mem_iff.2 mem)
  grind [ends_of_chain mem (.inl rfl), ends_of_chain mem (.inr rfl)]

/-- With no node left to pass, each ring is one edge. -/
theorem tour_nil : Tour n [] edges ↔ edges ~ (range n).map fun i => edge (.pair i) (.pair i) := by
  have bare (n first) : rings (replicate n []) first =
      (range' first n).map fun i => edge (.pair i) (.pair i) := by
    induction n generalizing first with
    | zero => rfl
    | succ n ih => simp [replicate_succ, rings_cons, range'_succ, chain, ih]
  rw [range_eq_range', ← bare]
  refine ⟨fun ⟨paths, length, passed, same⟩ => ?_, fun same => ⟨_, by simp, by simp, same.symm⟩⟩
  rw [← eq_replicate_iff.2 ⟨length, flatten_eq_nil_iff.1 passed.eq_nil⟩]
  exact same.symm

/-- The `long` edges are the `short` ones, with the node `v` put between `x` and `y`. -/
private def Splits (v : Node) (x y : Spot) (short long : List Edge) : Prop :=
  ∃ rest, short ~ edge x y :: rest ∧ long ~ edge (.node v) x :: edge (.node v) y :: rest

private theorem Splits.append {short long} (more) : Splits v x y short long →
    Splits v x y (short ++ more) (long ++ more) :=
  fun ⟨rest, one, two⟩ => ⟨rest ++ more, one.append_right _, two.append_right _⟩

private theorem Splits.prepend {short long} (more) (h : Splits v x y short long) :
    Splits v x y (more ++ short) (more ++ long) :=
  (h.append more).imp fun _ h => ⟨perm_append_comm.trans h.1, perm_append_comm.trans h.2⟩

private theorem Splits.symm {short long} : Splits v x y short long → Splits v y x short long :=
  fun ⟨rest, one, two⟩ => ⟨rest, edge_comm (x := x) ▸ one, two.trans (.swap ..)⟩

/-- The spot that a chain goes to first. -/
private def firstOf : Path → Spot → Spot
  | [], z => z
  | v :: _, _ => .node v

private theorem splits_head : Splits v a (firstOf p z) (chain a p z) (chain a (v :: p) z) := by
  cases p <;> exact ⟨_, .refl _, by rw [edge_comm (y := a)]; exact .refl _⟩

private theorem chain_remove (mem : v ∈ p) (a z) :
    ∃ q x y, p ~ v :: q ∧ Splits v x y (chain a q z) (chain a p z) := by
  induction mem generalizing a with
  | head q => exact ⟨q, _, _, .refl _, splits_head⟩
  | tail u _ ih =>
    obtain ⟨q, x, y, same, splits⟩ := ih (.node u)
    exact ⟨u :: q, x, y, (same.cons u).trans (.swap ..), splits.prepend [_]⟩

private theorem chain_insert {q} (v) (mem : edge x y ∈ chain a q z) :
    ∃ p, p ~ v :: q ∧ Splits v x y (chain a q z) (chain a p z) := by
  have head {a q} (same : edge x y = edge a (firstOf q z)) :
      Splits v x y (chain a q z) (chain a (v :: q) z) := by
    rcases edge_eq_edge.1 same with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩
    · exact splits_head
    · exact splits_head.symm
  induction q generalizing a with
  | nil => exact ⟨_, .refl _, head (mem_singleton.1 mem)⟩
  | cons u q ih =>
    rcases mem_cons.1 mem with first | later
    · exact ⟨_, .refl _, head first⟩
    obtain ⟨p, same, splits⟩ := ih later
    exact ⟨u :: p, (same.cons u).trans (.swap ..), splits.prepend [_]⟩

private theorem rings_remove (mem : v ∈ paths.flatten) (i) : ∃ short x y,
    short.length = paths.length ∧ paths.flatten ~ v :: short.flatten ∧
      Splits v x y (rings short i) (rings paths i) := by
  induction paths generalizing i with
  | nil => simp at mem
  | cons p paths ih =>
    rcases mem_append.1 mem with here | later
    · obtain ⟨q, x, y, same, splits⟩ := chain_remove here (.pair i) (.pair i)
      exact ⟨q :: paths, x, y, rfl, same.append_right _,
        by simpa only [rings_cons] using splits.append _⟩
    · obtain ⟨short, x, y, length, same, splits⟩ := ih later (i + 1)
      exact ⟨p :: short, x, y, by simp [length], (same.append_left p).trans perm_middle,
        by simpa only [rings_cons] using splits.prepend _⟩

private theorem rings_insert (v) (mem : edge x y ∈ rings paths i) : ∃ long,
    long.length = paths.length ∧ long.flatten ~ v :: paths.flatten ∧
      Splits v x y (rings paths i) (rings long i) := by
  induction paths generalizing i with
  | nil => simp [rings] at mem
  | cons q paths ih =>
    rw [rings_cons] at mem
    rcases mem_append.1 mem with here | later
    · obtain ⟨p, same, splits⟩ := chain_insert v here
      exact ⟨p :: paths, rfl, same.append_right _, by simpa only [rings_cons] using splits.append _⟩
    · obtain ⟨long, length, same, splits⟩ := ih later
      exact ⟨q :: long, by simp [length], (same.append_left q).trans perm_middle,
        by simpa only [rings_cons] using splits.prepend _⟩

/-- Edges from a node to each of some spots. -/
def star (v : Node) (ends : List Spot) : List Edge := ends.map (edge (.node v))

private theorem stars_eq {ends ends'} (same : star v ends ++ edges ~ star v ends' ++ others)
    (off : ∀ e ∈ edges, ¬e (.node v)) (off' : ∀ e ∈ others, ¬e (.node v)) :
    star v ends ~ star v ends' ∧ edges ~ others := by
  classical
  have at_v (ends) {edges : List Edge} (off : ∀ e ∈ edges, ¬e (.node v)) :
      (star v ends ++ edges).filter (· (.node v)) = star v ends := by
    rw [filter_append, filter_eq_self.2 (by simp [star, edge]),
      filter_eq_nil_iff.2 (by simpa using off), append_nil]
  have stars := same.filter (· (.node v))
  rw [at_v _ off, at_v _ off'] at stars
  exact ⟨stars, (perm_append_left_iff _).1 ((stars.symm.append_right _).trans same)⟩

/-- A node of a tour has just two edges, and these may be made into one. -/
theorem Tour.suppress {ends} (fresh : v ∉ nodes) (off : ∀ e ∈ edges, ¬e (.node v)) :
    Tour n (v :: nodes) (star v ends ++ edges) ↔
      ∃ x y, ends = [x, y] ∧ Tour n nodes (edge x y :: edges) := by
  constructor
  · rintro ⟨paths, rfl, passed, same⟩
    obtain ⟨short, x, y, length, fewer, rest, joined, split⟩ :=
      rings_remove (passed.mem_iff.2 (.head _)) 0
    have tour : Tour paths.length nodes (edge x y :: rest) :=
      ⟨short, length, (fewer.symm.trans passed).cons_inv, joined⟩
    obtain ⟨stars, kept⟩ := stars_eq (ends' := [x, y]) (same.symm.trans split) off
      fun e mem at_v => fresh (tour.passes (.tail _ mem) at_v)
    match ends, (length_map _).symm.trans stars.length_eq with
    | [a, z], _ =>
      have : edge a z = edge x y := by
        have members (w) := stars.mem_iff (a := edge (.node v) w)
        simp only [star, map, mem_cons, not_mem_nil, or_false, edge_eq_edge] at members ⊢
        grind [members a, members z, members x, members y]
      exact ⟨a, z, rfl, this ▸ (tour_congr (kept.cons _)).2 tour⟩
  · rintro ⟨x, y, rfl, paths, rfl, passed, same⟩
    obtain ⟨long, length, more, rest, joined, split⟩ := rings_insert v (same.mem_iff.2 (.head _))
    exact ⟨long, length, more.trans (passed.cons v),
      split.trans ((joined.symm.trans same).cons_inv.append_left [_, _])⟩

end Gridproof.Plug
