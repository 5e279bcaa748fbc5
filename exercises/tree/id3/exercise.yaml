title: {en: An ID3 decision tree, zh: 动手实现 ID3 决策树}
entry: DecisionTree
call: |
  model = DecisionTree()
  model.fit(feature, label)
  model.predict(test_feature)
forbid: [sklearn]
samples:
  - name: {en: nine samples, zh: 九个样本}
    args:
      feature: !array [[0, 0], [0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 0], [2, 1], [2, 2]]
      label: !array [1, 1, 0, 1, 1, 0, 0, 0, 0]
      test_feature: !array [[0, 1], [1, 2], [0, 2], [3, 0]]
    expect: !array [0, 1, 1, 0]
  - name: {en: equal rows with different labels, zh: 特征相同而标签不同}
    args:
      feature: !array [[4], [4], [4], [6], [6]]
      label: !array [2, 7, 7, 2, 2]
      test_feature: !array [[4], [6]]
    expect: !array [7, 2]
  - name: {en: no gain at the root, zh: 根结点的增益为零}
    args:
      feature: !array [[0, 0], [0, 1], [1, 0], [1, 1]]
      label: !array [0, 1, 1, 0]
      test_feature: !array [[0, 0], [0, 1], [1, 0], [1, 1]]
    expect: !array [0, 1, 1, 0]
  - name: {en: "loans by age, job, house and credit", zh: 按年龄、工作、房产和信用审批贷款}
    args:
      feature: !array [
        [0, 0, 0, 0], [0, 0, 0, 1], [0, 1, 0, 1], [0, 1, 1, 0], [0, 0, 0, 0],
        [1, 0, 0, 0], [1, 0, 0, 1], [1, 1, 1, 1], [1, 0, 1, 2], [1, 0, 1, 2],
        [2, 0, 1, 2], [2, 0, 1, 1], [2, 1, 0, 1], [2, 1, 0, 2], [2, 0, 0, 0]]
      label: !array [0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0]
      test_feature: !array [[0, 0, 1, 0], [1, 1, 0, 0], [2, 0, 0, 2]]
    expect: !array [1, 1, 0]
hints:
  - en: Write a recursive helper that takes some samples and the columns not yet used, and returns a node.
    zh: 写一个递归的辅助函数：传入一批样本和尚未用过的列，返回一个结点。
  - en: A node can be a dict with its majority label, the column it asks about, and a dict from each value to a child. Keep the majority in every node, not only in the leaves.
    zh: 结点可以用字典表示，记下多数类、所用的列，以及从各取值到子结点的映射。每个结点都要记录多数类，而不只是叶结点。
  - en: Do not delete a used column from the array, or the column numbers will shift. To predict, step down while there is a branch for the sample's value, then answer with that node's majority.
    zh: 不要从数组中删除用过的列，否则列号会错位。预测时，只要有与样本取值对应的分支就往下走，走不动了就返回当前结点的多数类。
