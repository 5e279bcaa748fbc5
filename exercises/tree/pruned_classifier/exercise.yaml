title: {en: A classifier that prunes its tree, zh: 带后剪枝的决策树分类器}
entry: DecisionTree
call: |
  model = DecisionTree()
  model.fit(train_feature, train_label, val_feature, val_label)
  model.predict(test_feature)
check: {name: accuracy, at_least: 0.9}
forbid: [sklearn.tree, sklearn.ensemble]
builds_on: [tree/calcInfoGain, tree/id3, tree/post_pruning]
samples:
  - name: {en: one split, zh: 只划分一次}
    args:
      train_feature: !array [
        [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [6, 5], [6, 5], [6, 5], [6, 5], [6, 5],
        [5, 6], [5, 6], [5, 6], [5, 6], [5, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6]]
      train_label: !array [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
      val_feature: !array [[5, 5], [6, 6]]
      val_label: !array [0, 1]
      test_feature: !array [[5, 6], [6, 5], [6, 6]]
    expect: !array [1, 0, 1]
  - name: {en: two levels, zh: 两层的树}
    args:
      train_feature: !array [
        [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5],
        [5, 6], [5, 6], [5, 6], [5, 6], [5, 6], [5, 6], [5, 6], [5, 6],
        [6, 5], [6, 5], [6, 5], [6, 5], [6, 6], [6, 6], [6, 6], [6, 6]]
      train_label: !array [1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0]
      val_feature: !array [[5, 5], [5, 6], [6, 5]]
      val_label: !array [1, 2, 0]
      test_feature: !array [[6, 6], [5, 6], [5, 5]]
    expect: !array [0, 2, 1]
hints:
  - en: "`fit` needs only two of the helpers. One returns a tree, and the other changes `self.tree`."
    zh: "`fit` 只需用到两个辅助方法：一个返回一棵树，另一个直接修改 `self.tree`。"
  - en: To predict, start each sample at `self.tree`. `isinstance(node, dict)` tells an inner node from a leaf.
    zh: 预测时，每个样本都从 `self.tree` 出发。`isinstance(node, dict)` 可以区分内部结点和叶结点。
  - en: An inner node has one key, its column. Look up the sample's value in that column among the branches, and repeat until what you hold is a label.
    zh: 内部结点只有一个键，就是列号。用样本在这一列的取值找到对应的分支，如此反复，直到得到标签。
