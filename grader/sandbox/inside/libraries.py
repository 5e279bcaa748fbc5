"""Importing libraries ahead of time, so that a child pays nothing for them."""

from contextlib import suppress
from importlib import import_module

_BASICS = "numpy.linalg numpy.random numpy.ma collections copy heapq itertools math random"
_USUAL = {
    "scipy": "scipy.linalg scipy.optimize scipy.spatial scipy.special scipy.stats",
    "sklearn": """sklearn.cluster sklearn.datasets sklearn.decomposition sklearn.ensemble
        sklearn.linear_model sklearn.metrics sklearn.model_selection sklearn.naive_bayes
        sklearn.neighbors sklearn.pipeline sklearn.preprocessing sklearn.svm sklearn.tree""",
    "matplotlib": "matplotlib.pyplot matplotlib.backends.backend_agg",
    "pandas": "pandas",
}


def preload_basics() -> None:
    for name in _BASICS.split():
        import_module(name)


def preload(libraries: list[str]) -> None:
    for library in libraries:
        load(_USUAL[library].split())
    if "sklearn" in libraries:
        with suppress(ImportError):
            from sklearn.cluster import KMeans

            # Its first fit reads /proc/self/maps, which the jail denies.
            KMeans(2, n_init=1).fit([[0.0], [1.0], [5.0]])


def load(names: list[str]) -> None:
    for name in names:
        with suppress(Exception):  # a mistyped import fails again in the program, on its line
            import_module(name)
