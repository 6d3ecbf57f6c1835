import Gridproof.Graph

/-! Plain rectangles under `fill`. Turning one over its diagonal turns its solutions with it. -/
namespace Gridproof.Plug
open List
variable {b : Board} {paths : List Path} {u v : Node}

def Plain (b : Board) : Prop :=
  b.rules = .fill ∧ b.hex = false ∧ b.holes = [] ∧ b.bridges = [] ∧ b.walls = [] ∧ b.warps = []
deriving Decidable

theorem Plain.has_iff (plain : Plain b) :
    b.Has v ↔ v.row < b.rows ∧ v.col < b.cols ∧ v.across = false := by
  simp_all [Plain, Board.Has]

theorem Plain.adjacent_iff (plain : Plain b) : b.Adjacent u v ↔ b.Has u ∧ b.Has v ∧
    (u.row = v.row ∧ (u.col + 1 = v.col ∨ v.col + 1 = u.col) ∨
      u.col = v.col ∧ (u.row + 1 = v.row ∨ v.row + 1 = u.row)) := by
  simp only [Board.Adjacent, plain.has_iff]
  obtain ⟨_, hex, _, bridges, walls, warps⟩ := plain
  simp only [Board.Leads, Board.Right, Board.Down, Board.Slant, hex, bridges, walls, warps,
    not_mem_nil]
  grind

def transposed (b : Board) : Board :=
  { rows := b.cols, cols := b.rows, pairs := b.pairs.map (Prod.map Prod.swap Prod.swap) }

def turn (v : Node) : Node := ⟨v.col, v.row, v.across⟩

def turned (paths : List Path) : List Path := paths.map (map turn)

@[simp] theorem turned_turned : turned (turned paths) = paths := by
  simp [turned, Function.comp_def, turn]

theorem plain_transposed : Plain (transposed b) := by simp [Plain, transposed]

theorem wellFormed_transposed (formed : b.WellFormed) : (transposed b).WellFormed := by
  have ends : (transposed b).endCells ++ [] ++ [] = b.endCells.map Prod.swap := by
    simp [Board.endCells, transposed, flatMap_map, map_flatMap]
  refine ⟨by simpa [transposed] using formed.paired, fun c mem => ?_, ?_, nofun, nofun, nofun⟩
  · obtain ⟨c, isEnd, rfl⟩ := mem_map.1 (ends ▸ mem)
    exact (formed.inside c (by simp [isEnd])).symm
  · have once : b.endCells.Nodup := formed.distinct.sublist (by simp)
    exact ends ▸ once.map Prod.swap fun _ _ differ same => differ (congrArg Prod.swap same)

private theorem solution_turned (plain : Plain b) (h : b.Solution paths) :
    (transposed b).Solution (turned paths) := by
  have has (v) : (transposed b).Has (turn v) ↔ b.Has v := by
    rw [plain_transposed.has_iff, plain.has_iff]; exact and_left_comm
  have nodes : (turned paths).flatten = paths.flatten.map turn := map_flatten.symm
  refine ⟨⟨?_, ?_, forall_mem_map.2 fun p mem => ?_, ?_⟩, fun _ v inside => ?_, nofun⟩
  · have := congrArg (map (Prod.map (Option.map turn) (Option.map turn))) h.ends
    simpa [turned, transposed, Function.comp_def, turn, Node.ofCell] using this
  · exact nodes ▸ forall_mem_map.2 fun v mem => (has v).2 (h.inside v mem)
  · rw [steps, ← map_tail, zip_map]
    refine forall_mem_map.2 fun step taken => ?_
    obtain ⟨first, second, beside⟩ := plain.adjacent_iff.1 (h.legal p mem step taken)
    exact plain_transposed.adjacent_iff.2 ⟨(has _).2 first, (has _).2 second, beside.symm⟩
  · exact nodes ▸ h.once.map turn fun _ _ differ same => differ (congrArg turn same)
  · exact nodes ▸ mem_map.2 ⟨turn v, h.fills (by simp [plain.1]) _ ((has _).1 inside), rfl⟩

theorem Plain.solution_turned_iff (plain : Plain b) :
    (transposed b).Solution (turned paths) ↔ b.Solution paths := by
  have back : transposed (transposed b) = b := by
    cases b; simp_all [Plain, transposed, Function.comp_def, Prod.map]
  refine ⟨fun h => ?_, solution_turned plain⟩
  simpa only [back, turned_turned] using solution_turned plain_transposed h

end Gridproof.Plug
