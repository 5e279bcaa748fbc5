import numpy as np

from grader import as_array, plot


def inputs(rng):
    X = 1.4 * np.array([(i, j) for i in range(6) for j in range(4) if i + j != 4])
    y = np.where(X.sum(axis=1) > 5.6, 1, -1)
    across, down = np.meshgrid(np.linspace(-0.7, 7.7, 24), np.linspace(-0.7, 4.9, 16))
    grid = np.column_stack([across.ravel(), down.ravel()])
    return dict(n_estimators=20, learning_rate=1.0, X=X, y=y, queries=grid)


@plot(
    inputs,
    "Your predicted class for every point of the plane. Stumps follow a slant in steps.",
    "你的代码对平面上每个点预测的类别。树桩用阶梯来逼近倾斜的边界。",
)
def draw(picture, got, X, y, queries):
    picture.regions(queries, as_array(got, (len(queries),)) > 0)
    picture.dots(X, y > 0)
