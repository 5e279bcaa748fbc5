from grader import as_parts, assert_same, check

NAMES = ("accuracy", "precision", "recall", "F1", "AUC")


@check
def five_scores(got, expected):
    for name, yours, right in zip(NAMES, as_parts(got, len(NAMES)), expected, strict=True):
        assert_same(yours, right, relative=0, absolute=1e-4, name=name)
