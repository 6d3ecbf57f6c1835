"""What colours look like and what they are called, the same in the page and on a terminal."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from colorsys import rgb_to_hsv
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import cast

from solvers.core.documents import Document, Json
from solvers.core.errors import InputError, quote
from solvers.render.svg import GREY, MARK

MAX_LABEL = 16

# The page's own palette: the build copies this file into the site.
PALETTE: list[str] = json.loads(Path(__file__).with_name("palette.json").read_bytes())

# Name, initial, emoji and look. A name's place in this list, from 1, is its colour number.
NAMED = (
    ("red", "r", "🟥🔴", "#e5484d"),
    ("yellow", "y", "🟨🟡", "#f7d23e"),
    ("blue", "b", "🟦🔵", "#2f6fe0"),
    ("green", "g", "🟩🟢", "#2fb67c"),
    ("purple", "p", "🟪🟣", "#8348b8"),
    ("orange", "o", "🟧🟠", "#f5923e"),
    ("cyan", "c", "", "#7fdcf0"),
    ("pink", "", "", "#f7a8cf"),
    ("brown", "", "🟫🟤", "#7d4e2d"),
    ("white", "w", "⬜⚪", "#f4f1ea"),
    ("black", "k", "⬛⚫", "#23262e"),
    ("grey", "", "", "#8d939e"),
    ("magenta", "m", "", "#d633b5"),
    ("lime", "l", "", "#a8dc3c"),
    ("teal", "t", "", "#0f7b83"),
    ("navy", "n", "", "#1c2f7a"),
    ("maroon", "", "", "#7f1830"),
    ("violet", "v", "", "#b79cf5"),
    ("tan", "", "", "#d2b48c"),
)
NUMBER_OF_NAME = {
    word: number for number, (name, _, emoji, _) in enumerate(NAMED, 1) for word in (name, *emoji)
}
NUMBER_OF_NAME["gray"] = NUMBER_OF_NAME["grey"]
LOOK_OF_NAME = {name: NAMED[number - 1][3] for name, number in NUMBER_OF_NAME.items()}
LOOK_OF_INITIAL = {initial: look for _, initial, _, look in NAMED if initial}
# Up to each hue, in degrees: the words for a dark, a pale and a full colour.
_HUES = (
    (15, "maroon", "pink", "red"),
    (45, "brown", "tan", "orange"),
    (70, "olive", "yellow", "yellow"),
    (95, "green", "lime", "lime"),
    (165, "green", "green", "green"),
    (200, "teal", "cyan", "cyan"),
    (255, "navy", "blue", "blue"),
    (290, "purple", "violet", "purple"),
    (345, "purple", "pink", "magenta"),
    (361, "maroon", "pink", "red"),
)
# Of two colours with one word, one is "light" and the other "dark" if this far apart in luminance.
_PLAINLY_LIGHTER = 0.08
# Where the other words begin and end. "Richness" and "light" are HSV's saturation and value.
_CREAM_HUES = (25, 70)
_CREAM_RICHNESS = (0.08, 0.3)
_CREAM_LIGHT = 0.8
_BLACK_LIGHT = 0.22
_WHITE_LIGHT = 0.85
_DARK_LIGHT = 0.68
_PALE_RICHNESS = 0.5
# A dim colour needs more richness than a bright one, not to be called grey.
_DIM_LIGHT = 0.65
_DIM_GREY_RICHNESS = 0.35
_BRIGHT_GREY_RICHNESS = 0.15
# At this luminance black and white ink have the same contrast, by WCAG's ratio.
_EVEN_CONTRAST = 0.179

# A cell has room for so many letters of a label.
_SHOWN_LETTERS = 3
# In print, shades run from white down by so many levels of 255.
_GREY_RANGE = 75
# Under a pencil, a colour gets the least of these shares of white that gives it this luminance.
_WHITE_SHARES = (0.25, 0.35, 0.45, 0.55, 0.65)
_PALE_ENOUGH = 0.32
_SIGN_BLACK = 0.55
# In a terminal's 256 colours, the 6×6×6 cube runs from black to white.
_CUBE_BLACK = 16
_CUBE_WHITE = 231

_LEGEND = {
    "labels": (re.compile(rf"[^\x00-\x1f\x7f-\x9f]{{1,{MAX_LABEL}}}"), "a short name"),
    "palette": (re.compile(r"#[0-9a-fA-F]{6}"), 'a colour such as "#e5484d"'),
}


def legend(document: Json) -> Document:
    """A document's optional "labels" and "palette", which map colour numbers to names and looks."""
    found = {field: document[field] for field in _LEGEND if field in document}
    for field, entries in found.items():
        pattern, expected = _LEGEND[field]
        if not isinstance(entries, dict):
            raise InputError(f'"{field}" must be an object that maps colour numbers to text.')
        for number, text in entries.items():
            if not (isinstance(text, str) and pattern.fullmatch(text)):
                entry = f"{quote(text)} for {quote(number)}"
                raise InputError(f'"{field}" has {entry}, not {expected}.')
    return cast(Document, found)


