from grader import Inputs, case, valid

from ...common import blobs, distances


@valid
def two_clusters(cluster1, cluster2):
    if not (cluster1.size and cluster2.size and cluster1.shape[1] == cluster2.shape[1]):
        return False
    return distances(cluster1, cluster2).max() < 100


def apart(rng, function, lone=False):
    """Clusters of different sizes. With `lone`, each in turn is cut down to one sample."""
    sizes = rng.choice(range(4, 13), 2, replace=False)
    points, label = blobs(rng, sizes, rng.integers(2, 6), apart=rng.uniform(3, 9), spread=2)
    call = "{0}(cluster1, cluster2)"
    if lone:
        call = "{0}(cluster1[:1].copy(), cluster2.copy()), {0}(cluster1, cluster2[:1])"
    clusters = dict(cluster1=points[label == 0], cluster2=points[label == 1])
    return Inputs(clusters, call=call.format(function))


@case(repeat=3, name="calc_min_dist", zh="calc_min_dist：最小距离")
def least(rng):
    return apart(rng, "calc_min_dist")


@case(edge=True, name="calc_min_dist, a single sample", zh="calc_min_dist：单个样本")
def least_from_one_sample(rng):
    return apart(rng, "calc_min_dist", lone=True)


@case(repeat=3, name="calc_max_dist", zh="calc_max_dist：最大距离")
def greatest(rng):
    return apart(rng, "calc_max_dist")


@case(edge=True, name="calc_max_dist, a single sample", zh="calc_max_dist：单个样本")
def greatest_from_one_sample(rng):
    return apart(rng, "calc_max_dist", lone=True)


@case(repeat=3, name="calc_avg_dist", zh="calc_avg_dist：平均距离")
def mean(rng):
    return apart(rng, "calc_avg_dist")


@case(edge=True, name="calc_avg_dist, a single sample", zh="calc_avg_dist：单个样本")
def mean_from_one_sample(rng):
    return apart(rng, "calc_avg_dist", lone=True)
