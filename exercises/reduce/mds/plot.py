import numpy as np

from grader import as_array, plot


def inputs(rng):
    grid = np.mgrid[:8, :4].reshape(2, -1).T
    return dict(data=grid @ np.linalg.qr(rng.normal(size=(5, 2)))[0].T, d=2)


@plot(
    inputs,
    "Your map of a flat 8 × 4 grid that lies among five features. Its cells should be square.",
    "一张 8 × 4 的平面网格斜放在五维空间中，这是你降维后的结果。每个格子都应当是正方形。",
)
def draw(picture, got, data):
    points = as_array(got, (len(data), 2))
    picture.frame(np.vstack([points, -points]))
    picture.dots(points)
