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
    if (package / BUILT).exists():
        return (package / BUILT).read_text()
    sources = (file.read_bytes() for file in sorted(package.rglob("*.py"), key=str))
    return blake2b(b"\0".join(sources), digest_size=6).hexdigest()
