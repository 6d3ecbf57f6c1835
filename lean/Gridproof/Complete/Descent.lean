import Gridproof.Complete.Growth
import Gridproof.Complete.Survival

/-!
Every wide box is fine or blocked, given the finite check. Both properties survive harmless growth,
mirrors and renaming. So in a least counterexample, by its size and then by its axes' keys, neither
axis reduces and no symmetry lowers a key. Those are the boxes that the check went through.
-/
namespace Gridproof.Complete
open Catalogue
variable {a b : Axis} {d : Int} {find : Finder}

def Decided (a b : Axis) : Prop := Fine a b ∨ BlockedInMirrors (boxOf a b)

theorem decided_of_covers {seeds rows cols} (valid : ∀ seed ∈ seeds, seed.valid)
    (covered : covers seeds rows cols) (row : a ∈ rows) (col : b ∈ cols) : Decided a b := by
  induction seeds generalizing rows cols with
  | nil =>
    simp only [covers, List.all_eq_true, decide_eq_true_eq] at covered
    exact .inr (covered a row b col)
  | cons seed seeds ih =>
    have ⟨first, later⟩ := List.forall_mem_cons.1 valid
    simp [covers, List.ne_nil_of_mem row, List.ne_nil_of_mem col] at covered
    by_cases tall : seed.rows.reaches a
    · by_cases wide : seed.cols.reaches b
      · exact .inl (Seed.fine first tall wide)
      · exact ih later covered.2 (by simp [row, tall]) (by simp [col, wide])
    · exact ih later covered.1 (by simp [row, tall]) col

theorem decided_of_checked (checked : ∀ part < parts, checkPart find part)
    (row : a ∈ rowAxes (colAxes sizes)) (col : b ∈ colAxes sizes) : Decided a b := by
  obtain ⟨rows, rowClass, row⟩ := mem_classes row
  obtain ⟨cols, colClass, col⟩ := mem_classes col
  obtain ⟨index, found⟩ := List.getElem?_of_mem rowClass
  have part := List.all_eq_true.1 (checked (index % parts) (Nat.mod_lt _ (by decide)))
    (rows, index) (List.mem_zipIdx_iff_getElem?.2 found)
  simp [checkClass] at part
  exact decided_of_covers (part cols colClass).1 (part cols colClass).2 row col

/-- An axis as it is. -/
def Spread.same {size} (wide : a.Wide) (eq : size = a.size) : Spread a.size size where
  to x := x
  used _ := True
  sizes := ⟨wide.1, by omega, by omega⟩
  order _ _ := id
  bounds _ := by omega
  edges := ⟨rfl, by omega⟩
  next _ _ _ _ := id
  low := .inr fun _ _ => rfl
  high := .inr fun _ _ => by omega

def Spread.grown (harmless : a.Harmless d) : Spread a.size (a.size + 2) where
  to := shift d
  used x := x = a.p ∨ x = a.q ∨ x = a.r ∨ x = a.s
  sizes := ⟨harmless.2.1, by omega, by omega⟩
  order := by grind [shift]
  bounds := by grind [shift]
  edges := by have := harmless.2.2.1; have := harmless.2.2.2.1; grind [shift]
  next := by have := harmless.1; grind [shift]
  low := harmless.2.2.2.2.1.symm.imp (by grind) (by grind [shift])
  high := harmless.2.2.2.2.2.symm.imp (by grind) (by grind [shift])

theorem blockedInMirrors {big} (L : Alike (boxOf a b) big) (tall : a.Wide) (wide : b.Wide)
    (blocked : BlockedInMirrors (boxOf a b)) : BlockedInMirrors big := fun k corner => by
  have inside : ∀ v ∈ (boxOf a b).ends, (boxOf a b).Inside v := by
    simp only [Axis.Wide, Axis.All] at tall wide
    simp [Box.ends, Box.endsOf, Box.pair, Box.Inside, boxOf, tall, wide, -Prod.forall]
  exact (L.mirrored k).blocked
    (fun v mem => (boxOf a b).inside_mirror.1 (inside _ (Box.mem_ends_mirrored.1 mem)))
    (blocked k corner)

namespace Decided

theorem growRows (decided : Decided a b) (tall : a.Wide) (wide : b.Wide)
    (harmless : a.Harmless d) : Decided (a.grow d) b := by
  refine decided.imp (·.grow (Int.le_trans (by decide) wide.1) harmless.canGrow)
    (blockedInMirrors ⟨.grown harmless, .same wide rfl, false, fun c => ?_, fun c => ?_⟩ tall wide)
  · cases c <;> exact .inl rfl
  · cases c <;> simp [Box.endsOf, Box.pair, boxOf, Spread.grown, Spread.same, -Prod.forall]

