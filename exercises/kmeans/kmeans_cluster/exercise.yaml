title: {en: k-means with scikit-learn, zh: 用 scikit-learn 做 k 均值聚类}
entry: kmeans_cluster
check: same-partition  # for the samples; hidden.py has its own
requires: [sklearn]
limits: {seconds: 5}
samples:
  - name: {en: three pairs on a line, zh: 数轴上的三对点}
    args: {data: !array [[1.0], [2.0], [100.0], [101.0], [200.0], [201.0]]}
    expect: !array [0, 0, 1, 1, 2, 2]
  - name: {en: three groups in mixed order, zh: 打乱顺序的三组点}
    args:
      data: !array [
        [0.0, 0.0], [90.0, 1.0], [0.0, 1.0], [200.0, 0.0], [90.0, 0.0], [200.0, 1.0], [1.0, 0.0]]
    expect: !array [0, 1, 0, 2, 1, 2, 0]
hints:
  - en: First make a `KMeans` model with the settings that you want, and then give it the data. Left alone, it looks for 8 clusters.
    zh: 先按需要的参数创建 `KMeans` 模型，再把数据交给它。不指定的话，它会分出 8 个簇。
  - en: "`fit` returns the model, not the clusters. Use `fit_predict`, or read `labels_` after fitting."
    zh: "`fit` 返回的是模型本身，而不是簇号。可以用 `fit_predict`，或者在训练之后读取 `labels_`。"
