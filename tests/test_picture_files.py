"""Pictures as files: decoding with Pillow, and the command."""

import json
import subprocess
import sys
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from solvers import InputError, read
from solvers.pictures import limits
from solvers.pictures.decoding import decode
from solvers.pictures.reader import review
from tests import tagged
from tests.package.pictures import painting


def encode(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def image_of(shot):
    return Image.fromarray(shot.canvas.pixels())


def run(*arguments, stdin=b""):
    command = [sys.executable, "-m", "solvers", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, check=False)


@pytest.mark.parametrize(
    ("paint", "style"),
    [(painting.flood, "ruled"), (painting.numberlink, "lettered"), (painting.buttons, "cloth")],
)
def test_a_small_recompressed_copy_reads_the_same(paint, style):
    shot = paint(Random(1), style, width=700)
    image = image_of(shot)
    small = image.resize((round(0.6 * image.width), round(0.6 * image.height)))
    reading = review(decode(encode(small, "JPEG", quality=60)))
    assert painting.grid_of(reading["document"]) == painting.in_reading_order(shot.grid)
    assert reading["doubts"] == []


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP"])
def test_each_kind_is_known_by_its_bytes_and_damage_is_a_clear_error(kind):
    data = encode(Image.effect_noise((60, 40), 50).convert("RGB"), kind)
    assert limits.kind_of(data)
    assert decode(data).shape == (40, 60, 3)
    with pytest.raises(InputError, match="damaged"):
        decode(data[: len(data) // 2])


@pytest.mark.parametrize("brands", [b"heic\0\0\0\0mif1heic", b"mif1\0\0\0\0mif1avif"])
def test_a_phones_picture_is_called_a_picture(brands):
    done = run("solve", stdin=b"\0\0\0\x18ftyp" + brands + b"\xff" * 50)
    assert b"picture" in done.stderr
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


def test_text_that_starts_like_a_picture_is_text():
    assert not limits.kind_of(b"BM..B\n.....\nM....")


def test_transparency_is_white_and_deep_grey_is_grey():
    assert decode(encode(Image.new("RGBA", (3, 2)), "PNG")).min() == 255
    assert decode(encode(Image.fromarray(np.full((2, 2), 30_000, np.uint16)), "PNG")).max() == 117


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_phones_picture_comes_out_upright_and_in_srgb(kind):
    image = Image.new("RGB", (64, 32), (230, 60, 40))
    image.paste((20, 160, 70), (32, 0, 64, 32))
    data = tagged.as_a_phone_saves(image, kind)
    for source in (data, Image.open(BytesIO(data))):
        pixels = decode(source)
        assert pixels.shape == (32, 64, 3)
        assert np.abs(pixels[5, [5, 58]] - [[230, 60, 40], [20, 160, 70]]).max() <= 6


def test_tags_that_browsers_pass_over_are_passed_over():
    image, xmp = Image.new("RGB", (30, 20), "red"), PngInfo()
    xmp.add_itxt("XML:com.adobe.xmp", '<rdf:Description tiff:Orientation="6"/>')
    assert decode(encode(image, "PNG", pnginfo=xmp)).shape == (20, 30, 3)
    assert decode(tagged.as_a_phone_saves(image, "WEBP")).shape == (30, 20, 3)
    assert decode(encode(image, "PNG", icc_profile=b"x" * 200))[0, 0].tolist() == [255, 0, 0]


def test_large_pictures_are_shrunk_or_refused():
    assert decode(encode(Image.new("1", (2400, 2000)), "PNG")).shape == (1000, 1200, 3)
    with pytest.raises(InputError, match="40 million pixels"):
        decode(encode(Image.new("1", (7000, 6000)), "PNG"))
    with pytest.raises(InputError, match="25 MB"):
        decode(bytes(limits.MAX_BYTES + 1))


def test_the_command_converts_and_solves_a_screenshot(tmp_path):
    shot = painting.flood(Random(2), "flat", 6, 7, colors=4)
    image_of(shot).save(file := tmp_path / "shot.png")
    document = json.loads(run("convert", file, "--to", "json").stdout)
    assert document["grid"] == painting.in_reading_order(shot.grid)
    assert len(document["palette"]) == 4
    assert json.loads(run("solve", "--json", "-", stdin=file.read_bytes()).stdout)["optimal"]


def test_the_command_refuses_what_it_cannot_trust(tmp_path):
    shot = painting.numberlink(Random(3), "dark")
    x, y, _ = next(cell for cell in shot.cells() if not cell[2])
    shot.canvas.disc(x, y, 0.38 * shot.pitch, shot.looks[1])
    for image, words in ((image_of(shot), b"twice"), (Image.new("RGB", (99, 99)), b"No board")):
        image.save(file := tmp_path / "shot.png")
        done = run("convert", file, "--to", "json")
        assert (done.returncode, done.stdout) == (2, b"")
        assert words in done.stderr


def test_text_needs_neither_numpy_nor_pillow():
    script = (
        "import sys, solvers.cli.main, solvers.worker; print({'numpy', 'PIL'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"


def test_python_reads_a_picture_from_a_path_an_image_or_an_array(tmp_path):
    image = image_of(painting.flood(Random(1), "ruled", width=700))
    image.save(tmp_path / "board.png")
    pixels = np.asarray(image)
    sources = (tmp_path / "board.png", encode(image, "PNG"), image, pixels, pixels / 255)
    first, *others = map(read, sources)
    assert first[0]["puzzle"] == "flood"
    assert others == [first] * 4


def test_the_command_judges_pipes_and_says_when_a_format_drops_them():
    game = read("A.A\nB.B\nC.C")[0] | {"drawn": [[[0, 0], [0, 1], [1, 1]]]}
    text = json.dumps(game).encode()
    assert b"(A) is wrong after row 1, column 2." in run("solve", "-", stdin=text).stdout
    done = run("convert", "-", "--to", "grid", stdin=text)
    assert (done.returncode, b'not "drawn"' in done.stderr) == (0, True)
