"""A picture file's pixels, through Pillow. In the page, the browser does this instead.

Both must give the reader the same pixels: upright, on white, and in sRGB.
"""

import warnings
from contextlib import suppress
from io import BytesIO
from math import ceil, sqrt

import numpy as np
from PIL import Image, ImageCms, ImageOps, features

from solvers.core.errors import InputError
from solvers.pictures.arrays import FULL, Pixels
from solvers.pictures.limits import KEPT_PIXELS, MAX_BYTES, MAX_PIXELS, kind_of
from solvers.pictures.profiles import profile_of

_MILLION = 10**6
# What a 16-bit level has beyond the reader's 8.
_SPARE_BITS = 8


def _in_srgb(file: Image.Image, profile: ImageCms.ImageCmsProfile) -> Image.Image:
    if file.mode == "CMYK":
        source = file
    elif file.mode in ("L", "LA") and profile.profile.xcolor_space == "GRAY":
        source = file.convert("L")
    else:
        source = file.convert("RGBA").convert("RGB")
    srgb = ImageCms.createProfile("sRGB")
    return ImageCms.buildTransform(profile, srgb, source.mode, "RGB").apply(source)


def _as_shown(file: Image.Image) -> Image.Image:
    """With its colour profile and its rotation tag applied, as browsers apply them."""
    # Taken before the pixels load. Pillow would also obey a tag that comes after them, or in XMP,
    # or in a WebP file, and browsers obey none of those.
    exif = file.info.get("exif", b"") if file.format != "WEBP" else b""
    profile = profile_of(file)
    if file.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        file = Image.fromarray((np.asarray(file) >> _SPARE_BITS).astype(np.uint8))
    image = file.convert("RGBA")
    if profile:
        with suppress(ImageCms.PyCMSError):  # browsers, too, pass over one that does not fit
            colors = _in_srgb(file, profile)
            colors.putalpha(image.getchannel("A"))
            image = colors
    image.info = {"exif": exif}
    return ImageOps.exif_transpose(image) or image


def _opened(data: bytes) -> Image.Image:
    if len(data) > MAX_BYTES:
        raise InputError(f"The picture is over the limit of {MAX_BYTES // _MILLION} MB.")
    kinds = ["PNG", "JPEG", "GIF", "WEBP", "BMP"]
    if "avif" in features.get_supported_modules():
        kinds.append("AVIF")
    kind = kind_of(data)
    if kind and kind not in kinds:
        what = f"a picture in {kind} format, which cannot be opened here"
        raise InputError(f"This is {what}. Save it as PNG or JPEG.")
    try:
        with warnings.catch_warnings(action="ignore"):
            file = Image.open(BytesIO(data), formats=kinds)
            # Only the header has been read so far.
            if file.width * file.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            return _as_shown(file)
    except Image.DecompressionBombError as fault:
        limit = f"{MAX_PIXELS // _MILLION} million pixels"
        raise InputError(f"The picture is over the limit of {limit}.") from fault
    except (OSError, SyntaxError, ValueError, RuntimeError, EOFError) as fault:
        raise InputError("The picture is damaged, and cannot be opened.") from fault


def decode(picture: object) -> Pixels:
    """From a file's bytes, one of Pillow's images, or an array of red, green and blue."""
    if isinstance(picture, bytes):
        picture = _opened(picture)
    elif isinstance(picture, Image.Image):
        picture = _as_shown(picture)
    else:
        array = np.asarray(picture)
        if array.dtype.kind == "f" and array.max(initial=0) <= 1:  # as matplotlib reads them
            array = array * FULL
        if array.shape[2] not in (3, 4) or not array.size:
            raise InputError("A picture's array has rows of red, green, blue and perhaps alpha.")
        picture = Image.fromarray(array.round().astype(np.uint8))
    image = picture.convert("RGBA")
    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return np.asarray(image.reduce(ceil(sqrt(image.width * image.height / KEPT_PIXELS))))
