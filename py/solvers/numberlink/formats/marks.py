"""What the formats share: a grid of marks, each a pair's name or "" for an empty cell."""

from collections.abc import Collection, Sequence, Sized

from solvers.core.documents import Document, Places
from solvers.core.errors import InputError
from solvers.core.wording import count, listing
from solvers.formats.typed.cells import PAIR
from solvers.numberlink.formats.looks import looks_of
from solvers.numberlink.model import FITTINGS, MAX_CELLS, MAX_PAIRS
from solvers.render.colors import MAX_LABEL

NUMBERS = [str(number) for number in range(1, MAX_PAIRS + 1)]
_MOST_DIGITS = 8
# A slip may give two pairs one mark. A mark that occurs more often than that is a colour.
_MOST_ENDS = 2 * PAIR


def are_mostly_pairs(ends: list[int]) -> bool:
    """Given how often each mark occurs, whether they look like a Numberlink's."""
    return bool(ends) and ends.count(PAIR) >= len(ends) / 2 and max(ends) <= _MOST_ENDS


def sides(line: int, rows: str, cols: str) -> tuple[int, int]:
    """A header's size, refused before anything that large is built."""
    if not all(
        side.isdecimal() and len(side) <= _MOST_DIGITS and int(side) for side in (rows, cols)
    ):
        raise InputError(f"Line {line}: the size must be two whole numbers from 1.")
    if int(rows) * int(cols) > MAX_CELLS:
        limit = f"the limit is {MAX_CELLS:,} cells"
        raise InputError(f"Line {line}: the board is {rows}×{cols}; {limit}.")
    return int(rows), int(cols)


def require_rows(rows: Sequence[tuple[int, Sized]], line: int, size: tuple[int, int]) -> None:
    """`rows` are line numbers and cells, under the header at `line` that promised this size."""
    for number, cells in rows:
        if len(cells) != size[1]:
            has = count(len(cells), "cell")
            raise InputError(f"Line {number} has {has}, but the board is {size[1]} wide.")
    if len(rows) != size[0]:
        raise InputError(f"Line {line} gives {count(size[0], 'row')}, but {len(rows)} follow.")


def to_document(marks: Sequence[Sequence[str]], rules: str) -> Document:
    """Marks that occur twice are pairs. The others are "loose", for the reader to point out."""
    places: dict[str, list[list[int]]] = {}
    for row, line in enumerate(marks):
        for col, mark in enumerate(line):
            if mark:
                places.setdefault(mark, []).append([row, col])
    # Numbered pairs stay in their order, and lettered ones in the alphabet's.
    unpaired = {mark for mark, cells in places.items() if len(cells) != PAIR}
    names = sorted(places, key=lambda mark: (mark in unpaired, len(mark), mark))
    pairs = [places[name] for name in names if name not in unpaired]
    found: Document = {"rows": len(marks), "cols": len(marks[0]), "rules": rules, "pairs": pairs}
    numbered = list(enumerate(names, 1))
    if unpaired:
        loose = [(number, name) for number, name in numbered if name in unpaired]
        found["loose"] = [[*cell, number] for number, name in loose for cell in places[name]]
    if any(name != str(number) for number, name in numbered):
        found["labels"] = {str(number): name[:MAX_LABEL] for number, name in numbered}
    looks = looks_of(names)
    if looks:
        found["palette"] = {str(number): looks[name] for number, name in numbered}
    return found


def find(marks: Sequence[Sequence[str]], sign: str) -> Places:
    return [
        [row, col]
        for row, line in enumerate(marks)
        for col, mark in enumerate(line)
        if mark == sign
    ]


def require_plain(
    document: Document, form: str, rules: Sequence[str], keeps: Collection[str] = ()
) -> None:
    """Refuse to write a puzzle that would come back as another."""
    lost = ["hexagons"] if document.get("shape") == "hex" else []
    lost += [fitting for fitting in FITTINGS if document.get(fitting) and fitting not in keeps]
    if document["rules"] not in rules:
        lost.append(f"{document['rules']} rules")
    if lost:
        advice = "A link or JSON keeps the whole board."
        raise InputError(f"The format {form} would lose the board's {listing(lost)}. {advice}")
    if document["rows"] * document["cols"] > MAX_CELLS:
        raise InputError(f"The format {form} spells out every cell; the limit is {MAX_CELLS:,}.")


def names_from(document: Document, form: str, alphabet: Sequence[str]) -> list[str]:
    """The pairs' own labels if the format can hold them, or else the start of its alphabet."""
    pairs = len(document["pairs"])
    if pairs > len(alphabet):
        raise InputError(f"The format {form} can name {len(alphabet)} pairs, and this has {pairs}.")
    own = [document.get("labels", {}).get(str(number), "") for number in range(1, pairs + 1)]
    return own if len(set(own) & set(alphabet)) == pairs else list(alphabet[:pairs])


def spell(document: Document, form: str, alphabet: Sequence[str], empty: str) -> list[list[str]]:
    names = names_from(document, form, alphabet)
    marks = [[empty] * document["cols"] for _ in range(document["rows"])]
    cells_of = dict(zip(names, document["pairs"], strict=True))
    cells_of["#"] = document.get("holes", [])
    cells_of["+"] = document.get("bridges", [])
    for name, cells in cells_of.items():
        for row, col in cells:
            marks[row][col] = name
    return marks
