"""The colours that a typed level's marks stand for: names, initials, or Matt Zucker's letters."""

from collections.abc import Collection
from string import ascii_uppercase

from solvers.render.colors import LOOK_OF_INITIAL, LOOK_OF_NAME, is_alphabet, with_spares

# Zucker's letters, in his order, and the colours that they stand for.
ZUCKER = {
    "R": "#e5484d", "B": "#2f6fe0", "Y": "#f7d23e", "G": "#1f8a3b",
    "O": "#f5923e", "C": "#7fdcf0", "M": "#d633b5", "m": "#a52a2a",
    "P": "#6d2a8e", "A": "#8d939e", "W": "#f4f1ea", "g": "#4be34b",
    "T": "#d2b48c", "b": "#1c2f7a", "c": "#0f7b83", "p": "#f7a8cf",
}  # fmt: skip
# His other notation: A for the first of his colours, up to P for the last.
_BY_PLACE = dict(zip(ascii_uppercase, ZUCKER.values(), strict=False))


def _look(mark: str, marks: Collection[str]) -> str | None:
    if len(mark) > 1:
        return LOOK_OF_NAME.get(mark)
    # Beside capitals, a small letter may be one of Zucker's second shades.
    if mark.islower() and mark in ZUCKER and any(map(str.isupper, marks)):
        return ZUCKER[mark]
    if mark.islower() and mark.upper() in marks:
        return None
    return ZUCKER.get(mark.upper()) or LOOK_OF_INITIAL.get(mark.lower())


def looks_of(marks: Collection[str]) -> dict[str, str]:
    """Each mark's look, or nothing if the marks say nothing of colours."""
    if "A" in marks and all(mark in _BY_PLACE for mark in marks):
        return {mark: _BY_PLACE[mark] for mark in marks}
    if is_alphabet(marks):
        return {}
    looks = {mark: _look(mark, marks) for mark in marks}
    return with_spares(marks, {mark: look for mark, look in looks.items() if look})
