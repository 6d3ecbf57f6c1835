"""The files of puzz.link's editor. The size is height, then width; drawn lines are not read."""

from collections.abc import Iterator

from solvers.documents import Document
from solvers.errors import InputError
from solvers.fields import quote
from solvers.numberlink.formats import marks
from solvers.numberlink.formats.puzzlink import LETTERS
from solvers.plugin import Format
from solvers.reading.table import Line
from solvers.reading.text import Text


def _from_header(text: Text) -> list[Line]:
    starts = (at for at, it in enumerate(text.content[:5]) if it.text.lower().startswith("pzprv3"))
    return text.content[next(starts, len(text.content)) :]


def _document(text: Text) -> Document:
    # A slash may stand for each line break.
    parts = [Line(n, it.strip()) for n, line in _from_header(text) for it in line.split("/")]
    lines = [line for line in parts if line.text]
    if len(lines) < 5:
        raise InputError("A pzprv3 file starts with pzprv3, the puzzle, its height and its width.")
    name, body, rules = lines[1].text.lower(), lines[4:], "classic"
    if name not in ("numlin", "numberlink", "arukone"):
        raise InputError(f"Line {lines[1].number}: the puzzle {quote(name)} is not Numberlink.")
    size = marks.sides(lines[2].number, lines[2].text, lines[3].text)
    if name == "arukone":
        rules = "classic" if body[0].text.lower() == "dontpassallcell" else "fill"
        body = body[body[0].text.lower().endswith("passallcell") :]
    rows = [(number, line.split()) for number, line in body[: size[0]]]
    marks.require_rows(rows, lines[2].number, size)
    for number, cells in rows:
        if "-" in cells:
            raise InputError(f"Line {number} has an end whose number is unknown.")
    return marks.to_document([[it.strip(".") for it in cells] for _, cells in rows], rules)


def _read(text: Text) -> Iterator[marks.Item]:
    return marks.attempt(text.content[0].number, lambda: _document(text))


def _write(document: Document) -> str:
    marks.require_plain(document, "pzprv3", ("fill", "classic"))
    rows, cols, fills = document["rows"], document["cols"], document["rules"] == "fill"
    names = marks.names_from(document, "pzprv3", LETTERS if fills else marks.NUMBERS)
    head = ["pzprv3", "arukone" if fills else "numlin", str(rows), str(cols)]
    grid = [" ".join(row) + " " for row in marks.from_document(document, names, ".")]
    links = ["0 " * (cols - 1)] * rows + ["0 " * cols] * (rows - 1)
    return "\n".join(head + ["passallcell"] * fills + grid + links)


FORMAT = Format("pzprv3", lambda text: bool(_from_header(text)), _read, _write)
