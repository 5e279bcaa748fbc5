title: {en: A kNN classifier, zh: 实现 kNN 分类器}
entry: kNNClassifier
call: |
  model = kNNClassifier(k)
  model.fit(feature, label)
  model.predict(queries)
check: exact  # for the samples, which have no tied votes; hidden.py has its own
forbid: [sklearn, scipy.spatial.KDTree, scipy.spatial.cKDTree]
samples:
  - name: {en: three voters, zh: 三个近邻投票}
    args:
      k: 3
      feature: &line !array [[1.0], [2.0], [3.0], [5.0], [6.0], [9.0]]
      label: &labels !array [7, 4, 4, 7, 7, 4]
      queries: !array [[0.0], [8.0]]
    expect: !array [4, 7]
  - name: {en: five voters, zh: 五个近邻投票}
    args: {k: 5, feature: *line, label: *labels, queries: !array [[0.0], [8.0]]}
    expect: !array [7, 4]
  - name: {en: three classes in the plane, zh: 平面上的三个类别}
    args:
      k: 3
      feature: !array [[0.0, 0.0], [1.0, 0.0], [6.0, 0.0], [7.0, 1.0], [0.0, 8.0], [1.0, 9.0]]
      label: !array [0, 0, 1, 1, 2, 2]
      queries: !array [[6.0, 1.0], [1.0, 7.0], [0.0, 0.0]]
    expect: !array [1, 2, 0]
hints:
  - en: "`fit` computes nothing. It only keeps its arguments on `self`, where `predict` can find them."
    zh: "`fit` 不需要任何计算，只要把参数保存到 `self` 上，供 `predict` 使用。"
  - en: In `predict`, take one row at a time. Find its distance to every training sample, and then the labels of the k nearest.
    zh: 在 `predict` 中逐行处理：先算出这一行到每个训练样本的距离，再取出最近 k 个样本的标签。
  - en: "`collections.Counter` or `np.bincount` will count the votes. You want the label with the largest count, not the count itself."
    zh: 可以用 `collections.Counter` 或 `np.bincount` 计票。要的是得票最多的标签，而不是票数。
