import Gridproof.Catalogue.Cover
import Gridproof.Catalogue.Entries

/-! L1, L6 and E1, at any size: a path cannot start, or both are finished too early. -/
namespace Gridproof.Catalogue.Cover
variable {box : Box} {v x y : Point} (C : Cover box)
include C

theorem not_L1 : ¬box.L1 := fun ⟨c, v, isEnd, walled⟩ => by
  obtain ⟨u, link⟩ := C.end_linked isEnd
  have theirs := C.end_on (walled u (mem_around.2 link.beside) link.inside)
  simpa using (link.on (C.end_on isEnd)).unique theirs

/-- A cell with only two neighbours to choose from is linked to both. -/
theorem forced (inside : box.Inside v) (inner : v ∉ box.ends)
    (only : ∀ u, C.Link v u → u = x ∨ u = y) : C.Link v x ∧ C.Link v y := by
  obtain ⟨u, w, _, one, two⟩ := C.passes inside inner
  grind [only u one, only w two]

/-- Both pairs cannot be joined in two steps while another cell is left. -/
theorem not_both_short {z} (inside : box.Inside z) (inner : z ∉ box.ends)
    (short : ∀ c, ∃ v, v ≠ z ∧ ∀ e ∈ box.endsOf c, C.Link v e) : False := by
  obtain ⟨mark, kept, differ⟩ := C.cut inside
  have same (c) : mark (box.pair c).1 = mark (box.pair c).2 := by
    obtain ⟨v, ne, links⟩ := short c
    have (e) (mem : e ∈ box.endsOf c) : mark v = mark e :=
      kept v e (links e mem) ne fun eq => inner (Box.mem_ends.2 ⟨c, eq ▸ mem⟩)
    rw [← this _ (.head _), ← this _ (.tail _ (.head _))]
  rw [show mark box.one.1 = _ from same true, show mark box.other.1 = _ from same false] at differ
  simp [Box.pair] at differ

/-- Each pair is joined through its corner, and the cell diagonally inside a corner is left over. -/
theorem not_L6 : ¬box.L6 := fun ⟨area, closed⟩ => by
  have corner (c) : ∃ k,
      (∀ e, e ∈ box.endsOf c ↔ e = box.mirror k (0, 1) ∨ e = box.mirror k (1, 0)) ∧
      box.mirror k (0, 0) ∉ box.ends ∧ ∀ e ∈ box.endsOf c, C.Link (box.mirror k (0, 0)) e := by
    obtain ⟨k, _, shown⟩ := closed c
    simp only [Box.Shows, List.forall_mem_cons, Box.mem_endsOf_mirrored,
      Box.mem_ends_mirrored] at shown
    obtain ⟨⟨one, two, _⟩, _, ⟨inside, inner⟩, _⟩ := shown
    have ends (e) := Box.endsOf_eq (v := e) one two fun eq => by
      simpa using congrArg (box.mirror k) eq
    have links := C.forced (x := box.mirror k (0, 1)) (y := box.mirror k (1, 0))
      (Box.inside_mirror.2 inside) inner fun u link => by
        have step := link.beside
        have : _ ∧ _ := link.inside
        obtain ⟨_ | _, _ | _⟩ := k <;> simp [Box.mirror, Beside, Prod.ext_iff] at step ⊢ <;> omega
    exact ⟨k, ends, inner, by grind⟩
  obtain ⟨k, ends, inner, links⟩ := corner true
  obtain ⟨l, ends', inner', links'⟩ := corner false
  have right := Box.inside_mirror.1 (C.end_on ((ends _).2 (.inl rfl))).inside
  have below := Box.inside_mirror.1 (C.end_on ((ends _).2 (.inr rfl))).inside
  simp only [Box.Inside] at right below
  have large : 6 ≤ box.rows + box.cols := Int.not_lt.1 fun _ => by
    obtain h | h : box.rows = 2 ∨ box.rows = 3 := by omega
    all_goals rw [h] at area; omega
  have spare : box.mirror k (1, 1) ∉ box.ends ∧ box.mirror l (0, 0) ≠ box.mirror k (1, 1) := by
    simp only [Box.ends, List.mem_append, ends, ends'] at inner inner' ⊢
    obtain ⟨_ | _, _ | _⟩ := k <;> obtain ⟨_ | _, _ | _⟩ := l <;>
      simp [Box.mirror] at inner inner' ⊢ <;> omega
  refine C.not_both_short (Box.inside_mirror.2 (by simp only [Box.Inside]; omega)) spare.1
    (Bool.rec ⟨_, spare.2, links'⟩ ⟨_, fun eq => ?_, links⟩)
  simpa using congrArg (box.mirror k) eq

/-- The two edge cells between the pairs cannot be linked, so each joins its own pair. -/
theorem not_E1 : ¬box.E1 := fun ⟨view, mem, ⟨_, j⟩, _, one, other⟩ => by
  obtain ⟨C⟩ := C.of_view mem
  simp only [edge, List.forall_mem_cons, Int.add_zero] at one other
  have ends (e) := Box.endsOf_eq (v := e) one.1 one.2.1 (by simp)
  have ends' (e) := Box.endsOf_eq (v := e) other.1 other.2.1 (by simp)
  have bounds := And.intro (C.end_on one.1).inside <|
    And.intro (C.end_on one.2.1).inside (C.end_on other.2.1).inside
  have free (v : Point) (is : v = (0, j + 1) ∨ v = (0, j + 2) ∨ v = (1, j)) :
      view.Inside v ∧ v ∉ view.ends := by
    simp only [Box.ends, List.mem_append, ends, ends', Box.Inside, Prod.ext_iff] at bounds is ⊢
    omega
  have near {i u} (link : C.Link (0, i) u) : u = (0, i - 1) ∨ u = (1, i) ∨ u = (0, i + 1) := by
    have step := link.beside
    have : _ ∧ _ := link.inside
    simp only [Beside, Prod.ext_iff] at step ⊢; omega
  have left := free (0, j + 1) (by simp)
  have right := free (0, j + 2) (by simp)
  have unlinked : ¬C.Link (0, j + 1) (0, j + 2) := fun link => by
    obtain ⟨u, mine, hu⟩ : ∃ u, u ∈ view.endsOf true ∧ C.Link (0, j + 1) u := by
      obtain ⟨u, w, _, hu, hw⟩ := C.passes left.1 left.2
      grind [near hu, near hw]
    obtain ⟨w, theirs, hw⟩ : ∃ u, u ∈ view.endsOf false ∧ C.Link (0, j + 2) u := by
      obtain ⟨u, w, _, hu, hw⟩ := C.passes right.1 right.2
      grind [near hu, near hw]
    exact nomatch (hw.on (link.on (hu.symm.on (C.end_on mine)))).unique (C.end_on theirs)
  have first := C.forced (x := (0, j)) (y := (1, j + 1)) left.1 left.2 fun u link => by
    grind [near link]
  have second := C.forced (x := (1, j + 2)) (y := (0, j + 3)) right.1 right.2 fun u link => by
    grind [near link, link.symm]
  have spare := free (1, j) (by simp)
  exact C.not_both_short spare.1 spare.2
    (Bool.rec ⟨(0, j + 2), by simp, by grind⟩ ⟨(0, j + 1), by simp, by grind⟩)

end Gridproof.Catalogue.Cover
