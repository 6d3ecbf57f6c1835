"""Writes the manual as pages of the site. The README is its first page, and lists the others."""

import re
import shutil
import sys
from collections import Counter
from functools import cache
from html import escape, unescape
from importlib import import_module
from pathlib import Path
from string import Template

from tools import wheels
from tools.environment import ROOT

README = ROOT / "README.md"
PAGES = [README, ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
# A link or a picture within the project: the attribute, the file, and the anchor.
LOCAL = re.compile(r'\b(href|src)="(?![a-z]+:)([^"#]*)(#[^"]*)?"')
_PARTS = ROOT / "tools/manual-theme"


def _words(html: str) -> str:
    return unescape(re.sub("<[^>]+>", "", html))


@cache
def render(page: Path) -> str:
    """A page's HTML, with the anchors that GitHub gives its headings."""
    # The wheels are pure Python, so any Python can import them as they are.
    pinned = (str(wheels.pinned(name, pin)) for name, pin in wheels.PINS["manual"].items())
    sys.path.extend(wheel for wheel in pinned if wheel not in sys.path)
    markdown = import_module("markdown_it").MarkdownIt("commonmark").enable("table")
    seen: Counter[str] = Counter()

    def anchored(heading: re.Match[str]) -> str:
        tag, text = heading.groups()
        name = re.sub(r"[^\w -]", "", _words(text).lower()).replace(" ", "-")
        repeats = seen[name]
        seen[name] += 1
        if repeats:
            name += f"-{repeats}"
        return f'<{tag} id="{name}">{text}</{tag}>'

    html = re.sub(r"<(h\d)>(.*?)</\1>", anchored, markdown.render(page.read_text("utf-8")))
    # What scrolls sideways must be within the keyboard's reach.
    return re.sub("<(pre|table)>", r'<\1 tabindex="0">', html)


def contents() -> dict[Path, str]:
    """Each page with its name, in the order of the README's table."""
    from_the_table = render(README).split('id="manual"')[1]
    links = re.findall(r'<a href="([^"#]+\.md)">(.*?)</a>', from_the_table)
    return {README: "Overview"} | {ROOT / address: name for address, name in links}


def _name(file: Path) -> str:
    """Source code ends in .txt, so that every host shows it."""
    if file in PAGES:
        return "index.html" if file == README else f"{file.stem.lower()}.html"
    return file.name if file.suffix in (".png", ".svg") else f"{file.name}.txt"


def _menu(current: Path) -> str:
    links = []
    for page, name in contents().items():
        mark = ' aria-current="page"' if page == current else ""
        links.append(f'<a href="{_name(page)}"{mark}>{name}</a>')
    return "\n".join(links)


def _write_page(page: Path, folder: Path, static: str) -> None:
    def relinked(link: re.Match[str]) -> str:
        attribute, path, anchor = link.groups("")
        file = (page.parent / path).resolve() if path else page
        if file not in PAGES:
            shutil.copyfile(file, folder / _name(file))
        return f'{attribute}="{_name(file)}{anchor}"'

    html = render(page)
    title = _words(html.partition("</h1>")[0])
    text = Template((_PARTS / "page.html").read_text("utf-8")).substitute(
        title=escape("Gridproof manual" if page == README else f"{title} · Gridproof manual"),
        static=static,
        body=LOCAL.sub(relinked, html),
        contents=_menu(page),
    )
    (folder / _name(page)).write_text(text, "utf-8")


def write(folder: Path, static: str) -> None:
    shutil.copytree(_PARTS, folder, ignore=shutil.ignore_patterns("*.html"))
    for page in PAGES:
        _write_page(page, folder, static)
