"""Which code this is. A version number would stay the same over a fix to a solver; this cannot.

It imports nothing of ours, so that the site's build can run it.
"""

from functools import cache
from hashlib import blake2b
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# The site ships no source, so its build writes the release here.
BUILT = "release.txt"


@cache
def release(package: Path = _PACKAGE) -> str:
    """A digest of all the package's source."""
    built = package / BUILT
    if built.exists():
        return built.read_text()
    files = sorted(package.rglob("*.py"), key=str)
    source = b"\0".join(file.read_bytes() for file in files)
    return blake2b(source, digest_size=6).hexdigest()
