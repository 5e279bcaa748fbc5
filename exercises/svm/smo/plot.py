import numpy as np

from grader import Inputs, as_array, plot


def inputs(rng):
    centres = np.array([[-1.6, -0.6], [1.6, 0.6]])
    label = np.repeat(np.arange(len(centres)), 20)
    x = centres[label] + rng.normal(0, 0.9, (len(label), 2))
    return Inputs(dict(K=x @ x.T, y=2 * label - 1, C=1.0), secret=dict(x=x))


@plot(
    inputs,
    "Your support vectors. They should be the samples near the other class.",
    "你得到的支持向量。它们应是靠近另一类的那些样本。",
)
def draw(picture, got, x, y):
    picture.dots(x, y > 0)
    picture.rings(x[as_array(got, y.shape) > 1e-3], en="multiplier above 0", zh="乘子大于 0")
