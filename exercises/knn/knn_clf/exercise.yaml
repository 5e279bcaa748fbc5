title: {en: A weighted kNN classifier, zh: 动手实现加权 kNN 分类}
entry: knn_clf
forbid: [sklearn, scipy.spatial.KDTree, scipy.spatial.cKDTree]
samples:
  - name: {en: two clusters, zh: 两个簇}
    args:
      k: 3
      train_feature: !array [[0.0, 0.0], [0.0, 1.0], [2.0, 0.0], [5.0, 5.0], [5.0, 6.0], [7.0, 5.0]]
      train_label: !array [0, 0, 0, 1, 1, 1]
      test_feature: !array [[0.0, 2.0], [5.0, 4.0], [1.0, 0.0], [7.0, 7.0]]
    expect: !array [0, 1, 0, 1]
  - name: {en: one near beats two far, zh: 一个近的胜过两个远的}
    args:
      k: 3
      train_feature: !array [[1.0], [4.0], [5.0], [9.0]]
      train_label: !array [2, 6, 6, 2]
      test_feature: !array [[0.0], [2.2]]
    expect: !array [2, 6]
  - name: {en: fifteen irises, zh: 十五朵鸢尾花}
    args:
      k: 2
      train_feature: !array [
        [5.1, 3.5, 1.4, 0.2], [4.9, 3.0, 1.4, 0.2], [4.7, 3.2, 1.3, 0.2], [4.6, 3.1, 1.5, 0.2],
        [5.0, 3.6, 1.4, 0.2], [7.0, 3.2, 4.7, 1.4], [6.4, 3.2, 4.5, 1.5], [6.9, 3.1, 4.9, 1.5],
        [5.5, 2.3, 4.0, 1.3], [6.5, 2.8, 4.6, 1.5], [6.3, 3.3, 6.0, 2.5], [5.8, 2.7, 5.1, 1.9],
        [7.1, 3.0, 5.9, 2.1], [6.3, 2.9, 5.6, 1.8], [6.5, 3.0, 5.8, 2.2]]
      train_label: !array [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2]
      test_feature: !array [[3.0, 2.0, 2.0, 5.0]]
    expect: !array [1]
hints:
  - en: Solve it for one test point first, then loop over the rows of `test_feature`.
    zh: 先解决只有一个测试样本的情形，再对 `test_feature` 的每一行循环。
  - en: You need two things about each of the k nearest, its label and its distance, so keep their row numbers.
    zh: 对最近的 k 个样本，你既要用到标签，也要用到距离，所以应当保留它们的行号。
  - en: Keep a dict from label to total. Add `1 / (distance + 1e-10)` for each neighbour, and only then pick the label with the largest total.
    zh: 用字典记录每个标签的总分。每个近邻给自己的标签加上 `1 / (距离 + 1e-10)`，全部加完后再取总分最高的标签。
