title: {en: Hierarchical clustering with AGNES, zh: AGNES 层次聚类}
entry: AGNES
forbid: [sklearn, scipy.cluster]
limits: {seconds: 5}
samples:
  - name: {en: four points on a line, zh: 数轴上的四个点}
    args: {feature: !array [[1.0], [3.0], [6.0], [10.0]], k: 2}
    expect: [[[1.0], [3.0]], [[6.0], [10.0]]]
  - name: {en: a sample left alone, zh: 落单的样本}
    args:
      feature: !array [[0.0, 0.0], [8.0, 1.0], [0.0, 1.0], [3.0, 20.0], [8.0, 3.0], [3.0, 0.0]]
      k: 3
    expect: [[[0.0, 0.0], [0.0, 1.0], [3.0, 0.0]], [[8.0, 1.0], [8.0, 3.0]], [[3.0, 20.0]]]
hints:
  - en: Start with a list of m clusters, each a list that holds one sample. Every round makes that list one shorter.
    zh: 先建一个含 m 个簇的列表，每个簇是只装着一个样本的列表。每合并一次，列表就缩短一项。
  - en: Two extremes are involved. The distance between two clusters is the *greatest* over their samples, and you merge the pair of clusters for which it is *least*.
    zh: 这里有两次取极值：两个簇的距离取样本间距离的*最大*值，而要合并的是这个距离*最小*的两个簇。
  - en: In each round, try every pair i < j, and remember both the best distance so far and its pair. Then add cluster j's samples to cluster i, and delete cluster j.
    zh: 每一轮遍历所有 i < j 的簇对，同时记下目前最小的距离和对应的簇对。然后把第 j 簇的样本并入第 i 簇，再删除第 j 簇。
