import numpy as np

from grader import as_array, plot


def inputs(rng):
    centres = np.array([[-2.2, -0.6], [2.2, -0.6], [0.0, 1.2]])
    label = np.repeat(np.arange(len(centres)), 12)
    x = centres[label] + rng.normal(0, 0.9, (len(label), 2))
    across, down = np.meshgrid(np.linspace(-5, 5, 36), np.linspace(-3.2, 3.2, 23))
    grid = np.column_stack([across.ravel(), down.ravel()])
    return dict(feature=x, label=label, test_feature=grid)


@plot(
    inputs,
    "Your predicted class for every point of the plane, under the training samples.",
    "你的代码对平面上每个点预测的类别，以及训练样本。",
)
def draw(picture, got, feature, label, test_feature):
    picture.regions(test_feature, as_array(got["predict"], (len(test_feature),)))
    picture.dots(feature, label)
