"""What pandas and scikit-learn have dropped but course material still teaches.

Only what gives much the same results as it used to is restored. A use warns, with what to write.
"""

import functools
import sys
import warnings
from collections.abc import Callable
from typing import Any

_MODULES = {
    "sklearn.cross_validation": "sklearn.model_selection",
    "sklearn.grid_search": "sklearn.model_selection",
    "sklearn.linear_model.perceptron": "sklearn.linear_model",
    "sklearn.linear_model.logistic": "sklearn.linear_model",
    "sklearn.datasets.samples_generator": "sklearn.datasets",
}
# For each estimator, its old parameters with their new names. One with none is dropped.
_PARAMETERS = {
    "sklearn.linear_model.LinearRegression": {"normalize": ""},
    "sklearn.cluster.KMeans": {"n_jobs": "", "precompute_distances": ""},
    "sklearn.cluster.AgglomerativeClustering": {"affinity": "metric"},
    "sklearn.ensemble.AdaBoostClassifier": {"base_estimator": "estimator", "algorithm": ""},
    "sklearn.ensemble.BaggingClassifier": {"base_estimator": "estimator"},
    "sklearn.tree.DecisionTreeClassifier": {"presort": ""},
}


def restore() -> None:
    """For whichever of the two has been imported."""
    if pandas := sys.modules.get("pandas"):
        pandas.DataFrame.as_matrix = pandas.Series.as_matrix = _as_matrix
    for old, new in _MODULES.items():
        if new in sys.modules:
            sys.modules[old] = sys.modules[new]
    for name, parameters in _PARAMETERS.items():
        module, _, estimator = name.rpartition(".")
        if found := getattr(sys.modules.get(module), estimator, None):
            found.__init__ = _taking(parameters, found.__init__)


def _as_matrix(table: Any, columns: Any = None) -> Any:
    warnings.warn("as_matrix() is gone from pandas. Write to_numpy().", FutureWarning, stacklevel=2)
    return (table if columns is None else table[list(columns)]).to_numpy(copy=True)


def _taking(parameters: dict[str, str], initialise: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(initialise)  # scikit-learn reads the signature, and must find today's
    def with_old_parameters(*args: Any, **named: Any) -> None:
        for old in parameters.keys() & named.keys():
            value, new = named.pop(old), parameters[old]
            advice = f"Write {new}=." if new else "Leave it out."
            warnings.warn(
                f"{old}= is gone from scikit-learn. {advice}", FutureWarning, stacklevel=2
            )
            named |= {new: value} if new else {}
        initialise(*args, **named)

    return with_old_parameters
