"""The manual's examples run, its figures are ours, and all that it points to exists.

- Blocks marked `pycon` or `console` are run, and must print what they show; `...` matches anything.
- Blocks marked `python` must be excerpts of a file in examples/.
- What a page's example calls `figure` must equal its file in docs/figures/. If not, the test saves
  the new drawing and says where.
- The README's last table lists every page.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import solvers
from solvers.core import registry
from tools import manual
from tools.environment import ROOT

each_page = pytest.mark.parametrize("chapter", manual.PAGES, ids=lambda chapter: chapter.stem)


def blocks(chapter, language):
    return re.findall(rf"^```{language}\n(.*?)^```", chapter.read_text("utf-8"), re.M | re.S)


def shell(command):
    """With this Python, its `gridproof`, and the package under test."""
    folders = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = os.environ | {"PATH": folders, "PYTHONPATH": str(Path(solvers.__file__).parent.parent)}
    print(subprocess.check_output(command, shell=True, env=env, encoding="utf-8"), end="")


@each_page
def test_examples_print_and_draw_what_is_shown(chapter, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(registry, "PUZZLES", dict(registry.PUZZLES))
    text = "\n".join(blocks(chapter, "(?:pycon|console)"))
    text = re.sub(r"^\$ (.*)", lambda line: f">>> shell({line[1]!r})", text, flags=re.M)
    test = doctest.DocTestParser().get_doctest(text, {"shell": shell}, chapter.name, None, 0)
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    assert not runner.run(test, clear_globs=False).failed, "see the output below"

    kept = ROOT / f"docs/figures/{chapter.stem}.svg"
    if "figure" in test.globs or kept.exists():
        drawn = tmp_path / kept.name
        drawn.write_bytes(f"{test.globs['figure']}\n".encode())
        is_current = kept.exists() and kept.read_bytes() == drawn.read_bytes()
        assert is_current, f"If the page's words still fit it, copy {drawn} to {kept}"


@each_page
def test_excerpts_are_from_the_examples(chapter):
    sources = "".join(file.read_text("utf-8") for file in (ROOT / "examples").glob("*.py"))
    assert [it for it in blocks(chapter, "python") if it not in sources] == []


@each_page
def test_links_anchors_pictures_and_source_paths_exist(chapter):
    html = manual.render(chapter)
    for _, path, anchor in manual.LOCAL.findall(html):
        target = (chapter.parent / path).resolve() if path else chapter
        assert target.is_file(), path
        assert not anchor or f'id="{anchor[1:]}"' in manual.render(target), path + anchor
    # A path may go on with a placeholder in capitals, such as NAME.
    paths = re.findall(
        r"\b(?<![/.-])(?:py|static|tests|tools|bench|docs|examples)/[a-z0-9_./-]*",
        " ".join(re.findall("<code>(.*?)</code>", html)),
    )
    assert [it for it in paths if not (ROOT / it).exists()] == []


def test_the_readme_lists_every_page_and_the_reference_every_call():
    assert sorted(manual.contents()) == sorted(manual.PAGES)
    reference = (ROOT / "docs/python.md").read_text("utf-8")
    assert [it for it in solvers.__all__ if not re.search(rf"[`.]{it}[(`]", reference)] == []
