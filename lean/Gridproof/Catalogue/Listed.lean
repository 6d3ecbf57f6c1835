import Gridproof.Catalogue.Alternation
import Gridproof.Catalogue.Sums
import Gridproof.Catalogue.Window

/-!
What the certificates of B, C and D may use, besides the window: the paths do not cross, and they
are not both finished inside the window. The rays from a pattern's ends stay in the window, so
both facts are clauses about it, whatever happens outside.
-/
namespace Gridproof.Catalogue
open Atom
variable {box : Box} {c : Bool} {p : Pattern} {u v q r s t : Point}

/-- A cell's ray crosses one more edge than that of the cell above it. -/
def rayClauses (c : Bool) (v : Point) : List (Clause Atom) :=
  ([odd c (0, v.2)] ⟹ []) :: (List.range v.1.toNat).flatMap fun (row : Nat) =>
    let (here, left) : Point × Point := ((row, v.2), (row, v.2 - 1))
    linkClauses here ++ sumIs [odd c (row + 1, v.2), odd c here, takes c here left] false ++
      [[takes c here left] ⟹ [link here left], [takes c here left] ⟹ [on c here],
        [link here left, on c here] ⟹ [takes c here left]]

/-- The law of `Rays.alternate_eq`, for the pair `q`, `r` of colour `c` and the pair `s`, `t`. -/
def crossingClauses (c : Bool) (q r s t : Point) : List (Clause Atom) :=
  [s, t].flatMap (rayClauses c) ++ [q, r].flatMap (rayClauses !c) ++
    sumIs [odd c s, odd c t, odd (!c) q, odd (!c) r] (windowRays.alternate q r s t)

/-- The marks of `Cover.cut`, for a cut at cell 9, 9. -/
def markClauses (cells ends : List Point) : List (Clause Atom) :=
  sumIs (ends.map marked) true ++ cells.flatMap fun v => (around v).flatMap fun u =>
    if v ≠ (9, 9) ∧ u ≠ (9, 9) then
      [[link v u, marked v] ⟹ [marked u], [link v u, marked u] ⟹ [marked v]] else []

/-- A listed pattern, with the rest of the 4×4 corner marked as empty. -/
def Pattern.padded (p : Pattern) : Pattern :=
  let square : List Point := [0, 1, 2, 3].flatMap fun row => [0, 1, 2, 3].map (row, ·)
  { p with empty := square.filter (· ∉ p.one ++ p.other) }

/-- All far places on the border are alike to the rays, so one stands in for B's fourth end. -/
def listedClauses (c : Bool) (p : Pattern) : List (Clause Atom) :=
  window c p.padded ++ match p.one, p.other with
    | [q, r], [s] => crossingClauses c q r s (0, far)
    | [q, r], [s, t] => crossingClauses c q r s t ++ markClauses p.padded.cells [q, r, s, t]
    | _, _ => []

/-- The shape of a listed pattern. -/
def Pattern.Listable (p : Pattern) : Prop :=
  p.one.length = 2 ∧ p.one.Nodup ∧ p.other.Nodup ∧ (∀ v ∈ p.one ++ p.other, Within 8 v) ∧
    (p.other.length = 2 ∨ p.other.length = 1 ∧ ∀ v ∈ p.one, Within far v)
deriving Decidable

/-- The two ends of a colour, in either order. -/
def Box.Paired (box : Box) (c : Bool) (u v : Point) : Prop :=
  box.pair c = (u, v) ∨ box.pair c = (v, u)

/-- A far cell of the border comes before all of the corner, or after it all. -/
theorem before_far (one : Within far q) (two : Within far r)
    (distant : t.2 = 0 ∧ far ≤ t.1 ∨ far ≤ t.2 ∨ 8 ≤ t.1) :
    windowRays.before q t = windowRays.before r t := by
  simp only [Rays.before, windowRays, Within, far] at *
  grind (splits := 20)

namespace Cover
variable (C : Cover box) {mark : Point → Bool}

/-- The path of colour `c` crosses the ray from `v` an odd number of times. -/
def winds (c : Bool) (v : Point) : Bool := windowRays.odd (C.cell c) v (C.last c)

theorem winds_border (wide : box.Wide) (border : box.OnBorder v) :
    C.winds c v = false := Rays.odd_of_clear fun k lt => by
  have one := C.inside c k (by omega)
  have two := C.inside c (k + 1) lt
  have step := C.steps c k lt
  simp only [Rays.crosses, Rays.line, windowRays, Box.Inside, Box.OnBorder, Box.Wide, Beside] at *
  grind (splits := 20)

