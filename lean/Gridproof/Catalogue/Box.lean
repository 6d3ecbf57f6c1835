import Gridproof.Board
import Gridproof.Catalogue.Rays

/-! A rectangle with two pairs, the ways to look at it, and patterns in its top left corner. -/
namespace Gridproof.Catalogue

structure Box where
  rows : Int
  cols : Int
  one : Point × Point
  other : Point × Point

/-- Whether to turn the rows upside down, and whether the columns. That brings a corner to 0, 0. -/
abbrev Corner := Bool × Bool

def corners : List Corner := [(false, false), (false, true), (true, false), (true, true)]

/-- Ends of `one` pair and of the `other`, `empty` cells, and the `area`'s parity if it matters. -/
structure Pattern where
  one : List Point := []
  other : List Point := []
  empty : List Point := []
  area : Option Int := none

/-- A pattern whose first steps are forced: they use up the `settled` cells, and its ends reach
`moved`. `stairs` is the new border round those cells. -/
structure Route extends Pattern where
  settled : List Point := []
  moved : List Point := []
  stairs : List Point := []

namespace Box
variable (box : Box)

/-- The two colours are `true` and `false`. -/
def pair (c : Bool) : Point × Point := if c then box.one else box.other
def endsOf (c : Bool) : List Point := [(box.pair c).1, (box.pair c).2]
def ends : List Point := box.endsOf true ++ box.endsOf false

def Inside (v : Point) : Prop := 0 ≤ v.1 ∧ v.1 < box.rows ∧ 0 ≤ v.2 ∧ v.2 < box.cols
deriving Decidable

def OnBorder (v : Point) : Prop := v.1 = 0 ∨ v.2 = 0 ∨ v.1 = box.rows - 1 ∨ v.2 = box.cols - 1
deriving Decidable

def Wide : Prop := 11 ≤ box.rows ∧ 11 ≤ box.cols
deriving Decidable

def mapEnds (f : Point → Point) : Box :=
  { box with one := box.one.map f f, other := box.other.map f f }

def mirror (k : Corner) (v : Point) : Point :=
  (if k.1 then box.rows - 1 - v.1 else v.1, if k.2 then box.cols - 1 - v.2 else v.2)

def mirrored (k : Corner) : Box := box.mapEnds (box.mirror k)

def transposed : Box := { box.mapEnds Prod.swap with rows := box.cols, cols := box.rows }

/-- The eight frames. -/
def views : List Box := corners.flatMap fun k => [box.mirrored k, (box.mirrored k).transposed]

/-- The pattern is there, with colour `c` as its pair `one`. -/
def Shows (c : Bool) (p : Pattern) : Prop :=
  (∀ v ∈ p.one, v ∈ box.endsOf c) ∧ (∀ v ∈ p.other, v ∈ box.endsOf !c) ∧
    ∀ v ∈ p.empty, box.Inside v ∧ v ∉ box.ends
deriving Decidable

/-- Rays towards the nearest corner. On the border, their order is the order round the border. -/
def outward : Rays := ⟨(box.rows + 1) / 2, fun col => 2 * col < box.cols⟩

def Alternates : Prop := box.outward.alternate box.one.1 box.one.2 box.other.1 box.other.2
deriving Decidable

end Box

def around (v : Point) : List Point :=
  [(v.1 - 1, v.2), (v.1 + 1, v.2), (v.1, v.2 - 1), (v.1, v.2 + 1)]

def Point.ofCell (c : Cell) : Point := (c.1, c.2)

def Box.of (rows cols : Nat) (one other : Cell × Cell) : Box :=
  ⟨rows, cols, one.map .ofCell .ofCell, other.map .ofCell .ofCell⟩

end Gridproof.Catalogue
