import Gridproof.Board

/-! A board's nodes and neighbours as lists, and a test of whether given paths are a solution. -/
namespace Gridproof
variable {b : Board} {u v : Node}

deriving instance Decidable for Board.Has, Board.Right, Board.Down, Board.Slant, Board.Leads,
  Board.Adjacent

theorem Board.Adjacent.symm (h : b.Adjacent u v) : b.Adjacent v u := ⟨h.1.symm, h.2.2, h.2.1⟩

def Board.nodes (b : Board) : List Node :=
  (List.range b.rows).flatMap fun row => (List.range b.cols).flatMap fun col =>
    [⟨row, col, false⟩, ⟨row, col, true⟩].filter (b.Has ·)

@[simp] theorem Board.mem_nodes : v ∈ b.nodes ↔ b.Has v := by
  obtain ⟨row, col, across⟩ := v
  simp only [nodes, List.mem_flatMap, List.mem_range, List.mem_filter, decide_eq_true_eq]
  refine ⟨by grind, fun h => ⟨row, h.1, col, h.2.1, by cases across <;> simp, h⟩⟩

theorem Board.nodup_nodes : b.nodes.Nodup := by
  simp only [nodes, List.Nodup, List.pairwise_flatMap]
  refine ⟨fun _ _ => ⟨fun _ _ => .filter _ (by simp), ?_⟩, ?_⟩ <;>
    exact List.nodup_range.imp (by simp only [List.mem_flatMap, List.mem_filter]; grind)

/-- The nodes adjacent to `v`. Only the cells round it, and the far ends of warps, are tried. -/
def Board.near (b : Board) (v : Node) : List Node :=
  let round := [v.row - 1, v.row, v.row + 1].flatMap fun row =>
    [v.col - 1, v.col, v.col + 1].map (row, ·)
  let warped := (b.warps.filter fun w => w.1 = v.cell || w.2 = v.cell).flatMap fun w => [w.1, w.2]
  let tried := (round ++ warped).flatMap fun c => [⟨c.1, c.2, false⟩, ⟨c.1, c.2, true⟩]
  (tried.filter (b.Adjacent v ·)).eraseDups

@[simp] theorem Board.mem_near : u ∈ b.near v ↔ b.Adjacent v u := by
  simp only [near, List.mem_eraseDups, List.mem_filter, decide_eq_true_eq, and_iff_right_iff_imp]
  intro h
  refine List.mem_flatMap.2 ⟨u.cell, ?_, by obtain ⟨_, _, _ | _⟩ := u <;> simp [Node.cell]⟩
  simp only [List.mem_append, List.mem_flatMap, List.mem_filter]
  by_cases warp : (u.cell, v.cell) ∈ b.warps ∨ (v.cell, u.cell) ∈ b.warps
  · rcases warp with warp | warp <;> exact .inr ⟨_, ⟨warp, by simp⟩, by simp⟩
  · have := h.1
    simp only [Leads, Right, Down, Slant] at this
    refine .inl ⟨u.row, ?_, List.mem_map.2 ⟨u.col, ?_, rfl⟩⟩ <;> grind

def Board.ends (b : Board) : List Node := b.pairs.flatMap fun (s, t) => [.ofCell s, .ofCell t]

variable {paths : List Path}

instance : Decidable (b.Joins paths) :=
  decidable_of_iff (_ ∧ _ ∧ _ ∧ _)
    ⟨fun h => ⟨h.1, h.2.1, h.2.2.1, h.2.2.2⟩, fun h => ⟨h.ends, h.inside, h.legal, h.once⟩⟩

set_option synthInstance.maxSize 512 in
instance : Decidable (b.Solution paths) :=
  decidable_of_iff (b.Joins paths ∧ (b.rules ≠ .classic → ∀ v ∈ b.nodes, v ∈ paths.flatten) ∧ _)
    ⟨fun h => ⟨h.1, by simpa only [Board.mem_nodes] using h.2.1, h.2.2⟩,
      fun h => ⟨h.toJoins, by simpa only [Board.mem_nodes] using h.fills, h.apart⟩⟩

end Gridproof
