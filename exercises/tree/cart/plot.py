import numpy as np

from grader import as_array, plot


def inputs(rng):
    label = np.repeat([0, 1, 2], 12)
    centres = np.array([[-12, -4], [12, -4], [0, 7]])
    feature = (2 * rng.normal(centres[label], 4)).round() / 2
    across, down = np.meshgrid(np.linspace(-25, 25, 36), np.linspace(-16, 16, 23))
    grid = np.column_stack([across.ravel(), down.ravel()])
    return dict(max_depth=3, feature=feature, label=label, test_feature=grid)


@plot(
    inputs,
    "Your predicted class for every point of the plane. Each split cuts one rectangle in two.",
    "你的代码对平面上每个点预测的类别。每次划分都把一个矩形切成两块。",
)
def draw(picture, got, feature, label, test_feature):
    picture.regions(test_feature, as_array(got, (len(test_feature),)))
    picture.dots(feature, label)
