"""Rewrites an archive of Python source as bytecode. Runs inside Pyodide, for its bytecode format.

Compiling takes most of Pyodide's start-up, so the site ships it done.
"""

import importlib.util
import marshal
import re
import sys
from zipfile import ZipFile, ZipInfo

# Tests, stubs, metadata, tools for building extensions, and our command: no use in a page.
_UNUSED = re.compile(
    r"(^|/)(tests|f2py|_pyinstaller|_?examples|include|allies|scripts|[^/]*-info|solvers/cli)/"
    r"|\.(pyi|pxd|a)$"
)
# After the magic number: flags, time and size, which nothing reads when there is no source.
_HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
# The libraries are stripped of their docstrings. That takes assertions too, so ours are not.
_WHOLE = 0
_STRIPPED = 2


def rewrite(target: str, source: str) -> None:
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            if name.endswith("/") or _UNUSED.search(name):
                continue
            data = old.read(name)
            if name.endswith(".py"):
                level = _WHOLE if name.startswith("solvers/") else _STRIPPED
                code = compile(data, name, "exec", dont_inherit=True, optimize=level)
                name += "c"
                data = _HEADER + marshal.dumps(code)
            # A ZipInfo's default date keeps the build reproducible.
            new.writestr(ZipInfo(name), data)


if __name__ == "__main__":
    rewrite(*sys.argv[1:])
