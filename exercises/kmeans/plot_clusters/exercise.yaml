title: {en: Plotting the clusters, zh: 画出聚类结果}
entry: plot_clusters
requires: [matplotlib]
limits: {seconds: 10}  # room for a call of scatter for each point
samples:  # with no `expect`: check.py judges the figure against the arguments
  - name: {en: two clusters, zh: 两个簇}
    args:
      dataSet: !array [[1.0, 1.0], [7.0, 4.0], [1.0, 3.0], [9.0, 4.0]]
      centroids: !array [[1.0, 2.0], [8.0, 4.0]]
      clusterAssment: !array [[0.0, 1.0], [1.0, 1.0], [0.0, 1.0], [1.0, 1.0]]
  - name: {en: an empty cluster, zh: 有一个空簇}
    args:
      dataSet: !array [[0.0, 5.0], [4.0, 5.0], [9.0, 0.0], [9.0, 2.0]]
      centroids: !array [[2.0, 5.0], [6.0, 3.0], [9.0, 1.0]]
      clusterAssment: !array [[0.0, 2.0], [0.0, 2.0], [2.0, 1.0], [2.0, 1.0]]
hints:
  - en: Draw all the samples in one colour first. `scatter` takes every x and then every y, so it needs two columns, not two rows.
    zh: 先用一种颜色画出全部样本。`scatter` 先接收所有的 x，再接收所有的 y，所以要传入两列，而不是两行。
  - en: "`clusterAssment[:, 0] == j` is a mask of the samples in cluster j. The number of clusters is the number of centres."
    zh: "`clusterAssment[:, 0] == j` 是第 j 簇样本的掩码。簇的个数就是中心的个数。"
  - en: Loop over the clusters, with one `scatter` for each. After the loop, draw all the centres with one more, and set the title.
    zh: 遍历各个簇，每个簇调用一次 `scatter`。循环结束后再调用一次，画出全部中心，最后设置标题。
