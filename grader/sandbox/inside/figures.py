"""Keeping track of the Matplotlib figures that a case draws, for checks and for reports."""

import io
import sys
from collections import deque
from functools import wraps
from typing import Any

from grader.sandbox.inside.figure_data import describe_figure, has_content

MAX_FIGURES = 20
_PICTURE_PIXELS = 720  # along the longer side


class Figures:
    """Keeps the last few, even if the program closes them or clears them after saving."""

    def __init__(self) -> None:
        # Each is a figure, or the description of what one held before it was cleared.
        self._drawn: deque[Any] = deque(maxlen=MAX_FIGURES)
        self.describes_cleared = False
        self._saved: dict[Any, dict[str, Any]] = {}  # what each figure held when it was last saved
        if "matplotlib.pyplot" in sys.modules:
            self._watch(sys.modules["matplotlib.pyplot"])

    def __bool__(self) -> bool:
        return bool(self._drawn)

    def forget(self) -> None:
        if self._drawn:
            self._drawn.clear()
            self._saved.clear()
            sys.modules["matplotlib.pyplot"].close("all")

    def described(self) -> list[dict[str, Any]]:
        """Without those that have nothing on them, as after `cla()`."""
        kept = (x for x in self._drawn if isinstance(x, dict) or has_content(x))
        return [x if isinstance(x, dict) else describe_figure(x) for x in kept]

    def pictures(self, count: int) -> list[bytes]:
        pictures = []
        for figure in [x for x in self._drawn if not isinstance(x, dict) and has_content(x)][
            :count
        ]:
            dpi = min(figure.dpi, _PICTURE_PIXELS / max(figure.get_size_inches()))
            figure.savefig(picture := io.BytesIO(), format="png", dpi=dpi)
            pictures.append(picture.getvalue())
        return pictures

    def _set_down(self, figure: Any, description: dict[str, Any]) -> None:
        """Keep what it held. Whatever is drawn on it next is a further figure."""
        self._drawn[self._drawn.index(figure)] = description
        self._drawn.append(figure)
        self._saved.pop(figure, None)

    def _watch(self, pyplot: Any) -> None:
        make, clear = pyplot.Figure.__init__, pyplot.Figure.clear
        save, clear_axes = pyplot.Figure.savefig, pyplot.Axes.cla

        @wraps(make)
        def watched_make(figure: Any, *args: Any, **options: Any) -> None:
            make(figure, *args, **options)
            self._drawn.append(figure)

        @wraps(clear)
        def watched_clear(figure: Any, *args: Any, **options: Any) -> None:
            if self.describes_cleared and figure in self._drawn and figure.axes:
                self._set_down(figure, describe_figure(figure))
            clear(figure, *args, **options)

        @wraps(save)
        def watched_save(figure: Any, *args: Any, **options: Any) -> Any:
            if self.describes_cleared and figure in self._drawn:
                self._saved[figure] = describe_figure(figure)
            return save(figure, *args, **options)

        @wraps(clear_axes)
        def watched_clear_axes(axes: Any) -> None:
            if axes.figure in self._saved and axes.figure in self._drawn and axes.has_data():
                self._set_down(axes.figure, self._saved[axes.figure])
            clear_axes(axes)

        @wraps(pyplot.show)
        def show(*args: Any, block: bool | None = None, **options: Any) -> None:
            """As on a desktop or in a notebook, what is drawn afterwards is a new figure."""
            if block is not False and not pyplot.isinteractive():
                pyplot.close("all")

        pyplot.Figure.__init__, pyplot.Figure.clear, pyplot.show = watched_make, watched_clear, show
        pyplot.Figure.savefig, pyplot.Axes.cla = watched_save, watched_clear_axes
