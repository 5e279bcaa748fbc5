from grader import as_array, assert_same, check


@check
def same_labels(got, expected):
    """The bias is an array of one, so labels worked out one by one make a column."""
    labels = as_array(got)
    assert_same(labels[:, 0] if labels.shape[1:] == (1,) else got, expected)
