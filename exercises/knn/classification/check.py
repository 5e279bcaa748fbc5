import numpy as np

from grader import Wrong, accuracy, as_array, check


@check
def accurate_enough(got, expected, train_label):
    got = as_array(got, (len(expected),))
    if len(strays := np.setdiff1d(got, train_label)):
        raise Wrong(
            f"you predicted {strays[0]:g}, which is not one of the training labels",
            f"你的预测中有 {strays[0]:g}，但训练集中没有这个标签",
        )
    accuracy(got, expected, at_least=0.9)
