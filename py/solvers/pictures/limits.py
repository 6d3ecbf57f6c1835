"""Which files are pictures, and how large they may be."""

import re

from solvers.core.measures import MEASURES

MAX_BYTES: int = MEASURES["pictures"]["max_bytes"]
MAX_PIXELS: int = MEASURES["pictures"]["max_pixels"]
# The decoders shrink a larger picture by a whole factor, so that the reader's memory is bounded.
KEPT_PIXELS: int = MEASURES["pictures"]["kept_pixels"]
# The most rows or columns.
MAX_SIDE: int = MEASURES["pictures"]["max_side"]

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "BMP": rb"BM....\0\0\0\0",
    "AVIF": rb"\0...ftyp(....){0,8}avi[fs]",
    "HEIC": rb"\0...ftyp(he[iv][cxms]|m[is]f1)",
    "TIFF": rb"II\*\0|MM\0\*",
    "JPEG XL": rb"\xff\x0a|\0\0\0\x0cJXL ",
}


def kind_of(data: bytes) -> str | None:
    return next((kind for kind, it in _SIGNATURES.items() if re.match(it, data, re.DOTALL)), None)
