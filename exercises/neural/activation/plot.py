import numpy as np

from grader import Inputs, as_array, plot

CALL = """
layers = Sigmoid(), Relu()
for layer in layers:
    layer.forward(inputs.copy())
[layer.backward(np.ones_like(inputs)) for layer in layers]
"""


@plot(
    lambda rng: Inputs(dict(inputs=np.linspace(-5, 5, 100)[None]), call=CALL),
    "Your gradients when dout is 1, for x from -5 to 5. These are the two functions' slopes.",
    "dout 为 1、x 从 -5 到 5 时你算出的梯度，也就是两个函数的斜率。",
)
def draw(picture, got, inputs):
    slopes = as_array(got, (2, *inputs.shape))
    picture.frame([[-5, -0.1], [5, 1.1]], same_scale=False)
    for group, name in enumerate(["Sigmoid", "Relu"]):
        picture.line(np.column_stack([inputs[0], slopes[group, 0]]), group, name, name)
