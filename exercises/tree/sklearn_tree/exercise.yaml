title: {en: Decision trees with scikit-learn, zh: 用 scikit-learn 的决策树诊断乳腺癌}
entry: sklearn_tree
requires: [sklearn]
samples:
  - name: {en: one split, zh: 只划分一次}
    args:
      train_feature: !array [[10.0], [11.0], [12.0], [13.0], [15.0], [17.0], [19.0], [21.0]]
      train_label: !array [1, 1, 1, 1, 0, 0, 0, 1]
      test_feature: !array [[13.5], [14.5], [22.0]]
      max_depth: 1
      min_samples_leaf: 1
    expect: !array [1, 0, 0]
  - name: {en: no limits, zh: 不加限制}
    args:
      train_feature: !array [[10.0], [11.0], [12.0], [13.0], [15.0], [17.0], [19.0], [21.0]]
      train_label: !array [1, 1, 1, 1, 0, 0, 0, 1]
      test_feature: !array [[13.5], [14.5], [22.0]]
      max_depth: null
      min_samples_leaf: 1
    expect: !array [1, 0, 1]
  - name: {en: three samples to a leaf, zh: 每个叶结点至少三个样本}
    args:
      train_feature: !array [[10.0], [11.0], [12.0], [13.0], [15.0], [17.0], [19.0], [21.0]]
      train_label: !array [1, 1, 1, 1, 0, 0, 0, 1]
      test_feature: !array [[13.5], [14.5], [22.0]]
      max_depth: null
      min_samples_leaf: 3
    expect: !array [1, 0, 0]
hints:
  - en: Every scikit-learn model takes three steps. Make it with its settings, `fit` it to the training data, and let it `predict`.
    zh: scikit-learn 的模型都分三步使用：带上参数创建模型，用训练数据 `fit`，再 `predict`。
  - en: Three settings differ from the defaults. Two are your function's arguments; which is the third? Pass them all by name.
    zh: 有三个参数不能用默认值，其中两个来自函数的参数，第三个是什么？它们都要按名字传入。
