import Gridproof.Complete.Axis

/-!
The axes that a smallest counterexample could have. Such an axis is no harmless growth of another,
so it has under 30 lines. Among its images under the symmetries, it has the least `key`.

They are sorted into *classes*: those that grow from the same `base`, and so can share solutions.
Nothing need be proved about `base` or `key`. A poor choice would only make the check slower.
-/
namespace Gridproof.Complete

/-- From 0 to `n - 1`. -/
def upTo (n : Int) : List Int := (List.range n.toNat).map Int.ofNat

theorem mem_upTo {n x : Int} : x ∈ upTo n ↔ 0 ≤ x ∧ x < n := by
  simp only [upTo, List.mem_map, List.mem_range, Int.ofNat_eq_natCast]
  exact ⟨by omega, fun h => ⟨x.toNat, by omega⟩⟩

namespace Axis
variable (a : Axis)

/-- The smallest axis that grows into this one. -/
def base : Axis := Id.run do
  let mut least := a
  for d in (-1 :: upTo a.size).reverse do
    let smaller := least.shrink d
    if smaller.CanGrow d ∧ smaller.grow d = least ∧ smaller.All fun x => 0 ≤ x ∧ x < smaller.size
    then least := smaller
  return least

def key : Nat :=
  let ⟨size, p, q, r, s⟩ := a.base
  ([size, p, q, r, s].foldl (16 * · + ·) 0).toNat

def Reduces (d : Int) : Prop := (a.shrink d).Harmless d ∧ (a.shrink d).grow d = a
deriving Decidable

theorem Wide.shrink {a : Axis} {d} (wide : a.Wide) (reduces : a.Reduces d) :
    (a.shrink d).Wide := by
  obtain ⟨⟨_, long, _, _, _⟩, undone⟩ := reduces
  generalize a.shrink d = small at *
  subst undone
  have back {x} (h : 0 ≤ shift d x ∧ shift d x < small.size + 2) : 0 ≤ x ∧ x < small.size := by
    grind [shift]
  exact ⟨long, wide.2.imp back (.imp back (.imp back back))⟩

/-- One of five runs of three lines, all far from both edges, must be free. -/
theorem reduces_of_long (long : 30 ≤ a.size) : ∃ d, a.Reduces d := by
  have free (d) (far : 7 ≤ d ∧ d ≤ 19) (h : a.All fun x => x < d ∨ d + 2 < x) : a.Reduces d := by
    obtain ⟨size, p, q, r, s⟩ := a
    have back (x) (h : x < d ∨ d + 2 < x) :
        (if x ≤ d then x else x - 2) ≠ d ∧ shift d (if x ≤ d then x else x - 2) = x := by
      grind [shift]
    simp only [Reduces, Harmless, All, shrink, grow, map] at *
    simp only [back p h.1, back q h.2.1, back r h.2.2.1, back s h.2.2.2, ne_eq, not_false_eq_true,
      and_self, true_and, Int.sub_add_cancel, and_true]
    exact ⟨by omega, by omega, by omega, .inl far.1, .inl (by omega)⟩
  obtain ⟨run, _, hp, hq, hr, hs⟩ := (a.map 5 fun x => (x - 7) / 3).free_line
  simp only [map] at hp hq hr hs
  exact ⟨7 + 3 * run, free _ (by omega) ⟨by omega, by omega, by omega, by omega⟩⟩

end Axis

def irreducible (size : Int) : List Axis :=
  let lines := upTo size
  lines.flatMap fun p => lines.flatMap fun q => lines.flatMap fun r =>
    (lines.map (Axis.mk size p q r)).filter fun a => !lines.any (a.Reduces ·)

theorem mem_irreducible {a : Axis} (wide : a.Wide) (stuck : ¬∃ d, a.Reduces d) :
    a ∈ irreducible a.size := by
  simp only [irreducible, List.mem_flatMap, List.mem_filter, List.mem_map, mem_upTo]
  obtain ⟨_, p, q, r, s⟩ := wide
  exact ⟨a.p, p, a.q, q, a.r, r, ⟨a.s, s, rfl⟩, by simp_all⟩

/-- Neighbours with the same key go together. -/
def grouped (keyed : List (Nat × Axis)) : List (Nat × List Axis) :=
  keyed.foldr (init := []) fun (key, a) groups =>
    match groups with
    | [] => [(key, [a])]
    | first :: rest => if key = first.1 then (key, a :: first.2) :: rest else (key, [a]) :: groups

theorem mem_grouped {keyed key a} (mem : (key, a) ∈ keyed) :
    ∃ group ∈ grouped keyed, a ∈ group.2 := by
  induction keyed with
  | nil => contradiction
  | cons head tail ih =>
    rw [grouped, List.foldr_cons, ← grouped]
    cases h : grouped tail with
    | nil => simp_all; grind
    | cons first rest =>
      simp only [h, List.mem_cons, exists_eq_or_imp] at ih mem ⊢
      split <;> simp only [List.mem_cons, exists_eq_or_imp] <;> grind

def classes (axes : List Axis) : List (List Axis) :=
  (grouped ((axes.map fun a => (a.key, a)).mergeSort (·.1 ≤ ·.1))).map (·.2)

theorem mem_classes {axes a} (mem : a ∈ axes) : ∃ members ∈ classes axes, a ∈ members := by
  have ⟨_, listed, member⟩ := mem_grouped (key := a.key) (a := a)
    (keyed := (axes.map fun a => (a.key, a)).mergeSort (·.1 ≤ ·.1)) (by simp; grind)
  exact ⟨_, List.mem_map.2 ⟨_, listed, rfl⟩, member⟩

def namings : List Axis.Naming :=
  let either := [false, true]
  either.flatMap fun first => either.flatMap fun second => either.map (first, second, ·)

def sizes : List Int := (upTo 30).filter (11 ≤ ·)

/-- Columns may be mirrored. -/
def colAxes (sizes : List Int) : List Axis :=
  (sizes.flatMap irreducible).filter fun a => a.key ≤ a.mirrored.key

theorem mem_colAxes {a : Axis} (wide : a.Wide) (stuck : ¬∃ d, a.Reduces d)
    (least : a.key ≤ a.mirrored.key) : a ∈ colAxes sizes := by
  have short := mt a.reduces_of_long stuck
  have size : a.size ∈ sizes := by have := wide.1; simp [sizes, mem_upTo]; omega
  exact List.mem_filter.2
    ⟨List.mem_flatMap.2 ⟨_, size, mem_irreducible wide stuck⟩, decide_eq_true least⟩

/-- So may rows, and the ends may be renamed to suit the rows. -/
def rowAxes (cols : List Axis) : List Axis :=
  cols.filter fun a => namings.all fun naming =>
    a.key ≤ (a.renamed naming).key ∧ a.key ≤ (a.renamed naming).mirrored.key

end Gridproof.Complete
