import numpy as np

from grader import Inputs, as_array, plot


def inputs(rng):
    down, across = np.mgrid[-9.5:10, -9.5:10]
    disc = (np.hypot(down, across) < 7).astype(float)
    left_to_right = np.array([[-1.0, 0.0, 1.0]] * 3)
    args = dict(W=left_to_right[None, None], b=np.zeros(1), image=disc[None, None])
    return Inputs(args, call="Convolution(W, b).forward(image)")


@plot(
    inputs,
    "Your output for a bright disc, under a filter that finds upright edges.",
    "用检测竖直边缘的卷积核处理一个明亮的圆盘，你的代码得到的输出。",
)
def draw(picture, got, image):
    out = as_array(got, (1, 1, None, None))[0, 0]
    down, across = np.indices(out.shape)
    places = np.stack([across + 1, -down - 1], axis=-1)  # the middle of each window
    pixels = np.argwhere(image[0, 0])[:, ::-1] * [1, -1]
    picture.rings(pixels, en="the disc", zh="圆盘")
    picture.dots(places[out > 0], 0, "positive: brighter to the right", "正值：右侧更亮")
    picture.dots(places[out < 0], 1, "negative: darker to the right", "负值：右侧更暗")
