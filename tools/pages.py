"""Writes the home page, each game's page, and the sitemap.

All are index.html, filled with what static/site/stills.jsx draws without a browser.
"""

import hashlib
import re
from base64 import b64encode
from html import escape
from pathlib import Path
from string import Template
from typing import TypedDict

from tools.environment import ROOT

# The stills are drawn as if the site were here, and each page then gets its own way to the root.
STAND_IN = "https://site.invalid/"
_IMPORTED_SCRIPT = re.compile(r'^(?:import|.*\bfrom) "\./(.+)";$', re.MULTILINE)


class Still(TypedDict):
    path: str
    title: str
    description: str
    preview: str
    body: str


def _template() -> Template:
    """A booklet carries its style inside it, and its frame is under the page's security policy."""
    style = (ROOT / "py/solvers/render/booklet.css").read_text("utf-8")
    known = b64encode(hashlib.sha256(style.encode()).digest()).decode()
    page = (ROOT / "index.html").read_text("utf-8")
    return Template(page.replace("script-src", f"style-src 'self' 'sha256-{known}'; script-src"))


def _page(still: Still, static: Path, address: str) -> str:
    root = "../" if still["path"] else "./"
    # The parts that the page shares with its later scripts are asked for together with it.
    shared = _IMPORTED_SCRIPT.findall((static / "app.js").read_text("utf-8"))
    links = [f'<link rel="modulepreload" href="{root}{static.name}/{name}">' for name in shared]
    if address:
        url = escape(address + still["path"])
        links += [
            f'<link rel="canonical" href="{url}">',
            f'<meta property="og:url" content="{url}">',
        ]
    return _template().substitute(
        title=escape(still["title"]),
        description=escape(still["description"]),
        preview=escape(f"{address or root}{static.name}/art/{still['preview']}"),
        root=root,
        static=root + static.name,
        links="\n".join(links),
        body=still["body"].replace(STAND_IN, root),
    )


def write(site: Path, static: Path, stills: list[Still], address: str) -> None:
    for still in stills:
        folder = site / still["path"]
        folder.mkdir(exist_ok=True)
        (folder / "index.html").write_text(_page(still, static, address), "utf-8")


def _place_example(site: Path, address: str) -> None:
    """With whole addresses, its boards still work in a copy of it on another site."""
    example = site / "embed.html"
    page = example.read_text("utf-8")
    example.write_text(page.replace('<iframe src="', f'<iframe src="{escape(address)}'), "utf-8")


def publish_at(site: Path, address: str) -> None:
    """Call this once all pages are written, the manual's too."""
    _place_example(site, address)
    pages = sorted(page.relative_to(site).as_posix() for page in site.rglob("*.html"))
    urls = sorted(escape(address + page.removesuffix("index.html")) for page in pages)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        *(f"<url><loc>{url}</loc></url>" for url in urls),
        "</urlset>",
    ]
    (site / "sitemap.xml").write_text("\n".join(lines) + "\n", "utf-8")
