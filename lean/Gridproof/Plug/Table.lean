import Std.Data.HashMap

/-!
A table holds the states that a search has reached, and in how many ways: 1, or 2 for several.

If each state can be finished in `f state` ways, the table stands for `worth f table` solutions,
again counted up to 2. Replacing every state by its successors keeps that worth. And once two turns
of one operation leave a table as it was, so do any two more, and they need not be made.
-/
namespace Gridproof.Plug
open Std

abbrev Table (σ : Type) [BEq σ] [Hashable σ] := HashMap σ Nat

/-- Counts stop here. -/
abbrev several : Nat := 2

namespace Table
variable {σ : Type} [BEq σ] [Hashable σ]

@[inline] def add (table : Table σ) (state : σ) (ways : Nat) : Table σ :=
  table.alter state fun known => some (min several (known.getD 0 + ways))

@[inline] def advance (successors : σ → List σ) (table : Table σ) : Table σ :=
  table.fold (fun next state ways => (successors state).foldl (add · · ways) next) ∅

/-- `turn`, so many times. -/
def repeated (turn : Table σ → Table σ) : Nat → Table σ → Table σ
  | 0, table => table
  | 1, table => turn table
  | n + 2, table =>
    let later := turn (turn table)
    if later == table then (if n % 2 = 0 then table else turn table) else repeated turn n later

def weigh (f : σ → Nat) (entries : List (σ × Nat)) : Nat := (entries.map fun e => e.2 * f e.1).sum

def worth (f : σ → Nat) (table : Table σ) : Nat := min several (weigh f table.toList)

variable [LawfulBEq σ] {f : σ → Nat} {table other : Table σ}

omit [LawfulBEq σ] in
theorem worth_congr (same : table.Equiv other) : table.worth f = other.worth f :=
  congrArg (min several) (same.toList_perm.map _).sum_nat

private theorem weigh_of_entry (table : Table σ) (state : σ) : weigh f table.toList =
    table[state]?.getD 0 * f state + weigh f (table.toList.filter (¬state == ·.1)) := by
  cases known : table[state]? with
  | none =>
    rw [List.filter_eq_self.2 fun (key, ways) mem => by grind]
    simp
  | some ways =>
    have same : table.Equiv (table.insert state ways) := .of_forall_getElem?_eq (by grind)
    exact ((same.toList_perm.trans HashMap.toList_insert_perm).map _).sum_nat

theorem worth_add (table : Table σ) (state : σ) (ways : Nat) :
    (table.add state ways).worth f = min several (table.worth f + ways * f state) := by
  have same : (table.add state ways).Equiv
      (table.insert state (min several (table[state]?.getD 0 + ways))) :=
    .of_forall_getElem?_eq fun key => by rw [add, HashMap.getElem?_alter]; grind
  have capped (n k : Nat) : min several (min several n * k) = min several (n * k) := by
    rcases Nat.le_total n several with few | many
    · rw [Nat.min_eq_right few]
    · have := Nat.mul_le_mul_right k many
      rw [Nat.min_eq_left many]
      cases k <;> simp only [several] at * <;> omega
  have := capped (table[state]?.getD 0 + ways) (f state)
  rw [worth_congr same, worth, worth, weigh_of_entry table state, weigh,
    (HashMap.toList_insert_perm.map _).sum_nat]
  simp only [List.map_cons, List.sum_cons, weigh, Nat.add_mul] at this ⊢
  omega

omit [LawfulBEq σ] in
private theorem worth_foldl {α} {put : Table σ → α → Table σ} {gain : α → Nat}
    (each : ∀ table x, (put table x).worth f = min several (table.worth f + gain x))
    (xs : List α) (table : Table σ) :
    (xs.foldl put table).worth f = min several (table.worth f + (xs.map gain).sum) := by
  induction xs generalizing table with
  | nil => simp [worth]
  | cons x xs ih => simp only [List.foldl_cons, ih, each, List.map_cons, List.sum_cons]; omega

theorem worth_advance (successors : σ → List σ) (table : Table σ) :
    (table.advance successors).worth f = table.worth fun s => ((successors s).map f).sum := by
  have times (ways : Nat) (states : List σ) :
      (states.map (ways * f ·)).sum = ways * (states.map f).sum := by
    induction states <;> simp [Nat.mul_add, *]
  rw [advance, HashMap.fold_eq_foldl_toList,
    worth_foldl fun next (e : σ × Nat) => worth_foldl (worth_add · · e.2) (successors e.1) next]
  simp [worth, weigh, times]

/-- If each turn passes the worth on, from `f k` to `f (k + 1)`, the turns left out do so too. -/
theorem worth_repeated {turn : Table σ → Table σ} {f : Nat → σ → Nat} (n : Nat) (table : Table σ)
    (each : ∀ k < n, ∀ table, (turn table).worth (f (k + 1)) = table.worth (f k)) :
    (table.repeated turn n).worth (f n) = table.worth (f 0) := by
  match n with
  | 0 => rfl
  | 1 => exact each 0 (by omega) table
  | n + 2 =>
    have twice (k) (le : k ≤ n) : (turn (turn table)).worth (f (k + 2)) = table.worth (f k) := by
      rw [each _ (by omega), each _ (by omega)]
    simp only [repeated]
    split
    · rename_i same
      have even (k) (le : 2 * k ≤ n + 2) : table.worth (f (2 * k)) = table.worth (f 0) := by
        induction k with
        | zero => rfl
        | succ k ih =>
          rw [← ih (by omega), ← twice (2 * k) (by omega)]
          exact (worth_congr (HashMap.equiv_of_beq same)).symm
      rw [← even (n / 2 + 1) (by omega)]
      split
      · congr 2; omega
      · rw [each _ (by omega)]; congr 2; omega
    · rw [← twice 0 (by omega)]
      exact worth_repeated (f := fun k => f (k + 2)) n _ fun k _ => each (k + 2) (by omega)

end Table
end Gridproof.Plug
