import numpy as np

from grader import Wrong, as_array, as_parts, assert_same, check

TOLERANCE = 0.01


@check
def same_models(got, expected):
    """The samples train for so long that summed and mean gradients end up together."""
    match_one(got, [expected])


def match_one(got, answers):
    """Compare with the nearest of the right answers, each a pair of labels and probabilities."""
    predict, proba = as_parts(got, 2)
    proba = as_array(proba, answers[0][1].shape, name="proba")
    labels, table = min(answers, key=lambda answer: np.abs(proba - answer[1]).max())
    gaps = np.abs(proba - table)
    if gaps.max() > TOLERANCE:
        row, column = np.unravel_index(gaps.argmax(), gaps.shape)
        wanted, yours = table[row, column], proba[row, column]
        raise Wrong(
            f"proba[{row}, {column}] should be about {wanted:.3f}, but is {yours:.3f}",
            f"proba[{row}, {column}] 应当约为 {wanted:.3f}，实际为 {yours:.3f}",
        )
    assert_same(predict, labels, name="predict")
