import Lean.Elab.Tactic.ElabTerm
import Lean.Meta.Eval
import Lean.Meta.Tactic.BVDecide.LRAT.Cert
import Gridproof.Clauses

/-!
The tactic `refute` proves `Unsat clauses` or `AllUnsat formulas`. It asks CaDiCaL, which comes
with Lean, for refutations. Neither is trusted: the proof is that `refutesAll` accepts them.
-/
namespace Gridproof
open Lean Meta Elab Tactic Std.Sat

private def refutation (cnf : CNF Nat) : MetaM String := do
  let cadical := ((← IO.appDir) / "cadical").addExtension System.FilePath.exeExtension
  IO.FS.withTempFile fun _ path => do
    match ← Meta.Tactic.BVDecide.runExternal cnf cadical path (trimProofs := true)
      (timeout := 3600) (binaryProofs := true) .proof with
    | .ok lrat => return lrat
    | .error _ => throwError "The clauses can be satisfied, so they do not prove this claim."

/-- Given a name, `refute "board"` keeps `board.cnf` and `board.lrat` for other checkers. -/
elab "refute" name:(str)? : tactic => do
  if (← whnfR (← getMainTarget)).isAppOf ``Unsat then
    evalTactic (← `(tactic| apply AllUnsat.only))
  let_expr AllUnsat atom formulas := ← whnfR (← getMainTarget)
    | throwError "The goal must be `Unsat` or `AllUnsat`."
  let cnfs ← mkAppM ``List.map #[← mkAppOptM ``numbered #[atom, none, none], formulas]
  let cnfs ← unsafe evalExpr (List (CNF Nat)) (← inferType cnfs) cnfs
  let lrats ← cnfs.mapM fun cnf => do
    let lrat ← refutation cnf
    if let some name := name then
      IO.FS.writeFile s!"{name.getString}.cnf" cnf.dimacs
      IO.FS.writeFile s!"{name.getString}.lrat" lrat
    return lrat
  let proof ← mkAppM ``allUnsat_of_refutes #[formulas, toExpr lrats]
  liftMetaTactic (·.apply proof)
  evalTactic (← `(tactic| native_decide))

end Gridproof