theorem growCols (decided : Decided a b) (tall : a.Wide) (wide : b.Wide)
    (harmless : b.Harmless d) : Decided a (b.grow d) := by
  refine decided.imp
    (·.transposed.grow (Int.le_trans (by decide) tall.1) harmless.canGrow |>.transposed)
    (blockedInMirrors ⟨.same tall rfl, .grown harmless, false, fun c => ?_, fun c => ?_⟩ tall wide)
  · cases c <;> exact .inl rfl
  · cases c <;> simp [Box.endsOf, Box.pair, boxOf, Spread.grown, Spread.same, -Prod.forall]

theorem renamed (decided : Decided a b) (tall : a.Wide) (wide : b.Wide) (naming) :
    Decided (a.renamed naming) (b.renamed naming) := by
  refine decided.imp (·.renamed naming) fun blocked => ?_
  obtain ⟨first, second, exchange⟩ := naming
  refine blockedInMirrors ⟨.same tall (a.size_renamed _), .same wide (b.size_renamed _), exchange,
    fun c => ?_, fun _ _ _ => ⟨trivial, trivial⟩⟩ tall wide blocked
  cases first <;> cases second <;> cases exchange <;> cases c <;>
    first | exact .inl rfl | exact .inr rfl

private theorem mem_corners (k : Corner) : k ∈ corners := by obtain ⟨_ | _, _ | _⟩ := k <;> decide

theorem mirrorRows (decided : Decided a b) : Decided a.mirrored b :=
  decided.imp .mirrored fun blocked k _ => by
    refine cast (congrArg Box.Blocked ?_) (blocked (!k.1, k.2) (mem_corners _))
    obtain ⟨_ | _, _⟩ := k <;> simp [Box.mirrored, Box.mapEnds, Box.mirror, boxOf,
      Axis.mirrored, Axis.map, Int.sub_sub_self]

theorem mirrorCols (decided : Decided a b) : Decided a b.mirrored :=
  decided.imp (·.transposed.mirrored.transposed) fun blocked k _ => by
    refine cast (congrArg Box.Blocked ?_) (blocked (k.1, !k.2) (mem_corners _))
    obtain ⟨_, _ | _⟩ := k <;> simp [Box.mirrored, Box.mapEnds, Box.mirror, boxOf,
      Axis.mirrored, Axis.map, Int.sub_sub_self]

end Decided

theorem decided (checked : ∀ part < parts, checkPart find part) (a b : Axis) (tall : a.Wide)
    (wide : b.Wide) : Decided a b := by
  by_cases rowsReduce : ∃ d, a.Reduces d
  · obtain ⟨d, reduces⟩ := rowsReduce
    have small := tall.shrink reduces
    exact reduces.2 ▸ (decided checked _ b small wide).growRows small wide reduces.1
  by_cases colsReduce : ∃ d, b.Reduces d
  · obtain ⟨d, reduces⟩ := colsReduce
    have small := wide.shrink reduces
    exact reduces.2 ▸ (decided checked a _ tall small).growCols tall small reduces.1
  by_cases rowsLower : ∃ naming, (a.renamed naming).key < a.key ∨
      (a.renamed naming).mirrored.key < a.key
  · obtain ⟨naming, lower⟩ := rowsLower
    have tall' := tall.renamed naming
    have wide' := wide.renamed naming
    have other : Decided (a.renamed naming) (b.renamed naming) := by
      rcases lower with lower | lower
      · exact decided checked _ _ tall' wide'
      · simpa using (decided checked _ _ tall'.mirrored wide').mirrorRows
    obtain ⟨inverse, undoes⟩ := Axis.renamed_inverse naming
    simpa only [undoes] using other.renamed tall' wide' inverse
  by_cases colsLower : b.mirrored.key < b.key
  · simpa using (decided checked a _ tall wide.mirrored).mirrorCols
  simp only [not_exists, not_or, Nat.not_lt] at rowsLower colsLower
  refine decided_of_checked checked ?_ (mem_colAxes wide colsReduce colsLower)
  exact List.mem_filter.2 ⟨mem_colAxes tall rowsReduce (rowsLower (false, false, false)).2,
    List.all_eq_true.2 fun naming _ => decide_eq_true (rowsLower naming)⟩
termination_by ((a.size + b.size).toNat, a.key, b.key)
decreasing_by
  all_goals
    have := tall.1
    have := wide.1
    simp only [Prod.lex_def, Axis.size_shrink, Axis.size_mirrored, Axis.size_renamed, true_and]
    omega

end Gridproof.Complete
