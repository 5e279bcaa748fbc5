title: {en: Pre-pruning, zh: 预剪枝}
entry: pre_pruning
forbid: [sklearn]
samples:
  - name: {en: the second split does harm, zh: 第二次划分适得其反}
    args:
      train_feature: !array [[0, 0], [0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 0], [2, 1], [2, 2]]
      train_label: !array [1, 1, 0, 1, 1, 0, 0, 0, 0]
      val_feature: !array [[0, 0], [0, 1], [0, 2], [1, 1], [2, 0]]
      val_label: !array [1, 1, 1, 1, 0]
    expect: {feature: 0, label: 0, branches: {0: 1, 1: 1, 2: 0}}
  - name: {en: both splits help, zh: 两次划分都有提升}
    args:
      train_feature: !array [[0, 0], [0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 0], [2, 1], [2, 2]]
      train_label: !array [1, 1, 0, 1, 1, 0, 0, 0, 0]
      val_feature: !array [[0, 1], [0, 2], [1, 0]]
      val_label: !array [0, 1, 1]
    expect: {feature: 0, label: 0, branches: {0: {feature: 1, label: 1, branches: {0: 1, 1: 0}}, 1: 1, 2: 0}}
  - name: {en: a draw at the root, zh: 根结点划分前后持平}
    args:
      train_feature: !array [[0, 0], [0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 0], [2, 1], [2, 2]]
      train_label: !array [1, 1, 0, 1, 1, 0, 0, 0, 0]
      val_feature: !array [[1, 0], [1, 1]]
      val_label: !array [1, 0]
    expect: 0
hints:
  - en: Start from your recursive ID3. Pass the validation samples down too, splitting them by the same column as the training samples.
    zh: 在递归的 ID3 上修改：把验证样本也一起往下传，并按与训练样本相同的列划分。
  - en: Before you recurse, make a dict from each value to its branch's training majority. Its `get`, with the node's own majority as the default, classifies any validation sample.
    zh: 递归之前，先用字典记下每个取值对应分支的训练多数类。调用它的 `get`，并以本结点的多数类为默认值，就能给任何验证样本分类。
  - en: Compare counts of right answers, not accuracies. Then a node with no validation samples needs no special care.
    zh: 比较分对的个数，而不是正确率。这样，没有验证样本的结点也无需特殊处理。
