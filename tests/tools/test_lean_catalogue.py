from tools.lean_catalogue import PATTERNS, patterns_in_lean


def test_lean_has_the_pythons_patterns():
    stale = PATTERNS.read_text("utf-8") != patterns_in_lean()
    assert not stale, "Run `python -m tools.lean_catalogue`, and then `npm run prove`."
