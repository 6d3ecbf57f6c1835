import Gridproof.Clauses
import Gridproof.Catalogue.Cover

/-!
The clauses of a window in the top left corner. They speak only of a pattern's own cells and of
the links out of them, so the far sides are open, and every solution of every size satisfies them.
-/
namespace Gridproof.Catalogue

inductive Atom
  | link (u v : Point)
  /-- The cell has this colour. -/
  | on (c : Bool) (v : Point)
  /-- The cells do not have one colour. -/
  | mixed (u v : Point)
  /-- The path of this colour takes the step. -/
  | takes (c : Bool) (u v : Point)
  /-- The path of this colour crosses the cell's ray an odd number of times. -/
  | odd (c : Bool) (v : Point)
  /-- The cell has the mark of `Cover.cut`. -/
  | marked (v : Point)
  deriving DecidableEq, Hashable

/-- Every listed pattern is above and to the left of cell 8, 8, where these rays go up and left. -/
def windowRays : Rays := ⟨8, (· < 8)⟩

variable {box : Box} {c : Bool} {p : Pattern} {v : Point}

/-- What the atoms mean. `odd` and `mark` are supplied by those who need them. -/
def Cover.truth (C : Cover box) (odd : Bool → Point → Bool) (mark : Point → Bool) : Atom → Prop
  | .link u v => C.Link u v
  | .on c v => C.On c v
  | .mixed u v => ¬∃ c, C.On c u ∧ C.On c v
  | .takes c u v => C.Link u v ∧ C.On c u
  | .odd c v => odd c v
  | .marked v => mark v

open Atom

/-- Links are mutual, keep the colour, stay on the board, and are never three at a cell. -/
def linkClauses (v : Point) : List (Clause Atom) :=
  ([on true v, on false v] ⟹ []) :: (around v).flatMap fun u =>
    [[link v u] ⟹ [link u v], [link u v] ⟹ [link v u], [link v u] ⟹ [on true v, on false v],
      [link v u, on true v] ⟹ [on true u], [link v u, on false v] ⟹ [on false u],
      [on true u, on false u] ⟹ []] ++
    (if u.1 < 0 ∨ u.2 < 0 then [[link v u] ⟹ []] else []) ++
    (around v).flatMap fun w => (around v).flatMap fun x =>
      if u ≠ w ∧ u ≠ x ∧ w ≠ x then [[link v u, link v w, link v x] ⟹ []] else []

/-- An end has its colour and just one link. -/
def endClauses (c : Bool) (v : Point) : List (Clause Atom) :=
  ([] ⟹ [on c v]) :: ([] ⟹ (around v).map (link v)) ::
    (around v).flatMap fun u => (around v).flatMap fun w =>
      if u ≠ w then [[link v u, link v w] ⟹ []] else []

/-- An empty cell has a link apart from any given one, and is no corner of a loop. -/
def emptyClauses (v : Point) : List (Clause Atom) :=
  let (right, across, below) := ((v.1, v.2 + 1), (v.1 + 1, v.2 + 1), (v.1 + 1, v.2))
  ([link v right, link right across, link across below, link below v] ⟹ []) ::
    (around v).map fun u => [] ⟹ ((around v).filter (· ≠ u)).map (link v)

def Within (side : Int) (v : Point) : Prop := 0 ≤ v.1 ∧ v.1 < side ∧ 0 ≤ v.2 ∧ v.2 < side
deriving Decidable

def Pattern.cells (p : Pattern) : List Point := p.one ++ p.other ++ p.empty

def window (c : Bool) (p : Pattern) : List (Clause Atom) :=
  p.cells.flatMap linkClauses ++ p.one.flatMap (endClauses c) ++
    p.other.flatMap (endClauses !c) ++ p.empty.flatMap emptyClauses

namespace Cover
variable (C : Cover box) {odd : Bool → Point → Bool} {mark : Point → Bool}

theorem satisfies_links : Satisfies (C.truth odd mark) (linkClauses v) := by
  have one {u} : C.On true u → ¬C.On false u := fun a b => nomatch a.unique b
  simp only [linkClauses, satisfies_cons, satisfies_flatMap, satisfies_append, satisfies_ite,
    satisfies_nil, implies_true, and_true]
  refine ⟨?_, fun u _ => ⟨⟨?_, fun _ h => ?_⟩, fun w _ x _ _ h => ?_⟩⟩
  · simpa [Clause.Holds, truth] using one
  · suffices C.Link v u → C.On true v ∨ C.On false v by
      simpa [Clause.Holds, truth] using ⟨Link.symm, Link.symm, this, Link.on, Link.on, one⟩
    intro link
    obtain ⟨_ | _, on, _⟩ := link.colour <;> simp [on]
  · have : _ ∧ _ := Link.inside (h _ (.head _)); omega
  · simp only [List.forall_mem_cons] at h
    have := C.at_most_two h.1 h.2.1 h.2.2.1; grind

theorem satisfies_end (isEnd : v ∈ box.endsOf c) :
    Satisfies (C.truth odd mark) (endClauses c v) := by
  obtain ⟨u, linked⟩ := C.end_linked isEnd
  simp only [endClauses, satisfies_cons, satisfies_flatMap, satisfies_ite, satisfies_nil,
    implies_true, and_true]
  refine ⟨fun _ => ⟨_, .head _, C.end_on isEnd⟩,
    fun _ => ⟨_, List.mem_map_of_mem (mem_around.2 linked.beside), linked⟩,
    fun u _ w _ differ h => ?_⟩
  exact absurd (C.end_at_most_one isEnd (h _ (.head _)) (h _ (.tail _ (.head _)))) differ

theorem satisfies_empty (inside : box.Inside v) (inner : v ∉ box.ends) :
    Satisfies (C.truth odd mark) (emptyClauses v) := by
  simp only [emptyClauses, satisfies_cons, satisfies_map]
  refine ⟨fun h => ?_, fun u _ _ => ?_⟩
  · simp only [List.forall_mem_cons] at h
    have := C.no_loop h.1 h.2.1 h.2.2.1 h.2.2.2.1
    simp only [Prod.ext_iff] at this
    omega
  · obtain ⟨w, linked, differ⟩ : ∃ w, C.Link v w ∧ w ≠ u := by grind [C.passes inside inner]
    exact ⟨link v w, by simp [mem_around, linked.beside, differ], linked⟩

theorem satisfies_window (shown : box.Shows c p) : Satisfies (C.truth odd mark) (window c p) := by
  simp only [window, satisfies_append, satisfies_flatMap]
  exact ⟨⟨⟨fun _ _ => C.satisfies_links, fun v h => C.satisfies_end (shown.1 v h)⟩,
    fun v h => C.satisfies_end (shown.2.1 v h)⟩,
    fun v h => C.satisfies_empty (shown.2.2 v h).1 (shown.2.2 v h).2⟩

end Cover

/-- The formula for each of the things, with either colour as its first pair. -/
def eitherColour {α} (formula : Bool → α → List (Clause Atom)) (things : List α) :=
  things.map (formula true) ++ things.map (formula false)

theorem unsat_either {α formula things} {it : α} (all : AllUnsat (eitherColour formula things))
    (c : Bool) (mem : it ∈ things) : Unsat (formula c it) :=
  all _ (by cases c <;> grind [eitherColour])

end Gridproof.Catalogue
