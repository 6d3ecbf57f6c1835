"""Assembles dist/. Each asset's folder is named after its contents, so that no cache can pair
one release's page with another's code, and an unchanged runtime is not downloaded again.
"""

import hashlib
import json
import re
import shutil
import zlib
from base64 import b64encode
from pathlib import Path

from tools import licences, manual, offline, packs
from tools.environment import CACHE, PYODIDE, ROOT, digest, install_node_packages, program, run

DIST = ROOT / "dist"
_ENTRIES = {
    "gridproof": "gridproof.js",
    "worker": "python/worker.js",
    "style": "style/index.css",
}
_ESBUILD_OPTIONS = (
    "--bundle",
    "--format=esm",
    "--log-level=error",
    "--jsx=automatic",
    "--jsx-import-source=preact",
    "--loader:.woff2=file",
    "--loader:.svg=file",
    "--asset-names=[name]",
    # For these, esbuild also adds the prefixes that the styles need.
    "--target=safari16.4,ios16.4,chrome112,firefox115",
)
_IMPORTED_SCRIPT = re.compile(r'^(?:import|.*\bfrom) "\./(.+)";$', re.MULTILINE)


def _ship(file: Path, name: str | None = None) -> dict[str, str | int]:
    """Copy a file into the site, and describe it for the page."""
    target = DIST / "python" / digest(file) / (name or file.name)
    target.parent.mkdir(parents=True, exist_ok=True)
    data = file.read_bytes()
    target.write_bytes(data)
    # About what a server sends, which compresses all but the packs.
    sent = len(data if file.suffix == ".pack" else zlib.compress(data, zlib.Z_BEST_SPEED))
    return {"path": f"../{target.relative_to(DIST).as_posix()}", "bytes": len(data), "sent": sent}


def _python_files() -> dict[str, object]:
    scripts = {
        # Renamed, because many servers do not know that .mjs is JavaScript.
        "loader": _ship(PYODIDE / "pyodide.mjs", "pyodide.js"),
        "glue": _ship(PYODIDE / "pyodide.asm.mjs", "pyodide.asm.js"),
    }
    binaries = {"wasm": PYODIDE / "pyodide.asm.wasm", **packs.build()}
    # Pyodide's own list of packages points at a CDN, so the site gives it an empty one.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8")) | {"packages": {}}
    files = {name: _ship(file) for name, file in binaries.items()}
    return {"scripts": scripts, "files": files, "lock": lock}


def _sources_with(built: dict[str, object]) -> Path:
    """A copy of the shell's sources, with a module that exports what only the build knows."""
    source = CACHE / "static"
    shutil.rmtree(source, ignore_errors=True)
    shutil.copytree(ROOT / "static", source)
    exports = [f"export const {name} = {json.dumps(value)};\n" for name, value in built.items()]
    (source / "built.js").write_text("".join(exports) + "export const base = import.meta.url;\n")
    return source


def _esbuild(target: Path, *entries: str) -> None:
    command = (program("npx"), "--no", "--", "esbuild", *_ESBUILD_OPTIONS, f"--outdir={target}")
    run(*command, *entries, failure="esbuild could not bundle the scripts; see above.")


def _bundle(built: dict[str, object]) -> Path:
    """The shell, as one script for each way in: seventy requests would delay the first drawing."""
    static = DIST / "static"
    static.mkdir()
    for name in ("icon.png", "icon.svg", "boot/check.js"):
        shutil.copy(ROOT / "static" / name, static)
    source = _sources_with(built)
    # What the page imports only when it is needed becomes a script of its own.
    _esbuild(static, "--splitting", f"app={source / 'app.jsx'}")
    _esbuild(static, *(f"{name}={source / entry}" for name, entry in _ENTRIES.items()))
    files = sorted(file for file in static.rglob("*") if file.is_file())
    return static.rename(DIST / f"static-{digest(*files)}")


def _admitting_booklets(page: str) -> str:
    """A booklet carries its style inside it, and its frame is under the page's security policy."""
    style = (ROOT / "py/solvers/render/booklet.css").read_text("utf-8")
    known = b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return page.replace("script-src", f"style-src 'self' 'sha256-{known}'; script-src")


def _page(static: Path) -> str:
    page = _admitting_booklets((ROOT / "index.html").read_text("utf-8"))
    # The parts that the page shares with its later scripts are asked for together with it.
    shared = _IMPORTED_SCRIPT.findall((static / "app.js").read_text("utf-8"))
    links = "".join(f'<link rel="modulepreload" href="static/{script}">\n' for script in shared)
    page = page.replace("</head>", links + "</head>")
    return page.replace('"static/', f'"{static.name}/')


def build() -> Path:
    install_node_packages()
    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir()
    palette = json.loads((ROOT / "py/solvers/render/palette.json").read_text())
    games = json.loads((ROOT / "py/solvers/games.json").read_text("utf-8"))
    measures = json.loads((ROOT / "py/solvers/measures.json").read_text("utf-8"))
    shared_data = {
        "palette": palette,
        "games": games,
        "measures": measures,
        "release": packs.release(),
    }
    static = _bundle(_python_files() | shared_data)
    (DIST / "index.html").write_text(_page(static), "utf-8")
    (DIST / "gridproof.js").write_text(f'export * from "./{static.name}/gridproof.js";\n')
    caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "examples", DIST, ignore=caches, dirs_exist_ok=True)
    licences.write(DIST / "licences", PYODIDE)
    manual.write(DIST / "manual", static.name)
    offline.write(DIST, static.name)
    return DIST
