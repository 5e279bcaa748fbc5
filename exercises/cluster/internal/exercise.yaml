title: {en: Judging clusters without true classes, zh: 聚类的内部指标}
entry: [calc_DBI, calc_DI]
forbid: [sklearn]
samples:
  - name: {en: Davies-Bouldin of three clusters, zh: 三个簇的 DB 指数}
    args:
      feature: !array [[0.0], [2.0], [5.0], [6.0], [10.0], [20.0], [24.0]]
      pred: !array [0, 0, 1, 1, 1, 2, 2]
    call: calc_DBI(feature, pred)
    expect: 0.42222222
  - name: {en: Dunn of three clusters, zh: 三个簇的 Dunn 指数}
    args:
      feature: !array [[0.0], [2.0], [5.0], [6.0], [10.0], [20.0], [24.0]]
      pred: !array [0, 0, 1, 1, 1, 2, 2]
    call: calc_DI(feature, pred)
    expect: 0.6
  - name: {en: Davies-Bouldin with a lone sample, zh: 含单样本簇的 DB 指数}
    args: {feature: !array [[0.0, 0.0], [4.0, 3.0], [0.0, 6.0]], pred: !array [1, 2, 1]}
    call: calc_DBI(feature, pred)
    expect: 0.75
  - name: {en: Dunn with a lone sample, zh: 含单样本簇的 Dunn 指数}
    args: {feature: !array [[0.0, 0.0], [4.0, 3.0], [0.0, 6.0]], pred: !array [1, 2, 1]}
    call: calc_DI(feature, pred)
    expect: 0.83333333
hints:
  - en: Split the samples into clusters first. `np.unique(pred)` gives the labels that occur, and `feature[pred == label]` gives one cluster.
    zh: 先把样本按簇分开。`np.unique(pred)` 给出所有出现过的簇号，`feature[pred == label]` 取出一个簇。
  - en: For Davies-Bouldin, work out every centroid and spread before you compare clusters. Each cluster keeps only its largest ratio, and is never compared with itself.
    zh: 计算 DB 指数时，先求出每个簇的质心和分散度，再两两比较。每个簇只保留最大的那个比值，而且不和自己比较。
  - en: Dunn needs no centroids. Go over all pairs of samples, keeping the least distance where their labels differ and the greatest where they are equal.
    zh: Dunn 指数用不到质心。遍历所有样本对，簇号不同的记下最小距离，簇号相同的记下最大距离。
