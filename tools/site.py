"""Assembles dist/. Each asset's folder is named after its contents, so that no cache can pair
one release's page with another's code, and an unchanged runtime is not downloaded again.
"""

import json
import shutil
import subprocess
from pathlib import Path

from tools import bundles, licences, manual, offline, pages
from tools.environment import CACHE, PYODIDE, ROOT, digest, install_node_packages, program, run

DIST = ROOT / "dist"
_SOURCES = CACHE / "static"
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


def _ship(file: Path, name: str | None = None) -> dict[str, str | int]:
    """Copy a file into the site, and describe it for the page."""
    target = DIST / "python" / digest(file) / (name or file.name)
    target.parent.mkdir(parents=True, exist_ok=True)
    data = file.read_bytes()
    target.write_bytes(data)
    return {"path": f"../{target.relative_to(DIST).as_posix()}", "bytes": len(data)}


def _python_files() -> dict[str, object]:
    scripts = {
        # Renamed, because many servers do not know that .mjs is JavaScript.
        "loader": _ship(PYODIDE / "pyodide.mjs", "pyodide.js"),
        "glue": _ship(PYODIDE / "pyodide.asm.mjs", "pyodide.asm.js"),
    }
    # Pyodide's own list of packages points at a CDN, so the site gives it an empty one.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8")) | {"packages": {}}
    files = {name: _ship(file) for name, file in bundles.build().items()}
    return {"scripts": scripts, "files": files, "lock": lock}


def _levels() -> dict[str, list[object]]:
    """The shipped packs' boards, by name."""
    return {
        file.stem: [json.loads(line) for line in file.read_text("utf-8").splitlines()]
        for file in sorted((ROOT / "levels").glob("*.jsonl"))
    }


def _copy_sources(built: dict[str, object]) -> None:
    """A copy of the shell's sources, with the modules that export what only the build knows."""
    shutil.rmtree(_SOURCES, ignore_errors=True)
    shutil.copytree(ROOT / "static", _SOURCES)
    exports = [f"export const {name} = {json.dumps(value)};\n" for name, value in built.items()]
    (_SOURCES / "levels.js").write_text(f"export const levels = {json.dumps(_levels())};\n")
    (_SOURCES / "built.js").write_text("".join(exports) + "export const base = import.meta.url;\n")


def _esbuild(target: Path, *entries: str) -> None:
    command = (program("npx"), "--no", "--", "esbuild", *_ESBUILD_OPTIONS, f"--outdir={target}")
    run(*command, *entries, failure="esbuild could not bundle the scripts; see above.")


def _scripts(built: dict[str, object]) -> Path:
    """The shell, as one script for each way in: seventy requests would delay the first drawing."""
    static = DIST / "static"
    static.mkdir()
    for name in ("icon.png", "icon.svg", "boot/check.js"):
        shutil.copy(ROOT / "static" / name, static)
    shutil.copytree(ROOT / "static/art", static / "art")
    _copy_sources(built)
    # What the page imports only when it is needed becomes a script of its own.
    _esbuild(static, "--splitting", f"app={_SOURCES / 'app.jsx'}")
    _esbuild(static, *(f"{name}={_SOURCES / entry}" for name, entry in _ENTRIES.items()))
    files = sorted(file for file in static.rglob("*") if file.is_file())
    return static.rename(DIST / f"static-{digest(*files)}")


def _stills(static: Path) -> list[pages.Still]:
    """The pages without any script, drawn by the shell's own components."""
    folder = CACHE / "stills"
    base = json.dumps(f"{pages.STAND_IN}{static.name}/")
    entry = f"stills={_SOURCES / 'site/stills.jsx'}"
    _esbuild(folder, f"--define:import.meta.url={base}", "--out-extension:.js=.mjs", entry)
    command = (program("node"), folder / "stills.mjs")
    stills: list[pages.Still] = json.loads(subprocess.check_output(command))
    return stills


def build(address: str = "") -> Path:
    """`address` is where the site will be, ending in a slash, if that is known."""
    install_node_packages()
    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir()
    palette = json.loads((ROOT / "py/solvers/render/palette.json").read_text())
    games = json.loads((ROOT / "py/solvers/games.json").read_text("utf-8"))
    measures = json.loads((ROOT / "py/solvers/measures.json").read_text("utf-8"))
    shared_data = {
        "palette": palette,
        "games": games,
        "shippedPacks": json.loads((ROOT / "levels/index.json").read_text("utf-8")),
        "measures": measures,
        "release": bundles.release(),
    }
    static = _scripts(_python_files() | shared_data)
    pages.write(DIST, static, _stills(static), address)
    (DIST / "gridproof.js").write_text(f'export * from "./{static.name}/gridproof.js";\n')
    caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "examples", DIST, ignore=caches, dirs_exist_ok=True)
    licences.write(DIST / "licences", PYODIDE)
    manual.write(DIST / "manual", static.name)
    if address:
        pages.publish_at(DIST, address)
    offline.write(DIST, static.name)
    return DIST
