"""A picture file's colour profile, chosen as Chromium chooses it.

A PNG may state its colours in several ways. The first of these that is understood counts: a cICP
chunk, an ICC profile, an sRGB chunk, and a gAMA chunk with or without cHRM. Those that are numbers
are made into an ICC profile here, so that one library converts them all.
"""

from collections.abc import Sequence
from io import BytesIO
from os import SEEK_CUR
from struct import pack
from typing import NamedTuple

import numpy as np
from PIL import Image
from PIL.ImageCms import ImageCmsProfile
from PIL.PngImagePlugin import ChunkStream, PngImageFile


class _Curve(NamedTuple):
    """A level x gives the light (scale * x + offset) ** power, or slope * x under the knee."""

    power: float
    scale: float = 1
    offset: float = 0
    slope: float = 0
    knee: float = 0


# Chromaticities are x and y of white, red, green and blue, in the order of a cHRM chunk.
_D65, _DAYLIGHT_C = (0.3127, 0.3290), (0.310, 0.316)
_SRGB = (*_D65, 0.64, 0.33, 0.30, 0.60, 0.15, 0.06)
_P3_COLORS = (0.680, 0.320, 0.265, 0.690, 0.150, 0.060)
_SRGB_CURVE = _Curve(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)

# By their numbers in a cICP chunk. The curves of high dynamic range, 16 and 18, are not here,
# since each browser dims those pictures in a way of its own.
_PRIMARIES = {
    1: _SRGB,
    4: (*_DAYLIGHT_C, 0.67, 0.33, 0.21, 0.71, 0.14, 0.08),  # the first NTSC
    5: (*_D65, 0.64, 0.33, 0.29, 0.60, 0.15, 0.06),  # PAL
    **dict.fromkeys((6, 7), (*_D65, 0.630, 0.340, 0.310, 0.595, 0.155, 0.070)),  # NTSC
    8: (*_DAYLIGHT_C, 0.681, 0.319, 0.243, 0.692, 0.145, 0.049),  # film
    9: (*_D65, 0.708, 0.292, 0.170, 0.797, 0.131, 0.046),  # BT.2020
    10: (1 / 3, 1 / 3, 1, 0, 0, 1, 0, 0),  # XYZ
    11: (0.314, 0.351, *_P3_COLORS),  # cinema's P3
    12: (*_D65, *_P3_COLORS),  # Display P3
    22: (*_D65, 0.630, 0.340, 0.295, 0.605, 0.155, 0.077),  # EBU 3213
}
_CURVES = {
    **dict.fromkeys((1, 6, 11, 14, 15), _Curve(2.4)),  # video, as a screen shows it
    4: _Curve(2.2),
    5: _Curve(2.8),
    7: _Curve(1 / 0.45, 1 / 1.1115, 0.1115 / 1.1115, 1 / 4, 0.0913),  # SMPTE 240M
    8: _Curve(1),
    13: _SRGB_CURVE,
    17: _Curve(2.6, (52.37 / 48) ** (1 / 2.6)),  # cinema
}
# The end of a cICP chunk whose levels are red, green and blue, over their full range.
_FULL_RGB = b"\0\1"
# A gAMA chunk alone is passed over if it is within this share of the usual 1 / 2.2.
_USUAL_POWER, _GAMMA_TOLERANCE = 2.2, 0.05

# An ICC profile gives colours as XYZ under this white. Bradford's matrix moves them there.
_D50 = (0.9642, 1.0, 0.8249)
_BRADFORD = np.array(
    [[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]]
)
_ICC_HEADER, _ICC_COUNT, _ICC_ENTRY = 128, 4, 12
# An ICC profile's numbers have 16 bits after the point.
_ICC_ONE = 2**16
_PNG_SIGNATURE, _PNG_CHECKSUM = 8, 4


def _under_d50(chromaticities: Sequence[float]) -> list[list[float]]:
    """Full red, green and blue, as XYZ."""
    x, y = np.reshape(chromaticities, (4, 2)).T
    points = np.array([x, y, 1 - x - y])
    white = points[:, 0] / y[0]
    primaries = points[:, 1:]
    colors = primaries * np.linalg.solve(primaries, white)
    gains = np.diag((_BRADFORD @ _D50) / (_BRADFORD @ white))
    adapted: list[list[float]] = np.linalg.solve(_BRADFORD, gains @ _BRADFORD @ colors).T.tolist()
    return adapted


def _fixed_point(numbers: Sequence[float]) -> bytes:
    return b"".join(round(number * _ICC_ONE).to_bytes(4, signed=True) for number in numbers)


def _icc(chromaticities: Sequence[float], curve: _Curve) -> bytes:
    """The smallest profile of a screen: its white, and each primary with its curve."""
    tags = {b"wtpt": b"XYZ " + bytes(4) + _fixed_point(_D50)}
    for letter, color in zip((b"r", b"g", b"b"), _under_d50(chromaticities), strict=True):
        tags[letter + b"XYZ"] = b"XYZ " + bytes(4) + _fixed_point(color)
        tags[letter + b"TRC"] = pack(">4s4xH2x", b"para", 3) + _fixed_point(curve)
    end = _ICC_HEADER + _ICC_COUNT + _ICC_ENTRY * len(tags)
    table = pack(">I", len(tags))
    for name, contents in tags.items():
        table += pack(">4sII", name, end, len(contents))
        end += len(contents)
    header = pack(">I4xB3x12s12x4s28x12s48x", end, 4, b"mntrRGB XYZ ", b"acsp", _fixed_point(_D50))
    return header + table + b"".join(tags.values())


def _cicp_chunk(file: Image.Image) -> bytes:
    """Pillow passes over this chunk, and lets go of the file once it has the pixels."""
    if not isinstance(file, PngImageFile) or not file.fp:
        return b""
    file.fp.seek(_PNG_SIGNATURE)
    chunks = ChunkStream(file.fp)
    while True:
        name, _, length = chunks.read()
        if name == b"cICP":
            return bytes(file.fp.read(length))
        if name in (b"IDAT", b"IEND"):
            return b""
        file.fp.seek(length + _PNG_CHECKSUM, SEEK_CUR)


def _from_cicp(chunk: bytes) -> bytes:
    if chunk[2:] == _FULL_RGB and chunk[0] in _PRIMARIES and chunk[1] in _CURVES:
        return _icc(_PRIMARIES[chunk[0]], _CURVES[chunk[1]])
    return b""


def _from_gamma(file: Image.Image) -> bytes:
    gamma = file.info.get("gamma")
    chromaticities = file.info.get("chromaticity")
    if "srgb" in file.info or not gamma:
        return b""
    if not chromaticities and abs(gamma * _USUAL_POWER - 1) < _GAMMA_TOLERANCE:
        return b""
    try:
        with np.errstate(all="raise"):
            return _icc(chromaticities or _SRGB, _Curve(1 / gamma))
    except (ArithmeticError, ValueError):  # the numbers describe no screen
        return b""


def profile_of(file: Image.Image) -> ImageCmsProfile | None:
    """None means sRGB. Ask before the pixels load: browsers heed no chunk that follows them."""
    for data in (_from_cicp(_cicp_chunk(file)), file.info.get("icc_profile"), _from_gamma(file)):
        try:
            if data:
                return ImageCmsProfile(BytesIO(data))
        except OSError:  # browsers, too, pass over a damaged profile
            continue
    return None
