import Gridproof.Catalogue.Patterns

/-! The catalogue: when each entry fires. `npm run prove` compares this with the Python's. -/
namespace Gridproof.Catalogue

/-- +1 and -1 on a checkerboard. -/
def shade (v : Point) : Int := 1 - 2 * ((v.1 + v.2) % 2)

def localPatterns := patternsL2 ++ patternsL3 ++ patternsL4 ++ patternsL5
def listedPatterns := patternsB ++ patternsC ++ patternsD

def Pattern.transposed (p : Pattern) : Pattern :=
  { p with one := p.one.map .swap, other := p.other.map .swap, empty := p.empty.map .swap }

def Route.transposed (r : Route) : Route :=
  ⟨r.toPattern.transposed, r.settled.map .swap, r.moved.map .swap, r.stairs.map .swap⟩

/-- Every route, either way round. -/
def allRoutes : List Route := routes ++ routes.map .transposed

def Route.move (r : Route) (v : Point) : Point :=
  if v ∈ r.settled then (((r.one ++ r.other).zip r.moved).lookup v).getD v else v

namespace Box
variable (box : Box)

/-- The shades of the ends do not fit the area. -/
def P : Prop := (box.ends.map shade).sum ≠ 2 * (box.rows * box.cols % 2)
deriving Decidable

/-- The colours alternate round the border. -/
def T1 : Prop := (∀ v ∈ box.ends, box.OnBorder v) ∧ box.Alternates
deriving Decidable

/-- The ends fill a square, each colour on a diagonal. -/
def T2 : Prop :=
  (box.one.1.1 - box.one.2.1).natAbs = 1 ∧ (box.one.1.2 - box.one.2.2).natAbs = 1 ∧
    (box.one.1.1, box.one.2.2) ∈ box.endsOf false ∧ (box.one.2.1, box.one.1.2) ∈ box.endsOf false
deriving Decidable

/-- An end is walled in by the other colour. -/
def L1 : Prop := ∃ c, ∃ v ∈ box.endsOf c, ∀ u ∈ around v, box.Inside u → u ∈ box.endsOf !c
deriving Decidable

/-- L2 to L5. -/
def Local (patterns : List Pattern) : Prop :=
  ∃ view ∈ box.views, ∃ c, ∃ p ∈ patterns, view.Shows c p
deriving Decidable

/-- Each pair shuts in an empty corner, and there are more cells than those six. -/
def L6 : Prop := 6 < box.rows * box.cols ∧
  ∀ c, ∃ k ∈ corners, (box.mirrored k).Shows c { one := [(0, 1), (1, 0)], empty := [(0, 0)] }
deriving Decidable

/-- The pattern `edge`, slid any way along an edge. -/
def E1 : Prop := ∃ view ∈ box.views, ∃ v ∈ view.endsOf true,
  (∀ u ∈ edge.one, (u.1, v.2 + u.2) ∈ view.endsOf true) ∧
    ∀ u ∈ edge.other, (u.1, v.2 + u.2) ∈ view.endsOf false
deriving Decidable

/-- B, C and D. An end that the pattern does not name, as in B, is on the border and far off. -/
def Listed (patterns : List Pattern) : Prop :=
  box.Wide ∧ ∃ view ∈ box.views, ∃ c,
    -- Each has such an end. Asking for it first saves time.
    (∃ v ∈ view.endsOf c, v.1 < 4 ∧ v.2 < 4) ∧
    ∃ p ∈ patterns, view.Shows c p ∧ p.area = some (box.rows * box.cols % 2) ∧
      ∀ v ∈ view.endsOf !c, v ∈ p.other ∨ view.OnBorder v ∧ far ≤ max v.1 v.2

set_option synthInstance.maxSize 512 in
deriving instance Decidable for Listed

/-- The route out of a corner. Where there is none, nothing is settled. -/
def route (k : Corner) : Route :=
  (allRoutes.find? fun r => ∃ c, (box.mirrored k).Shows c r.toPattern).getD {}

def nearest (v : Point) : Corner := (box.rows ≤ 2 * v.1, box.cols ≤ 2 * v.2)

/-- A cell as seen from its nearest corner. -/
def seen (v : Point) : Point := box.mirror (box.nearest v) v

/-- Where an end is once its forced steps are made. -/
def move (v : Point) : Point :=
  box.mirror (box.nearest v) ((box.route (box.nearest v)).move (box.seen v))

/-- On the border of what the routes leave. -/
def Exposed (v : Point) : Prop := box.OnBorder v ∨ box.seen v ∈ (box.route (box.nearest v)).stairs
deriving Decidable

/-- T1, after the routes. -/
def R : Prop := box.Wide ∧ (∃ k ∈ corners, (box.route k).settled ≠ []) ∧
  (∀ v ∈ box.ends, box.Exposed (box.move v)) ∧ (box.mapEnds box.move).Alternates
deriving Decidable

/-- Each entry's code, and whether it fires. -/
def entries : List (String × Bool) :=
  [("P", box.P), ("T1", box.T1), ("T2", box.T2), ("L1", box.L1),
    ("L2", box.Local patternsL2), ("L3", box.Local patternsL3),
    ("L4", box.Local patternsL4), ("L5", box.Local patternsL5), ("L6", box.L6), ("E1", box.E1),
    ("B", box.Listed patternsB), ("C", box.Listed patternsC), ("D", box.Listed patternsD),
    ("R", box.R)]

end Box

/-- The entries that fire on a plain rectangle with two pairs to fill it. Other boards have none. -/
def firing : Board → List String
  | { rows, cols, pairs := [one, other], rules := .fill, hex := false,
      holes := [], bridges := [], walls := [], warps := [] } =>
    let box := Box.of rows cols one other
    if box.ends.Nodup then (box.entries.filter (·.2)).map (·.1) else []
  | _ => []

def fires (b : Board) : Bool := firing b ≠ []

end Gridproof.Catalogue
