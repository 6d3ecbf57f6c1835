import Std.Data.HashMap
import Std.Tactic.BVDecide.Reflect

/-! Clauses over any kind of atom, and refuting them with Lean's verified LRAT checker. -/
namespace Gridproof
open Std.Sat

/-- If all of `given` hold, then one of `either` does. -/
structure Clause (α : Type) where
  given : List α
  either : List α

infix:55 " ⟹ " => Clause.mk

variable {α : Type}

def Clause.Holds (truth : α → Prop) (c : Clause α) : Prop :=
  (∀ a ∈ c.given, truth a) → ∃ a ∈ c.either, truth a

def Satisfies (truth : α → Prop) (clauses : List (Clause α)) : Prop :=
  ∀ c ∈ clauses, c.Holds truth

def Unsat (clauses : List (Clause α)) : Prop := ∀ truth, ¬Satisfies truth clauses

def AllUnsat (formulas : List (List (Clause α))) : Prop := ∀ clauses ∈ formulas, Unsat clauses

section
variable {β : Type} {truth : α → Prop} {c : Clause α} {one other : List (Clause α)} {xs : List β}

@[simp] theorem satisfies_nil : Satisfies truth [] := by simp [Satisfies]

@[simp] theorem satisfies_cons :
    Satisfies truth (c :: one) ↔ c.Holds truth ∧ Satisfies truth one := by simp [Satisfies]

@[simp] theorem satisfies_append :
    Satisfies truth (one ++ other) ↔ Satisfies truth one ∧ Satisfies truth other := by
  simp [Satisfies, or_imp, forall_and]

@[simp] theorem satisfies_map {f : β → Clause α} :
    Satisfies truth (xs.map f) ↔ ∀ x ∈ xs, (f x).Holds truth := by simp [Satisfies]

@[simp] theorem satisfies_flatMap {f : β → List (Clause α)} :
    Satisfies truth (xs.flatMap f) ↔ ∀ x ∈ xs, Satisfies truth (f x) := by
  simp only [Satisfies, List.mem_flatMap]; grind

@[simp] theorem satisfies_ite {p : Prop} [Decidable p] :
    Satisfies truth (if p then one else other) ↔
      (p → Satisfies truth one) ∧ (¬p → Satisfies truth other) := by split <;> simp [*]

end

variable [DecidableEq α] [Hashable α]

/-- A number for each atom, in order of appearance. `refutes` tests it, so it needs no proof. -/
def numbering (clauses : List (Clause α)) : Std.HashMap α Nat × Array α :=
  clauses.foldl (init := ({}, #[])) fun seen c =>
    (c.given ++ c.either).foldl (init := seen) fun (numbers, atoms) a =>
      if numbers.contains a then (numbers, atoms) else (numbers.insert a atoms.size, atoms.push a)

/-- The checker stumbles over clauses that always hold or never do, so the first kind is dropped,
and the second is written as a variable and its opposite. -/
def toCNF (number : α → Nat) (clauses : List (Clause α)) : CNF Nat :=
  if clauses.any fun c => c.given.isEmpty && c.either.isEmpty then ⟨#[[(0, true)], [(0, false)]]⟩
  else ⟨List.toArray <| (clauses.filter fun c => !c.given.any c.either.contains).map fun c =>
    c.given.map (number ·, false) ++ c.either.map (number ·, true)⟩

def numbered (clauses : List (Clause α)) : CNF Nat :=
  let (numbers, _) := numbering clauses
  toCNF (numbers.getD · 0) clauses

def refutes (clauses : List (Clause α)) (lrat : String) : Bool :=
  let (numbers, atoms) := numbering clauses
  clauses.all (fun c => (c.given ++ c.either).all fun a => atoms[numbers.getD a 0]? = some a) &&
    Std.Tactic.BVDecide.Reflect.verifyCert (toCNF (numbers.getD · 0) clauses) lrat

theorem unsat_of_refutes {clauses : List (Clause α)} {lrat : String}
    (checked : refutes clauses lrat) : Unsat clauses := by
  intro truth satisfied
  unfold refutes at checked
  generalize numbering clauses = table at checked
  obtain ⟨numbers, atoms⟩ := table
  simp only [Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq, List.mem_append] at checked
  obtain ⟨named, verified⟩ := checked
  classical
  have refuted := Std.Tactic.BVDecide.Reflect.verifyCert_correct _ _ verified
    fun n => ∃ a, atoms[n]? = some a ∧ truth a
  refine absurd refuted (Bool.not_eq_false _ ▸ ?_)
  rw [toCNF, if_neg (by simp [Satisfies, Clause.Holds] at satisfied ⊢; grind)]
  simp only [CNF.eval, List.all_toArray, List.all_map, List.all_eq_true, List.mem_filter]
  intro c ⟨mem, _⟩
  have := satisfied c mem
  have := named c mem
  simp only [Function.comp, CNF.Clause.eval, List.any_append, List.any_map, Bool.or_eq_true,
    List.any_eq_true, beq_iff_eq, decide_eq_true_eq, decide_eq_false_iff_not, Clause.Holds] at *
  grind

def refutesAll : List (List (Clause α)) → List String → Bool
  | [], _ => true
  | clauses :: formulas, lrats => refutes clauses (lrats.headD "") && refutesAll formulas lrats.tail

theorem allUnsat_of_refutes (formulas : List (List (Clause α))) (lrats : List String)
    (checked : refutesAll formulas lrats) : AllUnsat formulas := by
  induction formulas generalizing lrats with
  | nil => simp [AllUnsat]
  | cons clauses formulas ih =>
    simp only [refutesAll, Bool.and_eq_true] at checked
    exact List.forall_mem_cons.2 ⟨unsat_of_refutes checked.1, ih _ checked.2⟩

omit [DecidableEq α] [Hashable α] in
theorem AllUnsat.only {clauses : List (Clause α)} (all : AllUnsat [clauses]) : Unsat clauses :=
  all _ (.head _)

end Gridproof
