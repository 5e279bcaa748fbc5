title: {en: Post-pruning, zh: 后剪枝}
entry: post_pruning
forbid: [sklearn]
samples:
  - name: {en: the lower node goes, zh: 剪去下层结点}
    args:
      tree: {feature: 0, label: 0, branches: {0: {feature: 1, label: 1, branches: {0: 1, 1: 0}}, 1: 1, 2: 0}}
      val_feature: !array [[0, 1], [0, 1], [1, 0]]
      val_label: !array [1, 1, 0]
    expect: {feature: 0, label: 0, branches: {0: 1, 1: 1, 2: 0}}
  - name: {en: a draw and a value with no branch, zh: 持平以及没有对应分支的取值}
    args:
      tree: {feature: 0, label: 0, branches: {0: {feature: 1, label: 1, branches: {0: 1, 1: 0}}, 1: 1, 2: 0}}
      val_feature: !array [[0, 0], [0, 2]]
      val_label: !array [1, 1]
    expect: {feature: 0, label: 0, branches: {0: {feature: 1, label: 1, branches: {0: 1, 1: 0}}, 1: 1, 2: 0}}
  - name: {en: only a leaf is left, zh: 只剩一个叶结点}
    args:
      tree: {feature: 0, label: 7, branches: {2: 7, 5: 3}}
      val_feature: !array [[2], [5], [5], [5]]
      val_label: !array [7, 7, 7, 3]
    expect: 7
hints:
  - en: First write a helper that classifies one sample with any subtree. `isinstance(node, dict)` tells an inner node from a leaf.
    zh: 先写一个辅助函数，用任意一棵子树给一个样本分类。`isinstance(node, dict)` 可以区分内部结点和叶结点。
  - en: The function can call itself for each branch, with the validation samples that go down it. Do that before you judge the node.
    zh: 可以对每个分支递归调用本函数，只传入走进该分支的验证样本。先递归，再评判当前结点。
  - en: Compare counts of right answers, not accuracies, and count for the subtree as it is after its branches were pruned.
    zh: 比较分对的个数，而不是正确率；统计子树时，要用各分支已经剪过枝的那棵子树。
