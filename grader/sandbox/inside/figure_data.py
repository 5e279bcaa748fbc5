"""What a Matplotlib figure holds, as plain data for a check."""

from typing import Any

import numpy as np


def has_content(figure: Any) -> bool:
    return any(axes.has_data() or axes.texts or axes.get_title() for axes in figure.axes)


def describe_figure(figure: Any) -> dict[str, Any]:
    axes = [each for each in figure.axes if each.get_label() != "<colorbar>"]
    return {"title": figure.get_suptitle(), "axes": [_describe_axes(each) for each in axes]}


def _describe_axes(axes: Any) -> dict[str, Any]:
    from matplotlib.collections import PathCollection, QuadMesh
    from matplotlib.container import BarContainer

    # Libraries add artists with no data, only to have something to put in the legend.
    lines = [each for each in axes.lines if len(each.get_xydata())]
    scatters = [
        x for x in axes.collections if isinstance(x, PathCollection) and np.size(x.get_offsets())
    ]
    bars = [bar for x in axes.containers if isinstance(x, BarContainer) for bar in x]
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
        "lines": [_describe_line(each) for each in lines if _has_line(each)],
        "points": [
            *map(_describe_scatter, scatters),
            *(_describe_markers(each) for each in lines if not _has_line(each)),
        ],
        "bars": [_describe_bar(each) for each in bars if each.get_width() or each.get_height()],
        "images": [x.get_array() for x in (*axes.images, *meshes)],
    }


def _has_line(line: Any) -> bool:
    """`plot(x, y, "o")` draws points, just as `scatter(x, y)` does. So does a line of one point."""
    if len(line.get_xydata()) == 1 and line.get_marker() not in ("None", "none", "", " "):
        return False
    return bool(line.get_linestyle() != "None" and line.get_linewidth() > 0)


def _xy_of(line: Any) -> Any:
    """pandas draws a time series in periods, such as months. Matplotlib's dates are in days."""
    from matplotlib.dates import date2num

    xy, given = np.array(line.get_xydata()), line.get_xdata()
    if len(given) == len(xy) and type(next(iter(given))).__name__ == "Period":
        xy[:, 0] = date2num([each.to_timestamp() for each in given])  # type: ignore[no-untyped-call]
    return xy


def _describe_line(line: Any) -> dict[str, Any]:
    return _series(line, _xy_of(line)) | {"color": _hex(line.get_color())}


def _describe_markers(line: Any) -> dict[str, Any]:
    from matplotlib.markers import MarkerStyle

    xy, face = _xy_of(line), line.get_markerfacecolor()
    is_filled = str(face) != "none" and MarkerStyle(line.get_marker()).is_filled()
    color = _hex(face if is_filled else line.get_markeredgecolor())
    return _series(line, xy) | {"colors": [color] * len(xy)}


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
