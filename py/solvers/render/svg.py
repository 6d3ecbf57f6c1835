"""A drawing as SVG, in cells. Users' text goes in only through `text` and the title, escaped."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from solvers.core.errors import InputError
from solvers.core.wording import printable

Point = tuple[float, float]

INK = "#1b1d23"
PAPER = "#ffffff"
RULED = "#b9bcc4"
MARK = "#b3261e"
# For lines that must survive a printer that has only black.
GREY = "#777777"
MAX_SHAPES = 250_000
# In pixels: a cell, unless the longer side would then exceed its limit.
_CELL_PIXELS = 48
_MOST_PIXELS = 1600
# Text is drawn at this size and scaled down, because renderers round tiny font sizes.
_FONT_SIZE = 20


@lru_cache(maxsize=4096)  # a grid has few different coordinates
def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _attribute(name: str, value: float | str) -> str:
    text = escape(value) if isinstance(value, str) else _number(value)
    return f'{name.replace("_", "-")}="{text}"'


class Drawing:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        # The room that a pencil has in one of the board's cells.
        self.cell = 1.0
        self._parts: list[str] = []

    def _add(self, tag: str, content: str = "", **attributes: float | str) -> None:
        if len(self._parts) >= MAX_SHAPES:
            limit = f"{MAX_SHAPES:,} shapes, the limit for SVG"
            raise InputError(f"The picture would have over {limit}.")
        written = " ".join(map(_attribute, attributes, attributes.values()))
        closing = f">{content}</{tag}>" if content else "/>"
        self._parts.append(f"<{tag} {written}{closing}")

    def square(self, corner: Point, fill: str) -> None:
        x, y = corner
        self._add("rect", x=x, y=y, width=1, height=1, fill=fill, shape_rendering="crispEdges")

    def polygon(self, points: Iterable[Point], fill: str, stroke: str) -> None:
        self._add("polygon", points=_points(points), fill=fill, stroke=stroke, stroke_width=0.03)

    def polygons(
        self, outlines: Iterable[Iterable[Point]], fill: str, stroke: str, width: float
    ) -> None:
        """As one shape, so that no seam shows where they meet."""
        path = "".join(f"M{_points(outline)}Z" for outline in outlines)
        self._add("path", d=path, fill=fill, stroke=stroke, stroke_width=width)

    def line(self, points: Iterable[Point], stroke: str, width: float) -> None:
        listed = _points(points)
        self._add("polyline", points=listed, fill="none", stroke=stroke, stroke_width=width)

    def segments(self, ends: Iterable[tuple[Point, Point]], stroke: str, width: float) -> None:
        outline = "".join(f"M{_points(segment)}" for segment in ends)
        self._add("path", d=outline, stroke=stroke, stroke_width=width)

    def disc(self, centre: Point, radius: float, fill: str, stroke: str = "none") -> None:
        x, y = centre
        self._add("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke, stroke_width=radius / 7)

    def text(self, centre: Point, text: str, fill: str, size: float = 0.45) -> None:
        place = f"translate({_points([centre])}) scale({size / _FONT_SIZE:.4g})"
        self._add("text", escape(printable(text, " ")), y=7, fill=fill, transform=place)

    def finish(self, title: str) -> str:
        margin = max(self.width, self.height) / 60
        width, height = self.width + 2 * margin, self.height + 2 * margin
        scale = min(_CELL_PIXELS, _MOST_PIXELS / max(width, height))
        box = " ".join(map(_number, (-margin, -margin, width, height)))
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" role="img" '
            f'width="{max(width * scale, 1):.0f}" height="{max(height * scale, 1):.0f}" '
            'stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" '
            f'font-family="sans-serif" font-size="{_FONT_SIZE}" font-weight="600">'
        )
        corner = _number(-margin)
        paper = f'<rect x="{corner}" y="{corner}" width="100%" height="100%" fill="{PAPER}"/>'
        named = f"<title>{escape(printable(title, ' '))}</title>"
        return "\n".join([head, named, paper, *self._parts, "</svg>"])
