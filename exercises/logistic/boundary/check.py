from grader import as_parts, assert_same, check


@check
def both_functions(got, expected):
    features, labels = as_parts(got, 2)
    assert_same(features, expected[0], name="poly_features(x, degree)")
    assert_same(labels, expected[1], name="predict(theta, x, degree)")