def appearance(document: Json) -> Json:
    """All that `Swatches` reads: the legend, and the colours that the page's editor offers."""
    return {**legend(document), "swatches": document.get("swatches")}


def _is_cream(degrees: float, richness: float, light: float) -> bool:
    reddest, greenest = _CREAM_HUES
    poorest, richest = _CREAM_RICHNESS
    return reddest < degrees < greenest and poorest < richness < richest and light > _CREAM_LIGHT


def word_for(look: str) -> str:
    """What a person would call a colour.

    >>> [word_for(look) for look in ("#008000", "#7f1830", "#f5a9d0", "#e8dcc0")]
    ['green', 'maroon', 'pink', 'cream']
    """
    hue, richness, light = rgb_to_hsv(*(level / 255 for level in bytes.fromhex(look[1:])))
    degrees = 360 * hue
    if _is_cream(degrees, richness, light):
        return "cream"
    if light < _BLACK_LIGHT:
        return "black"
    grey_richness = _DIM_GREY_RICHNESS if light < _DIM_LIGHT else _BRIGHT_GREY_RICHNESS
    if richness < grey_richness:
        return "white" if light > _WHITE_LIGHT else "grey"
    _, dark, pale, full = next(band for band in _HUES if degrees < band[0])
    if light < _DARK_LIGHT:
        return dark
    return pale if richness < _PALE_RICHNESS else full


def _in_cube(look: str) -> int:
    """The nearest colour of the cube, which works where 24 bits do not, as in macOS's terminal."""
    # Its six levels are 0, and then 95 to 255 in steps of 40.
    red, green, blue = (max(round((level - 55) / 40), 0) for level in bytes.fromhex(look[1:]))
    return _CUBE_BLACK + 36 * red + 6 * green + blue


def _luminance(look: str) -> float:
    """From 0 to 1, by sRGB's weights, with its curve taken as a plain power."""
    red, green, blue = ((level / 255) ** 2.2 for level in bytes.fromhex(look[1:]))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def with_spares(labels: Collection[str], looks: dict[str, str]) -> dict[str, str]:
    """A look for every label: its own, or else one that no other would be taken for.

    Nothing, if so few have their own that this must be chance.
    """
    if 2 * len(looks) < len(labels):
        return {}
    taken = set(map(word_for, looks.values()))
    spares = iter(sorted(PALETTE[1:], key=lambda look: word_for(look) in taken))
    return {label: looks.get(label) or next(spares) for label in labels}


def is_alphabet(labels: Collection[str]) -> bool:
    """Whether the letters among them run A, B, C and so on, and so are not colours' initials."""
    letters = {label.lower() for label in labels if len(label) == 1 and label.isalpha()}
    return bool(letters) and letters == set(ascii_lowercase[: len(letters)])


def for_print(document: Document, *, color: bool) -> Document:
    """The document as it is drawn for a pencil, in colour or for a printer that has only black."""
    return cast(Document, {**document, "ink": "color" if color else "black"})


def is_printed(document: Json) -> bool:
    return "ink" in document


