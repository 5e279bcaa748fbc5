import numpy as np

from grader import as_array, plot


def inputs(rng):
    y = np.repeat([0, 1], 20)
    X = rng.normal(size=(40, 2)) @ [[1.6, 1.1], [-0.2, 0.3]] + np.outer(y, [2.5, -0.3]) + [3, 3]
    return dict(X=X, y=y)


@plot(
    inputs,
    "The samples, and as rings their projections onto your direction. The colours should part.",
    "样本，以及它们在你求出的方向上的投影（圆圈）。两种颜色的投影应当分开。",
)
def draw(picture, got, X, y):
    w = np.linalg.lstsq(X, as_array(got).ravel(), rcond=None)[0]
    mean = X.mean(axis=0)
    feet = mean + np.outer((X - mean) @ w, w) / (w @ w)
    picture.frame(np.vstack([X, feet]))
    picture.dots(X, y)
    picture.rings(feet, y)
