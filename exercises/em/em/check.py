from grader import as_array, assert_same, check


@check
def near_enough(got, expected, tol=1e-4):
    """On the samples, all readings of the stopping rule end within 2 * tol of one another."""
    assert_same(as_array(got, (2,)), expected, absolute=2 * tol)
