import numpy as np

from grader import plot


def inputs(rng):
    centres = np.array([[-4.0, -1.0], [3.5, -1.5], [0.5, 2.5]])
    label = np.repeat(np.arange(len(centres)), 25)
    x = centres[label] + rng.normal(0, 0.9, (len(label), 2))
    return dict(data=x)


@plot(inputs, "The samples, coloured by your clusters.", "按你的聚类结果着色的样本。")
def draw(picture, got, data):
    picture.dots(data, np.unique(np.ravel(got), return_inverse=True)[1])
