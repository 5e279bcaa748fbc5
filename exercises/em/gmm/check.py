from grader import as_array, as_parts, assert_same, check

PARTS = ("weights", "means", "variances")


def parts_of(got):
    parts = zip(PARTS, as_parts(got, 3), strict=True)
    return [as_array(part, (2,), name=name) for name, part in parts]


def assert_near(parts, expected, absolute):
    for name, part, wanted in zip(PARTS, parts, expected, strict=True):
        assert_same(part, wanted, relative=0, absolute=absolute, name=name)


@check
def near_enough(got, expected, tol=1e-4):
    """On the samples, all readings of the stopping rule end within 5 * tol of one another."""
    assert_near(parts_of(got), expected, 5 * tol)