/-- A path takes an edge at most once, so the count along the path is a count along the ray. -/
theorem winds_below {row col : Int} (within : row + 1 < 8 ∧ col < 8) : C.winds c (row + 1, col) =
    (C.winds c (row, col) ^^ bit (C.Link (row, col) (row, col - 1) ∧ C.On c (row, col))) := by
  let Takes (k) := C.cell c k = (row, col) ∧ C.cell c (k + 1) = (row, col - 1) ∨
    C.cell c k = (row, col - 1) ∧ C.cell c (k + 1) = (row, col)
  have count (n) (le : n ≤ C.last c) : windowRays.odd (C.cell c) (row + 1, col) n =
      (windowRays.odd (C.cell c) (row, col) n ^^ decide (∃ k < n, Takes k)) := by
    induction n with
    | zero => simp [Rays.odd, Winding.odd]
    | succ n ih =>
      have latest : windowRays.crosses (row + 1, col) (C.cell c n) (C.cell c (n + 1)) =
          (windowRays.crosses (row, col) (C.cell c n) (C.cell c (n + 1)) ^^ decide (Takes n)) := by
        have step := C.steps c n le
        simp only [Rays.crosses, Rays.line, windowRays, Takes, Beside, Prod.ext_iff] at step ⊢
        grind (splits := 20)
      have once : Takes n → ¬∃ k < n, Takes k := fun now ⟨k, lt, earlier⟩ => by
        have := C.once c c k (by omega) n (by omega)
        have := C.once c c k (by omega) (n + 1) le
        grind
      simp only [Rays.odd_succ, ih (by omega), latest, Nat.exists_lt_succ_right]
      by_cases now : Takes n
      · simp only [now, once now]; simp
      · simp only [now, or_false, decide_false, Bool.xor_false]; cancel
  rw [winds, count _ (Nat.le_refl _), winds]
  congr 1
  rw [Bool.eq_iff_iff, bit_eq_true, decide_eq_true_eq]
  refine ⟨fun ⟨k, lt, taken⟩ => ?_, fun ⟨linked, k, le, eq⟩ => ?_⟩
  · rcases taken with ⟨one, two⟩ | ⟨one, two⟩
    · exact ⟨.inl ⟨c, k, lt, one, two⟩, k, by omega, one⟩
    · exact ⟨.inr ⟨c, k, lt, one, two⟩, k + 1, lt, two⟩
  · obtain ⟨l, _, eq', rfl | rfl⟩ := (link_iff le).1 (eq ▸ linked)
    · exact ⟨k, by omega, .inl ⟨eq, eq'⟩⟩
    · exact ⟨l, by omega, .inr ⟨eq', eq⟩⟩

theorem satisfies_ray (wide : box.Wide) (within : Within 8 v) :
    Satisfies (C.truth C.winds mark) (rayClauses c v) := by
  unfold Within at within
  simp only [rayClauses, satisfies_cons, satisfies_flatMap, satisfies_append, List.mem_range]
  refine ⟨?_, fun row lt => ⟨⟨C.satisfies_links, satisfies_sumIs ?_⟩, ?_⟩⟩
  · simpa [Clause.Holds, truth] using C.winds_border (v := (0, v.2)) wide (.inl rfl)
  · simp only [List.foldr, truth, bit_bool, C.winds_below (row := row) (col := v.2) (by omega)]
    cancel
  · simp +contextual [Clause.Holds, truth]

theorem paired (one : u ∈ box.endsOf c) (two : v ∈ box.endsOf c) (differ : u ≠ v) :
    box.Paired c u v := by
  simp only [Box.endsOf, Box.Paired, List.mem_cons, List.not_mem_nil, or_false] at *; grind

/-- `Rays.alternate_eq`, whichever way round the ends are named. -/
theorem law (one : box.Paired c q r) (other : box.Paired (!c) s t) : windowRays.alternate q r s t =
    (C.winds c s ^^ (C.winds c t ^^ (C.winds (!c) q ^^ C.winds (!c) r))) := by
  have law := Rays.alternate_eq (rays := windowRays) (C.walk c) (C.walk !c) (C.apart c)
  simp only [Box.Paired, C.ends, Prod.mk.injEq] at one other
  rcases one with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ <;> rcases other with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ <;>
    refine .trans (.trans ?_ law) ?_ <;> simp only [Rays.alternate, winds] <;> cancel

theorem satisfies_crossing (wide : box.Wide) (within : ∀ v ∈ [q, r, s, t], Within 8 v)
    (law : windowRays.alternate q r s t =
      (C.winds c s ^^ (C.winds c t ^^ (C.winds (!c) q ^^ C.winds (!c) r)))) :
    Satisfies (C.truth C.winds mark) (crossingClauses c q r s t) := by
  simp only [crossingClauses, satisfies_append, satisfies_flatMap]
  exact ⟨⟨fun v _ => C.satisfies_ray wide (within v (by grind)),
    fun v _ => C.satisfies_ray wide (within v (by grind))⟩, satisfies_sumIs (by simp [truth, law])⟩

