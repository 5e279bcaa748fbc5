import numpy as np

from grader import Inputs, case, valid

from ..shared import numbers, sizes

SOFTMAX_LOSS = "SoftmaxWithLoss().forward(x, t)"
SQUARED_LOSS = "MeanSquaredError().forward(y, t)"
SOFTMAX = 'layer = SoftmaxWithLoss()\n{"loss": layer.forward(x, t), "gradient": layer.backward()}'
SQUARED = 'layer = MeanSquaredError()\n{"loss": layer.forward(y, t), "gradient": layer.backward()}'


@valid
def shapes_fit(t, x=None, y=None):
    if x is None:
        return y.shape == t.shape
    return len(x) == len(t) and max(t.max(), 1) < x.shape[1]


def scores(rng, batch, classes, used):
    """Scores from -2 to 2 keep every probability above 0.003, so log(p + 1e-7) does no harm."""
    return dict(x=numbers(rng, batch, classes), t=rng.permutation(np.arange(batch) % used))


def every_class(rng):
    classes, batch = sorted(sizes(rng, 2))
    return scores(rng, batch, classes, used=classes)


def predictions(rng):
    shape = sizes(rng, 2)
    return dict(y=numbers(rng, *shape), t=numbers(rng, *shape))


@case(repeat=2, name="cross-entropy, forward", zh="交叉熵的前向传播")
def softmax_forward(rng):
    return Inputs(every_class(rng), call=SOFTMAX_LOSS)


@case(repeat=2, name="cross-entropy, backward", zh="交叉熵的反向传播")
def softmax_backward(rng):
    return Inputs(every_class(rng), call=SOFTMAX)


@case(repeat=2, name="squared error, forward", zh="平方误差的前向传播")
def squared_forward(rng):
    return Inputs(predictions(rng), call=SQUARED_LOSS)


@case(repeat=2, name="squared error, backward", zh="平方误差的反向传播")
def squared_backward(rng):
    return Inputs(predictions(rng), call=SQUARED)


@case(edge=True, zh="有的类别没有出现")
def classes_with_no_sample(rng):
    return Inputs(scores(rng, batch=7, classes=6, used=3), call=SOFTMAX)


@case(edge=True, zh="每个样本只有一个目标值")
def one_target_for_each_sample(rng):
    return Inputs(dict(y=numbers(rng, 5, 1), t=numbers(rng, 5, 1)), call=SQUARED)
