import Gridproof.Plug.Ways

/-!
The DP counts tours. At each moment every plug stands for a spot, so a state stands for a list of
edges, and its `value` is the number of ways to complete those. That value is the sum of the values
of its successors. So the table keeps its worth from the first cell, where that is the number of
tours, to the last, where it can be read off.
-/
namespace Gridproof.Plug
open List
variable {b : Board} {row col plug : Nat} {v : Node} {state : State}

def rowsFrom (b : Board) (row : Nat) : List Node :=
  (range' row (b.rows - row)).flatMap fun row => (range b.cols).map fun col => .ofCell (row, col)

theorem mem_rowsFrom :
    v ∈ rowsFrom b row ↔ row ≤ v.row ∧ v.row < b.rows ∧ v.col < b.cols ∧ v.across = false := by
  obtain ⟨r, c, across⟩ := v
  simp only [rowsFrom, mem_flatMap, mem_range'_1, mem_map, mem_range, Node.ofCell, Node.mk.injEq]
  exact ⟨by grind, fun h => ⟨r, by omega, c, by grind⟩⟩

/-- The nodes from this one on. -/
private def unfinished (b : Board) (row col : Nat) : List Node :=
  (range' col (b.cols - col)).map (fun col => .ofCell (row, col)) ++ rowsFrom b (row + 1)

/-- What a plug stands for when this cell is next. Plugs beyond the board never move. -/
private def spot (b : Board) (row col plug : Nat) : Spot :=
  if plug % 2 = 1 then .pair (plug / 2)
  else if b.cols ≤ plug / 2 then .node (.ofCell (0, plug / 2))
  else .node (.ofCell (if plug / 2 < col then row + 1 else row, plug / 2))

private def edgesOf (place : Nat → Spot) (state : State) : List Edge :=
  state.map fun piece => edge (place piece.1) (place piece.2)

private noncomputable def value (b : Board) (row col : Nat) (state : State) : Nat :=
  ways b (unfinished b row col) (edgesOf (spot b row col) state)

private noncomputable def rowValue (b : Board) (row : Nat) (state : State) : Nat :=
  ways b (rowsFrom b row) (edgesOf (spot b row 0) state)

private theorem spot_colour (i) : spot b row col (colour i) = .pair i := by grind [spot, colour]

private theorem edgesOf_split {place : Nat → Spot} (here : place plug = .node v) (state) :
    edgesOf place state ~
      star v ((farEnds plug state).map place) ++ edgesOf place (without plug state) := by
  induction state with
  | nil => exact .refl _
  | cons piece state ih =>
    obtain ⟨a, z⟩ := piece
    by_cases first : a = plug
    · simpa [edgesOf, farEnds, without, star, first, here] using ih
    by_cases second : z = plug
    · simpa [edgesOf, farEnds, without, star, first, second, here, edge_comm (y := .node v)]
        using ih
    · simpa [edgesOf, farEnds, without, first, second] using (ih.cons _).trans perm_middle.symm

private theorem off_of_without {piece} (mem : piece ∈ without plug state) :
    piece.1 ≠ plug ∧ piece.2 ≠ plug := by
  induction state <;> grind [without]

private theorem withPiece_perm (a z state) : withPiece a z state ~ (a, z) :: state := by
  induction state with
  | nil => exact .refl _
  | cons piece state ih =>
    unfold withPiece
    split
    · exact (ih.cons _).trans (.swap ..)
    · exact .refl _

private theorem value_join (state : State) (ends : List Nat) :
    waysJoining b (unfinished b row col) (edgesOf (spot b row col) state)
      (ends.map (spot b row col)) = ((join state ends).map (value b row col)).getD 0 := by
  match ends with
  | [] | [_] | _ :: _ :: _ :: _ => rfl
  | [a, z] =>
    simp only [map, waysJoining, join]
    split
    · rename_i clash
      simp only [spot, clash, if_true]
      exact ways_eq_zero fun _ mem tour => by have := tour.same_pair mem; omega
    · refine ways_congr (.symm (((withPiece_perm ..).map _).trans (.of_eq ?_)))
      rcases Nat.le_total a z with le | le
      · simp [edgesOf, le]
      · simp [edgesOf, le, edge_comm (x := spot b row col a)]

private theorem sum_filterMap {α β} (f : α → Option β) (g : β → Nat) (xs : List α) :
    ((xs.filterMap f).map g).sum = (xs.map fun x => ((f x).map g).getD 0).sum := by
  induction xs with
  | nil => rfl
  | cons x xs ih => cases given : f x <;> simp [given, ih]

private theorem value_eq_sum (inside : col < b.cols) (state : State) :
    value b row col state = ((successors (column col)
      ((sublists (exits b.cols col)).map (· ++ (pairsAt b (.ofCell (row, col))).map colour))
        state).map (value b row (col + 1))).sum := by
  have here : spot b row col (column col) = .node (.ofCell (row, col)) := by grind [spot, column]
  have stays {plug} (other : plug ≠ column col) :
      spot b row col plug = spot b row (col + 1) plug := by grind [spot, column]
  have gone (plug) : Spot.node (.ofCell (row, col)) ≠ spot b row (col + 1) plug := by
    grind [spot, Node.ofCell]
  have next : unfinished b row col = .ofCell (row, col) :: unfinished b row (col + 1) := by
    rw [unfinished, show b.cols - col = b.cols - (col + 1) + 1 by omega]; rfl
  have later (u) (mem : u ∈ unfinished b row (col + 1)) :
      row < u.row ∨ row = u.row ∧ col < u.col := by
    simp only [unfinished, mem_append, mem_map, mem_range'_1, mem_rowsFrom] at mem
    grind [Node.ofCell]
  have fresh : .ofCell (row, col) ∉ unfinished b row (col + 1) := fun mem => by
    simpa [Node.ofCell] using later _ mem
  have others : edgesOf (spot b row col) (without (column col) state) =
      edgesOf (spot b row (col + 1)) (without (column col) state) :=
    map_congr_left fun _ mem => by rw [stays (off_of_without mem).1, stays (off_of_without mem).2]
  have behind (u) (mem : u ∈ unfinished b row (col + 1)) : .ofCell (row, col) ∉ onward b u := by
    grind [later u mem, onward, Node.ofCell]
  have off (state) : ∀ e ∈ edgesOf (spot b row (col + 1)) state, ¬e (.node (.ofCell (row, col))) :=
    forall_mem_map.2 fun _ _ => not_or.2 ⟨gone _, gone _⟩
  rw [value, next, ways_congr (edgesOf_split here state), others, ways_cons _ fresh behind (off _),
    successors]
  split
  · rename_i loop
    have none (ends) (mem : Spot.node (.ofCell (row, col)) ∈ ends) (others) :
        waysJoining b (unfinished b row (col + 1)) others ends = 0 := by
      unfold waysJoining
      split
      · exact ways_eq_zero fun _ has tour => fresh (tour.passes has (by simpa [edge] using mem))
      · rfl
    refine List.sum_eq_zero_iff_forall_eq_nat.2 (forall_mem_map.2 fun _ _ => none _ ?_ _)
    exact mem_append_right _ (mem_map.2 ⟨_, loop, here⟩)
  · rename_i noLoop
    have out : (onward b (.ofCell (row, col))).map .node =
        (exits b.cols col).map (spot b row (col + 1)) := by
      by_cases right : col + 1 < b.cols <;>
        simp [onward, exits, spot, column, Node.ofCell, right, ← Nat.not_lt, inside]
    have far (plug) (mem : plug ∈ farEnds (column col) state) := @stays plug (by grind)
    rw [out, map_congr_left far]
    simp only [sum_filterMap, sublists_map, map_map, Function.comp_def, ← value_join, map_append,
      spot_colour]

private theorem worth_finishRow (inside : row < b.rows) (table : Table State) :
    (finishRow b.cols (fun col => pairsAt b (.ofCell (row, col))) table).worth
      (rowValue b (row + 1)) = table.worth (rowValue b row) := by
  have first : rowValue b row = value b row 0 := by
    unfold rowValue value
    rw [rowsFrom, show b.rows - row = b.rows - (row + 1) + 1 by omega]
    simp [range'_succ, unfinished, rowsFrom, range_eq_range']
  have last : rowValue b (row + 1) = value b row b.cols := by
    have : spot b (row + 1) 0 = spot b row b.cols := funext fun _ => by grind [spot]
    unfold rowValue value
    simp [unfinished, this]
  have cells (n) (le : n ≤ b.cols) : ((range n).foldl
      (fun table col => finishCell b.cols col (pairsAt b (.ofCell (row, col))) table) table).worth
        (value b row n) = table.worth (value b row 0) := by
    induction n with
    | zero => rfl
    | succ n ih =>
      rw [range_succ, foldl_append, foldl_cons, foldl_nil, finishCell, Table.worth_advance,
        ← ih (by omega)]
      exact congrArg (Table.worth · _) (funext fun state => (value_eq_sum le state).symm)
  rw [first, last]
  exact cells _ (Nat.le_refl _)

private theorem perm_of_map {α β} {f : α → β} {xs ys : List α} (same : xs.map f ~ ys.map f)
    (only : ∀ x, ∀ y ∈ ys, f x = f y → x = y) : xs ~ ys := by
  induction ys generalizing xs with
  | nil => simpa using same
  | cons y ys ih =>
    obtain ⟨x, mem, image⟩ := mem_map.1 (same.mem_iff.2 (.head _))
    obtain rfl := only x y (.head _) image
    obtain ⟨before, after, rfl⟩ := append_of_mem mem
    have rest := ((perm_middle.map f).symm.trans same).cons_inv
    exact perm_middle.trans ((ih rest fun x y mem => only x y (.tail _ mem)).cons _)

private theorem rowValue_of_done (done : b.rows ≤ row) (state : State) :
    rowValue b row state = if state ~ solved b.pairs.length then 1 else 0 := by
  have loops : (range b.pairs.length).map (fun i => edge (.pair i) (.pair i)) =
      edgesOf (spot b row 0) (solved b.pairs.length) := by simp [edgesOf, solved, spot_colour]
  have only {plug i} (same : spot b row 0 plug = .pair i) : plug = colour i := by
    grind [spot, colour]
  have : edgesOf (spot b row 0) state ~ edgesOf (spot b row 0) (solved b.pairs.length) ↔
      state ~ solved b.pairs.length := by
    refine ⟨fun same => perm_of_map same fun piece => forall_mem_map.2 fun i _ same => ?_, .map _⟩
    simp only [spot_colour, edge_eq_edge, or_self] at same
    exact Prod.ext (only same.1) (only same.2)
  simp [rowValue, rowsFrom, Nat.sub_eq_zero_of_le done, ways_nil, loops, this]

private theorem free_of_lt_nextEndRow {later} (after : row ≤ later)
    (before : later < nextEndRow b row) :
    later < b.rows ∧ ∀ col, pairsAt b (.ofCell (later, col)) = [] := by
  have least (rows : List Nat) (lt : later < rows.foldr min b.rows) :
      later < b.rows ∧ later ∉ rows := by induction rows <;> grind
  obtain ⟨inside, free⟩ := least _ before
  refine ⟨inside, fun col => map_eq_nil_iff.2 (filter_eq_nil_iff.2 fun numbered mem here => ?_)⟩
  refine free (mem_filter.2 ⟨mem_map.2 ⟨numbered, mem, ?_⟩, by simpa⟩)
  rw [of_decide_eq_true here]; rfl

private theorem worth_scan (row table) :
    (scan b row table).worth (fun state => if state ~ solved b.pairs.length then 1 else 0) =
      table.worth (rowValue b row) := by
  fun_induction scan b row table with
  | case1 row table done => rw [funext (rowValue_of_done done)]
  | case2 row table _ gap freeRow ih =>
    have := Table.worth_repeated (turn := freeRow) (f := fun k => rowValue b (row + k))
      (nextEndRow b row - row) table fun k lt table => by
        obtain ⟨inside, free⟩ := free_of_lt_nextEndRow (b := b) (Nat.le_add_right row k) (by omega)
        simpa only [free, freeRow, Nat.add_assoc] using worth_finishRow inside table
    rw [ih]
    simpa only [Nat.add_sub_cancel' (Nat.le_of_lt gap), Nat.add_zero] using this
  | case3 row table inside _ ih => rw [ih, worth_finishRow (by omega)]

theorem countByRows_eq (b : Board) : countByRows b = min several (ways b (rowsFrom b 0) []) := by
  rw [countByRows, worth_scan, Table.worth_add]
  simp [Table.worth, Table.weigh, rowValue, edgesOf]

end Gridproof.Plug
