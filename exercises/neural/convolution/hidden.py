"""The ordinary cases have square images and filters, a stride of 1 and no padding.

Each edge changes one of those things, so an answer that misses one keeps the other points.
"""

from grader import Inputs, case, valid

from ..shared import numbers

FORWARD = "Convolution(W, b).forward(x)"
TWO_BATCHES = """
layer = Convolution(W, b, stride, pad)
layer.forward(x[:1].copy())
layer.backward(dout[:1].copy())
out = np.copy(layer.forward(x))
dx = layer.backward(dout)
{"out": out, "dx": dx, "dW": layer.dW, "db": layer.db}
"""


def output_shape(W, x, stride, pad):
    out_h, out_w = ((x.shape[axis] + 2 * pad - W.shape[axis]) // stride + 1 for axis in (2, 3))
    return len(x), len(W), out_h, out_w


@valid
def shapes_fit(W, b, x, stride=1, pad=0, dout=None):
    """The page's promises. A counterexample is made smaller only while they hold."""
    if not (stride >= 1 and len(W) == len(b) and W.shape[1] == x.shape[1]):
        return False
    shape = output_shape(W, x, stride, pad)
    return min(shape) >= 1 and (dout is None or dout.shape == shape)


def layer(rng, image=None, window=None, stride=1, pad=0):
    """Small enough for an answer with a loop for every axis."""
    batch, channels, filters = rng.permutation([2, 3, 4])
    W = numbers(rng, filters, channels, *(window or [rng.integers(2, 4)] * 2))
    x = numbers(rng, batch, channels, *(image or [rng.integers(4, 7)] * 2))
    dout = numbers(rng, *output_shape(W, x, stride, pad))
    return dict(W=W, b=numbers(rng, filters), stride=stride, pad=pad, x=x, dout=dout)


@case(repeat=3, zh="前向传播")
def forward(rng):
    """With a call of its own, so that `forward` earns points before `backward` is written."""
    args = layer(rng)
    return Inputs({name: args[name] for name in ("W", "b", "x")}, call=FORWARD)


@case(repeat=3, zh="反向传播")
def backward(rng):
    return layer(rng)


@case(edge=True, zh="步长大于 1")
def a_longer_stride(rng):
    """The windows leave the last row and column over."""
    stride = int(rng.integers(2, 4))
    return layer(rng, image=[3 * stride + 2] * 2, window=(3, 3), stride=stride)


@case(edge=True, zh="填充")
def padding(rng):
    """More than the 1 that would keep the size, which is easy to assume."""
    return layer(rng, window=(3, 3), pad=2)


@case(edge=True, zh="高和宽不相等")
def unequal_height_and_width(rng):
    return layer(rng, image=(4, 7), window=(3, 2))


@case(edge=True, zh="第二批数据")
def a_second_batch(rng):
    return Inputs(layer(rng), call=TWO_BATCHES)
