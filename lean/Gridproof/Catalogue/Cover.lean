import Gridproof.Catalogue.Box

/-! A solution of a box as two numbered runs of cells, and what it looks like from a single cell. -/
namespace Gridproof.Catalogue

/-- The path of colour `c` runs from `cell c 0` to `cell c (last c)`. -/
structure Cover (box : Box) where
  cell : Bool → Nat → Point
  last : Bool → Nat
  ends : ∀ c, box.pair c = (cell c 0, cell c (last c))
  long : ∀ c, 0 < last c
  inside : ∀ c, ∀ k ≤ last c, box.Inside (cell c k)
  steps : ∀ c, ∀ k < last c, Beside (cell c k) (cell c (k + 1))
  once : ∀ c d, ∀ k ≤ last c, ∀ l ≤ last d, cell c k = cell d l → c = d ∧ k = l
  fills : ∀ v, box.Inside v → ∃ c, ∃ k ≤ last c, cell c k = v

variable {box view : Box} {u v w x : Point} {c d : Bool} {k : Corner}

theorem Beside.symm (h : Beside u v) : Beside v u := by unfold Beside at *; omega

theorem mem_around : u ∈ around v ↔ Beside v u := by
  simp only [around, Beside, List.mem_cons, List.not_mem_nil, or_false, Prod.ext_iff]; omega

namespace Box

theorem mem_ends : v ∈ box.ends ↔ ∃ c, v ∈ box.endsOf c := by simp [ends, or_comm]

theorem pair_mapEnds {f} : (box.mapEnds f).pair c = (box.pair c).map f f := by cases c <;> rfl

@[simp] theorem mirror_mirror : box.mirror k (box.mirror k v) = v := by
  obtain ⟨_ | _, _ | _⟩ := k <;> simp [mirror, Int.sub_sub_self]

theorem inside_mirror : box.Inside (box.mirror k v) ↔ box.Inside v := by
  obtain ⟨_ | _, _ | _⟩ := k <;> simp [mirror, Inside] <;> omega

theorem beside_mirror (h : Beside u v) : Beside (box.mirror k u) (box.mirror k v) := by
  obtain ⟨_ | _, _ | _⟩ := k <;> simp [mirror, Beside] at h ⊢ <;> omega

theorem mem_endsOf_mirrored : v ∈ (box.mirrored k).endsOf c ↔ box.mirror k v ∈ box.endsOf c := by
  simp only [mirrored, endsOf, pair_mapEnds, List.mem_cons, List.not_mem_nil, or_false, Prod.map]
  grind [mirror_mirror]

theorem mem_ends_mirrored : v ∈ (box.mirrored k).ends ↔ box.mirror k v ∈ box.ends := by
  simp only [mem_ends, mem_endsOf_mirrored]

theorem endsOf_eq (one : u ∈ box.endsOf c) (two : w ∈ box.endsOf c) (differ : u ≠ w) :
    v ∈ box.endsOf c ↔ v = u ∨ v = w := by
  simp only [endsOf, List.mem_cons, List.not_mem_nil, or_false] at *; grind

theorem Wide.of_view (wide : box.Wide) (mem : view ∈ box.views) : view.Wide := by
  simp only [views, List.mem_flatMap, List.mem_cons, List.not_mem_nil, or_false] at mem
  obtain ⟨_, _, rfl | rfl⟩ := mem
  · exact wide
  · exact wide.symm

end Box

namespace Cover
variable (C : Cover box)

/-- A reflection of a solution solves the reflected box. -/
def reflect (f : Point → Point) (twice : ∀ v, f (f v) = v)
    (ends : ∀ c, view.pair c = (box.pair c).map f f)
    (inside : ∀ v, view.Inside (f v) ↔ box.Inside v)
    (beside : ∀ u v, Beside u v → Beside (f u) (f v)) : Cover view where
  cell c k := f (C.cell c k)
  last := C.last
  ends c := by rw [ends, C.ends]; rfl
  long := C.long
  inside c k le := (inside _).2 (C.inside c k le)
  steps c k lt := beside _ _ (C.steps c k lt)
  once c d k hk l hl eq := C.once c d k hk l hl (by simpa only [twice] using congrArg f eq)
  fills v h :=
    have ⟨c, k, le, eq⟩ := C.fills (f v) ((inside _).1 ((twice v).symm ▸ h))
    ⟨c, k, le, by rw [eq, twice]⟩

