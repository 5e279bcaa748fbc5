title: {en: A CART classifier, zh: 动手实现 CART 分类树}
entry: CART
call: |
  model = CART(max_depth)
  model.fit(feature, label)
  model.predict(test_feature)
forbid: [sklearn]
samples:
  - name: {en: six samples, zh: 六个样本}
    args:
      max_depth: null
      feature: !array [[1.0, 2.0], [2.0, 3.0], [3.0, 6.0], [4.0, 1.0], [5.0, 5.0], [6.0, 4.0]]
      label: !array [0, 0, 0, 1, 0, 1]
      test_feature: !array [[3.2, 1.0], [5.0, 2.0], [4.0, 6.0]]
    expect: !array [0, 1, 0]
  - name: {en: one split, zh: 只划分一次}
    args:
      max_depth: 1
      feature: !array [[1.0, 2.0], [2.0, 3.0], [3.0, 6.0], [4.0, 1.0], [5.0, 5.0], [6.0, 4.0]]
      label: !array [0, 0, 0, 1, 0, 1]
      test_feature: !array [[3.2, 1.0], [5.0, 2.0], [4.0, 6.0]]
    expect: !array [0, 1, 1]
  - name: {en: equal values and a value on the threshold, zh: 相同的取值以及恰好等于阈值的样本}
    args:
      max_depth: null
      feature: !array [[1.0], [1.0], [1.0], [2.0]]
      label: !array [4, 7, 7, 4]
      test_feature: !array [[1.0], [1.5], [1.6]]
    expect: !array [7, 7, 4]
hints:
  - en: First write a helper that scores one question, given the labels that go left and those that go right.
    zh: 先写一个辅助函数：给定分到左右两侧的标签，算出这次划分的基尼指数。
  - en: "`np.unique` gives a column's different values in order. Take it on the node's own samples; the thresholds are the means of its neighbours."
    zh: "`np.unique` 能得到一列中排好序的不同取值。对当前结点的样本调用它，相邻两个取值的平均数就是候选阈值。"
  - en: Grow recursively, passing the depth down. Return the majority label if a stopping rule holds, and otherwise the best column, its threshold and the two subtrees.
    zh: 递归地生成树，并把当前深度传下去。满足停止条件时返回多数类，否则返回最优的列、阈值和左右两棵子树。
