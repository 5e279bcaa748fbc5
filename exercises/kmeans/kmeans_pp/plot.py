import numpy as np

from grader import as_array, plot


def inputs(rng):
    centres = np.array([[-4.0, -1.0], [3.5, -1.5], [0.5, 2.5]])
    label = np.repeat(np.arange(len(centres)), 25)
    x = centres[label] + rng.normal(0, 0.9, (len(label), 2))
    return dict(dataSet=x, first=0, spins=np.array([0.3, 0.6]))


@plot(
    inputs,
    "Your centres, joined in the order in which they were chosen.",
    "你选出的中心，按选取的顺序相连。",
)
def draw(picture, got, dataSet):
    centres = as_array(got, (None, 2))
    picture.dots(dataSet)
    picture.line(centres, 1, dashed=True)
    picture.rings(centres, 1, "centres", "中心")
