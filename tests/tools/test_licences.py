"""The site's notices, held against the binaries that it ships."""

import lzma
import re
import tarfile

import pytest

from tools import licences, wheels


@pytest.fixture
def read(site):
    return lambda name: (site / "licences" / f"{name}.txt").read_text("utf-8")


def test_the_index_names_every_text_and_no_other(site, read):
    named = set(re.findall(r"([\w-]+)\.txt", read("README")))
    shipped = {*wheels.PINS["wheels"], *licences.BUNDLED}
    assert named == {"gridproof", "pyodide", "python", "zstd", "libmpdec", *shipped}
    assert {file.stem for file in (site / "licences").iterdir()} == named | {"README"}
    assert min(len(read(name)) for name in named) > 500
    assert read("pyodide").startswith("Mozilla Public License Version 2.0")
    assert "For Zstandard software" in read("zstd")
    assert read("libmpdec").startswith("Copyright (c) Stefan Krah.\nAll rights reserved.")


def test_every_solver_in_the_wheel_has_its_notice(site, read):
    with tarfile.open(next(site.rglob("pysat.tar.xz"))) as bundle:
        binary = bundle.extractfile(
            next(file for file in bundle if file.name.startswith("pysolvers"))
        ).read()
    solvers = {name.decode() for name in re.findall(rb"\0([a-z0-9]+)_new(?=\0)", binary)}
    sources = set(re.findall(r"/solvers/(\w+)\.", read("python-sat")))
    variants = {"glucose3": "glucose30", "gluecard3": "glucose30", "gluecard41": "glucose41"}
    # Ergo is python-sat's own. Its source release lacks the other two.
    assert {variants.get(s, s) for s in solvers} - sources == {"ergo", "kissat404", "minisatep"}
    assert "Kissat 4.0.4" in read("README")
    assert "MiniSat-EP" in read("README")
    assert f"python_sat-{wheels.PINS['wheels']['python-sat']['version']}.tar" in read("python-sat")
    assert "not allow this software to be used in a commercial context" in read("python-sat")
    assert "NOT FOR COMMERCIAL USE: LINGELING" in read("README")


def test_pythons_licence_is_that_of_the_python_in_pyodide(site, read):
    runtime = lzma.decompress(next(site.rglob("pyodide.asm.wasm.xz")).read_bytes())
    claim = re.search(rb"Copyright \(c\) [-\d]+ Python Software Foundation", runtime)[0].decode()
    assert claim in " ".join(read("python").split())
    assert "CPython 3.14." in read("README")
