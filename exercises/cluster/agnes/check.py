"""The clusters may come in any order, and so may the samples in each."""

import numpy as np

from grader import Wrong, as_array, as_parts, check


@check
def same_clusters(got, expected, feature, k):
    mine, right = labels_of(got, feature, k), labels_of(expected, feature, k)
    together = right[:, None] == right
    for i, j in np.argwhere(together != (mine[:, None] == mine))[:1]:
        en, zh = (
            ("the same cluster", "同一个簇")
            if together[i, j]
            else ("different clusters", "不同的簇")
        )
        raise Wrong(f"samples {i} and {j} belong in {en}", f"样本 {i} 和样本 {j} 应当属于{zh}")


def labels_of(clusters, feature, k):
    """For each row of `feature`, the position of the cluster that holds it."""
    holders = [[] for _ in feature]
    for number, cluster in enumerate(as_parts(clusters, k)):
        samples = as_array(cluster, name=f"clusters[{number}]")
        if samples.shape == feature.shape[1:]:  # a lone sample, as a flat row
            samples = samples[None]
        elif samples.shape[1:] == (1, feature.shape[1]):  # each sample is a matrix of one row
            samples = samples[:, 0]
        if samples.shape[1:] != feature.shape[1:]:
            raise Wrong(
                f"cluster {number} has shape {samples.shape}; it needs one row for each sample",
                f"簇 {number} 的形状是 {samples.shape}；簇中的每个样本应当各占一行",
                stage="shape",
            )
        for sample in samples:
            gaps = np.abs(feature - sample).max(axis=1)
            if gaps.min() > 1e-4:
                raise Wrong(
                    f"cluster {number} holds {sample.tolist()}, which is not one of the samples",
                    f"簇 {number} 中的 {sample.tolist()} 不是输入的样本",
                )
            holders[gaps.argmin()].append(number)
    for row, numbers in enumerate(holders):
        if len(numbers) != 1:
            raise Wrong(
                f"sample {row} must appear once in the clusters, not {len(numbers)} times",
                f"样本 {row} 应当在各簇中恰好出现一次，实际出现了 {len(numbers)} 次",
            )
    return np.ravel(holders)
