"""The Matplotlib figures that a case draws, as data for checks and as pictures for reports."""

import io
import sys
from collections import deque
from functools import wraps
from typing import Any

import numpy as np

MAX_FIGURES = 20
_PICTURE_PIXELS = 720  # along the longer side


class Figures:
    """Keeps the last few, even if the program closes them or clears them after saving."""

    def __init__(self) -> None:
        # Each is a figure, or the description of what one held before it was cleared.
        self._drawn: deque[Any] = deque(maxlen=MAX_FIGURES)
        self.describes_cleared = False
        if "matplotlib.pyplot" in sys.modules:
            self._watch(sys.modules["matplotlib.pyplot"])

    def __bool__(self) -> bool:
        return bool(self._drawn)

    def forget(self) -> None:
        if self._drawn:
            self._drawn.clear()
            sys.modules["matplotlib.pyplot"].close("all")

    def described(self) -> list[dict[str, Any]]:
        every = (x if isinstance(x, dict) else _describe_figure(x) for x in self._drawn)
        return [figure for figure in every if figure["axes"]]

    def pictures(self, count: int) -> list[bytes]:
        pictures = []
        for figure in [x for x in self._drawn if not isinstance(x, dict) and x.axes][:count]:
            dpi = min(figure.dpi, _PICTURE_PIXELS / max(figure.get_size_inches()))
            figure.savefig(picture := io.BytesIO(), format="png", dpi=dpi)
            pictures.append(picture.getvalue())
        return pictures

    def _watch(self, pyplot: Any) -> None:
        make, clear = pyplot.Figure.__init__, pyplot.Figure.clear

        @wraps(make)
        def watched_make(figure: Any, *args: Any, **options: Any) -> None:
            make(figure, *args, **options)
            self._drawn.append(figure)

        @wraps(clear)
        def watched_clear(figure: Any, *args: Any, **options: Any) -> None:
            if self.describes_cleared and figure in self._drawn and figure.axes:
                self._drawn[self._drawn.index(figure)] = _describe_figure(figure)
                self._drawn.append(figure)
            clear(figure, *args, **options)

        @wraps(pyplot.show)
        def show(*args: Any, block: bool | None = None, **options: Any) -> None:
            """As on a desktop or in a notebook, what is drawn afterwards is a new figure."""
            if block is not False and not pyplot.isinteractive():
                pyplot.close("all")

        pyplot.Figure.__init__, pyplot.Figure.clear, pyplot.show = watched_make, watched_clear, show


def _describe_figure(figure: Any) -> dict[str, Any]:
    axes = [each for each in figure.axes if each.get_label() != "<colorbar>"]
    return {"title": figure.get_suptitle(), "axes": [_describe_axes(each) for each in axes]}


def _describe_axes(axes: Any) -> dict[str, Any]:
    from matplotlib.collections import PathCollection, QuadMesh
    from matplotlib.patches import Rectangle

    legend = axes.get_legend()
    meshes = [each for each in axes.collections if isinstance(each, QuadMesh)]
    return {
        "title": next(filter(None, map(axes.get_title, ("center", "left", "right"))), ""),
        "xlabel": axes.get_xlabel(),
        "ylabel": axes.get_ylabel(),
        "xlim": tuple(map(float, axes.get_xlim())),
        "ylim": tuple(map(float, axes.get_ylim())),
        "xticklabels": [text.get_text() for text in axes.get_xticklabels()],
        "yticklabels": [text.get_text() for text in axes.get_yticklabels()],
        "legend": [text.get_text() for text in legend.get_texts()] if legend else [],
        "texts": [text.get_text() for text in axes.texts],
        "lines": [_describe_line(each) for each in axes.lines if _has_line(each)],
        "points": [
            *(_describe_scatter(x) for x in axes.collections if isinstance(x, PathCollection)),
            *(_describe_markers(each) for each in axes.lines if not _has_line(each)),
        ],
        "bars": [_describe_bar(each) for each in axes.patches if isinstance(each, Rectangle)],
        "images": [np.ma.filled(x.get_array() * 1.0, np.nan) for x in (*axes.images, *meshes)],
    }


def _has_line(line: Any) -> bool:
    """`plot(x, y, "o")` draws points, just as `scatter(x, y)` does."""
    return bool(line.get_linestyle() != "None" and line.get_linewidth() > 0)


def _describe_line(line: Any) -> dict[str, Any]:
    return _series(line, line.get_xydata()) | {"color": _hex(line.get_color())}


def _describe_markers(line: Any) -> dict[str, Any]:
    xy = line.get_xydata()
    return _series(line, xy) | {"colors": [_hex(line.get_markerfacecolor())] * len(xy)}


def _describe_scatter(scatter: Any) -> dict[str, Any]:
    scatter.update_scalarmappable()  # colours given as numbers are otherwise looked up on drawing
    xy, faces = scatter.get_offsets(), scatter.get_facecolors()
    colors = [_hex(each) for each in (faces if len(faces) else scatter.get_edgecolors())] or [""]
    return _series(scatter, xy) | {"colors": [colors[n % len(colors)] for n in range(len(xy))]}


def _describe_bar(bar: Any) -> dict[str, Any]:
    """`x` is the middle of the bar, which is the position that `bar` is given."""
    width, height = float(bar.get_width()), float(bar.get_height())
    place = {"x": float(bar.get_x()) + width / 2, "y": float(bar.get_y())}
    return place | {"width": width, "height": height, "color": _hex(bar.get_facecolor())}


def _series(artist: Any, xy: Any) -> dict[str, Any]:
    points: Any = np.ma.filled(np.ma.asarray(xy, float), np.nan).reshape(-1, 2)
    label = str(artist.get_label() or "")
    return {"x": points[:, 0], "y": points[:, 1], "label": "" if label.startswith("_") else label}


def _hex(color: Any) -> str:
    from matplotlib.colors import to_hex

    return to_hex(color)
