import Std.Data.HashSet
import Gridproof.Clauses
import Gridproof.Stretches

/-!
# A board as clauses

Each family of clauses comes with its proof that paths satisfy it. The converse is never needed:
clauses that allow too much cannot be refuted, and then prove nothing.
-/
namespace Gridproof

inductive Atom
  | link (u v : Node)
  | taken (v : Node)
  /-- A binary digit of the number of the node's pair. -/
  | bit (place : Nat) (v : Node)
  | differs (place : Nat) (u v : Node)
  deriving DecidableEq, Hashable

def Bit (paths : List Path) (place : Nat) (v : Node) : Prop := ∃ i, On paths i v ∧ i.testBit place

@[simp] def meaning (paths : List Path) : Atom → Prop
  | .link u v => Link paths u v
  | .taken v => v ∈ paths.flatten
  | .bit place v => Bit paths place v
  | .differs place u v => ¬(Bit paths place u ↔ Bit paths place v)

/-- Reading order, with the bridges' second nodes last. -/
def Board.rank (b : Board) (v : Node) : Nat := (v.across.toNat * b.rows + v.row) * b.cols + v.col

/-- One atom serves both directions of an edge. -/
def Board.edge (b : Board) (u v : Node) : Atom :=
  if b.rank u < b.rank v then .link u v else .link v u

def Board.edges (b : Board) : List (Node × Node) :=
  b.nodes.flatMap fun u => ((b.near u).filter (b.rank u < b.rank ·)).map (u, ·)

def Board.places (b : Board) : List Nat := List.range ((b.pairs.length - 1).log2 + 1)

variable {b : Board} {paths other : List Path} {u v : Node}

@[simp] theorem meaning_edge : meaning paths (b.edge u v) ↔ Link paths u v := by
  unfold Board.edge; split
  · rfl
  · exact ⟨Link.symm, Link.symm⟩

theorem Board.Joins.bit_iff (h : b.Joins paths) {i place : Nat} (on : On paths i v) :
    Bit paths place v ↔ i.testBit place :=
  ⟨fun ⟨_, on', set⟩ => h.on_unique on' on ▸ set, fun set => ⟨i, on, set⟩⟩

/-! ## Paths -/

/-- An end has at most one link. Any other node has two if it is taken, and else none. -/
def Board.degrees (b : Board) : List (Clause Atom) :=
  let ends := b.ends
  b.nodes.flatMap fun v =>
    let near := b.near v
    let after (u : Node) := near.filter (b.rank u < b.rank ·)
    near.map (fun u => [b.edge v u] ⟹ [.taken v]) ++
    if v ∈ ends then near.flatMap fun u => (after u).map fun w => [b.edge v u, b.edge v w] ⟹ []
    else
      (v :: near).map (fun u => [.taken v] ⟹ (near.filter (· ≠ u)).map (b.edge v)) ++
      near.flatMap fun u => (after u).flatMap fun w => (after w).map fun x =>
        [b.edge v u, b.edge v w, b.edge v x] ⟹ []

theorem Board.Joins.degrees (h : b.Joins paths) : Satisfies (meaning paths) b.degrees := by
  simp only [Board.degrees, satisfies_flatMap, satisfies_append, satisfies_map, satisfies_ite]
  refine fun v _ => ⟨fun u _ => ?_, fun isEnd u _ w after => ?_,
    fun inner => ⟨fun u _ taken => ?_, fun u _ w after x last => ?_⟩⟩
  · exact fun link => ⟨_, .head _, (meaning_edge.1 (link _ (.head _))).taken⟩
  · simp [Clause.Holds, -meaning] at after ⊢
    grind [h.end_at_most_one isEnd]
  · obtain ⟨w, x, differ, one, two⟩ := h.passes (taken _ (.head _)) inner
    obtain ⟨w, other, link⟩ : ∃ w, w ≠ u ∧ Link paths v w := by grind
    exact ⟨_, List.mem_map_of_mem (by simp [other, h.adjacent link]), meaning_edge.2 link⟩
  · simp [Clause.Holds, -meaning] at after last ⊢
    grind [h.at_most_two]

/-- The ends of a pair have a link each, and carry its number. -/
def Board.starts (b : Board) : List (Clause Atom) :=
  b.pairs.zipIdx.flatMap fun ((s, t), i) => [Node.ofCell s, .ofCell t].flatMap fun v =>
    (if s = t then [] else [[] ⟹ (b.near v).map (b.edge v)]) ++
    b.places.map fun place =>
      if i.testBit place then [] ⟹ [.bit place v] else [.bit place v] ⟹ []

