from grader import assert_same, check


@check
def same_labels(got, expected):
    """No sample has a tied vote, so each has just one right result."""
    assert_same(got, expected)
