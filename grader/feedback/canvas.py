"""A picture as data. A level's `plot.py` fills one in; a template draws it."""

from typing import Any

import numpy as np

from grader.judge.result import Drawing, Shape
from grader.text import Text

MAX_POINTS = 2500
MAX_MARKS = 40
COLOURS = 6
WIDTH, HEIGHT, MARGIN = 560, 360, 14


class Picture:
    """Points are arrays of shape (n, 2). `groups` colours them by small whole numbers."""

    def __init__(self) -> None:
        self._layers: list[tuple[str, np.ndarray, np.ndarray, Text]] = []
        self._frame: np.ndarray | None = None
        self._same_scale = True

    def frame(self, xy: Any, same_scale: bool = True) -> None:
        """Show just the area of these points, wherever a wrong result may lie."""
        self._frame, self._same_scale = np.asarray(xy, float), same_scale

    def dots(self, xy: Any, groups: Any = -1, en: str = "", zh: str = "") -> None:
        self._add("dots", xy, groups, Text(en, zh))

    def crosses(self, xy: Any, groups: Any = -1, en: str = "", zh: str = "") -> None:
        self._add("crosses", xy, groups, Text(en, zh))

    def rings(self, xy: Any, groups: Any = -1, en: str = "", zh: str = "") -> None:
        self._add("rings", xy, groups, Text(en, zh))

    def line(
        self, xy: Any, group: int = -1, en: str = "", zh: str = "", dashed: bool = False
    ) -> None:
        self._add("dashes" if dashed else "line", xy, group, Text(en, zh))

    def regions(self, grid: Any, groups: Any) -> None:
        """Shade the cells of a regular grid: a decision boundary is where the colour changes.

        Points that make no grid, as in a counterexample, get rings.
        """
        across, down = (len(np.unique(axis)) for axis in np.asarray(grid, float).T)
        is_grid = min(across, down) > 1 and across * down == len(grid)
        self._add("cells" if is_grid else "rings", grid, groups, Text())

    def _add(self, kind: str, xy: Any, groups: Any, label: Text) -> None:
        points = np.asarray(xy, float).reshape(-1, 2)
        colours = np.broadcast_to(np.asarray(groups, float).ravel(), len(points))
        if len(points) > MAX_POINTS or len(self._layers) >= MAX_MARKS:
            raise ValueError("too much to draw")
        if not (np.isfinite(points).all() and np.isfinite(colours).all()):
            raise ValueError("only finite numbers can be drawn")
        colours = np.where(colours < 0, -1, colours.round() % COLOURS).astype(int)
        self._layers.append((kind, points, colours, label))

    def finished(self, caption: Text) -> Drawing:
        shown = (
            np.vstack([xy for _, xy, _, _ in self._layers]) if self._frame is None else self._frame
        )
        low, high = shown.min(axis=0), shown.max(axis=0)
        scale = (np.array([WIDTH, HEIGHT]) - 2 * MARGIN) / np.maximum(high - low, 1e-9)
        scale = (np.full(2, scale.min()) if self._same_scale else scale) * [1, -1]
        marks = []
        for kind, xy, colours, label in self._layers:
            pixels = ((xy - (low + high) / 2) * scale + [WIDTH / 2, HEIGHT / 2]).clip(-1e5, 1e5)
            steps = [np.diff(np.unique(axis)).min(initial=WIDTH) for axis in pixels.T]
            for colour in np.unique(colours).tolist():
                path = _path(kind, pixels[colours == colour], *steps)
                marks.append(Shape(kind, colour, path, label))
                label = Text()  # one entry in the legend is enough
        return Drawing(caption, marks)


def _path(kind: str, pixels: np.ndarray, width: float, height: float) -> str:
    """SVG path data, which holds nothing but numbers that we formatted."""
    if kind in ("line", "dashes"):
        return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in pixels.tolist())
    if kind == "cells":
        return _strips(pixels, width, height)
    shapes = {
        "dots": "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
        "rings": "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
        "crosses": "m-6-6l12 12m0-12l-12 12",
    }
    return "".join(f"M{x:.2f} {y:.2f}{shapes[kind]}" for x, y in pixels.tolist())


def _strips(centres: np.ndarray, width: float, height: float) -> str:
    """One rectangle for each run of cells in a row: a tenth of the text of one for each cell."""
    follows = np.isclose(np.diff(centres, axis=0), [width, 0], atol=0.01).all(axis=1)
    starts = np.flatnonzero(np.append(True, ~follows))
    lengths = np.diff(starts, append=len(centres)) * width
    corners = centres[starts] - [width / 2, height / 2]
    return "".join(
        f"M{x:.2f} {y:.2f}h{length:.2f}v{height:.2f}h{-length:.2f}z"
        for (x, y), length in zip(corners.tolist(), lengths.tolist(), strict=True)
    )
