import numpy as np

from grader import as_array, as_parts, plot


def inputs(rng):
    centres = np.array([[-4.0, -1.0], [3.5, -1.5], [0.5, 2.5]])
    label = np.repeat(np.arange(len(centres)), 25)
    x = centres[label] + rng.normal(0, 0.9, (len(label), 2))
    return dict(dataSet=x, k=3)


@plot(
    inputs, "Your clusters, and how far each centre moved.", "你得到的簇，以及每个中心移动了多远。"
)
def draw(picture, got, dataSet):
    centres, assignment, start = (as_array(part, (None, 2)) for part in as_parts(got, 3))
    picture.dots(dataSet, assignment[:, 0])
    for path in zip(start, centres, strict=True):
        picture.line(path, dashed=True)
    picture.rings(start, en="starting centres", zh="初始中心")
    picture.crosses(centres, en="final centres", zh="最终中心")
