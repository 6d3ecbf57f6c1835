import Gridproof.Refute
import Gridproof.Catalogue.Entries
import Gridproof.Catalogue.Window

/-!
The routes out of a corner are forced. A window certificate shows that the settled cells can be
shared out between the moved ends, so that each path only gets shorter when they are sent there.
-/
namespace Gridproof.Catalogue
open Atom
variable {box : Box} {c : Bool} {r : Route}

/-- `send` pulls the paths back out of the `settled` cells, and takes their ends where `move` does.
If both ends of a pair are settled, it may exchange them. -/
structure Cover.Retracts (C : Cover box) (settled : Point → Prop) (move send : Point → Point) :
    Prop where
  stays : ∀ v, ¬settled v → send v = v
  leaves : ∀ v, ¬settled (send v)
  along : ∀ u v, settled u → C.Link u v → send u = send v
  colour : ∀ c v, C.On c v → C.On c (send v)
  ends : ∀ c, ∀ e ∈ box.endsOf c, send e = move e ∨
    ∃ f ∈ box.endsOf c, e ≠ f ∧ settled e ∧ settled f ∧ send e = move f ∧ send f = move e

def subsets {α} : List α → List (List α)
  | [] => [[]]
  | a :: rest => (subsets rest).flatMap fun it => [it, a :: it]

namespace Route

/-- The settled cells in `share` go to the first of the moved ends, and the rest to the last. -/
def send (r : Route) (share : List Point) (v : Point) : Point :=
  if v ∈ r.settled then (if v ∈ share then r.moved.headD v else r.moved.getLastD v) else v

/-- The sharing agrees with `move` on the ends, or exchanges the two of one pair. -/
def MovesEnds (r : Route) (share : List Point) : Prop :=
  ∀ e ∈ r.one ++ r.other, r.send share e = r.move e ∨ e ∈ r.one ∧ ∃ f ∈ r.one,
    e ≠ f ∧ e ∈ r.settled ∧ f ∈ r.settled ∧ r.send share e = r.move f ∧ r.send share f = r.move e

set_option synthInstance.maxSize 512 in
deriving instance Decidable for MovesEnds

/-- What would keep this sharing from being a retraction. -/
def faults (r : Route) (share : List Point) : List Atom := r.settled.flatMap fun v =>
  mixed v (r.send share v) :: ((around v).filter (r.send share · ≠ r.send share v)).map (link v)

/-- The window, and the claim, to be refuted, that every sharing has a fault. -/
def clauses (c : Bool) (r : Route) : List (Clause Atom) :=
  window c r.toPattern ++
    (r.settled.flatMap fun v => r.moved.flatMap fun u =>
      [true, false].map fun c => [mixed v u, on c v, on c u] ⟹ []) ++
    ((subsets r.settled).filter (r.MovesEnds ·)).map fun share => [] ⟹ r.faults share

/-- The shape of a route. Above each stair, every edge that its ray crosses has a settled cell. -/
def Shaped (r : Route) : Prop :=
  (∀ v ∈ r.settled ++ r.moved ++ r.stairs, Within 4 v) ∧ (∀ v ∈ r.moved, v ∉ r.settled) ∧
    (∀ v ∈ r.settled, r.moved ≠ [] ∧ v ∈ r.cells) ∧
    ∀ v ∈ r.stairs, v.2 = 0 ∨ ∀ row ∈ List.range v.1.toNat,
      ((row : Int), v.2) ∈ r.settled ∨ ((row : Int), v.2 - 1) ∈ r.settled

set_option synthInstance.maxSize 512 in
deriving instance Decidable for Shaped

end Route

theorem routes_refuted : AllUnsat (eitherColour Route.clauses ({} :: allRoutes)) := by refute

theorem routes_shaped : ∀ r ∈ {} :: allRoutes, r.Shaped := by decide +kernel

/-- Some sharing moves the ends as the route does, and has no fault. -/
theorem Cover.faultless (C : Cover box) (known : r ∈ {} :: allRoutes)
    (shown : box.Shows c r.toPattern) : ∃ share, r.MovesEnds share ∧
      ∀ a ∈ r.faults share, ¬C.truth (fun _ _ => false) (fun _ => false) a := by
  refine Classical.byContradiction fun none =>
    unsat_either routes_refuted c known (C.truth (fun _ _ => false) fun _ => false) ?_
  simp only [Route.clauses, satisfies_append, satisfies_flatMap, satisfies_map]
  refine ⟨⟨C.satisfies_window shown, fun v _ u _ d _ h => ?_⟩, fun share mem _ => ?_⟩
  · simp only [List.forall_mem_cons] at h
    exact (h.1 ⟨d, h.2.1, h.2.2.1⟩).elim
  · have := of_decide_eq_true (List.mem_filter.1 mem).2
    grind

/-- That sharing is a retraction, and stays in the corner. -/
theorem Cover.retracts_corner (C : Cover box) (known : r ∈ {} :: allRoutes)
    (shown : box.Shows c r.toPattern) :
    ∃ send, C.Retracts (· ∈ r.settled) r.move send ∧ ∀ v ∈ r.settled, Within 4 (send v) := by
  obtain ⟨share, moves, faultless⟩ := C.faultless known shown
  obtain ⟨within, unsettled, named, _⟩ := routes_shaped r known
  have stays (v) (h : v ∉ r.settled) : r.send share v = v := if_neg h
  have lands (v) (h : v ∈ r.settled) : r.send share v ∈ r.moved := by
    obtain ⟨a, rest, eq⟩ := List.exists_cons_of_ne_nil (named v h).1
    simp only [Route.send, if_pos h, eq, List.getLastD_cons]
    split
    · exact .head _
    · exact List.getLastD_mem_cons
  simp only [Route.faults, List.forall_mem_flatMap, List.forall_mem_cons, List.forall_mem_map,
    List.mem_filter, truth, mem_around] at faultless
  refine ⟨r.send share,
    ⟨stays, by grind, fun u v h link => ?_, fun d v on => ?_, fun d e isEnd => ?_⟩,
    fun v h => within _ (by simp [lands v h])⟩
  · have := (faultless u h).2 v
    grind [link.beside]
  · by_cases h : v ∈ r.settled
    · obtain ⟨_, one, two⟩ := Classical.not_not.1 (faultless v h).1
      exact on.unique one ▸ two
    · rwa [stays v h]
  · by_cases h : e ∈ r.settled
    case neg => exact .inl ((stays e h).trans (if_neg h).symm)
    have mem := (List.mem_append.1 (named e h).2).resolve_right fun empty =>
      (shown.2.2 e empty).2 (Box.mem_ends.2 ⟨d, isEnd⟩)
    refine (moves e mem).imp_right fun ⟨mine, f, partner, swapped⟩ => ⟨f, ?_, swapped⟩
    exact (C.end_on (shown.1 e mine)).unique (C.end_on isEnd) ▸ shown.1 f partner

end Gridproof.Catalogue
