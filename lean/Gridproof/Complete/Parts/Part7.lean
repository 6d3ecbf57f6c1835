import Gridproof.Complete.Finder

/-! One part of the finite check. Its solutions are found and tested when this is built. -/
namespace Gridproof.Complete

theorem part7 : checkPart findSeeds 7 := by native_decide

end Gridproof.Complete
