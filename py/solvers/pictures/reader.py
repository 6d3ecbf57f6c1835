"""A picture as a puzzle: for the page to review, or for the command line to trust or refuse."""

from typing import TypedDict, cast

import numpy as np

from solvers.core import games, registry
from solvers.core.documents import Json, Places, Reason
from solvers.core.errors import InputError, place
from solvers.core.wording import count
from solvers.pictures import choosing
from solvers.pictures.arrays import Pixels
from solvers.pictures.edges import Edges
from solvers.pictures.frame import Frame
from solvers.pictures.guess import LIKELY, POSSIBLE, Guess, Question, doubt, places

NO_BOARD = "No board was found in this picture. It must show a whole, uncovered grid."
_TWO_BOARDS = "The picture has more than one board; check that this is the one you mean."
_PLAIN_TILES = "flood"
# The doubts that no correction of cells can lift.
_OF_THE_PICTURE = ("puzzle", "cut", "boards", "question")


class Reading(TypedDict, total=False):
    """`puzzles` has the title of each game that can be read. A `problem` comes with no more."""

    puzzles: dict[str, str]
    problem: str
    frame: Json
    # The frames of other boards in the picture.
    others: list[Json]
    puzzle: str
    game: str
    document: Json
    doubts: list[Reason]


def _readers(puzzle: str | None, known: Json) -> choosing.Readers:
    """Those of all puzzles. The one that is named, or else each, is told what is known."""
    readers = {kind.name: kind.picture() for kind in registry.among() if kind.picture}
    for name, reader in readers.items():
        if reader.told and puzzle in (None, name):
            readers[name] = reader.told(known)
    return readers


def _named_readers(game: games.Game | None, known: Json) -> choosing.Readers:
    """The named game's alone, or all if none is named."""
    if not game:
        return _readers(None, known)
    return {game.puzzle: _readers(game.puzzle, known)[game.puzzle]}


def _unclear(cells: Places) -> list[Reason]:
    text = f"{count(len(cells), 'cell')} could not be read for sure."
    return [doubt("unclear", text, cells)] if cells else []


def recheck(
    document: Json, doubts: list[Reason], settled: Places, stated: Json | None = None
) -> Reading:
    """A corrected reading's doubts. `settled` are the cells that a person has vouched for."""
    reader = _readers(None, stated or {})[document["puzzle"]]
    document, found = reader.examine(document)
    kept = [old for old in doubts if old["code"] in _OF_THE_PICTURE]
    hunches: list[Reason] = []
    for old in doubts:
        left = [cell for cell in old["cells"] if cell not in settled]
        if old["code"] == "unclear":
            kept += _unclear(left)
        elif old["code"] == "hunch" and (left or not old["cells"]):
            hunches.append(doubt("hunch", old["text"], left))
    if hunches and not found and reader.is_level(document):
        hunches = []
    return {"document": document, "doubts": kept + found + hunches}


def _reading(puzzle: str, frame: Frame, guess: Guess, more: list[Reason], known: Json) -> Reading:
    """With more doubts than the guess's own, which have not been examined yet."""
    document = {"puzzle": puzzle, **guess.fields}
    if "rules" in known:
        document["rules"] = known["rules"]
    doubts = [*more, *guess.doubts, *_unclear(places(guess.unclear))]
    checked = recheck(document, doubts, [], known)
    return {"puzzle": puzzle, "frame": frame._asdict(), "others": [], **checked}


def _size_doubts(frame: Frame, game: games.Game | None) -> list[Reason]:
    if not game or not game.size or game.size == [frame.rows, frame.cols]:
        return []
    rows, cols = game.size
    return [doubt("cut", f"A {game.title} board has {rows} rows and {cols} columns.")]


def _on_paper(
    pixels: Pixels, edges: Edges, game: games.Game | None, frame: Frame | None, known: Json
) -> Reading | None:
    for name, reader in _named_readers(game, known).items():
        found = reader.paper(pixels, edges, frame)
        if found:
            board, guess = found
            doubts = [] if frame else _size_doubts(board, game)
            return _reading(name, board, guess, doubts, known)
    return None


def _is_likelier(look: choosing.Look, on_paper: Reading) -> bool:
    """Other boards can pass for doubtful paper. Squares of paper can also pass for tiles."""
    is_same_puzzle = look.puzzle == on_paper["puzzle"]
    is_same_shape = look.frame.shape == on_paper["frame"]["shape"]
    return look.is_clean and not (is_same_puzzle and is_same_shape)


def _able(readers: choosing.Readers, frame: Frame) -> choosing.Readers:
    """Those that can read cells of this frame's shape."""
    title = registry.find(next(iter(readers))).title
    if frame.shape == "triangle":
        raise InputError(f"{title} is not read from triangles.")
    able = {name: one for name, one in readers.items() if one.is_ruled or frame.shape == "square"}
    if not able:
        raise InputError(f"{title} is read from square cells only.")
    return able


