import numpy as np

from grader import Inputs, as_array, plot


def inputs(rng):
    numbers = np.linspace(-8, 8, 64).tolist()
    return Inputs(dict(numbers=numbers), call="[relu(x) for x in numbers]")


@plot(inputs, "Your function, with x across.", "你的函数的图像，横轴是 x。")
def draw(picture, got, numbers):
    curve = np.column_stack([numbers, as_array(got, (len(numbers),))])
    picture.line([[0, -2], [0, 8]], dashed=True)
    picture.line(curve[np.argsort(numbers)], 0)