theorem satisfies_marks (wide : box.Wide) (one : box.Paired c q r) (other : box.Paired (!c) s t)
    (cells) : ∃ mark, Satisfies (C.truth C.winds mark) (markClauses cells [q, r, s, t]) := by
  obtain ⟨mark, kept, differ⟩ := C.cut (z := (9, 9))
    (by simp only [Box.Inside, Box.Wide] at *; omega)
  simp only [markClauses, satisfies_append, satisfies_flatMap, satisfies_ite]
  refine ⟨mark, satisfies_sumIs ?_, fun v _ u _ => ⟨fun away => ?_, by simp⟩⟩
  · simp only [List.map, List.foldr, truth, bit_bool]
    have sum : ((mark (box.pair c).1 ^^ mark (box.pair c).2) ^^
        (mark (box.pair !c).1 ^^ mark (box.pair !c).2)) = true := by
      cases c
      · exact bne_iff_ne.2 differ.symm
      · exact bne_iff_ne.2 differ
    rcases one with one | one <;> rcases other with other | other <;>
      rw [← sum, one, other] <;> cancel
  · simp +contextual [Clause.Holds, truth]
    grind

theorem shows_padded (wide : box.Wide) (shown : box.Shows c p)
    (rest : ∀ v ∈ box.ends, v ∈ p.one ++ p.other ∨ far ≤ max v.1 v.2) : box.Shows c p.padded := by
  refine ⟨shown.1, shown.2.1, fun v mem => ?_⟩
  obtain ⟨square, unnamed⟩ := List.mem_filter.1 mem
  have within : Within 4 v := by
    simp only [List.mem_flatMap, List.mem_map] at square
    grind [Within]
  simp only [Within, Box.Inside, Box.Wide, far] at *
  exact ⟨by omega, fun isEnd =>
    (rest v isEnd).elim (by simpa only [decide_eq_true_eq] using unnamed) (by omega)⟩

/-- Every solution of a wide box with a listed pattern satisfies the pattern's clauses. -/
theorem satisfies_listed (wide : box.Wide) (shape : p.Listable) (shown : box.Shows c p)
    (fourth : ∀ v ∈ box.endsOf !c, v ∈ p.other ∨ box.OnBorder v ∧ far ≤ max v.1 v.2) :
    ∃ mark, Satisfies (C.truth C.winds mark) (listedClauses c p) := by
  obtain ⟨two, distinct, distinct', within, count⟩ := shape
  match hone : p.one, two with | [q, r], _ => ?_
  have mine : q ∈ box.endsOf c ∧ r ∈ box.endsOf c ∧ q ≠ r := by grind [Box.Shows]
  have one := paired mine.1 mine.2.1 mine.2.2
  have padded := shows_padded wide shown fun v isEnd => by
    obtain ⟨d, isEnd⟩ := Box.mem_ends.1 isEnd
    obtain rfl | rfl : d = c ∨ d = !c := by cases c <;> cases d <;> simp
    · grind [Box.endsOf_eq (v := v) mine.1 mine.2.1 mine.2.2]
    · grind
  simp only [listedClauses, hone, satisfies_append, C.satisfies_window padded, true_and]
  rcases count with count | ⟨count, close⟩
  · match hother : p.other, count with | [s, t], _ => ?_
    have other : box.Paired (!c) s t := paired (shown.2.1 _ (by simp [hother]))
      (shown.2.1 _ (by simp [hother])) (by simpa [hother] using distinct')
    obtain ⟨mark, marks⟩ := C.satisfies_marks wide one other p.padded.cells
    exact ⟨mark, satisfies_append.2 ⟨C.satisfies_crossing wide
      (by rwa [hone, hother] at within) (C.law one other), marks⟩⟩
  match hother : p.other, count with | [s], _ => ?_
  have theirs := shown.2.1 s (by simp [hother])
  obtain ⟨t, isEnd, differ⟩ : ∃ t ∈ box.endsOf !c, s ≠ t := by
    have once := C.once (!c) (!c) 0 (by omega) _ (Nat.le_refl _)
    have := C.long !c
    by_cases first : s = C.cell (!c) 0
    · exact ⟨_, C.mem_endsOf.2 (.inr rfl), fun eq => by have := once (first ▸ eq); omega⟩
    · exact ⟨_, C.mem_endsOf.2 (.inl rfl), first⟩
  obtain ⟨border, distant⟩ := (fourth t isEnd).resolve_left (by simp [hother, differ.symm])
  have inside := (C.end_on isEnd).inside
  refine ⟨fun _ => false, C.satisfies_crossing wide (by
    have : Within 8 (0, far) := by decide
    simpa [hone, hother, this, -Prod.forall] using within) ?_⟩
  have near : Within far q ∧ Within far r := by simpa [hone] using close
  have standIn : windowRays.alternate q r s (0, far) = windowRays.alternate q r s t := by
    simp only [Box.Inside, Box.OnBorder, Box.Wide] at wide inside border
    simp only [Rays.alternate, before_far (t := t) near.1 near.2 (by omega),
      before_far (t := (0, far)) near.1 near.2 (by decide), Bool.xor_self]
  rw [standIn, C.law one (paired theirs isEnd differ), C.winds_border wide border,
    C.winds_border (v := (0, far)) wide (.inl rfl)]

end Cover
end Gridproof.Catalogue
