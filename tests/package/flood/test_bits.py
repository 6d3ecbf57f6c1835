from random import Random

import numpy as np
import pytest

from solvers.core.budget import Budget
from solvers.flood.fixed.sweep import dominance
from solvers.flood.fixed.sweep.bits import lanes, pack_sets, slice_sets
from solvers.flood.fixed.sweep.dominance import unbeaten


def random_sets(seed, count, width):
    return np.frombuffer(Random(seed).randbytes(count * width), np.uint8).reshape(count, width)


@pytest.mark.parametrize(("count", "width"), [(1, 1), (64, 3), (65, 17), (300, 8)])
def test_slicing_moves_each_bit_to_its_row_and_back(count, width):
    packed = random_sets(count, count, width)
    sliced = slice_sets(packed)
    expected = [packed[:, v // 8] >> (v % 8) & 1 for v in range(8 * width)]
    assert (lanes(sliced)[:, :count] == expected).all()
    assert not lanes(sliced)[:, count:].any()
    assert (pack_sets(sliced)[:count] == packed).all()


@pytest.mark.parametrize(("edges", "many"), [((0, 255), 9999), ((255, 0), 1), ((7, 7), 1)])
def test_unbeaten_keeps_exactly_those_with_no_earlier_subset(edges, many, monkeypatch):
    monkeypatch.setattr(dominance, "_MANY", many)
    monkeypatch.setattr(dominance, "_SKETCH_BITS", 8)
    # Bytes that are alike in all positions may still decide against those expanded.
    positions = np.pad(random_sets(1, 1300, 3), ((0, 0), (1, 1)), constant_values=(edges, edges))
    expanded = random_sets(2, 530, 5) & np.array([0, 255, 255, 255, 15], np.uint8)
    sets = [int.from_bytes(row.tobytes()) for row in (*expanded, *positions)]
    expected = [at for at in range(1300) if all(it & ~sets[530 + at] for it in sets[: 530 + at])]
    assert 0 < len(expected) < 1300
    assert unbeaten(positions, [expanded], Budget()).tolist() == expected
