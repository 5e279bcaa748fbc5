import numpy as np

from grader import as_array, plot


def inputs(rng):
    angle = np.sqrt(np.linspace(2.5, 9, 36) * 9)
    spiral = angle[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    return dict(data=spiral + rng.normal(0, 0.05, spiral.shape), d=1, k=4)


@plot(
    inputs,
    "A spiral, coloured by the quarters of your coordinate. Each colour should be one stretch.",
    "一条螺线，按你求出的坐标分成四段着色。每种颜色应当是连续的一段。",
)
def draw(picture, got, data):
    position = as_array(got, (len(data), None))[:, 0]
    position *= np.sign(position[-1] - position[0])
    picture.frame(data)
    picture.dots(data, np.digitize(position, np.linspace(position.min(), position.max(), 5)[1:4]))