def _frame_doubts(look: choosing.Look, game: games.Game | None, is_framed: bool) -> list[Reason]:
    """Whether it is the board that is meant, and all of it."""
    doubts = []
    if look.fit < (POSSIBLE if game else LIKELY):
        title = (game or registry.find(look.puzzle)).title
        doubts.append(doubt("puzzle", f"This may not be a {title} board."))
    if is_framed:
        return doubts
    doubts += _size_doubts(look.frame, game)
    if look.has_rival:
        doubts.append(doubt("boards", _TWO_BOARDS))
    return doubts + look.crop_doubts


def _best_reading(
    pixels: Pixels, game: games.Game | None, frame: Frame | None, known: Json
) -> Reading:
    puzzle = game.puzzle if game else None
    edges = Edges(pixels)
    on_paper = _on_paper(pixels, edges, game, frame, known)
    if on_paper and (frame or not on_paper["doubts"]):
        return on_paper
    look: choosing.Look | None
    if frame:
        look = choosing.in_frame(pixels, edges, _able(_named_readers(game, known), frame), frame)
    else:
        look = choosing.find(pixels, edges, _readers(puzzle, known), puzzle)
    if on_paper and not (look and _is_likelier(look, on_paper)):
        return on_paper
    if not look:
        return {"problem": NO_BOARD}
    if game and known.get("shape", look.frame.shape) != look.frame.shape:
        return {"problem": f"The cells in this picture are not those of {game.title}."}
    doubts = _frame_doubts(look, game, frame is not None)
    reading = _reading(look.puzzle, look.frame, look.guess, doubts, known)
    reading["others"] = [look.other.frame._asdict()] if look.other else []
    return reading


def review(
    pixels: Pixels, name: str | None = None, frame: Frame | None = None, stated: Json | None = None
) -> Reading:
    """The best reading and its doubts, or a "problem".

    The rest is a person's word: a game's name, the frame, and fields such as "rules" or "start".
    """
    readable = {kind.name for kind in registry.among() if kind.picture}
    titles = {game.name: game.title for game in games.every().values() if game.puzzle in readable}
    game = games.find(name) if name else None
    if game and game.name not in titles:
        raise InputError(f"{game.title} is not read from pictures.")
    if frame:
        frame.check()
    known = {**(game.fields if game else {}), **(stated or {})}
    reading = _best_reading(pixels, game, frame, known)
    if "document" in reading:
        reading["game"] = games.game_of(reading["document"], name).name
    return {"puzzles": titles, **reading}


def _is_known(reading: Reading) -> bool:
    """Whether it is plain which game this is, if not what each cell holds."""
    return "document" in reading and all(one["code"] != "puzzle" for one in reading["doubts"])


def _sureness(reading: Reading) -> tuple[bool, bool, bool]:
    """The greater, the surer."""
    is_read = "document" in reading
    return is_read, _is_known(reading), is_read and not reading["doubts"]


def review_as_likely(pixels: Pixels, likely: str) -> Reading:
    """For a picture that was brought to a game's page: that game, unless it is plainly another."""
    unnamed = review(pixels)
    game = games.get(likely)
    # Plain tiles could be of several games. Any other look is one game's own.
    has_own_look = _is_known(unnamed) and unnamed["game"] != _PLAIN_TILES
    if not game or has_own_look or unnamed.get("game") == game.name:
        return unnamed
    return max(review(pixels, game.name), unnamed, key=_sureness)


def _spelled_out(reason: Reason) -> str:
    if "choices" in reason:
        return f"{reason['text']} {cast(Question, reason)['options']}"
    cells = reason["cells"]
    return f"{reason['text']} See {place(cells[0])}." if cells else reason["text"]


def read(pixels: Pixels, name: str | None = None, stated: Json | None = None) -> Json:
    """The document, not yet validated; InputError if there is any doubt about it.

    `stated` has what the user has said of it, such as its "rules" or its "start".
    """
    reading = review(pixels, name, stated=stated)
    if "problem" in reading:
        raise InputError(reading["problem"])
    sentences = [_spelled_out(reason) for reason in reading["doubts"]]
    if any("choices" not in reason for reason in reading["doubts"]):
        sentences.append("Open the picture in the page to check and fix it.")
    if sentences:
        raise InputError(" ".join(sentences))
    return reading["document"]


def review_bytes(
    data: bytes,
    width: int,
    name: str | None = None,
    frame: Json | None = None,
    stated: Json | None = None,
    likely: str | None = None,
) -> Reading:
    """As `review`, for a canvas's bytes: red, green, blue and alpha, row by row.

    The page lists every game, so there a puzzle's own name leaves out its variants.
    """
    array = np.frombuffer(data, np.uint8).reshape(-1, width, 4)
    if likely:
        return review_as_likely(array, likely)
    puzzle = registry.find(name) if name in registry.PUZZLES else None
    if puzzle and puzzle.variants:
        stated = {"rules": puzzle.rules[0], **(stated or {})}
    return review(array, name, Frame(**frame) if frame else None, stated)
