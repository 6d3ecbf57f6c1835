"""A whole puzzle in a link's fragment, which browsers never send to a server.

The fragment is "v1." and then the JSON document, deflated by zlib, in unpadded URL-safe base 64.
"""

import base64
import json
import re
import zlib

from solvers.core.documents import Document
from solvers.core.errors import InputError
from solvers.core.measures import MEASURES

MAX_LINK: int = MEASURES["links"]["max_characters"]
MAX_UNPACKED: int = MEASURES["links"]["max_unpacked_bytes"]

LINK = re.compile(r"#v(\d{1,3})\.(e[\w-]*)", re.ASCII)
# A web address, with its scheme or with a path; and what only the page's own addresses have.
ADDRESS = re.compile(r"://|\w\.(com|org|net|io|app|link|jp|uk)/")
OWN_ADDRESS = re.compile(r"#daily/|#levels/|/#v\d+\.|#[\w-]{1,30}/lesson")

_DAILY = re.compile(r"#daily/([\w-]{1,30})/(\d{4}-\d\d-\d\d)", re.ASCII)
_LESSON = re.compile(r"#[\w-]{1,30}/lesson")
_DAMAGED = "The link is damaged or cut short. Copy the whole of it."


def write(document: Document) -> str:
    text = json.dumps(document, separators=(",", ":")).encode()
    packed = base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
    if len(packed) > MAX_LINK or len(text) > MAX_UNPACKED:
        raise InputError("The puzzle is too large for a link; save it as JSON instead.")
    return f"#v1.{packed}"


def unpack(link: re.Match[str]) -> str:
    """The JSON text in a match of LINK."""
    version, packed = link.groups()
    if version != "1":
        raise InputError(f"The link has format version {version}; this release reads version 1.")
    if len(packed) > MAX_LINK:
        raise InputError(f"The link is over the limit of {MAX_LINK:,} characters.")
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), MAX_UNPACKED).decode()
    except (ValueError, zlib.error):
        text = ""
    if len(text) == MAX_UNPACKED:
        raise InputError(f"The link unpacks to more than the limit of {MAX_UNPACKED // 10**6} MB.")
    if not (text and inflater.eof):
        raise InputError(_DAMAGED)
    return text


def why_unread(address: str) -> str:
    """For text with an address that no format reads: what it is, and how to get its puzzle."""
    daily = _DAILY.search(address)
    if daily:
        puzzle, day = daily.groups()
        return (
            "This address names a daily puzzle, but does not hold it. Open it in a browser, "
            f"or run `gridproof generate {puzzle} --daily {day}`."
        )
    if "#levels/" in address:
        return (
            "This address names a level, but does not hold it. Open it in a browser; "
            "Share gives a link to its board."
        )
    if _LESSON.search(address):
        return (
            "This address names a lesson, not a puzzle. Open it in a browser; "
            "Share gives a link to its board."
        )
    if OWN_ADDRESS.search(address):
        return _DAMAGED
    return (
        "This web address holds no puzzle that Gridproof reads, and pages are not fetched. "
        "Give the puzzle's text, a screenshot, or the link from Share."
    )
