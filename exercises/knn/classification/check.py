import numpy as np

from grader import Wrong, as_array, check


@check
def accurate_enough(got, expected, train_label):
    got = as_array(got, (len(expected),))
    if len(strays := np.setdiff1d(got, train_label)):
        raise Wrong(
            f"you predicted {strays[0]:g}, which is not one of the training labels",
            f"你的预测中有 {strays[0]:g}，但训练集中没有这个标签",
        )
    right = int((got == expected).sum())
    if 10 * right < 9 * len(got):
        raise Wrong(
            f"{right} of your {len(got)} labels are right; at least 90% must be",
            f"{len(got)} 个预测中有 {right} 个正确，准确率至少要达到 90%",
        )
