/-!
The one piece of topology that the proofs need.

Put one finger on each of two walks, and watch the arrow between them. Move one finger to the end
of its walk, then the other, then the first back, then the second. If the walks do not meet, the
arrow sweeps past "straight up" an even number of times. For walks of one step each, that is checked
case by case. It then adds up along one walk, and along the other.
-/
namespace Gridproof.Winding

/-- Whether an odd number of the first `n` steps are marked. -/
def odd (mark : Nat → Bool) : Nat → Bool
  | 0 => false
  | n + 1 => odd mark n ^^ mark n

variable {mark other : Nat → Bool} {m n : Nat}

theorem odd_xor : odd (fun k => mark k ^^ other k) n = (odd mark n ^^ odd other n) := by
  induction n with
  | zero => rfl
  | succ n ih => simp only [odd, ih, Bool.xor_assoc, Bool.xor_left_comm]

theorem odd_congr (same : ∀ k < n, mark k = other k) : odd mark n = odd other n := by
  induction n <;> grind [odd]

/-- If the marked steps are those that change sides, the ends tell the count. -/
theorem odd_eq (side : Nat → Bool) (changes : ∀ k < n, mark k = (side k ^^ side (k + 1))) :
    odd mark n = (side 0 ^^ side n) := by
  induction n with
  | zero => simp [odd]
  | succ n ih => simp [odd, ih fun k lt => changes k (by omega), changes n (by omega)]

/-- Whether the arrow from `v` to `u` passes "straight up", as they move to `v'` and `u'`. -/
def sweeps (u v u' v' : Int × Int) : Bool :=
  (u.2 = v.2 ∧ u.1 < v.1 ∧ v'.2 < u'.2) ∨ (u'.2 = v'.2 ∧ u'.1 < v'.1 ∧ v.2 < u.2)

theorem sweeps_still (u v) : sweeps u v u v = false := decide_eq_false (by omega)

theorem sweeps_back (u v u' v') : sweeps u v u' v' = sweeps u' v' u v := decide_eq_decide.2 or_comm

/-- A step down, or into the next column, among squares or hexagons. -/
def Forward (u v : Int × Int) : Prop := u.2 = v.2 ∧ u.1 + 1 = v.1 ∨ u.2 + 1 = v.2 ∧
  (u.1 = v.1 ∨ u.2 % 2 = 1 ∧ u.1 + 1 = v.1 ∨ u.2 % 2 = 0 ∧ v.1 + 1 = u.1)

/-- A step either way, or a pause. -/
def Step (u v : Int × Int) : Prop := u = v ∨ Forward u v ∨ Forward v u

variable {u u' v v' : Int × Int}

private def Even (u u' v v' : Int × Int) : Prop :=
  (sweeps u v u' v ^^ sweeps u v' u' v') = (sweeps u v u v' ^^ sweeps u' v u' v')

private theorem even_of_forward (one : Forward u u') (two : Forward v v')
    (apart : u ≠ v ∧ u ≠ v' ∧ u' ≠ v ∧ u' ≠ v') : Even u u' v v' := by
  have head (w) : sweeps u w u' w = (u.2 < u'.2 ∧ u.2 = w.2 ∧ u.1 < w.1 : Bool) :=
    decide_eq_decide.2 (by unfold Forward at one; omega)
  have tail (w) : sweeps w v w v' = (v.2 < v'.2 ∧ w.2 = v'.2 ∧ w.1 < v'.1 : Bool) :=
    decide_eq_decide.2 (by unfold Forward at two; omega)
  simp only [Even, head, tail]
  clear head tail
  cases u; cases u'; cases v; cases v'
  simp only [ne_eq, Prod.ext_iff] at apart
  rcases one with ⟨_, one⟩ | ⟨_, one⟩ <;> rcases two with ⟨_, two⟩ | ⟨_, two⟩ <;>
    grind (splits := 30)

private theorem even_of_steps (one : Step u u') (two : Step v v')
    (a : u ≠ v) (b : u ≠ v') (c : u' ≠ v) (d : u' ≠ v') : Even u u' v v' := by
  have flip {u u' v v'} (even : Even u u' v v') : Even u' u v v' := by
    rw [Even, sweeps_back u' v, sweeps_back u' v', even, Bool.xor_comm]
  have flip' {u u' v v'} (even : Even u u' v v') : Even u u' v' v := by
    rw [Even, Bool.xor_comm, even, sweeps_back u v, sweeps_back u' v]
  rcases one with rfl | one
  · simp [Even, sweeps_still]
  rcases two with rfl | two
  · simp [Even, sweeps_still]
  rcases one with one | one <;> rcases two with two | two
  · exact even_of_forward one two ⟨a, b, c, d⟩
  · exact flip' (even_of_forward one two ⟨b, a, d, c⟩)
  · exact flip (even_of_forward one two ⟨c, d, a, b⟩)
  · exact flip (flip' (even_of_forward one two ⟨d, c, b, a⟩))

/-- The count for one leg: the arrow's head goes along `f`, while its tail rests at `v`. -/
def headLeg (f : Nat → Int × Int) (m : Nat) (v : Int × Int) : Bool :=
  odd (fun k => sweeps (f k) v (f (k + 1)) v) m

/-- Its tail goes along `g`, while its head rests at `u`. -/
def tailLeg (g : Nat → Int × Int) (n : Nat) (u : Int × Int) : Bool :=
  odd (fun k => sweeps u (g k) u (g (k + 1))) n

/-- Over the four legs, the count is even. -/
theorem even {f g : Nat → Int × Int} (one : ∀ k < m, Step (f k) (f (k + 1)))
    (two : ∀ k < n, Step (g k) (g (k + 1))) (apart : ∀ i ≤ m, ∀ j ≤ n, f i ≠ g j) :
    (headLeg f m (g 0) ^^ headLeg f m (g n)) = (tailLeg g n (f 0) ^^ tailLeg g n (f m)) := by
  rw [headLeg, headLeg, ← odd_xor]
  refine odd_eq (fun i => tailLeg g n (f i)) fun i hi => ?_
  rw [tailLeg, tailLeg, ← odd_xor]
  refine (odd_eq (fun j => sweeps (f i) (g j) (f (i + 1)) (g j)) fun j hj => .symm ?_).symm
  apply even_of_steps (one i hi) (two j hj) <;> apply apart <;> omega

end Gridproof.Winding
