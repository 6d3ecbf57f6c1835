"""Links and streaks name a daily board by its date alone. Never change these numbers."""

import json
import zlib

import pytest

from solvers import generate

# As release 0.1.0 made them. This file also runs inside Pyodide, so the two platforms meet here.
CHECKSUMS = {
    "2020-02-29": [3298618060, 3965732799, 2729804120],
    "2026-12-24": [35179375, 3784259905, 2658202063],
    "2026-12-31": [1534961079, 2543810385, 2875038674],
    "2027-01-01": [1337258376, 963191351, 4013750517],
    "2030-01-31": [3157665910, 3757833449, 1878950489],
}


def checksum(value):
    return zlib.crc32(json.dumps(value, sort_keys=True).encode())


@pytest.mark.parametrize("day", CHECKSUMS)
def test_a_day_keeps_its_boards(day):
    boards = [generate(puzzle, daily=day) for puzzle in ("flood", "numberlink", "buttons")]
    assert list(map(checksum, boards)) == CHECKSUMS[day]


def test_a_month_keeps_its_numberlinks():
    days = (f"2026-12-{day:02}" for day in range(1, 32))
    assert checksum([generate("numberlink", daily=day)["pairs"] for day in days]) == 2941110567


def test_a_day_keeps_its_kami_boards():
    boards = [generate(game, daily="2026-01-01") for game in ("kami", "kami2")]
    assert list(map(checksum, boards)) == [70391928, 3508095832]
