import Gridproof.Graph

/-! What every certificate does with its board: test that it is well formed, and draw it. -/
namespace Gridproof
variable {b : Board}

set_option synthInstance.maxSize 1024 in
instance : Decidable b.WellFormed :=
  decidable_of_iff (_ ∧ _ ∧ _ ∧ _ ∧ _ ∧ _)
    ⟨fun ⟨paired, inside, distinct, walls, warps, hex⟩ =>
        ⟨paired, inside, distinct, walls, warps, hex⟩,
      fun h => ⟨h.paired, h.inside, h.distinct, h.walls, h.warps, h.hex⟩⟩

/-- An end shows its pair's number, from 1. -/
def Board.mark (b : Board) (c : Cell) : String :=
  match b.pairs.findIdx? fun (s, t) => s == c || t == c with
  | some pair => toString (pair + 1)
  | none => if c ∈ b.holes then "#" else if c ∈ b.bridges then "+" else "."

/-- A line for each row, and below it a line for the walls there, if it has any. -/
def Board.grid (b : Board) : List String :=
  let width := (toString b.pairs.length).length
  let padded (text : String) := "".pushn ' ' (width - text.length) ++ text
  (List.range b.rows).flatMap fun row =>
    let cols := List.range b.cols
    let isWalledBelow col : Bool := ((row, col), (row + 1, col)) ∈ b.walls
    let cells := cols.map fun col =>
      padded (b.mark (row, col)) ++ if ((row, col), (row, col + 1)) ∈ b.walls then "|" else " "
    let below := cols.map fun col => padded (if isWalledBelow col then "-" else "") ++ " "
    String.join cells :: if cols.any isWalledBelow then [String.join below] else []

end Gridproof
