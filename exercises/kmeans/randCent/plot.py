import numpy as np

from grader import Inputs, as_array, plot


def inputs(rng):
    centres = np.array([[-4.0, -1.0], [3.5, -1.5], [0.5, 2.5]])
    label = np.repeat(np.arange(len(centres)), 25)
    x = centres[label] + rng.normal(0, 0.9, (len(label), 2))
    return Inputs(dict(dataSet=x, k=3), draws=1)


@plot(inputs, "One draw of your starting centres.", "你的代码抽取的一组初始中心。")
def draw(picture, got, dataSet):
    picture.dots(dataSet)
    picture.rings(as_array(got[0], (None, 2)), 1, "centres", "中心")
