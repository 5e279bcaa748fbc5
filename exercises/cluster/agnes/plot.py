from grader import plot

from ...common import blobs
from .check import labels_of


def inputs(rng):
    return dict(feature=blobs(rng, [9, 8, 7], apart=3.0)[0], k=3)


@plot(inputs, "The samples, coloured by your clusters.", "按你的聚类结果着色的样本。")
def draw(picture, got, feature, k):
    picture.dots(feature, labels_of(got, feature, k))
