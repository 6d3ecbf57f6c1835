import Gridproof.Links

/-!
# Taut paths

Give each node a cost. Paths are *taut* if no stretch of one can be replaced by a cheaper way
through empty nodes. Any paths can be pulled taut, and if that changes them, it leaves a node empty.
-/
namespace Gridproof
variable {b : Board} {paths other : List Path} {p long short : Path} {u v : Node}
  {cost : Node → Nat}

def total (cost : Node → Nat) (p : Path) : Nat := (p.map cost).sum

/-- One can walk from `u` to `v` by the nodes of `short`. -/
def Board.Way (b : Board) (u : Node) (short : Path) (v : Node) : Prop :=
  short.Nodup ∧ ∀ e ∈ steps (u :: short ++ [v]), b.Adjacent e.1 e.2
deriving Decidable

def Board.Taut (b : Board) (cost : Node → Nat) (paths : List Path) : Prop :=
  ∀ p ∈ paths, ∀ u long v short, u :: long ++ [v] <:+: p → b.Way u short v →
    (∀ x ∈ short, x ∉ paths.flatten) → total cost long ≤ total cost short

theorem steps_append (before after : Path) :
    steps (before ++ v :: after) = steps (before ++ [v]) ++ steps (v :: after) := by
  induction before with
  | nil => simp
  | cons x before ih => cases before <;> simp_all

theorem mem_steps_reverse : (u, v) ∈ steps p.reverse ↔ (v, u) ∈ steps p := by
  induction p with
  | nil => simp
  | cons x p ih =>
    obtain _ | ⟨y, p⟩ := p
    · simp
    simp only [List.reverse_cons, List.append_assoc, List.singleton_append] at ih ⊢
    rw [steps_append]
    simp only [List.mem_append, ih, steps_cons, steps_one]
    grind

theorem Board.Way.has (way : b.Way u short v) : ∀ x ∈ short, b.Has x := by
  intro x mem
  obtain ⟨before, after, rfl⟩ := List.append_of_mem mem
  obtain ⟨y, rest, next⟩ := List.exists_cons_of_ne_nil (l := after ++ [v]) (by simp)
  refine (way.2 (x, y) ?_).2.1
  rw [show u :: (before ++ x :: after) ++ [v] = (u :: before) ++ x :: (after ++ [v]) by simp,
    steps_append, next]
  simp

theorem Board.Way.reverse (way : b.Way u short v) : b.Way v short.reverse u :=
  ⟨(List.reverse_perm _).nodup_iff.2 way.1, fun (x, y) mem =>
    (way.2 (y, x) (mem_steps_reverse.1 (by simpa using mem))).symm⟩

/-- Replacing a stretch by a way through empty nodes leaves the pairs joined. -/
theorem Board.Joins.reroute {earlier later : List Path} {before after : Path}
    (h : b.Joins (earlier ++ (before ++ u :: (long ++ v :: after)) :: later))
    (way : b.Way u short v)
    (empty : ∀ x ∈ short, x ∉ (earlier ++ (before ++ u :: (long ++ v :: after)) :: later).flatten) :
    b.Joins (earlier ++ (before ++ u :: (short ++ v :: after)) :: later) := by
  have parts (middle : Path) : steps (before ++ u :: (middle ++ v :: after)) =
      steps (before ++ [u]) ++ (steps (u :: middle ++ [v]) ++ steps (v :: after)) := by
    rw [steps_append, ← steps_append (u :: middle)]; rfl
  have shuffle (middle : Path) :
      (earlier ++ (before ++ u :: (middle ++ v :: after)) :: later).flatten.Perm
        (middle ++ (earlier ++ (before ++ u :: v :: after) :: later).flatten) := by
    simp only [List.perm_iff_count, List.flatten_append, List.flatten_cons, List.count_append,
      List.count_cons]
    omega
  refine ⟨?_, ?_, ?_, ?_⟩
  · rw [← h.ends]; simp [List.getLast?_cons]
  · have inside := h.inside
    simp only [(shuffle _).mem_iff, List.forall_mem_append] at inside ⊢
    exact ⟨way.has, inside.2⟩
  · have legal := h.legal
    simp only [List.forall_mem_append, List.forall_mem_cons, parts] at legal ⊢
    exact ⟨legal.1, ⟨legal.2.1.1, way.2, legal.2.1.2.2⟩, legal.2.2⟩
  · have once := (shuffle _).nodup_iff.1 h.once
    refine (shuffle _).nodup_iff.2 (List.nodup_append.2 ⟨way.1, (List.nodup_append.1 once).2.1, ?_⟩)
    rintro x mem _ taken rfl
    exact empty x mem ((shuffle _).mem_iff.2 (List.mem_append_right _ taken))

