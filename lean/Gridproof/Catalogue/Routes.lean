import Gridproof.Catalogue.Alternation
import Gridproof.Catalogue.Forced

/-!
Entry R. Pull the paths back out of all four corners at once. What is left of them avoids the
settled cells, and so cannot cross the ray from a cell of the stairs. The rest is as for T1.
-/
namespace Gridproof.Catalogue
variable {box : Box} {u v w : Point} {k : Corner} {c : Bool}

namespace Box

def Settled (box : Box) (v : Point) : Prop := box.seen v ∈ (box.route (box.nearest v)).settled

theorem route_shown (k) : box.route k ∈ {} :: allRoutes ∧
    ∃ c, (box.mirrored k).Shows c (box.route k).toPattern := by
  unfold route
  cases found : allRoutes.find? _ with
  | none => exact ⟨.head _, true, by simp [Shows]⟩
  | some r =>
    exact ⟨.tail _ (List.mem_of_find?_eq_some found), by simpa using List.find?_some found⟩

theorem route_shaped (k) : (box.route k).Shaped := routes_shaped _ (route_shown k).1

/-- The corners are too far apart to interfere. -/
theorem nearest_eq (wide : box.Wide) (close : (box.mirror k v).1 < 5 ∧ (box.mirror k v).2 < 5) :
    box.nearest v = k := by
  obtain ⟨_ | _, _ | _⟩ := k <;> simp [mirror, nearest, Wide] at * <;> omega

theorem settled_of_mem (wide : box.Wide) (mem : box.mirror k v ∈ (box.route k).settled) :
    box.nearest v = k ∧ box.Settled v := by
  have : _ ∧ _ := (route_shaped k).1 _ (List.mem_append_left _ (List.mem_append_left _ mem))
  obtain rfl := nearest_eq (k := k) (v := v) wide (by omega)
  exact ⟨rfl, mem⟩

/-- An edge across a ray, as seen from the corner that the ray heads for. -/
theorem crosses_seen (step : Beside u v) (crosses : box.outward.crosses w u v) :
    let edge := [box.mirror (box.nearest w) u, box.mirror (box.nearest w) v]
    ∃ row < (box.seen w).1, (row, (box.seen w).2) ∈ edge ∧ (row, (box.seen w).2 - 1) ∈ edge := by
  refine ⟨(box.mirror (box.nearest w) u).1, ?_⟩
  have middle : w.1 < (box.rows + 1) / 2 ↔ 2 * w.1 < box.rows := by omega
  by_cases row : box.rows ≤ 2 * w.1 <;> by_cases col : box.cols ≤ 2 * w.2 <;>
    simp only [Rays.crosses, Rays.line, outward, middle, Beside, seen, mirror, nearest,
      ← Int.not_le, row, col] at step crosses ⊢ <;>
    simp at crosses ⊢ <;> omega

theorem clear_of_stairs (wide : box.Wide) (stair : box.seen w ∈ (box.route (box.nearest w)).stairs)
    (one : box.Inside u ∧ ¬box.Settled u) (two : box.Inside v ∧ ¬box.Settled v)
    (step : Beside u v) :
    box.outward.crosses w u v = false := Bool.eq_false_iff.2 fun crosses => by
  obtain ⟨row, above, here, left⟩ := crosses_seen step crosses
  have free : ∀ x ∈ [box.mirror (box.nearest w) u, box.mirror (box.nearest w) v],
      box.Inside x ∧ x ∉ (box.route (box.nearest w)).settled := by
    simp only [List.forall_mem_cons, inside_mirror]
    exact ⟨⟨one.1, fun h => one.2 (settled_of_mem wide h).2⟩,
      ⟨two.1, fun h => two.2 (settled_of_mem wide h).2⟩, nofun⟩
  obtain ⟨⟨_, _, _, _⟩, unsettled⟩ := free _ left
  rcases (route_shaped _).2.2.2 _ stair with edge | covered
  · omega
  have := covered row.toNat (List.mem_range.2 (by omega))
  rw [Int.toNat_of_nonneg ‹_›] at this
  exact this.elim (free _ here).2 unsettled

end Box

namespace Cover
variable (C : Cover box)

theorem on_mirrored : (C.mirrored k).On c (box.mirror k v) ↔ C.On c v := by
  simp only [On, mirrored, reflect]; grind [Box.mirror_mirror]

theorem link_mirrored (link : C.Link u v) :
    (C.mirrored k).Link (box.mirror k u) (box.mirror k v) := by
  rcases link with ⟨c, i, lt, rfl, rfl⟩ | ⟨c, i, lt, rfl, rfl⟩
  · exact .inl ⟨c, i, lt, rfl, rfl⟩
  · exact .inr ⟨c, i, lt, rfl, rfl⟩

