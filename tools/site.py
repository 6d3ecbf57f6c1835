"""Assembles dist/. Each asset's folder is named after its contents, so that no cache can pair
one release's page with another's code, and an unchanged runtime is not downloaded again.
"""

import json
import re
import shutil
from pathlib import Path

from tools import licences, offline, wheels
from tools.environment import CACHE, ROOT, digest, install_node_packages, program, run

DIST = ROOT / "dist"
PYODIDE = ROOT / "node_modules/pyodide"

_IMPORT = re.compile(r'^(?:import|export) [^;]*?from "(\.[^"]+)";', re.MULTILINE)


def _as_bytecode(archive: Path) -> Path:
    script = ROOT / "tools/bytecode.py"
    folder = CACHE / "bytecode" / archive.name
    compiled = folder / digest(archive, script, PYODIDE / "package.json") / archive.name
    if not compiled.exists():
        print(f"Compiling {archive.name}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        compiled.parent.mkdir(parents=True)
        partial = folder / "partial"
        paths = (path.relative_to(ROOT).as_posix() for path in (script, archive, partial))
        run(program("node"), "tools/pyodide.js", *paths, failure="Pyodide failed; see above.")
        partial.rename(compiled)
    return compiled


def _ship(file: Path, name: str | None = None) -> dict[str, str | int]:
    """Copy a file into the site, and describe it for the worker."""
    target = DIST / "python" / digest(file) / (name or file.name)
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, target)
    return {"path": f"../{target.relative_to(DIST).as_posix()}", "bytes": target.stat().st_size}


def _python_files() -> dict[str, object]:
    pinned = {name: wheels.pinned(name) for name in wheels.PINS["wheels"]}
    version = json.loads((PYODIDE / "package.json").read_text())["version"]
    licences.write(DIST / "licences", pinned, version)
    packages = {"solvers": _ship(_as_bytecode(wheels.own()))}
    for name, wheel in pinned.items():
        packages[wheels.PINS["wheels"][name]["module"]] = _ship(_as_bytecode(wheel))
    runtime = {
        # Renamed, because many servers do not know that .mjs is JavaScript.
        "loader": _ship(PYODIDE / "pyodide.mjs", "pyodide.js"),
        "glue": _ship(PYODIDE / "pyodide.asm.mjs", "pyodide.asm.js"),
        "wasm": _ship(PYODIDE / "pyodide.asm.wasm"),
        "stdlib": _ship(_as_bytecode(PYODIDE / "python_stdlib.zip")),
    }
    # Pyodide's own list of packages points at a CDN, so the site gives it an empty one.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8")) | {"packages": {}}
    return {"runtime": runtime, "packages": packages, "lock": lock}


def _modules(entry: Path) -> list[Path]:
    """A module and all that it imports, for preloading: one round trip instead of a chain."""
    found = [entry]
    for module in found:
        imported = (
            (module.parent / to).resolve() for to in _IMPORT.findall(module.read_text("utf-8"))
        )
        found += [other for other in imported if other not in found]
    return found


def build() -> Path:
    install_node_packages()
    shutil.rmtree(DIST, ignore_errors=True)
    static = Path(shutil.copytree(ROOT / "static", DIST / "static"))
    (static / "built.d.ts").unlink()
    built = _python_files() | {
        "palette": json.loads((ROOT / "py/solvers/palette.json").read_text())
    }
    exports = [f"export const {name} = {json.dumps(value)};\n" for name, value in built.items()]
    (static / "built.js").write_text("".join(exports) + "export const base = import.meta.url;\n")

    files = sorted(file for file in static.rglob("*") if file.is_file())
    static = static.rename(DIST / f"static-{digest(*files)}")
    preloads = "".join(
        f'<link rel="modulepreload" href="{module.relative_to(DIST).as_posix()}">\n'
        for module in _modules(static / "app.js")
    )
    page = (ROOT / "index.html").read_text("utf-8").replace('"static/', f'"{static.name}/')
    (DIST / "index.html").write_text(page.replace("</head>", preloads + "</head>"), "utf-8")
    (DIST / "gridproof.js").write_text(f'export * from "./{static.name}/gridproof.js";\n')
    shutil.copytree(ROOT / "examples", DIST, dirs_exist_ok=True)
    offline.write(DIST, static.name)
    return DIST
