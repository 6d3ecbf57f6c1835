"""What ties an answer's claims to their board, and to the release that proved them.

A solution can be checked at any time, but a bound or a verdict takes a search. So an answer that
comes back is believed only if its "seal" fits, and else only its solution is kept. A seal shows
accidents, such as an edit or an upgrade. It has no secret, and so does not stop a forger.
"""

import json
import marshal
from hashlib import blake2b
from typing import cast

from solvers.core.documents import Answer, Json
from solvers.core.plugin import Board, Puzzle, Solution
from solvers.core.release import release

# A document may differ in these and still be the same puzzle.
_LOOKS = ("names", "positions", "par", "drawn")
_CLAIMS = (
    *("status", "summary", "optimal", "lower_bound", "unique", "outcome", "move", "options"),
    *("reason", "evidence", "works_under"),
)
# Marshal is quicker than JSON. Its later versions record which objects are shared,
# so equal boards could differ.
_MARSHAL_VERSION = 2


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()


def fingerprint(puzzle: Puzzle[Board, Solution], board: Board) -> str:
    """The same for every document of one board under one set of rules."""
    if puzzle.essence:
        essence = puzzle.essence(board)
    else:
        document = puzzle.to_document(board)
        essence = {field: value for field, value in document.items() if field not in _LOOKS}
    return _digest(marshal.dumps([puzzle.name, essence], _MARSHAL_VERSION))


def seal(board_print: str, answer: Json) -> str:
    """The release comes first and in the clear, for the page to read before Python has loaded."""
    claims = [answer.get(field) for field in _CLAIMS]
    text = json.dumps([board_print, *claims], sort_keys=True, default=str)
    return f"{release()}:{_digest(text.encode())}"


def is_sealed(puzzle: Puzzle[Board, Solution], board: Board, answer: Json) -> bool:
    return "seal" in answer and answer["seal"] == seal(fingerprint(puzzle, board), answer)


def believed(puzzle: Puzzle[Board, Solution], board: Board, earlier: object) -> Answer:
    """All of an earlier answer, or else just its solution. Either way that is yet to be checked."""
    if not isinstance(earlier, dict):
        return {}
    if is_sealed(puzzle, board, earlier):
        return cast(Answer, earlier)
    if puzzle.solution not in earlier:
        return {}
    return cast(Answer, {puzzle.solution: earlier[puzzle.solution]})
