import Gridproof.Catalogue.Routes

/-!
What harmless growth does to a box, in the terms that the catalogue cares about. Each axis is
*spread*: lines keep their order, neighbouring ends stay neighbours, and a side with an end in its
first two lines keeps its first eight. The ends may be renamed at the same time.

Two boxes so related are `Alike`, and then so are their views. Every pattern has an end in the
first two rows and one in the first two columns, so they show the same patterns.
-/
namespace Gridproof.Complete
open Catalogue

/-- From `n` lines to `m`. Every line with an end is `used`. -/
structure Spread (n m : Int) where
  to : Int → Int
  used : Int → Prop
  sizes : 11 ≤ n ∧ n ≤ m ∧ m % 2 = n % 2
  order : ∀ x y, x < y → to x < to y
  bounds : ∀ x, x ≤ to x ∧ to x ≤ x + m - n
  edges : to 0 = 0 ∧ to (n - 1) = m - 1
  next : ∀ x y, used x → used y → x + 1 = y → to x + 1 = to y
  low : (∀ x, used x → 2 ≤ x) ∨ ∀ x < 8, to x = x
  high : (∀ x, used x → x < n - 2) ∨ ∀ x ≥ n - 8, to x = x + m - n

namespace Spread
variable {n m : Int} (S : Spread n m)

theorem lt_iff (x y) : S.to x < S.to y ↔ x < y := by
  have := S.order x y
  have := S.order y x
  grind

theorem eq_iff (x y) : S.to x = S.to y ↔ x = y := by
  have := S.lt_iff x y
  have := S.lt_iff y x
  omega

def mirrored : Spread n m where
  to x := m - 1 - S.to (n - 1 - x)
  used x := S.used (n - 1 - x)
  sizes := S.sizes
  order x y _ := by have := S.order (n - 1 - y) (n - 1 - x); omega
  bounds x := by have := S.bounds (n - 1 - x); omega
  edges := by simp [S.edges]
  next x y hx hy _ := by have := S.next _ _ hy hx; omega
  low := S.high.imp (fun h x hx => by have := h _ hx; omega)
    fun h x _ => by have := h (n - 1 - x); omega
  high := S.low.imp (fun h x hx => by have := h _ hx; omega)
    fun h x _ => by have := h (n - 1 - x); omega

end Spread

/-- `f` takes each pair of `box` to a pair of `big`, in either order. -/
def Sends (f : Point → Point) (exchange : Bool) (box big : Box) : Prop := ∀ c,
  big.pair (c ^^ exchange) = (box.pair c).map f f ∨
    big.pair (c ^^ exchange) = ((box.pair c).map f f).swap

theorem Sends.mapEnds {f f' g g' exchange box big} (sends : Sends f exchange box big)
    (square : ∀ v, g' (f v) = f' (g v)) : Sends f' exchange (box.mapEnds g) (big.mapEnds g') :=
  fun c => (sends c).imp (by simp +contextual [Box.pair_mapEnds, square, Prod.map])
    (by simp +contextual [Box.pair_mapEnds, square, Prod.map])

theorem Sends.mem_endsOf {f exchange box big c w} (sends : Sends f exchange box big) :
    w ∈ big.endsOf (c ^^ exchange) ↔ ∃ v ∈ box.endsOf c, w = f v := by
  rcases sends c with eq | eq <;> simp [Box.endsOf, eq, or_comm]

theorem Sends.mem_ends {f exchange box big w} (sends : Sends f exchange box big) :
    w ∈ big.ends ↔ ∃ v ∈ box.ends, w = f v := by
  have one := sends.mem_endsOf (c := true) (w := w)
  have other := sends.mem_endsOf (c := false) (w := w)
  simp only [Box.ends, List.mem_append]
  cases exchange <;> grind

structure Alike (box big : Box) where
  rows : Spread box.rows big.rows
  cols : Spread box.cols big.cols
  exchange : Bool
  sends : Sends (Prod.map rows.to cols.to) exchange box big
  used : ∀ c, ∀ v ∈ box.endsOf c, rows.used v.1 ∧ cols.used v.2

namespace Alike
variable {box big view : Box} (L : Alike box big) {u v w : Point} {c : Bool} {p : Pattern}

abbrev to : Point → Point := Prod.map L.rows.to L.cols.to

theorem to_eq_iff : L.to u = L.to v ↔ u = v := by simp [Prod.ext_iff, Spread.eq_iff]

