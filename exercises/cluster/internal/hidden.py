import numpy as np

from grader import Inputs, case, valid

from ...common import blobs, distances


@valid
def both_are_defined(feature, pred):
    labels = np.unique(pred)
    if not (2 <= len(labels) < len(pred) == len(feature) and feature.size):
        return False
    centres = np.array([feature[pred == label].mean(axis=0) for label in labels])
    apart = all((distances(x, x) + np.eye(len(x))).min() > 0.01 for x in (feature, centres))
    return apart and labels[0] in (0, 1) and (np.diff(labels) == 1).all()


def index(rng, function, clusters=None, first=0, lone=False):
    sizes = rng.integers(4, 8, clusters or rng.integers(3, 6))
    feature, pred = blobs(rng, sizes, rng.integers(2, 5), apart=4)
    if lone:  # One of the closest pair, so that leaving it out changes both indices.
        row = (distances(feature, feature) + 99 * np.eye(len(pred))).min(axis=1).argmin()
        pred[row] = len(sizes)
        pred = rng.permutation(len(sizes) + 1)[pred]
    return Inputs(dict(feature=feature, pred=pred + first), call=f"{function}(feature, pred)")


@case(repeat=3, name="calc_DBI", zh="calc_DBI：DB 指数")
def davies_bouldin(rng):
    return index(rng, "calc_DBI")


@case(name="calc_DBI, two clusters", zh="calc_DBI：两个簇")
def davies_bouldin_of_two(rng):
    return index(rng, "calc_DBI", clusters=2)


@case(edge=True, name="calc_DBI, labels from 1", zh="calc_DBI：簇号从 1 开始")
def davies_bouldin_from_one(rng):
    return index(rng, "calc_DBI", first=1)


@case(edge=True, name="calc_DBI, a cluster of one sample", zh="calc_DBI：只有一个样本的簇")
def davies_bouldin_with_a_lone_sample(rng):
    return index(rng, "calc_DBI", lone=True)


@case(repeat=3, name="calc_DI", zh="calc_DI：Dunn 指数")
def dunn(rng):
    return index(rng, "calc_DI")


@case(name="calc_DI, two clusters", zh="calc_DI：两个簇")
def dunn_of_two(rng):
    return index(rng, "calc_DI", clusters=2)


@case(edge=True, name="calc_DI, labels from 1", zh="calc_DI：簇号从 1 开始")
def dunn_from_one(rng):
    return index(rng, "calc_DI", first=1)


@case(edge=True, name="calc_DI, a cluster of one sample", zh="calc_DI：只有一个样本的簇")
def dunn_with_a_lone_sample(rng):
    return index(rng, "calc_DI", lone=True)
