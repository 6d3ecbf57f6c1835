import Gridproof.Complete.Finder

/-! One part of the finite check. Its solutions are found and tested when this is built. -/
namespace Gridproof.Complete

theorem part0 : checkPart findSeeds 0 := by native_decide

end Gridproof.Complete
