import numpy as np

from grader import as_array, plot


def inputs(rng):
    label = np.repeat([-1, 1], 12)
    data = rng.uniform(-0.8, 0.8, (24, 2)) + np.outer(label, [1.2, -0.7]) + [2, 0]
    across, down = np.meshgrid(np.linspace(-1, 5, 36), np.linspace(-2, 2, 24))
    grid = np.column_stack([across.ravel(), down.ravel()])
    return dict(learning_rate=0.1, max_iter=200, data=data, label=label, queries=grid)


@plot(
    inputs,
    "Your predicted class for every point of the plane. Any line between the classes is right.",
    "你的代码对平面上每个点预测的类别。只要直线把两类分开就是对的。",
)
def draw(picture, got, data, label, queries):
    picture.regions(queries, as_array(got).ravel() > 0)
    picture.dots(data, label > 0)
