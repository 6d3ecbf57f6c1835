import Gridproof.Clauses

/-! A sum modulo 2, as clauses. -/
namespace Gridproof.Catalogue
variable {α : Type}

/-- The clauses that make the number of true atoms odd, or else even. -/
def sumIs : List α → Bool → List (Clause α)
  | [], isOdd => if isOdd then [[] ⟹ []] else []
  | a :: rest, isOdd => (sumIs rest !isOdd).map (fun c => (a :: c.given) ⟹ c.either) ++
    (sumIs rest isOdd).map fun c => c.given ⟹ (a :: c.either)

open Classical in
/-- A proposition as a summand modulo 2. -/
noncomputable def bit (p : Prop) : Bool := p

@[simp] theorem bit_eq_true {p} : bit p = true ↔ p := by simp [bit]
@[simp] theorem bit_eq_false {p} : bit p = false ↔ ¬p := by simp [bit]
@[simp] theorem bit_bool {b : Bool} : bit (b = true) = b := by cases b <;> simp

theorem satisfies_sumIs {truth : α → Prop} {atoms isOdd}
    (sum : atoms.foldr (fun a rest => bit (truth a) ^^ rest) false = isOdd) :
    Satisfies truth (sumIs atoms isOdd) := by
  subst sum
  induction atoms with
  | nil => simp [sumIs]
  | cons a rest ih =>
    simp only [sumIs, satisfies_append, satisfies_map, List.foldr_cons]
    by_cases h : truth a
    · rw [bit_eq_true.2 h]; simpa [h, Clause.Holds, Satisfies] using ih
    · rw [bit_eq_false.2 h]; simpa [h, Clause.Holds, Satisfies] using ih

end Gridproof.Catalogue
