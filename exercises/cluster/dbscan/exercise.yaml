title: {en: Density clustering with DBSCAN, zh: DBSCAN 密度聚类}
entry: dbscan
forbid: [sklearn]
limits: {seconds: 5}
samples:
  - name: {en: two clusters and noise, zh: 两个簇和一个噪声点}
    args: {X: !array [[1.0], [2.0], [3.0], [4.0], [8.0], [11.0], [12.0], [13.0]], eps: 1.5, min_Pts: 3}
    expect: [0, 0, 0, 0, -1, 1, 1, 1]
  - name: {en: exactly eps apart, zh: 距离恰好等于 eps}
    args: {X: !array [[0.0, 0.0], [20.0, 0.0], [6.0, 8.0], [3.0, 4.0]], eps: 5.0, min_Pts: 2}
    expect: [0, -1, 0, 0]
  - name: {en: a border point that may join either cluster, zh: 可以归入任一簇的边界点}
    args: {X: !array [[2.0], [1.0], [0.0], [5.0], [8.0], [9.0], [10.0]], eps: 3.5, min_Pts: 4}
    expect: [0, 0, 0, 0, 1, 1, 1]
hints:
  - en: First find every sample's neighbours, and note which samples are core points. Let every label start at -1.
    zh: 先求出每个样本的邻居，记下哪些是核心点。所有样本的标签都先设为 -1。
  - en: Start a cluster only from a core point that has none yet. Keep a list of the samples that it has reached but that you have not yet handled.
    zh: 只从还没有簇号的核心点开始建新簇。用一个列表存放已经到达、但还没处理的样本。
  - en: Every reached sample that still has -1 joins the cluster, even if you looked at it before. Only a core point adds its own neighbours to the list.
    zh: 到达的样本只要标签还是 -1，就加入当前簇，哪怕之前已经访问过它。只有核心点才把自己的邻居加入列表。
