from grader import as_array, assert_same, check


@check
def is_the_distance(got, expected):
    """With np.mat, sqrt(d * d.T) leaves the number in a 1 × 1 matrix, which will do."""
    if getattr(got, "shape", None) == (1, 1):
        got = as_array(got, (1, 1), finite=False).item()
    assert_same(got, expected, relative=1e-6, absolute=1e-6)
