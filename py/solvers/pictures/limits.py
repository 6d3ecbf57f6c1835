"""Which files are pictures, and how large they may be. static/pictures/decode.js has the same."""

import re

MAX_BYTES = 25_000_000
MAX_PIXELS = 40_000_000
# The decoders shrink a larger picture by a whole factor, so that the reader's memory is bounded.
KEPT_PIXELS = 4_200_000
# The most rows or columns.
MAX_SIDE = 100

_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL)


def is_picture(data: bytes) -> bool:
    return _SIGNATURE.match(data) is not None
