"""What makes a built site installable and able to run offline: its manifest and service worker."""

import base64
import hashlib
import json
from pathlib import Path

from tools.environment import ROOT, digest


def _integrity(file: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()


def _manifest(static: str) -> dict[str, object]:
    return {
        "name": "Gridproof",
        "description": "Play, solve and understand grid puzzles.",
        "start_url": "./",
        "display": "standalone",
        "background_color": "#f8f4ec",
        "theme_color": "#f8f4ec",
        "share_target": {
            "action": "./share",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {
                "text": "text",
                "url": "url",
                "files": [{"name": "picture", "accept": ["image/*"]}],
            },
        },
        "icons": [
            {"src": f"{static}/icon.svg", "sizes": "any", "type": "image/svg+xml"},
            {"src": f"{static}/icon.png", "sizes": "512x512", "type": "image/png"},
        ],
    }


def _service_worker(site: Path) -> str:
    files = sorted(file for file in site.rglob("*") if file.is_file())
    hashes = {file.relative_to(site).as_posix(): _integrity(file) for file in files}
    # A folder's page is asked for by the folder's address.
    for index in [path for path in hashes if Path(path).name == "index.html"]:
        address = index.removesuffix("index.html") or "./"
        hashes[address] = hashes.pop(index)
    script = ROOT / "tools/service-worker.js"
    head = f'const VERSION = "{digest(script, *files)}";\nconst FILES = {json.dumps(hashes)};\n'
    return head + script.read_text("utf-8")


def write(site: Path, static: str) -> None:
    """Call this last: the worker lists every file of the site."""
    (site / "manifest.json").write_text(json.dumps(_manifest(static), indent=2))
    (site / "sw.js").write_text(_service_worker(site), "utf-8")
