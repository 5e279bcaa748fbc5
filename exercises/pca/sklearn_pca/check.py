import numpy as np

from grader import Wrong, as_array, as_parts, assert_same, check, up_to_sign

NAMES = ("train_reduced", "test_reduced", "ratios")


@check
def same_but_for_signs(got, expected):
    """Unlike a check of each part, this ties a component's sign in one array to the other's."""
    train, test, ratios = (
        as_array(part, np.shape(wanted), name=name)
        for part, wanted, name in zip(as_parts(got, 3), expected, NAMES, strict=True)
    )
    up_to_sign(train, expected[0], name="train_reduced")
    up_to_sign(test, expected[1], name="test_reduced")
    try:
        up_to_sign(np.vstack([train, test]), np.vstack(expected[:2]))
    except Wrong:
        raise Wrong(
            "a component has one sign in train_reduced and the other in test_reduced",
            "同一个主成分在 train_reduced 和 test_reduced 中的符号不一致",
        ) from None
    assert_same(ratios, expected[2], name="ratios", relative=0, absolute=1e-4)
