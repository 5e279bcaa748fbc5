import numpy as np

from grader import as_array, plot


def inputs(rng):
    label = np.repeat(np.arange(4), 8)
    data = np.array([[4, 1], [-1, 4], [-4, -1], [1, -4]])[label] + rng.uniform(-1, 1, (32, 2))
    across, down = np.meshgrid(np.linspace(-6, 6, 26), np.linspace(-6, 6, 26))
    grid = np.column_stack([across.ravel(), down.ravel()])
    return dict(train_datas=data, train_labels=label, test_datas=grid)


@plot(
    inputs,
    "The winner of your vote at every point of the plane, under the training samples.",
    "平面上每个点在你的投票中获胜的类别，以及训练样本。",
)
def draw(picture, got, train_datas, train_labels, test_datas):
    picture.regions(test_datas, as_array(got["predictions"]).ravel())
    picture.dots(train_datas, train_labels)
