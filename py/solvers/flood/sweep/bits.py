"""Two ways to hold many sets of vertices, and the conversion between them.

*Packed*, `uint8[set, byte]`, has a row for each set: good for picking and sorting sets.
*Sliced*, `uint64[vertex, word]`, has a row for each vertex and a bit, or *lane*, for each set:
one OR of two rows then works on 64 sets a word.

Vertex v is bit `v // width` of byte `v % width`, where `width` is the bytes in a packed row.
That is the order in which the conversion leaves them.
"""

import numpy as np
from numpy.typing import NDArray

Packed = NDArray[np.uint8]
Sliced = NDArray[np.uint64]
Indices = NDArray[np.intp]

# Arrays without dimensions, because numpy converts a plain integer anew on every call.
_ROUNDS = [
    (np.array(shift, np.uint64), np.array(mask * 0x0101010101010101, np.uint64))
    for shift, mask in ((4, 0x0F), (2, 0x33), (1, 0x55))
]


def _transpose(rows: Sliced) -> Sliced:
    """Of eight equal blocks, trade bit i of block j for bit j of block i, in every byte.

    Each round swaps one binary digit of i and j, between the two halves of the array. It then
    deals the blocks out so that the next digit separates the halves: numpy is several times
    quicker to start on contiguous halves than on strided ones. Overwrites its argument.
    """
    for shift, mask in _ROUNDS:
        halves = rows.reshape(2, -1)
        low, high = halves[0], halves[1]
        differ = low >> shift
        differ ^= high
        differ &= mask
        high ^= differ
        differ <<= shift
        low ^= differ
        rows = halves.reshape(2, 4, -1).swapaxes(0, 1).copy()
    return rows


def slice_sets(packed: Packed) -> Sliced:
    """Lanes past the last set are empty."""
    sets, width = packed.shape
    words = -(-sets // 64)
    padded = np.empty((words * 64, width), np.uint8)
    padded[:sets] = packed
    padded[sets:] = 0
    blocks = padded.reshape(-1, 8, width).transpose(1, 2, 0).copy()
    return _transpose(blocks.view(np.uint64)).reshape(-1, words)


def pack_sets(sliced: Sliced) -> Packed:
    """The inverse of `slice_sets`. Overwrites its argument."""
    width = len(sliced) // 8
    blocks = _transpose(sliced).view(np.uint8).reshape(8, width, -1)
    return blocks.transpose(2, 0, 1).reshape(-1, width)


def lanes(words: Sliced) -> NDArray[np.uint8]:
    """The bits along the last axis as zeros and ones, in lane order."""
    return np.unpackbits(words.view(np.uint8), axis=-1, bitorder="little")
