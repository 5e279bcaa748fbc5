title: {en: The distance between two clusters, zh: 簇间距离}
entry: [calc_min_dist, calc_max_dist, calc_avg_dist]
forbid: [sklearn]
samples:
  - name: {en: the nearest pair, zh: 最近的一对}
    args:
      cluster1: !array [[0.0, 12.0], [0.0, 0.0]]
      cluster2: !array [[5.0, 0.0], [9.0, 0.0], [16.0, 0.0]]
    call: calc_min_dist(cluster1, cluster2)
    expect: 5.0
  - name: {en: the farthest pair, zh: 最远的一对}
    args:
      cluster1: !array [[0.0, 12.0], [0.0, 0.0]]
      cluster2: !array [[5.0, 0.0], [9.0, 0.0], [16.0, 0.0]]
    call: calc_max_dist(cluster1, cluster2)
    expect: 20.0
  - name: {en: the mean of six pairs, zh: 六对的平均}
    args:
      cluster1: !array [[0.0, 12.0], [0.0, 0.0]]
      cluster2: !array [[5.0, 0.0], [9.0, 0.0], [16.0, 0.0]]
    call: calc_avg_dist(cluster1, cluster2)
    expect: 13.0
  - name: {en: a cluster of one sample, zh: 只有一个样本的簇}
    args: {cluster1: !array [[1.0, 1.0]], cluster2: !array [[4.0, 5.0], [1.0, 3.0]]}
    call: calc_avg_dist(cluster1, cluster2)
    expect: 3.5
hints:
  - en: All three functions start from the same distances, so one helper can serve them all.
    zh: 三个函数用到的是同一批距离，可以先写一个公用的辅助函数。
  - en: Pair every row of `cluster1` with every row of `cluster2`. That takes two nested loops; `zip` makes too few pairs.
    zh: "`cluster1` 的每一行都要和 `cluster2` 的每一行配对。这需要两层循环，用 `zip` 会漏掉大部分样本对。"
  - en: Collect the m1 × m2 Euclidean distances in a list, and take its least value, its greatest value or its mean.
    zh: 把 m1 × m2 个欧氏距离放进一个列表，再分别取最小值、最大值和平均值。
