import Gridproof.Complete.Blocked
import Gridproof.Complete.Spread

/-!
T1 and R survive harmless growth. Both boxes have the same routes, so moving an end and spreading
it can be done in either order, and an exposed cell stays exposed.

The order round the border starts halfway down the left side, and growth may carry a cell past that
start. Such a cell changes places with all the others. Alternation compares each end twice, so
those changes cancel.
-/
namespace Gridproof.Complete.Alike
open Catalogue
variable {box big : Box} (L : Alike box big) {u v w : Point} {k : Corner}

theorem routes_cornered : ∀ r ∈ allRoutes, r.Cornered := by decide +kernel

include L in
theorem route_eq (k) : big.route k = box.route k := by
  simp only [Box.route, ← List.head?_filter]
  congr 2
  refine List.filter_congr fun r mem => decide_eq_decide.2 ?_
  simp only [← (L.mirrored k).shows_iff (routes_cornered r mem)]
  cases (L.mirrored k).exchange <;> simp [or_comm]

/-- The cells that a route names keep their places in its corner. -/
theorem to_named (mem : w ∈ (box.route k).settled ++ (box.route k).moved ++ (box.route k).stairs) :
    L.to (box.mirror k w) = big.mirror k w := by
  obtain ⟨known, _, shown⟩ := box.route_shown k
  rcases List.mem_cons.1 known with none | known
  · simp [none] at mem
  have within := (box.route_shaped k).1 w mem
  rw [L.mirrored_to, (L.mirrored k).fixed (routes_cornered _ known) (.inl shown) w
    (by unfold Within at *; omega)]

theorem move_eq (v) : big.move (L.to v) = L.to (box.move v) := by
  by_cases settled : box.Settled v
  · have named := L.to_named (List.mem_append_left _ (List.mem_append_left _ settled))
    rw [Box.seen, Box.mirror_mirror] at named
    have nearest := (Box.settled_of_mem (k := box.nearest v) (v := L.to v) L.wide.2
      (by rwa [named, Box.mirror_mirror, L.route_eq])).1
    simp only [Box.move, Box.seen, nearest, L.route_eq]
    rw [named, Box.mirror_mirror]
    refine (L.to_named (List.mem_append_left _ ?_)).symm
    rw [Route.move, if_pos (by exact settled)]
    generalize (box.route _).one ++ _ = starts
    cases found : (starts.zip (box.route (box.nearest v)).moved).lookup
        (box.mirror (box.nearest v) v) with
    | none => exact List.mem_append_left _ settled
    | some target =>
      obtain ⟨_, _, zipped, _⟩ := List.lookup_eq_some_iff.1 found
      exact List.mem_append_right _
        (List.of_mem_zip (zipped ▸ List.mem_append_right _ (.head _))).2
  · have unsettled : ¬big.Settled (L.to v) := fun mem => by
      rw [Box.Settled, L.route_eq] at mem
      have named := L.to_named (List.mem_append_left _ (List.mem_append_left _ mem))
      rw [Box.seen, Box.mirror_mirror, L.to_eq_iff] at named
      exact settled (named ▸ (Box.settled_of_mem L.wide.1 (by rwa [Box.mirror_mirror])).2)
    have stays {box : Box} {v} (h : ¬box.Settled v) : box.move v = v := by
      rw [Box.move, Route.move, if_neg (by exact h), Box.seen, Box.mirror_mirror]
    rw [stays settled, stays unsettled]

/-- On the border, or else in the same quarter of both boxes. -/
def Steady (v : Point) : Prop := box.OnBorder v ∨ big.nearest (L.to v) = box.nearest v

theorem exposed (exposed : box.Exposed v) : big.Exposed (L.to v) ∧ L.Steady v := by
  rcases exposed with border | stair
  · exact ⟨.inl (L.onBorder border), .inl border⟩
  have named := L.to_named (List.mem_append_right _ stair)
  have within := (box.route_shaped _).1 _ (List.mem_append_right _ stair)
  simp only [Box.seen, Box.mirror_mirror, Within] at named within stair
  have nearest := Box.nearest_eq (k := box.nearest v) (v := L.to v) L.wide.2
    (by rw [named, Box.mirror_mirror]; omega)
  exact ⟨.inr (by rwa [Box.seen, nearest, named, Box.mirror_mirror, L.route_eq]), .inr nearest⟩

/-- It is carried past the start of the order. -/
def wraps (v : Point) : Bool :=
  v.2 = 0 ∧ ¬(2 * v.1 < box.rows ↔ 2 * L.rows.to v.1 < big.rows)

