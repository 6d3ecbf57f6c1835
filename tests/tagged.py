"""Made-up picture files with colour profiles and rotation tags, as phones save them."""

from io import BytesIO
from struct import pack

import numpy as np
from PIL import Image
from PIL.PngImagePlugin import putchunk

# Red, green and blue of Display P3, as XYZ under the profile's white.
_P3 = ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841))
_TO_SRGB = np.array([[1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0983]])
_AFTER_IHDR = 33


def _fixed(*values):
    return pack(f">{len(values)}i", *(round(it * 65536) for it in values))


def _profile(space, tags):
    white = _fixed(0.9642, 1, 0.8249)
    tags = {b"wtpt": b"XYZ \0\0\0\0" + white, **tags}
    table, data = pack(">I", len(tags)), b""
    for name, it in tags.items():
        table += name + pack(">II", 132 + 12 * len(tags) + len(data), len(it))
        data += it
    head = pack(">I4xI4s4s4s12x", 128 + len(table + data), 4 << 24, b"mntr", space, b"XYZ ")
    return ((head + b"acsp").ljust(68, b"\0") + white).ljust(128, b"\0") + table + data


def display_p3():
    """The smallest ICC profile that says so: three primaries and sRGB's curve."""
    curve = b"para\0\0\0\0\0\3\0\0" + _fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
    tags = {}
    for letter, primary in zip((b"r", b"g", b"b"), _P3, strict=True):
        tags |= {letter + b"XYZ": b"XYZ \0\0\0\0" + _fixed(*primary), letter + b"TRC": curve}
    return _profile(b"RGB ", tags)


def in_p3(image):
    """The same colours, in Display P3's numbers."""
    levels = np.asarray(image.convert("RGB")) / 255
    linear = np.where(levels > 0.04045, ((levels + 0.055) / 1.055) ** 2.4, levels / 12.92)
    linear = (linear @ np.linalg.inv(_TO_SRGB).T).clip(0, 1)
    levels = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
    return Image.fromarray((levels * 255).round().astype(np.uint8))


def as_a_phone_saves(image, kind, **options):
    """In Display P3, and on its side with a tag that says so."""
    exif, file = Image.Exif(), BytesIO()
    exif[0x0112] = 6
    turned = in_p3(image).transpose(Image.Transpose.ROTATE_90)
    turned.save(file, kind, exif=exif, icc_profile=display_p3(), **options)
    return file.getvalue()


def grey_profile(power):
    """The profile of a grey picture, with a plain power for its curve."""
    return _profile(b"GRAY", {b"kTRC": b"para" + bytes(8) + _fixed(power)})


def with_chunks(image, **chunks):
    """A PNG with these chunks before its pixels. Pillow would not write them all."""
    plain, file = BytesIO(), BytesIO()
    image.save(plain, "PNG")
    file.write(plain.getvalue()[:_AFTER_IHDR])
    for name, data in chunks.items():
        putchunk(file, name.encode(), data)
    return file.getvalue() + plain.getvalue()[_AFTER_IHDR:]
