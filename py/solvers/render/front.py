"""The front of a book: its cover, and the rules of each of its games."""

from collections.abc import Iterator, Sequence
from html import escape
from math import ceil
from typing import NamedTuple

from solvers.core.budget import DEFAULT_SECONDS
from solvers.core.documents import GRADES
from solvers.core.plugin import Rulebook
from solvers.core.wording import count
from solvers.render.levels import Level
from solvers.render.sheets import Sheet, text

# Longer words than so many characters are set smaller.
_SHORT_TITLE = 24
_LONG_TITLE = 70
# From across a room, a board of about so many cells still looks like a board.
_COVER_CELLS = 120
_GAMES_A_SHEET = 4


class Titles(NamedTuple):
    title: str
    subtitle: str
    author: str


def _picture(levels: Sequence[Level]) -> str:
    """The style sheet mirrors it and hides its lettering, so that it is not easily placed."""

    def misfit(level: Level) -> tuple[bool, float]:
        drawing = level.draw()
        return not level.is_solved, abs(drawing.width * drawing.height - _COVER_CELLS)

    chosen = min(reversed(levels), key=misfit)
    return chosen.poster().finish("One of the boards")


def _range_of_grades(levels: Sequence[Level]) -> str:
    grades = [grade for grade in GRADES if any(level.grade == grade for level in levels)]
    if len(grades) > 1:
        return f"{grades[0]} to {grades[-1]}"
    return grades[0] if all(level.grade for level in levels) else ""


def cover(titles: Titles, levels: Sequence[Level], *, solutions: bool) -> str:
    title, subtitle, author = titles
    size = "short" if len(title) <= _SHORT_TITLE else "long"
    if len(title) > _LONG_TITLE:
        size = "longest"
    games = dict.fromkeys(level.rulebook.title for level in levels)
    facts = [count(len(levels), "puzzle"), _range_of_grades(levels)]
    if solutions:
        facts.append("with solutions" if len(levels) > 1 else "with its solution")
    return (
        f'<div class="cover"><hgroup><h1 class="{size}">{text(title)}</h1><p>{text(subtitle)}</p>'
        f'</hgroup><div class="picture">{_picture(levels)}</div>'
        f'<div class="imprint"><p class="facts">{", ".join(filter(None, facts))}</p>'
        f"<p>{escape(' · '.join(games))}</p>"
        f'<p class="author">{text(author)}</p></div></div>'
    )


def _rulebooks(levels: Sequence[Level]) -> list[Rulebook]:
    """One for each game, with the sentences of all its boards, and its fullest board's example."""
    by_title: dict[str, list[Rulebook]] = {}
    for level in levels:
        if level.rulebook.sentences:
            by_title.setdefault(level.rulebook.title, []).append(level.rulebook)
    merged = []
    for rulebooks in by_title.values():
        fullest = max(rulebooks, key=lambda own: (len(own.example), len(own.sentences)))
        sentences = [sentence for own in (fullest, *rulebooks) for sentence in own.sentences]
        merged.append(fullest._replace(sentences=list(dict.fromkeys(sentences))))
    return merged


def _how_to_play(rulebook: Rulebook, *, color: bool) -> str:
    example = Level(rulebook.example, color=color)
    example.solve(DEFAULT_SECONDS)
    goal, *rules = map(escape, rulebook.sentences)
    key = f'<p class="key">{escape(rulebook.key)}</p>' if rulebook.key else ""
    pictures = "".join(
        f"<div>{example.draw(solved=is_solved).finish(caption)}<p>{caption}</p></div>"
        for caption, is_solved in (("Example", False), ("Its solution", True))
    )
    return (
        f"<article><div><h2>{escape(rulebook.title)}</h2>"
        f"<p><strong>{goal}</strong> {' '.join(rules)}</p>{key}</div>"
        f'<div class="example">{pictures}</div></article>'
    )


def _promises(levels: Sequence[Level]) -> str:
    """What is proved of this book."""
    promises = []
    if any(level.par is not None for level in levels):
        promises.append("Par is the fewest moves possible: you can match it, but never beat it.")
    judged = [level for level in levels if level.should_be_unique]
    if judged and all(level.answer.get("unique") for level in judged):
        games = dict.fromkeys(level.rulebook.title for level in judged)
        promises.append(f"Every {escape(' and '.join(games))} here has exactly one solution.")
    return " ".join(promises)


def rules(levels: Sequence[Level], *, color: bool) -> Iterator[Sheet]:
    articles = [_how_to_play(rulebook, color=color) for rulebook in _rulebooks(levels)]
    kind = "one" if len(articles) == 1 else "many"
    sheets = ceil(len(articles) / _GAMES_A_SHEET)
    for sheet in range(sheets):
        shared = articles[sheet * len(articles) // sheets : (sheet + 1) * len(articles) // sheets]
        ending = f'<p class="promises">{_promises(levels)}</p>' if sheet == sheets - 1 else ""
        yield Sheet("How to play", f'<div class="rules {kind}">{"".join(shared)}{ending}</div>')