theorem before_eq (one : box.Inside u ∧ L.Steady u) (two : box.Inside v ∧ L.Steady v) :
    big.outward.before (L.to u) (L.to v) =
      (box.outward.before u v ^^ (L.wraps u ^^ L.wraps v)) := by
  have upper (n x : Int) : x < (n + 1) / 2 ↔ 2 * x < n := by omega
  have lower (n x : Int) : (n + 1) / 2 ≤ x ↔ ¬2 * x < n := by omega
  have := L.rows.lt_iff u.1 v.1; have := L.rows.lt_iff v.1 u.1
  have := L.rows.edges; have := L.cols.edges; have := L.wide
  simp only [Rays.before, Box.outward, upper, lower, wraps, to, Prod.map, Spread.lt_iff,
    Spread.eq_iff]
  simp only [Steady, Box.Inside, Box.OnBorder, Box.nearest, Box.Wide, to, Prod.map, Prod.mk.injEq,
    decide_eq_decide] at *
  grind (splits := 60)

theorem alternate_eq {p q r s} (steady : ∀ v ∈ [p, q, r, s], box.Inside v ∧ L.Steady v) :
    big.outward.alternate (L.to p) (L.to q) (L.to r) (L.to s) = box.outward.alternate p q r s := by
  have cancel : ∀ a b c d p q r s : Bool, ((a ^^ (p ^^ r) ^^ (b ^^ (q ^^ r))) ^^
      (c ^^ (p ^^ s) ^^ (d ^^ (q ^^ s)))) = ((a ^^ b) ^^ (c ^^ d)) := by decide +kernel
  simp only [List.forall_mem_cons] at steady
  obtain ⟨hp, hq, hr, hs, _⟩ := steady
  simp only [Rays.alternate, L.before_eq hp hr, L.before_eq hq hr, L.before_eq hp hs,
    L.before_eq hq hs, cancel]

theorem before_swap (rays : Rays) (differ : u ≠ v) : rays.before v u = !rays.before u v := by
  simp only [Rays.before]; grind (splits := 20)

/-- Distinct ends alternate however they are named. -/
theorem alternate_renamed {rays : Rays} {f exchange} (sends : Sends f exchange box big)
    (once : (box.ends.map f).Nodup)
    (alternates : rays.alternate (f box.one.1) (f box.one.2) (f box.other.1) (f box.other.2)) :
    rays.alternate big.one.1 big.one.2 big.other.1 big.other.2 ∧ big.ends.Nodup := by
  have one := sends true
  have other := sends false
  simp [Box.ends, Box.endsOf, Box.pair] at once
  obtain ⟨⟨pq, pr, ps⟩, ⟨qr, qs⟩, rs⟩ := once
  rw [← alternates]
  cases exchange <;> rcases one with one | one <;> rcases other with other | other <;>
    simp [Box.pair, Prod.map] at one other <;>
    simp [Rays.alternate, Box.ends, Box.endsOf, Box.pair, one, other, before_swap _ pr,
      before_swap _ ps, before_swap _ qr, before_swap _ qs, pq, pr, ps, qr, qs, rs, Ne.symm,
      Bool.xor_left_comm, Bool.xor_comm]

/-- The ends may first be moved, as they are for R. -/
theorem crossed {move move'} (square : ∀ v, move' (L.to v) = L.to (move v))
    (steady : ∀ v ∈ (box.mapEnds move).ends, L.Steady v) (crossed : (box.mapEnds move).Crossed) :
    (big.mapEnds move').Crossed := by
  have sends := L.sends.mapEnds square
  obtain ⟨alternates, once, inside⟩ := crossed
  have renamed := alternate_renamed sends (once.map _ fun _ _ => mt L.to_eq_iff.1)
    ((L.alternate_eq fun v mem => ⟨inside v mem, steady v mem⟩).trans alternates)
  refine ⟨renamed.1, renamed.2, fun w mem => ?_⟩
  obtain ⟨v, isEnd, rfl⟩ := sends.mem_ends.1 mem
  exact L.inside.2 (inside v isEnd)

theorem crossedOnBorder (L : Alike box big) (h : box.CrossedOnBorder) : big.CrossedOnBorder :=
  ⟨fun _ mem => have ⟨v, isEnd, eq⟩ := L.sends.mem_ends.1 mem; eq ▸ L.onBorder (h.1 v isEnd),
    L.crossed (move := id) (move' := id) (fun _ => rfl) (fun v mem => .inl (h.1 v mem)) h.2⟩

theorem crossedOnStairs (L : Alike box big) (h : box.CrossedOnStairs) : big.CrossedOnStairs := by
  obtain ⟨routed, crossed, exposed⟩ := h
  refine ⟨by simpa only [L.route_eq] using routed,
    L.crossed L.move_eq (fun v mem => (L.exposed (exposed v mem)).2) crossed, fun w mem => ?_⟩
  obtain ⟨v, isEnd, rfl⟩ := (L.sends.mapEnds L.move_eq).mem_ends.1 mem
  exact (L.exposed (exposed v isEnd)).1

end Gridproof.Complete.Alike
