"""However a PNG states its colours, the command gets those that the browser gives the page."""

import zlib
from itertools import product
from struct import pack

import numpy as np
from PIL import Image

from solvers.pictures.decoding import decode
from tests import tagged

# As static/pictures/decode.js does it.
DECODE = """async (bytes) => {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
  const { width, height } = bitmap;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.fillStyle = "#ffffff";
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0);
  return [...context.getImageData(0, 0, width, height).data];
}"""
# Levels of 255 by which two colour libraries may round apart.
ROUNDING = 3

COLORS = Image.fromarray(np.array([list(product((20, 90, 160, 240), repeat=3))], np.uint8))


def numbers(*values):
    return pack(f">{len(values)}I", *(round(value * 100_000) for value in values))


def embedded(profile):
    return b"name\0\0" + zlib.compress(profile)


def pictures():
    bt2020 = numbers(0.3127, 0.329, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046)
    # Each states other colours, so every mixture shows which one counts.
    ways = {
        "cICP": bytes([9, 4, 0, 1]),
        "iCCP": embedded(tagged.display_p3()),
        "sRGB": b"\0",
        "gAMA": numbers(1 / 1.5),
        "cHRM": bt2020,
    }
    for kept in product((False, True), repeat=len(ways)):
        yield COLORS, {name: ways[name] for name, keep in zip(ways, kept, strict=True) if keep}
    for primaries in range(24):
        yield COLORS, {"cICP": bytes([primaries, 13, 0, 1]), "gAMA": numbers(1)}
    for curve in set(range(20)) - {16, 18}:  # all but high dynamic range
        yield COLORS, {"cICP": bytes([12, curve, 0, 1]), "gAMA": numbers(1)}
    yield COLORS, {"cICP": bytes([12, 13, 0, 0]), "gAMA": numbers(1)}  # of narrow range
    for gamma in (0, 0.3, 0.42, 0.44, 0.45455, 0.47, 0.49):
        yield COLORS, {"gAMA": numbers(gamma)}
    yield COLORS, {"gAMA": numbers(0.45455), "cHRM": bt2020}
    yield COLORS, {"gAMA": numbers(1), "cHRM": bytes(32)}
    yield COLORS, {"iCCP": embedded(b"damaged" * 30), "gAMA": numbers(1)}
    see_through = COLORS.copy()
    see_through.putalpha(200)
    for image in (see_through, see_through.convert("LA"), COLORS.convert("L"), COLORS.quantize()):
        yield image, {"gAMA": numbers(1)}
        yield image, {"iCCP": embedded(tagged.grey_profile(1.5))}


def test_the_command_gets_the_browsers_colours(page):
    differing = []
    for image, chunks in pictures():
        data = tagged.with_chunks(image, **chunks)
        shown = np.reshape(page.evaluate(DECODE, list(data)), (1, -1, 4))[..., :3]
        gap = np.abs(shown - decode(data)).max()
        if gap > ROUNDING:
            differing.append(f"{gap} levels: {image.mode} with {chunks}")
    assert not differing, "\n".join(differing)
