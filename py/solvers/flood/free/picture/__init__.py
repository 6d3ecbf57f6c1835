"""KAMI and KAMI 2 in a picture: boards of folded paper, which are found by their creases."""

from solvers.core.documents import Json
from solvers.flood.free.picture import kami1, kami2
from solvers.pictures.arrays import Pixels
from solvers.pictures.edges import Edges
from solvers.pictures.folds import Folds
from solvers.pictures.frame import Frame
from solvers.pictures.guess import Guess
from solvers.pictures.locating import snap


def read_paper(
    pixels: Pixels, edges: Edges, frame: Frame | None, stated: Json
) -> tuple[Frame, Guess] | None:
    """The board in a person's frame; or with none, wherever it is."""
    is_named = stated.get("rules") == "free"
    if not frame:
        folds = Folds(edges)
        return kami2.find(pixels, folds) or kami1.find(pixels, folds, is_named)
    if frame.shape == "triangle":
        return kami2.in_frame(pixels, Folds(edges), frame)
    if stated.get("shape") == "triangle":
        return kami2.find(pixels, Folds(edges)) or kami2.as_framed(pixels, kami2.filling(frame))
    # Other games shade their boards too.
    may_be_kami = is_named or frame.size in kami1.SIZES
    if frame.shape != "square" or not may_be_kami:
        return None
    frame = snap(edges, frame)[0]
    guess = kami1.in_frame(pixels, frame, is_named)
    return (frame, guess) if guess else None
