import Gridproof.Encoding

/-! Clauses that only taut paths satisfy. They leave a search far fewer ways to wriggle. -/
namespace Gridproof
variable {b : Board} {paths : List Path}

/-- Of two short ways, that with fewer nodes is the cheaper, and else the one higher up. -/
def Board.cost (b : Board) (v : Node) : Nat := 64 * b.rows * b.cols + b.rank v + 1

/-- Two ways from `first` to `last`. -/
structure Detour where
  first : Node
  long : Path
  short : Path
  last : Node

def Detour.stretch (d : Detour) : Path := d.first :: d.long ++ [d.last]

/-- Two sides of a triangle, three of a square, and a corner that could be the opposite one. -/
def Board.bends (b : Board) (u : Node) : List Detour :=
  let near := b.near u
  let twoSteps := near.flatMap fun x => ((b.near x).filter (· ≠ u)).map (x, ·)
  twoSteps.flatMap fun (x, v) =>
    (if v ∈ near then [⟨u, [x], [], v⟩] else []) ++
    (twoSteps.filter fun (y, w) => w = v && y ≠ x).flatMap fun (y, _) =>
      [⟨u, [x, v], [], y⟩, ⟨u, [x], [y], v⟩]

/-- Up from `u`, along for at most 16 cells, and down again. -/
def arches (u : Node) : List Detour :=
  let run (row col n : Nat) : Path := (List.range' col n).map (⟨row, ·, false⟩)
  (List.range' 1 14).map fun gap =>
    ⟨u, run (u.row - 1) u.col (gap + 2), run u.row (u.col + 1) gap, ⟨u.row, u.col + gap + 1, false⟩⟩

/-- The lists above only suggest detours. This is the test that the proof uses. -/
def Board.Needless (b : Board) (d : Detour) : Prop :=
  b.rank d.first < b.rank d.last ∧ b.Has d.last ∧ total b.cost d.short < total b.cost d.long ∧
    d.stretch.Nodup ∧ b.Way d.first d.long d.last ∧ b.Way d.first d.short d.last
deriving Decidable

/-- A path takes the dearer way only if a node of the cheaper is taken. -/
def Board.noDetours (b : Board) (detours : List Detour) : List (Clause Atom) :=
  (detours.filter (b.Needless ·)).map fun d =>
    (steps d.stretch).map (fun (u, v) => b.edge u v) ⟹ d.short.map .taken

theorem Board.Joins.noDetours (h : b.Joins paths) (taut : b.Taut b.cost paths)
    (detours : List Detour) : Satisfies (meaning paths) (b.noDetours detours) := by
  simp only [Board.noDetours, satisfies_map, List.mem_filter, decide_eq_true_eq]
  intro d ⟨_, _, _, cheaper, once, _, way⟩ linked
  obtain ⟨x, mem, taken⟩ := h.blocked taut once
    (fun e mem => meaning_edge.1 (linked _ (List.mem_map_of_mem mem))) way cheaper
  exact ⟨_, List.mem_map_of_mem mem, taken⟩

/-- Neighbours that are both taken are linked, or differ in their numbers. -/
def Board.noTouching (b : Board) : List (Clause Atom) :=
  b.edges.flatMap fun (u, v) =>
    ([.taken u, .taken v] ⟹ .link u v :: b.places.map (.differs · u v)) ::
    b.places.flatMap fun place =>
      [[.differs place u v] ⟹ [.bit place u, .bit place v],
        [.differs place u v, .bit place u, .bit place v] ⟹ []]

theorem Board.Joins.eq_of_bits (h : b.Joins paths) {i j : Nat} {u v : Node} (one : On paths i u)
    (two : On paths j v) (same : ∀ place ∈ b.places, i.testBit place = j.testBit place) :
    i = j := by
  have small {i v} (on : On paths i v) {place} (high : place ∉ b.places) :
      i.testBit place = false := by
    obtain ⟨_, _, pair⟩ := h.pair_of on
    have := (List.getElem?_eq_some_iff.1 pair).1
    have := Nat.lt_log2_self (n := b.pairs.length - 1)
    have := Nat.pow_le_pow_right Nat.two_pos (Nat.le_of_not_lt (mt List.mem_range.2 high))
    exact Nat.testBit_lt_two_pow (by omega)
  refine Nat.eq_of_testBit_eq fun place => ?_
  by_cases low : place ∈ b.places
  · exact same place low
  · rw [small one low, small two low]

theorem Board.Joins.noTouching (h : b.Joins paths) (taut : b.Taut b.cost paths) :
    Satisfies (meaning paths) b.noTouching := by
  simp only [Board.noTouching, satisfies_flatMap, satisfies_cons]
  intro (u, v) mem
  obtain ⟨edge, differ⟩ : b.Adjacent u v ∧ u ≠ v := by
    simp only [Board.edges, List.mem_flatMap, List.mem_map, List.mem_filter, mem_near] at mem
    grind
  refine ⟨fun taken => ?_, fun place _ => by simp [Clause.Holds]; grind⟩
  obtain ⟨i, one⟩ := taken_iff_on.1 (taken (.taken u) (by simp))
  obtain ⟨j, two⟩ := taken_iff_on.1 (taken (.taken v) (by simp))
  by_cases same : ∀ place ∈ b.places, i.testBit place = j.testBit place
  · obtain rfl := h.eq_of_bits one two same
    exact ⟨_, .head _, taut.apart (fun _ => Nat.succ_pos _) one two differ edge⟩
  · simp only [Classical.not_forall] at same
    obtain ⟨place, low, _⟩ := same
    exact ⟨_, .tail _ (List.mem_map_of_mem low), by simpa [h.bit_iff one, h.bit_iff two]⟩

def Board.tautness (b : Board) : List (Clause Atom) :=
  b.noDetours (b.nodes.flatMap fun v => b.bends v ++ arches v) ++ b.noTouching

theorem Board.Joins.tautness (h : b.Joins paths) (taut : b.Taut b.cost paths) :
    Satisfies (meaning paths) b.tautness :=
  satisfies_append.2 ⟨h.noDetours taut _, h.noTouching taut⟩

end Gridproof
