/-!
# Numberlink: boards, paths and solutions

Every theorem is stated in these terms. This is the one file that a reader must check by eye.
-/
namespace Gridproof

/-- A row and a column, counted from 0 at the top left. -/
abbrev Cell := Nat × Nat

inductive Rules | fill | strict | classic
  deriving DecidableEq

/-- The fields of a puzzle document. Walls and warps name their upper or left cell first. -/
structure Board where
  rows : Nat
  cols : Nat
  pairs : List (Cell × Cell)
  rules : Rules := .fill
  hex : Bool := false
  holes : List Cell := []
  bridges : List Cell := []
  walls : List (Cell × Cell) := []
  warps : List (Cell × Cell) := []

/-- A place for one path: a cell. A bridge is two, one that runs up and down and one `across`. -/
structure Node where
  row : Nat
  col : Nat
  across : Bool
  deriving DecidableEq, Hashable

def Node.cell (v : Node) : Cell := (v.row, v.col)
def Node.ofCell (c : Cell) : Node := ⟨c.1, c.2, false⟩

/-- The node is on the board. -/
def Board.Has (b : Board) (v : Node) : Prop :=
  v.row < b.rows ∧ v.col < b.cols ∧ v.cell ∉ b.holes ∧ (v.across → v.cell ∈ b.bridges)

/-- One step right, or through a warp from the left edge to the right. It takes bridges across. -/
def Board.Right (b : Board) (u v : Node) : Prop :=
  u.row = v.row ∧ (u.col + 1 = v.col ∨ (u.cell, v.cell) ∈ b.warps) ∧
  (u.across ↔ u.cell ∈ b.bridges) ∧ (v.across ↔ v.cell ∈ b.bridges)

/-- One step down, or through a warp from the top edge to the bottom. -/
def Board.Down (b : Board) (u v : Node) : Prop :=
  u.col = v.col ∧ (u.row + 1 = v.row ∨ (u.cell, v.cell) ∈ b.warps) ∧ ¬u.across ∧ ¬v.across

/-- Hexagons stand in columns, the odd ones half a cell lower, and so touch two more cells. -/
def Board.Slant (b : Board) (u v : Node) : Prop :=
  b.hex ∧ u.col % 2 = 1 ∧ u.row + 1 = v.row ∧ (u.col + 1 = v.col ∨ v.col + 1 = u.col)

def Board.Leads (b : Board) (u v : Node) : Prop :=
  (b.Right u v ∨ b.Down u v ∨ b.Slant u v) ∧ (u.cell, v.cell) ∉ b.walls

/-- A path may step from one node to the other. -/
def Board.Adjacent (b : Board) (u v : Node) : Prop :=
  (b.Leads u v ∨ b.Leads v u) ∧ b.Has u ∧ b.Has v

def Board.endCells (b : Board) : List Cell := b.pairs.flatMap fun (s, t) => [s, t]

/-- The board is a puzzle. Without this, an end off the board would make anything unsolvable. -/
structure Board.WellFormed (b : Board) : Prop where
  paired : b.pairs ≠ []
  inside : ∀ c ∈ b.endCells ++ b.holes ++ b.bridges, c.1 < b.rows ∧ c.2 < b.cols
  distinct : (b.endCells ++ b.holes ++ b.bridges).Nodup
  walls : ∀ w ∈ b.walls, w.2.1 < b.rows ∧ w.2.2 < b.cols ∧
    (w.2 = (w.1.1, w.1.2 + 1) ∨ w.2 = (w.1.1 + 1, w.1.2) ∨ b.Slant (.ofCell w.1) (.ofCell w.2))
  warps : ∀ w ∈ b.warps, w.2.1 < b.rows ∧ w.2.2 < b.cols ∧
    (w.1 = (w.2.1, 0) ∧ w.2.2 + 1 = b.cols ∨ w.1 = (0, w.2.2) ∧ w.2.1 + 1 = b.rows)
  hex : b.hex → b.bridges = [] ∧ b.warps = []

abbrev Path := List Node

/-- Each node of a path, with the one after it. -/
def steps (p : Path) : List (Node × Node) := p.zip p.tail

/-- The paths join the pairs, in order, by legal steps, and no node is used twice. -/
structure Board.Joins (b : Board) (paths : List Path) : Prop where
  ends : paths.map (fun p => (p.head?, p.getLast?)) =
    b.pairs.map fun (s, t) => (some (.ofCell s), some (.ofCell t))
  inside : ∀ v ∈ paths.flatten, b.Has v
  legal : ∀ p ∈ paths, ∀ s ∈ steps p, b.Adjacent s.1 s.2
  once : paths.flatten.Nodup

/-- `classic` asks no more. `fill` uses every node, and `strict` also lets no path touch itself. -/
structure Board.Solution (b : Board) (paths : List Path) : Prop extends b.Joins paths where
  fills : b.rules ≠ .classic → ∀ v, b.Has v → v ∈ paths.flatten
  apart : b.rules = .strict →
    ∀ p ∈ paths, ∀ u ∈ p, ∀ v ∈ p, b.Adjacent u v → (u, v) ∈ steps p ∨ (v, u) ∈ steps p

def Board.Unsolvable (b : Board) : Prop := ∀ paths, ¬b.Solution paths

def Board.OnlySolution (b : Board) (paths : List Path) : Prop :=
  b.Solution paths ∧ ∀ other, b.Solution other → other = paths

end Gridproof
