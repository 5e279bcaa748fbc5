import numpy as np

from grader import as_array, plot


def inputs(rng):
    turn = np.linspace(0, np.pi, 28)
    arc = np.column_stack([np.cos(turn), np.sin(turn)])
    moons = np.vstack([arc, [1, 0.4] - arc]) + rng.normal(0, 0.03, (56, 2))
    strays = [[-0.8, -0.5], [1.8, 1.0], [1.2, 1.1], [-1.0, -0.22], [2.0, 0.62]]
    return dict(X=rng.permutation(np.vstack([moons, strays])).round(3), eps=0.3, min_Pts=4)


@plot(
    inputs,
    "The samples, coloured by your clusters. Crosses are labelled -1.",
    "按你的聚类结果着色的样本，叉号表示标签为 -1 的样本。",
)
def draw(picture, got, X):
    label = as_array(got, (len(X),))
    noise = label == -1
    picture.dots(X[~noise], np.unique(label[~noise], return_inverse=True)[1])
    picture.crosses(X[noise], en="noise", zh="噪声")
