import numpy as np

from grader import as_array, check, up_to_scale


@check
def same_but_for_a_factor(got, expected):
    flat = as_array(got).ndim == 1
    wanted = np.ravel(expected) if flat else np.reshape(expected, (-1, 1))
    up_to_scale(got, wanted, relative=0, absolute=1e-4 * np.abs(wanted).max())
