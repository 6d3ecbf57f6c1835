import Lean.Elab.Command
-- `npm run prove` adds an import of every module here, so that none is overlooked.
open Lean Gridproof

def mainTheorems : List Name := [
  ``Board.Solution.satisfies, ``unsolvable_of_clauses, ``only_of_clauses,
  ``Board.Joins.pull, ``unsolvable_of_no_taut, ``only_of_only_taut,
  ``unsolvable_of_tautClauses, ``only_of_tautClauses,
  ``unsolvable_of_weights, ``unsolvable_of_crossing, ``unsat_of_refutes, ``Catalogue.sound,
  ``Complete.solvable_iff_passes, ``Plug.solvable_iff, ``Plug.unsolvable_of_count,
  ``Plug.only_of_count, ``decideRectangle_iff]

def isOwn (name : Name) : Bool := [``propext, ``Classical.choice, ``Quot.sound].contains name

/-- Each use of `native_decide` adds an axiom with such a name. -/
def isComputed : Name → Bool
  | .str (.str (.str _ "_native") "native_decide") _ => true
  | _ => false

run_cmd do
  let env ← getEnv
  let ours := (env.header.moduleNames.zip env.header.moduleData).filter (·.1.getRoot == `Gridproof)
  let names := ours.flatMap (·.2.constNames) ++ env.constants.map₂.toArray.map (·.1)
  for name in names do
    for used in ← collectAxioms name do
      unless isOwn used || isComputed used do throwError "{name} depends on {used}."
  for name in mainTheorems do
    let (own, computed) := (← collectAxioms name).toList.partition isOwn
    let uses := if computed.isEmpty then [] else [s!"native_decide ({computed.length} uses)"]
    IO.println s!"{name}: {", ".intercalate (own.map toString ++ uses)}"
  IO.println s!"None of {names.size} declarations depends on `sorry` or on any other axiom."