def mirrored (k : Corner) : Cover (box.mirrored k) :=
  C.reflect (box.mirror k) (fun _ => Box.mirror_mirror) (fun _ => Box.pair_mapEnds)
    (fun _ => Box.inside_mirror) fun _ _ => Box.beside_mirror

def transposed : Cover box.transposed :=
  C.reflect Prod.swap (fun _ => rfl) (fun c => by cases c <;> rfl)
    (fun _ => by simp [Box.Inside, Box.transposed]; omega) fun _ _ => Or.symm

include C in
theorem of_view (mem : view ∈ box.views) : Nonempty (Cover view) := by
  simp only [Box.views, List.mem_flatMap, List.mem_cons, List.not_mem_nil, or_false] at mem
  obtain ⟨k, _, rfl | rfl⟩ := mem
  · exact ⟨C.mirrored k⟩
  · exact ⟨(C.mirrored k).transposed⟩

def On (c : Bool) (v : Point) : Prop := ∃ k ≤ C.last c, C.cell c k = v

def Next (u v : Point) : Prop := ∃ c, ∃ k < C.last c, C.cell c k = u ∧ C.cell c (k + 1) = v

def Link (u v : Point) : Prop := C.Next u v ∨ C.Next v u

variable {C}

theorem On.inside : C.On c v → box.Inside v := fun ⟨k, le, eq⟩ => eq ▸ C.inside c k le

theorem On.unique : C.On c v → C.On d v → c = d :=
  fun ⟨k, hk, one⟩ ⟨l, hl, two⟩ => (C.once c d k hk l hl (one.trans two.symm)).1

theorem Link.symm (h : C.Link u v) : C.Link v u := Or.symm h

theorem Link.beside (h : C.Link u v) : Beside u v := by
  rcases h with ⟨c, k, lt, rfl, rfl⟩ | ⟨c, k, lt, rfl, rfl⟩
  · exact C.steps c k lt
  · exact (C.steps c k lt).symm

theorem Link.colour (h : C.Link u v) : ∃ c, C.On c u ∧ C.On c v := by
  rcases h with ⟨c, k, lt, rfl, rfl⟩ | ⟨c, k, lt, rfl, rfl⟩
  · exact ⟨c, ⟨k, by omega, rfl⟩, k + 1, lt, rfl⟩
  · exact ⟨c, ⟨k + 1, lt, rfl⟩, k, by omega, rfl⟩

theorem Link.on (h : C.Link u v) (on : C.On c u) : C.On c v :=
  have ⟨_, one, two⟩ := h.colour
  on.unique one ▸ two

theorem Link.inside (h : C.Link u v) : box.Inside v := h.colour.elim fun _ on => on.2.inside

/-- A cell's links go to the places after and before its own. -/
theorem link_iff {k} (le : k ≤ C.last c) : C.Link (C.cell c k) v ↔
    ∃ l ≤ C.last c, C.cell c l = v ∧ (l = k + 1 ∨ k = l + 1) := by
  constructor
  · rintro (⟨d, l, lt, eq, rfl⟩ | ⟨d, l, lt, rfl, eq⟩) <;>
      obtain ⟨rfl, rfl⟩ := C.once _ _ _ (by omega) _ le eq <;> exact ⟨_, by omega, rfl, by omega⟩
  · rintro ⟨l, _, rfl, rfl | rfl⟩
    · exact .inl ⟨c, k, by omega, rfl, rfl⟩
    · exact .inr ⟨c, l, by omega, rfl, rfl⟩

variable (C)

theorem mem_endsOf : v ∈ box.endsOf c ↔ v = C.cell c 0 ∨ v = C.cell c (C.last c) := by
  simp [Box.endsOf, C.ends]

theorem end_on (isEnd : v ∈ box.endsOf c) : C.On c v := by
  rcases C.mem_endsOf.1 isEnd with rfl | rfl <;> exact ⟨_, by omega, rfl⟩

theorem end_linked (isEnd : v ∈ box.endsOf c) : ∃ u, C.Link v u := by
  have := C.long c
  rcases C.mem_endsOf.1 isEnd with rfl | rfl
  · exact ⟨_, (link_iff (by omega)).2 ⟨1, this, rfl, by omega⟩⟩
  · exact ⟨_, (link_iff (by omega)).2 ⟨C.last c - 1, by omega, rfl, by omega⟩⟩