/-- Each cell follows the retraction of its nearest corner. -/
theorem retracts (wide : box.Wide) : ∃ send, C.Retracts box.Settled box.move send := by
  obtain ⟨send, each⟩ := Classical.axiomOfChoice fun k =>
    have ⟨known, _, shown⟩ := Box.route_shown (box := box) k
    (C.mirrored k).retracts_corner known shown
  have stays (v) (h : ¬box.Settled v) :
      box.mirror (box.nearest v) (send (box.nearest v) (box.seen v)) = v := by
    rw [(each _).1.stays _ h, Box.seen, Box.mirror_mirror]
  refine ⟨fun v => box.mirror (box.nearest v) (send (box.nearest v) (box.seen v)), stays,
    fun v => ?_, fun u v h link => ?_, fun c v on => ?_, fun c e isEnd => ?_⟩
  · by_cases h : box.Settled v
    case neg => rwa [stays v h]
    have : _ ∧ _ := (each _).2 _ h
    have leaves := (each (box.nearest v)).1.leaves (box.seen v)
    generalize send (box.nearest v) (box.seen v) = w at this leaves
    have same := Box.nearest_eq (k := box.nearest v) (v := box.mirror (box.nearest v) w) wide
      (by rw [Box.mirror_mirror]; omega)
    rwa [Box.Settled, Box.seen, same, Box.mirror_mirror]
  · have link := C.link_mirrored (k := box.nearest u) link
    have : _ ∧ _ := (Box.route_shaped _).1 _ (List.mem_append_left _ (List.mem_append_left _ h))
    have same : box.nearest v = box.nearest u := Box.nearest_eq wide (by
      have step := link.beside
      simp only [Beside, Box.seen] at step this; omega)
    simp only [Box.seen, same]
    exact congrArg _ ((each _).1.along _ _ h link)
  · rw [← C.on_mirrored (k := box.nearest v), Box.mirror_mirror]
    exact (each _).1.colour _ _ (C.on_mirrored.2 on)
  · rcases (each (box.nearest e)).1.ends c (box.seen e)
      (by simpa [Box.mem_endsOf_mirrored, Box.seen]) with
      same | ⟨f, partner, differ, first, second, there, back⟩
    · exact .inl (congrArg _ same)
    obtain ⟨near, settled⟩ := Box.settled_of_mem (k := box.nearest e)
      (v := box.mirror (box.nearest e) f) wide (by rwa [Box.mirror_mirror])
    refine .inr ⟨_, Box.mem_endsOf_mirrored.1 partner, fun eq => differ ?_, first, settled, ?_⟩
    · simpa [Box.seen] using congrArg (box.mirror (box.nearest e)) eq
    · simp only [Box.seen] at there back
      simp only [Box.move, Box.seen, near, Box.mirror_mirror, there, back, and_self]

variable {C} {settled : Point → Prop} {move send : Point → Point}

theorem Retracts.walk (h : C.Retracts settled move send) (c) :
    Walk (fun k => send (C.cell c k)) (C.last c) := fun k lt => by
  have link : C.Link (C.cell c k) (C.cell c (k + 1)) := .inl ⟨c, k, lt, rfl, rfl⟩
  by_cases one : settled (C.cell c k)
  · exact .inl (h.along _ _ one link)
  by_cases two : settled (C.cell c (k + 1))
  · exact .inl (h.along _ _ two link.symm).symm
  · exact .inr (by simpa only [h.stays _ one, h.stays _ two] using link.beside)

theorem Retracts.pair (h : C.Retracts settled move send) (c) :
    let (s, t) := (C.cell c 0, C.cell c (C.last c))
    send s = move s ∧ send t = move t ∨ send s = move t ∧ send t = move s := by
  have := h.ends c
  simp only [C.mem_endsOf, forall_eq_or_imp, forall_eq, exists_eq_or_imp, exists_eq_left] at this
  grind

theorem not_R (C : Cover box) : ¬box.R := fun ⟨wide, _, exposed, alternates⟩ => by
  obtain ⟨send, h⟩ := C.retracts wide
  have on (c k) (le : k ≤ C.last c) := h.colour c _ ⟨k, le, rfl⟩
  have free (c k) (le : k ≤ C.last c) := And.intro (on c k le).inside (h.leaves (C.cell c k))
  have one := h.pair true
  have other := h.pair false
  refine Rays.meet (rays := box.outward) (fun v => box.Inside v ∧ ¬box.Settled v) (h.walk true)
    (h.walk false) ⟨free true, free false⟩ (fun w mem u v hu hv step => ?_) ?_
    fun i hi j hj eq => Bool.noConfusion <| (on true i hi).unique (by rw [eq]; exact on false j hj)
  · have inside : box.Inside w := by
      simp only [List.mem_cons, List.not_mem_nil, or_false] at mem
      rcases mem with rfl | rfl | rfl | rfl <;> exact (free _ _ (by omega)).1
    have : box.Exposed w := by
      simp only [Box.ends, Box.endsOf, C.ends, List.forall_mem_append,
        List.forall_mem_cons] at exposed
      clear on free; grind
    rcases this with border | stair
    · exact Box.clear_of_border inside border hu.1 hv.1 step
    · exact Box.clear_of_stairs wide stair hu hv step
  · have moved : box.outward.alternate (box.move box.one.1) (box.move box.one.2)
        (box.move box.other.1) (box.move box.other.2) := alternates
    rw [C.one_eq, C.other_eq] at moved
    rcases one with ⟨a, b⟩ | ⟨a, b⟩ <;> rcases other with ⟨c, d⟩ | ⟨c, d⟩ <;> rw [a, b, c, d]
    · exact moved
    · exact Rays.alternate_right.trans moved
    · exact Rays.alternate_left.trans moved
    · exact Rays.alternate_left.trans (Rays.alternate_right.trans moved)

end Cover
end Gridproof.Catalogue
