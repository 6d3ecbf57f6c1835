"""Sets of small numbers as the bits of an integer, so that `|` is union and `&` intersection.

>>> list(members(0b10110))
[4, 2, 1]
>>> bin(set_of([1, 2, 4]))
'0b10110'
"""

from collections.abc import Iterable, Iterator


def members(bits: int) -> Iterator[int]:
    """Highest first, so that the integer grows shorter with each step."""
    while bits:
        member = bits.bit_length() - 1
        yield member
        bits ^= 1 << member


def set_of(numbers: Iterable[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def sets_by_label(labels: Iterable[int]) -> dict[int, int]:
    """For each label, in rising order, the set of the places that have it.

    >>> sets_by_label([7, 3, 7])
    {3: 2, 7: 5}
    """
    sets: dict[int, int] = {}
    for place, label in enumerate(labels):
        sets[label] = sets.get(label, 0) | 1 << place
    return dict(sorted(sets.items()))