theorem Board.Joins.starts (h : b.Joins paths) : Satisfies (meaning paths) b.starts := by
  simp only [Board.starts, satisfies_flatMap, satisfies_append, satisfies_map, satisfies_ite]
  intro ((s, t), i) mem v which
  have pair : b.pairs[i]? = some (s, t) := List.mem_zipIdx_iff_getElem?.1 mem
  refine ⟨⟨by simp, fun differ => satisfies_cons.2 ⟨fun _ => ?_, satisfies_nil⟩⟩, fun place _ => ?_⟩
  · obtain ⟨u, link⟩ : ∃ u, Link paths v u := by have := h.ends_linked pair differ; grind
    exact ⟨_, List.mem_map_of_mem (mem_near.2 (h.adjacent link)), meaning_edge.2 link⟩
  · have on : On paths i v := by have := h.ends_on pair; grind
    split <;> simp_all [Clause.Holds, h.bit_iff on]

/-- Linked nodes carry the same number. -/
def Board.numbers (b : Board) : List (Clause Atom) :=
  b.edges.flatMap fun (u, v) => b.places.flatMap fun place =>
    [[.link u v, .bit place u] ⟹ [.bit place v], [.link u v, .bit place v] ⟹ [.bit place u]]

theorem Board.Joins.numbers (h : b.Joins paths) : Satisfies (meaning paths) b.numbers := by
  simp only [Board.numbers, satisfies_flatMap]
  intro (u, v) _ place _
  simpa [Clause.Holds] using
    ⟨fun link ⟨i, on, set⟩ => ⟨i, h.on_of_link on link, set⟩,
      fun link ⟨i, on, set⟩ => ⟨i, h.on_of_link on (Link.symm link), set⟩⟩

def Board.joining (b : Board) : List (Clause Atom) := b.degrees ++ b.starts ++ b.numbers

theorem Board.Joins.joining (h : b.Joins paths) : Satisfies (meaning paths) b.joining := by
  simp [Board.joining, h.degrees, h.starts, h.numbers]

/-- Degrees allow loops, and are slow to show that a path cannot stop in a closed room. So for a
region with no end in it: a link leaves it if it is used, and a path that an end sends in comes
out again, though not at another pair's end. -/
def Board.exits (b : Board) (region : List Node) : List (Clause Atom) :=
  let inside := Std.HashSet.ofList region
  let ends := b.ends
  let doors := region.flatMap fun u => ((b.near u).filter (· ∉ inside)).map (u, ·)
  let links (doors : List (Node × Node)) := doors.map fun (u, v) => b.edge u v
  if ∃ v ∈ ends, v ∈ inside then [] else
    (region.take 1).map (fun v => [.taken v] ⟹ links doors) ++
    (doors.filter (·.2 ∈ ends)).map fun (u, v) => [b.edge u v] ⟹ links
      (doors.filter fun (_, w) =>
        w ∉ ends ∨ (v.cell, w.cell) ∈ b.pairs ∨ (w.cell, v.cell) ∈ b.pairs)

theorem Board.Joins.exits (h : b.Joins paths) (region : List Node) :
    Satisfies (meaning paths) (b.exits region) := by
  simp only [Board.exits, satisfies_ite, satisfies_nil, satisfies_append, satisfies_map,
    Std.HashSet.mem_ofList, List.contains_iff_mem, implies_true, true_and, not_exists, not_and]
  have door {u w} (inside : u ∈ region) (outside : w ∉ region) (link : Link paths u w) :
      (u, w) ∈ region.flatMap fun u => ((b.near u).filter (· ∉ region)).map (u, ·) :=
    List.mem_flatMap.2 ⟨u, inside, List.mem_map_of_mem (by simp [outside, h.adjacent link])⟩
  refine fun noEnd => ⟨fun v mem taken => ?_, fun (u, v) mem link => ?_⟩
  · obtain ⟨u, w, inside, outside, link⟩ :=
      h.enters (· ∈ region) noEnd (taken _ (.head _)) (List.mem_of_mem_take mem)
    exact ⟨_, List.mem_map_of_mem (door inside outside link), meaning_edge.2 link⟩
  · obtain ⟨inside, isEnd⟩ : u ∈ region ∧ v ∈ b.ends := by
      simp only [List.mem_filter, List.mem_flatMap, List.mem_map] at mem; grind
    obtain ⟨x, w, inside, outside, link, far⟩ :=
      h.leaves (· ∈ region) noEnd isEnd inside (meaning_edge.1 (link _ (.head _))).symm
    exact ⟨_,
      List.mem_map_of_mem (List.mem_filter.2 ⟨door inside outside link, decide_eq_true far⟩),
      meaning_edge.2 link⟩

/-- Any other solution lacks one of this one's links. -/
def Board.otherThan (b : Board) (paths : List Path) : Clause Atom :=
  (paths.flatMap steps).map (fun (u, v) => b.edge u v) ⟹ []

theorem Board.Joins.otherThan (h : b.Joins paths) (ho : b.Joins other) (differ : other ≠ paths) :
    (b.otherThan paths).Holds (meaning other) := fun all =>
  absurd (h.eq_of_links ho fun u v next => meaning_edge.1 <|
    all _ (List.mem_map_of_mem (a := (u, v)) (List.mem_flatMap.2 (next_iff.1 next)))) differ

end Gridproof
