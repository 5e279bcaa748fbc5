from grader import Inputs, case, valid

from ..shared import numbers, sizes

ONE_LAYER = """
layer = {}()
layer.forward(x)
layer.backward(dout)
"""
BOTH_LAYERS = """
gradients = {}
for name, layer in [("Sigmoid", Sigmoid()), ("Relu", Relu())]:
    layer.forward(x.copy())
    gradients[name] = layer.backward(dout.copy())
gradients
"""


@valid
def same_shape(x, dout):
    return x.shape == dout.shape and x.size > 0


def batch(rng, *shape):
    """The first three entries are sure to hold a gradient of each sign, and one that is stopped."""
    x, dout = numbers(rng, *shape), numbers(rng, *shape)
    x.flat[:3] = abs(x.flat[:3]) * [1, 1, -1]
    dout.flat[:2] = abs(dout.flat[:2]) * [1, -1]
    return dict(x=x, dout=dout)


@case(repeat=3, name="Sigmoid", zh="Sigmoid 层")
def sigmoid(rng):
    return Inputs(batch(rng, *sizes(rng, 2)), call=ONE_LAYER.format("Sigmoid"))


@case(repeat=3, name="Relu", zh="Relu 层")
def relu(rng):
    return Inputs(batch(rng, *sizes(rng, 2)), call=ONE_LAYER.format("Relu"))


@case(edge=True, zh="输入恰好为零")
def inputs_of_exactly_zero(rng):
    args = batch(rng, 3, 5)
    args["x"][1:, ::2] = 0
    return Inputs(args, call=BOTH_LAYERS)


@case(edge=True, repeat=2, zh="多于两个维度")
def more_than_two_axes(rng):
    return Inputs(batch(rng, *sizes(rng, rng.integers(3, 5))), call=BOTH_LAYERS)