theorem end_at_most_one (isEnd : v ∈ box.endsOf c) (one : C.Link v u) (two : C.Link v w) :
    u = w := by
  rcases C.mem_endsOf.1 isEnd with rfl | rfl <;> rw [link_iff (by omega)] at one two <;>
    obtain ⟨_, _, rfl, _⟩ := one <;> obtain ⟨_, _, rfl, _⟩ := two <;> congr 1 <;> omega

theorem at_most_two (one : C.Link v u) (two : C.Link v w) (three : C.Link v x) :
    u = w ∨ u = x ∨ w = x := by
  obtain ⟨c, ⟨k, le, rfl⟩, _⟩ := one.colour
  rw [link_iff le] at one two three
  grind

theorem passes (inside : box.Inside v) (inner : v ∉ box.ends) :
    ∃ u w, u ≠ w ∧ C.Link v u ∧ C.Link v w := by
  obtain ⟨c, k, le, rfl⟩ := C.fills v inside
  have : k ≠ 0 ∧ k ≠ C.last c := by
    constructor <;> rintro rfl <;> exact inner (Box.mem_ends.2 ⟨c, by simp [C.mem_endsOf]⟩)
  refine ⟨C.cell c (k - 1), C.cell c (k + 1), fun eq => ?_,
    (link_iff le).2 ⟨_, by omega, rfl, by omega⟩, (link_iff le).2 ⟨_, by omega, rfl, by omega⟩⟩
  have := C.once _ _ _ (by omega) _ (by omega) eq
  omega

/-- Four links never close a loop. -/
theorem no_loop (one : C.Link u v) (two : C.Link v w) (three : C.Link w x) (four : C.Link x u) :
    u = w ∨ v = x := by
  obtain ⟨c, ⟨i, hi, rfl⟩, _⟩ := one.colour
  obtain ⟨j, hj, rfl, _⟩ := (link_iff hi).1 one
  obtain ⟨k, hk, rfl, _⟩ := (link_iff hj).1 two
  obtain ⟨l, hl, rfl, _⟩ := (link_iff hk).1 three
  obtain ⟨m, hm, eq, _⟩ := (link_iff hl).1 four
  have := (C.once _ _ _ hm _ hi eq).2
  obtain rfl | rfl : i = k ∨ j = l := by omega
  all_goals simp

/-- The paths cannot both be finished without the cell `z`. Cut the one that has it there, and mark
its first piece: that marks just one end, and links away from `z` keep the mark. -/
theorem cut {z} (inside : box.Inside z) : ∃ mark : Point → Bool,
    (∀ u v, C.Link u v → u ≠ z → v ≠ z → mark u = mark v) ∧
    (mark box.one.1 ^^ mark box.one.2) ≠ (mark box.other.1 ^^ mark box.other.2) := by
  obtain ⟨c, k, le, rfl⟩ := C.fills z inside
  have long := C.long c
  let mark (v) : Bool := ∃ l ≤ min k (C.last c - 1), C.cell c l = v
  have marked (d l) (hl : l ≤ C.last d) :
      mark (C.cell d l) = (d = c ∧ l ≤ k ∧ l < C.last c : Bool) := by
    refine decide_eq_decide.2 ⟨fun ⟨m, _, eq⟩ => ?_, fun ⟨eq, _⟩ => ⟨l, by omega, eq ▸ rfl⟩⟩
    obtain ⟨rfl, rfl⟩ := C.once _ _ _ (by omega) _ hl eq
    exact ⟨rfl, by omega⟩
  clear_value mark
  refine ⟨mark, fun u v link hu hv => ?_, ?_⟩
  · obtain ⟨d, ⟨i, hi, rfl⟩, _⟩ := link.colour
    obtain ⟨j, hj, rfl, _⟩ := (link_iff hi).1 link
    rw [marked _ _ hi, marked _ _ hj]
    grind
  · rw [show box.one = _ from C.ends true, show box.other = _ from C.ends false]
    simp only [marked _ 0 (Nat.zero_le _), marked _ _ (Nat.le_refl _)]
    cases c <;> simp [long]

end Cover
end Gridproof.Catalogue
