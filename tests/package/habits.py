"""Boards of every game at the sizes that people play, and the habits with which they type them.

Habits are drawn independently, so they meet in every combination. 0 is an empty cell.
"""

from string import ascii_uppercase
from typing import NamedTuple

from solvers import InputError, read
from tests.package.layouts import NAMES, TITLES, grid_of, pattern

GAMES = ("flood", "kami", "kami2", "filler", "buttons", "flow")
SPELLINGS = ("12345678", "ABCDEFGH", "RGBYOPCW", "rgbyopcw", "🟥🟩🟦🟨🟧🟪🟫⚪", NAMES)
GAPS = ("", "", "", " ", " ", " ", ",", ", ", "\t", " | ", "-", " - ", ".")
LABELS = ("{} ", "{}. ", "{}.", "{}) ", "{}: ", "{} | ", "{}\t", "Row {}: ", "({}) ", "{} - ")
BULLETS = ("- ", "* ", "• ", "+ ", "> ", "-")
ENDINGS = (".", ",", ";", " /")
REMARKS = ("  # top row", " // not sure", " <- start", " (hard)", " -- check this")


class Typed(NamedTuple):
    grid: list
    title: str
    body: str
    # Whether someone with none of these habits could mean another board by the very same text.
    is_another_board: bool

    def text(self, *, is_sized=False):
        size = f"{len(self.grid)}x{len(self.grid[0])}" if is_sized else ""
        return "\n".join(filter(None, [self.title, size, self.body]))


def _shape(chance, game):
    if game == "filler":
        return 7, 8
    if game == "kami2":
        return 29, 10
    height = chance.randint(4, 12)
    return height, chance.choice([height, height, chance.randint(4, 12)])


def random_board(chance, game):
    height, width = _shape(chance, game)
    area = height * width
    if game == "flow":
        cells = list(range(1, chance.randint(3, min(8, area // 3)) + 1)) * 2
        cells += [0] * (area - len(cells))
        chance.shuffle(cells)
    else:
        has_gaps = game in ("kami", "kami2", "buttons") and chance.random() < 0.5
        colors = range(0 if has_gaps else 1, chance.randint(3, 6) + 1)
        cells = chance.choices(colors, k=area)
    return [cells[at : at + width] for at in range(0, area, width)]


def _numbering(chance, length):
    upward = range(1, length + 1)
    choices = [upward, upward, range(length), upward[::-1]]
    if length <= len(ascii_uppercase):
        choices.append(ascii_uppercase[:length])
    return list(map(str, chance.choice(choices)))


def _is_camouflaged(grid, sign, empty, gap):
    """Whether a sign at the edge of each row is just how an empty column would be typed."""
    is_cell = sign.strip() == empty and gap == sign.replace(empty, "")
    if not is_cell or all(map(all, grid)):
        return False
    return len(grid) != len(grid[0])


def type_out(chance, grid):
    names = chance.choice(SPELLINGS)
    gap = chance.choice([" ", ", ", "\t"] if names is NAMES else GAPS)
    empty = chance.choice("...-*_")
    lines = [gap.join(names[cell - 1] if cell else empty for cell in row) for row in grid]
    is_another_board = False
    habit = chance.choice(["", "", "labels", "labels", "labels after", "bullets", "one line"])
    if habit in ("", "labels", "bullets") and chance.random() < 0.1:
        ending = chance.choice(ENDINGS)
        lines = [line + ending for line in lines]
        is_another_board = _is_camouflaged(grid, ending, empty, gap)
    numbering = _numbering(chance, len(grid))
    if habit == "labels":
        form = chance.choice(LABELS if gap else [*LABELS, "{}"])
        lines = [form.format(label) + line for label, line in zip(numbering, lines, strict=True)]
    elif habit == "labels after":
        space = gap if gap.strip("-. ") else " "
        lines = [line + space + label for label, line in zip(numbering, lines, strict=True)]
    elif habit == "bullets":
        bullet = chance.choice(BULLETS)
        lines = [bullet + line for line in lines]
        is_another_board |= _is_camouflaged(grid, bullet, empty, gap)
    elif habit == "one line" and not gap:
        lines = [chance.choice([" ", "/", ", ", " / "]).join(lines)]
    if len(lines) > 1:
        if chance.random() < 0.15:
            for at in chance.sample(range(len(lines)), chance.choice([1, 2, len(lines)])):
                lines[at] += chance.choice(REMARKS)
        if chance.random() < 0.1:
            lines.insert(len(lines) // 2, chance.choice(["", "# lower half"]))
            is_another_board |= len(grid) == 2 * len(grid[0])  # two squares
        if chance.random() < 0.15 and (gap or len(grid[0]) < 10):
            lines.insert(0, gap.join(_numbering(chance, len(grid[0]))))
    title = chance.choice(TITLES) if chance.random() < 0.2 else ""
    return Typed(grid, title, "\n".join(lines), is_another_board)


def _as_typed(document):
    """The document's grid, in the rows and with the zeros of `random_board`."""
    if document["puzzle"] != "flood":
        return grid_of(document)
    grid = [[0 if cell is None else cell + 1 for cell in row] for row in document["grid"]]
    if document.get("transposed"):
        return [list(row) for row in zip(*grid, strict=True)][1:]
    return grid


def outcome(typed, game, *, is_sized=False):
    """One of "right", "asked" and "misread"."""
    try:
        documents = read(typed.text(is_sized=is_sized), game)
    except InputError:
        return "asked"
    found = [pattern(_as_typed(document)) for document in documents]
    return "right" if found == [pattern(typed.grid)] else "misread"
