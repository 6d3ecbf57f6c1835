"""Rewrites an archive of Python source as bytecode. Runs inside Pyodide, for its bytecode format.

Compiling takes most of Pyodide's start-up, so the site ships it done.
"""

import importlib.util
import marshal
import re
import sys
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Tests, type stubs and tools for building extensions: no use in a page.
_UNUSED = re.compile(
    r"(^|/)(tests|f2py|_pyinstaller|_?examples|include|allies|scripts)/|\.(pyi|pxd|a)$"
)
# After the magic number: flags, time and size, which nothing reads when there is no source.
_HEADER = importlib.util.MAGIC_NUMBER + bytes(12)


def rewrite(source: str, target: str) -> None:
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            if name.endswith("/") or _UNUSED.search(name):
                continue
            data = old.read(name)
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True)
                name, data = name + "c", _HEADER + marshal.dumps(code)
            # A ZipInfo's default date keeps the build reproducible.
            new.writestr(ZipInfo(name), data, ZIP_DEFLATED)


if __name__ == "__main__":
    rewrite(*sys.argv[1:])
