"""Importing libraries ahead of time, so that a child pays nothing for them."""

import io
import os
import sys
import threading
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec

_BASICS = "numpy.linalg numpy.random numpy.ma collections copy heapq itertools math random"
_USUAL = {
    "scipy": "scipy.linalg scipy.optimize scipy.sparse scipy.spatial scipy.special scipy.stats",
    "sklearn": """sklearn.cluster sklearn.datasets sklearn.decomposition sklearn.ensemble
        sklearn.linear_model sklearn.metrics sklearn.model_selection sklearn.naive_bayes
        sklearn.neighbors sklearn.pipeline sklearn.preprocessing sklearn.svm sklearn.tree""",
    "matplotlib": "matplotlib.pyplot matplotlib.backends.backend_agg",
    "pandas": "pandas pandas.api.typing pandas.io.formats.csvs pandas.core.reshape.reshape",
}


def preload_basics() -> None:
    for name in _BASICS.split():
        import_module(name)


def preload(libraries: list[str]) -> None:
    for library in libraries:
        load(_USUAL[library].split())
    if "matplotlib" in libraries:
        with suppress(ImportError):
            from matplotlib.figure import Figure

            # The first picture loads fonts and Pillow's plugins.
            figure = Figure(figsize=(1, 1))
            figure.add_subplot().plot([0, 1])
            figure.savefig(io.BytesIO(), format="png")
    if "sklearn" in libraries:
        with suppress(ImportError):
            from sklearn.cluster import KMeans

            # Its first fit reads /proc/self/maps, which the jail denies.
            KMeans(2, n_init=1).fit([[0.0], [1.0], [5.0]])


def load(names: list[str]) -> list[str]:
    """Gives the top-level packages among them that are not installed."""
    missing = set()
    if any(name.partition(".")[0] == "matplotlib" for name in names):
        names = [*names, "matplotlib.pyplot"]  # figures are watched through it
    for name in names:
        try:
            import_module(name)
        except (Exception, SystemExit):  # it will fail again in the program, on its own line
            package = name.partition(".")[0]
            if package.isidentifier() and package not in sys.modules and not find_spec(package):
                missing.add(package)
    return sorted(missing)


def keep_pools_in_threads() -> None:
    """A pool of threads gets the same size on every machine, and locks that need no /dev/shm."""
    os.cpu_count = lambda: 2
    if context := sys.modules.get("multiprocessing.context"):
        context.BaseContext.Lock = lambda self: threading.Lock()