def _mixed(look: str, other: str, share: float) -> str:
    """With this share of the other."""
    levels = zip(bytes.fromhex(look[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + share * (added - own)) for own, added in levels).hex()


def _offered(document: Json) -> list[int]:
    """The page ranks these with the colours on the board, and names must suit what it draws."""
    offered = document.get("swatches")
    if not isinstance(offered, list):
        return []
    return [number for number in offered if type(number) is int]


class Swatches:
    """The label and look of each colour on one board."""

    def __init__(self, document: Json, used: Iterable[int]) -> None:
        given = legend(document)
        numbers = sorted(set(used))
        # Numbers keep their own place in the palette, unless some are too large for it.
        ranked = sorted({*numbers, *_offered(document)})
        ranks = {number: rank for rank, number in enumerate(ranked, 1)}
        fits = not ranked or ranked[-1] < len(PALETTE)
        self._labels = given.get("labels", {})
        self._looks: dict[int, str] = {}
        for number in numbers:
            position = number if fits else ranks[number]
            default = PALETTE[position % len(PALETTE)]
            self._looks[number] = given.get("palette", {}).get(str(number), default)
        # Each colour's place among those of the board, from 0.
        self.ranks = {number: rank for rank, number in enumerate(numbers)}
        self.is_printed = is_printed(document)
        self.is_grey = document.get("ink") == "black"
        # For what an answer points out.
        self.mark = GREY if self.is_grey else MARK
        if self.is_printed:
            self._tell_labels_apart()
        if self.is_grey:
            self._turn_grey()

    def _tell_labels_apart(self) -> None:
        """Print must not rely on colour, so if two labels start alike, all are numbered anew."""
        shown = {self.short_label(number).strip() for number in self.ranks}
        if len(shown - {""}) < len(self.ranks):
            self._labels = {str(number): str(rank + 1) for number, rank in self.ranks.items()}

    def _turn_grey(self) -> None:
        steps = max(len(self.ranks) - 1, 2)
        for number, rank in self.ranks.items():
            level = 255 - _GREY_RANGE * rank // steps
            self._looks[number] = f"#{level:02x}{level:02x}{level:02x}"

    def label(self, number: int) -> str:
        return self._labels.get(str(number), str(number))

    def short_label(self, number: int) -> str:
        return self.label(number)[:_SHOWN_LETTERS]

    @cached_property
    def words(self) -> dict[int, str]:
        """What each colour is called by someone who sees no labels."""
        words = {}
        alike = defaultdict(list)
        for number, look in self._looks.items():
            if self._is_word(number):
                words[number] = self.label(number)
            else:
                words[number] = word_for(look)
                alike[words[number]].append((_luminance(look), number))
        for word, shades in alike.items():
            match sorted(shades):
                case [(darker, dark), (lighter, light)] if lighter - darker > _PLAINLY_LIGHTER:
                    words[dark] = f"dark {word}"
                    words[light] = f"light {word}"
        return words

    def _is_word(self, number: int) -> bool:
        return self.label(number).lower() in NUMBER_OF_NAME

    def name(self, number: int) -> str:
        """For a sentence. The label tells like colours apart, and serves where there are none."""
        word = self.words[number]
        return word if self._is_word(number) else f"{word} ({self.label(number)})"

    @property
    def names(self) -> dict[int, str]:
        return {number: self.name(number) for number in self._looks}

    def look(self, number: int) -> str:
        return self._looks[number]

    def ink(self, number: int) -> str:
        """Black or white, whichever reads better on the colour."""
        return "#000000" if _luminance(self.look(number)) > _EVEN_CONTRAST else "#ffffff"

    def tint(self, number: int) -> str:
        """The look, made pale enough for a pencil to show on it."""
        look = self.look(number)
        tints = (_mixed(look, "#ffffff", share) for share in _WHITE_SHARES)
        return next(tint for tint in tints if _luminance(tint) >= _PALE_ENOUGH)

    def sign_ink(self, number: int) -> str:
        """For a sign on the tint. Where colour does the work, a sign keeps in the background."""
        return "#000000" if self.is_grey else _mixed(self.look(number), "#000000", _SIGN_BLACK)

    def tiles(
        self,
        colors: Sequence[int | None],
        cols: int,
        starred: set[int],
        room: int,
        gap: str = "",
        sign: Callable[[int], str] = lambda _: " ",
    ) -> list[str]:
        """A grid's rows for a terminal and a blank line, or nothing if it has no `room` for one."""
        longest = max((len(self.label(number)) for number in self._looks), default=1)
        width = min(longest, _SHOWN_LETTERS)
        if not 0 < cols * (1 + width + len(gap)) <= room:
            return []
        tiles = []
        for cell, color in enumerate(colors):
            label = "·" if color is None else self.short_label(color)
            text = ("*" if cell in starred else sign(cell)) + label.ljust(width) + gap
            tiles.append(text if color is None else self.paint(color, text))
        return ["".join(tiles[at : at + cols]) for at in range(0, len(tiles), cols)] + [""]

    def paint(self, number: int, text: str) -> str:
        """The text on this colour, as terminal escapes."""
        ink = _CUBE_BLACK if self.ink(number) == "#000000" else _CUBE_WHITE
        return f"\x1b[38;5;{ink};48;5;{_in_cube(self.look(number))}m{text}\x1b[0m"