/-- Each replacement lowers the total cost, so the pulling ends. -/
theorem Board.Joins.pull (cost : Node → Nat) (h : b.Joins paths) : ∃ taut, b.Joins taut ∧
    b.Taut cost taut ∧ (taut = paths ∨ total cost taut.flatten < total cost paths.flatten) := by
  induction sum : total cost paths.flatten using Nat.strongRecOn generalizing paths with | _ n ih
  by_cases done : b.Taut cost paths
  · exact ⟨paths, h, done, .inl rfl⟩
  simp only [Taut, Classical.not_forall] at done
  obtain ⟨p, mem, u, long, v, short, ⟨before, after, rfl⟩, way, empty, cheaper⟩ := done
  obtain ⟨earlier, later, rfl⟩ := List.append_of_mem mem
  simp only [List.append_assoc, List.cons_append, List.nil_append] at h empty sum ⊢
  have less :
      total cost (earlier ++ (before ++ u :: (short ++ v :: after)) :: later).flatten < n := by
    simp only [total, List.flatten_append, List.flatten_cons, List.map_append, List.map_cons,
      List.sum_append, List.sum_cons] at sum cheaper ⊢
    omega
  obtain ⟨taut, joins, isTaut, same⟩ := ih _ less (h.reroute way empty) rfl
  exact ⟨taut, joins, isTaut, .inr (by rcases same with rfl | _ <;> omega)⟩

theorem total_le_of_subset (once : p.Nodup) {all : Path} (within : p ⊆ all) :
    total cost p ≤ total cost all := by
  induction p generalizing all with
  | nil => simp [total]
  | cons x p ih =>
    obtain ⟨before, after, rfl⟩ := List.append_of_mem (within (.head _))
    have := ih (all := before ++ after) (List.nodup_cons.1 once).2 fun y mem => by
      have := within (.tail _ mem); grind
    simp only [total, List.map_append, List.map_cons, List.sum_append, List.sum_cons] at this ⊢
    omega

/-- A board with no taut paths has no solution, under any rules. -/
theorem unsolvable_of_no_taut (cost : Node → Nat)
    (none : ∀ paths, b.Joins paths → ¬b.Taut cost paths) : b.Unsolvable := fun _ h =>
  have ⟨taut, joins, isTaut, _⟩ := h.toJoins.pull cost
  none taut joins isTaut

/-- A solution that fills the board is the only one, under any rules, if no other paths are taut. -/
theorem only_of_only_taut (cost : Node → Nat) (solved : b.Solution paths)
    (full : ∀ v, b.Has v → v ∈ paths.flatten)
    (only : ∀ other, b.Joins other → b.Taut cost other → other = paths) : b.OnlySolution paths := by
  refine ⟨solved, fun other h => ?_⟩
  obtain ⟨taut, joins, isTaut, same⟩ := h.toJoins.pull cost
  obtain rfl := only taut joins isTaut
  have := total_le_of_subset (cost := cost) h.once fun v mem => full v (h.inside v mem)
  exact (same.resolve_right (by omega)).symm

end Gridproof
