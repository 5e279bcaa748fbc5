import numpy as np

from grader import as_array, plot


def inputs(rng):
    return dict(t=np.linspace(-8, 8, 81))


@plot(inputs, "Your function from -8 to 8.", "你的函数在 -8 到 8 上的图像。")
def draw(picture, got, t):
    picture.frame([[-8, -0.2], [8, 1.2]], same_scale=False)
    picture.line([[-8, 0], [8, 0]], en="0 and 1", zh="0 和 1", dashed=True)
    picture.line([[-8, 1], [8, 1]], dashed=True)
    picture.line(np.column_stack([t, as_array(got, t.shape)]), 0)
