"""Two ways to hold many sets of vertices, and the conversion between them.

*Packed*, `uint8[set, byte]`, has a row for each set: good for picking and sorting sets.
*Sliced*, `uint64[vertex, word]`, has a row for each vertex and a bit, or *lane*, for each set:
one OR of two rows then works on 64 sets a word. Low bits come first in both.

>>> sliced = slice_sets(np.array([[0b011], [0b110]], np.uint8))
>>> sliced[:3, 0].tolist()  # vertex 0 is in the first set, 1 in both, and 2 in the second
[1, 3, 2]
"""

import numpy as np
from numpy.typing import NDArray

Packed = NDArray[np.uint8]
Sliced = NDArray[np.uint64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

ALL = ~np.uint64(0)

# Row j picks bit j of every byte of a word, and its factor lines those up in the top byte.
_PICKS = np.array([[0x0101010101010101 << bit] for bit in range(8)], np.uint64)
_FACTORS = np.array([[0x0102040810204080 >> bit] for bit in range(8)], np.uint64)
_BITS_OF_BYTES = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(np.uint8)


def round_up(number: int, multiple: int) -> int:
    return (number + multiple - 1) // multiple * multiple


def _transpose(matrix: Packed) -> Packed:
    """Transpose a matrix of bits, in few calls and without `packbits`, which browsers run slowly.

    The same byte of eight rows makes a word, and each of its eight columns of bits a new byte.
    """
    width = matrix.shape[1]
    columns = matrix.T.copy().reshape(-1).view(np.uint64) & _PICKS
    columns *= _FACTORS
    tops = columns.view(np.uint8)[:, 7::8].reshape(8, width, -1)
    return tops.swapaxes(0, 1).copy().reshape(8 * width, -1)


def slice_sets(packed: Packed) -> Sliced:
    """Lanes past the last set are empty."""
    sets, width = packed.shape
    padded = np.zeros((round_up(sets, 64), width), np.uint8)
    padded[:sets] = packed
    return _transpose(padded).view(np.uint64)


def pack_sets(sliced: Sliced) -> Packed:
    """The inverse of `slice_sets`."""
    return _transpose(sliced.view(np.uint8))


def lanes(words: Sliced) -> NDArray[np.uint8]:
    """The bits along the last axis as zeros and ones, in lane order."""
    return _BITS_OF_BYTES.take(words.view(np.uint8), 0).reshape(*words.shape[:-1], -1)