theorem mem_endsOf : L.to v ∈ big.endsOf (c ^^ L.exchange) ↔ v ∈ box.endsOf c := by
  simp only [L.sends.mem_endsOf, L.to_eq_iff, exists_eq_right']

theorem mem_ends : L.to v ∈ big.ends ↔ v ∈ box.ends := by
  simp only [L.sends.mem_ends, L.to_eq_iff, exists_eq_right']

include L in
theorem wide : box.Wide ∧ big.Wide := by
  have := L.rows.sizes
  have := L.cols.sizes
  simp only [Box.Wide]; omega

theorem inside : big.Inside (L.to v) ↔ box.Inside v := by
  have := L.rows.lt_iff v.1 0; have := L.rows.lt_iff (box.rows - 1) v.1; have := L.rows.edges
  have := L.cols.lt_iff v.2 0; have := L.cols.lt_iff (box.cols - 1) v.2; have := L.cols.edges
  simp only [Box.Inside, Prod.map_fst, Prod.map_snd]; omega

theorem onBorder (border : box.OnBorder v) : big.OnBorder (L.to v) := by
  rcases border with h | h | h | h <;> simp [Box.OnBorder, h, L.rows.edges, L.cols.edges]

def transposed : Alike box.transposed big.transposed where
  rows := L.cols
  cols := L.rows
  exchange := L.exchange
  sends := L.sends.mapEnds (g := .swap) (g' := .swap) fun _ => rfl
  used c v mem := by
    have : v.swap ∈ box.endsOf c := by
      have pair : box.transposed.pair c = (box.pair c).map .swap .swap := box.pair_mapEnds
      simp only [Box.endsOf, pair, List.mem_cons, List.not_mem_nil, or_false] at mem ⊢
      exact mem.imp (congrArg Prod.swap) (congrArg Prod.swap)
    exact (L.used c _ this).symm

def mirrored (k : Corner) : Alike (box.mirrored k) (big.mirrored k) where
  rows := if k.1 then L.rows.mirrored else L.rows
  cols := if k.2 then L.cols.mirrored else L.cols
  exchange := L.exchange
  sends := L.sends.mapEnds fun v => by
    obtain ⟨_ | _, _ | _⟩ := k <;> simp [Box.mirror, Spread.mirrored, Int.sub_sub_self]
  used c v mem := by
    have := L.used c _ (Box.mem_endsOf_mirrored.1 mem)
    obtain ⟨_ | _, _ | _⟩ := k <;> exact this

theorem mirrored_to (k) : L.to (box.mirror k v) = big.mirror k ((L.mirrored k).to v) := by
  obtain ⟨_ | _, _ | _⟩ := k <;>
    simp [to, mirrored, Box.mirror, Spread.mirrored, Int.sub_sub_self]

theorem views (mem : view ∈ box.views) :
    ∃ seen ∈ big.views, ∃ M : Alike view seen, M.exchange = L.exchange := by
  simp only [Box.views, List.mem_flatMap, List.mem_cons, List.not_mem_nil, or_false] at mem ⊢
  obtain ⟨k, corner, rfl | rfl⟩ := mem
  · exact ⟨_, ⟨k, corner, .inl rfl⟩, L.mirrored k, rfl⟩
  · exact ⟨_, ⟨k, corner, .inr rfl⟩, (L.mirrored k).transposed, rfl⟩

/-- The top left corner stays as it is. -/
def Fixed : Prop := ∀ v : Point, v.1 < 8 ∧ v.2 < 8 → L.to v = v

/-- It lies in the corner, and comes within two lines of both edges. -/
def _root_.Gridproof.Catalogue.Pattern.Cornered (p : Pattern) : Prop :=
  (∀ v ∈ p.cells, Within 8 v) ∧ (∃ v ∈ p.one ++ p.other, v.1 < 2) ∧ ∃ v ∈ p.one ++ p.other, v.2 < 2
deriving Decidable

theorem fixed (cornered : p.Cornered) (shown : box.Shows c p ∨ big.Shows c p) : L.Fixed := by
  have below (w) (mem : w ∈ p.one ++ p.other) : ∃ v ∈ box.ends, v.1 ≤ w.1 ∧ v.2 ≤ w.2 := by
    have isEnd {box : Box} (shown : box.Shows c p) : w ∈ box.ends := Box.mem_ends.2 <|
      (List.mem_append.1 mem).elim (fun h => ⟨_, shown.1 w h⟩) fun h => ⟨_, shown.2.1 w h⟩
    rcases shown with shown | shown
    · exact ⟨w, isEnd shown, by omega⟩
    · obtain ⟨v, source, rfl⟩ := L.sends.mem_ends.1 (isEnd shown)
      exact ⟨v, source, (L.rows.bounds _).1, (L.cols.bounds _).1⟩
  have used (v) (mem : v ∈ box.ends) := (Box.mem_ends.1 mem).elim fun c => L.used c v
  obtain ⟨_, ⟨top, mem, _⟩, left, mem', _⟩ := cornered
  obtain ⟨u, isEnd, _⟩ := below top mem
  obtain ⟨w, isEnd', _⟩ := below left mem'
  have rows := L.rows.low.resolve_left fun quiet => by have := quiet _ (used u isEnd).1; omega
  have cols := L.cols.low.resolve_left fun quiet => by have := quiet _ (used w isEnd').2; omega
  exact fun v within => Prod.ext (rows _ within.1) (cols _ within.2)

theorem shows_iff (cornered : p.Cornered) : big.Shows (c ^^ L.exchange) p ↔ box.Shows c p := by
  suffices L.Fixed → (big.Shows (c ^^ L.exchange) p ↔ box.Shows c p) from
    ⟨fun h => (this (L.fixed cornered (.inr h))).1 h,
      fun h => (this (L.fixed cornered (.inl h))).2 h⟩
  intro fixed
  have stays (v) (mem : v ∈ p.cells) := fixed v ⟨(cornered.1 v mem).2.1, (cornered.1 v mem).2.2.2⟩
  refine and_congr (forall₂_congr fun v mem => ?_)
    (and_congr (forall₂_congr fun v mem => ?_) (forall₂_congr fun v mem => ?_))
  · rw [← L.mem_endsOf, stays v (by simp [Pattern.cells, mem])]
  · rw [← L.mem_endsOf, stays v (by simp [Pattern.cells, mem]), Bool.not_xor]
  · rw [← L.mem_ends, ← L.inside, stays v (by simp [Pattern.cells, mem])]

end Alike
end Gridproof.Complete
