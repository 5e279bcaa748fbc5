from math import prod

from grader import Inputs, case, valid

from ..shared import numbers, sizes

TWO_BATCHES = """
layer = FullyConnected(W, b)
layer.forward(x[:2].copy())
layer.backward(dout[:2].copy())
layer.forward(x)
dx = layer.backward(dout)
{"dx": dx, "dW": layer.dW, "db": layer.db}
"""


@valid
def shapes_fit(W, b, x, dout):
    return W.shape == (prod(x.shape[1:]), len(b)) and dout.shape == (len(x), len(b))


def layer(rng, batch, outputs, *sample):
    return dict(
        W=numbers(rng, prod(sample), outputs),
        b=numbers(rng, outputs),
        x=numbers(rng, batch, *sample),
        dout=numbers(rng, batch, outputs),
    )


@case(repeat=4, zh="一批向量")
def a_batch_of_vectors(rng):
    return layer(rng, *sizes(rng, 3))


@case(edge=True, repeat=2, zh="一批图片")
def a_batch_of_images(rng):
    return layer(rng, *sizes(rng, rng.integers(4, 6)))


@case(edge=True, zh="只有一个样本")
def one_sample(rng):
    return layer(rng, 1, *sizes(rng, 2))


@case(edge=True, zh="第二批数据")
def a_second_batch(rng):
    return Inputs(layer(rng, 5, *sizes(rng, 2)), call=TWO_BATCHES)
