import Gridproof.Board
import Gridproof.Plug.Table

/-!
The plug DP itself. Cells are finished row by row, and the paths through the finished cells fall
into *pieces*. A *state* forgets all of a piece but its two ends, each of which is a *plug*: the
first unfinished cell of some column, or the colour of a pair, if the piece starts at one of its
ends. To finish a cell, choose its exits, right and down. With the pieces that come in, and its
colour if it has one, they must make two, and these become the ends of one piece.

No step depends on the row's number, so a run of rows without ends is cut short once the states
repeat. The cost is then exponential in the width, and does not grow with the length.
-/
namespace Gridproof.Plug

/-- Plugs are numbers, which Lean's interpreter compares fastest. -/
def column (col : Nat) : Nat := 2 * col
def colour (pair : Nat) : Nat := 2 * pair + 1

abbrev State := List (Nat × Nat)

/-- Where the pieces that end at a plug have their other ends. -/
def farEnds (plug : Nat) : State → List Nat
  | [] => []
  | (a, z) :: state =>
    if a = plug then z :: farEnds plug state
    else if z = plug then a :: farEnds plug state
    else farEnds plug state

/-- The pieces that do not end at a plug. -/
def without (plug : Nat) : State → State
  | [] => []
  | piece :: state =>
    if piece.1 = plug ∨ piece.2 = plug then without plug state else piece :: without plug state

/-- Pieces are kept in order, so that a state is written in one way only. -/
def withPiece (a z : Nat) : State → State
  | [] => [(a, z)]
  | piece :: state =>
    if piece.1 < a ∨ piece.1 = a ∧ piece.2 < z then piece :: withPiece a z state
    else (a, z) :: piece :: state

/-- The state with one more piece, if there are two ends, and they are not different colours. -/
def join (state : State) : List Nat → Option State
  | [a, z] =>
    if a % 2 = 1 ∧ z % 2 = 1 ∧ a ≠ z then none else some (withPiece (min a z) (max a z) state)
  | _ => none

def sublists {α} : List α → List (List α)
  | [] => [[]]
  | x :: xs => sublists xs ++ (sublists xs).map (x :: ·)

/-- Once a cell is finished, its column's plug is the cell below it. -/
def exits (cols col : Nat) : List Nat :=
  column col :: if col + 1 < cols then [column (col + 1)] else []

/-- Finish the cell at `plug`. Each choice lists exits, and then the cell's colour. -/
def successors (plug : Nat) (choices : List (List Nat)) (state : State) : List State :=
  let incoming := farEnds plug state
  let others := without plug state
  if plug ∈ incoming then [] -- a loop
  else choices.filterMap fun choice => join others (choice ++ incoming)

/-- Each end of a pair, with the pair's number. -/
def numberedEnds (pairs : List (Cell × Cell)) (first := 0) : List (Node × Nat) :=
  (pairs.zipIdx first).flatMap fun (pair, i) => [(.ofCell pair.1, i), (.ofCell pair.2, i)]

/-- The pairs that end at a node: none, or one. -/
def pairsAt (b : Board) (v : Node) : List Nat :=
  ((numberedEnds b.pairs).filter (·.1 = v)).map (·.2)

def finishCell (cols col : Nat) (pairs : List Nat) (table : Table State) : Table State :=
  let choices := (sublists (exits cols col)).map (· ++ pairs.map colour)
  table.advance (successors (column col) choices)

def finishRow (cols : Nat) (pairs : Nat → List Nat) (table : Table State) : Table State :=
  (List.range cols).foldl (fun table col => finishCell cols col (pairs col) table) table

/-- The first row from this one on that has an end, or else the number of rows. -/
def nextEndRow (b : Board) (row : Nat) : Nat :=
  (((numberedEnds b.pairs).map (·.1.row)).filter (row ≤ ·)).foldr min b.rows

/-- Finish every row from this one on. -/
def scan (b : Board) (row : Nat) (table : Table State) : Table State :=
  if b.rows ≤ row then table
  else if row < nextEndRow b row then
    let freeRow := finishRow b.cols fun _ => []
    scan b (nextEndRow b row) (table.repeated freeRow (nextEndRow b row - row))
  else scan b (row + 1) (finishRow b.cols (fun col => pairsAt b (.ofCell (row, col))) table)
termination_by b.rows - row

/-- At the end, each colour must be joined to itself, with no other piece left. -/
def solved (pairs : Nat) : State := (List.range pairs).map fun i => (colour i, colour i)

/-- The number of solutions, up to `several`. -/
def countByRows (b : Board) : Nat :=
  let table := scan b 0 (Table.add ∅ [] 1)
  table.worth fun state => if state.Perm (solved b.pairs.length) then 1 else 0

end Gridproof.Plug
