title: {en: Bagging, zh: Bagging}
entry: BaggingClassifier
requires: [sklearn]
forbid: [sklearn.ensemble]
call: |
  model = BaggingClassifier(n_model)
  model.fit(feature, label)
  model.predict(queries)
samples:
  - name: {en: two groups on a line, zh: 直线上的两组点}
    args: &line
      n_model: 10
      feature: !array [[1.0], [1.5], [2.0], [2.5], [3.0], [3.5], [8.0], [8.5], [9.0], [9.5], [10.0], [10.5]]
      label: !array [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]
      queries: !array [[9.2], [2.2], [0.0]]
    expect: !array [1, 0, 0]
  - name: {en: the rows that each tree was trained on, zh: 每棵树训练时用了多少行}
    args: *line
    call: |
      model = BaggingClassifier(n_model)
      model.fit(feature, label)
      [tree.tree_.weighted_n_node_samples[0] for tree in model.models]
    expect: [12, 12, 12, 12, 12, 12, 12, 12, 12, 12]
hints:
  - en: Draw row numbers, not rows. The same numbers then pick both the features and their labels.
    zh: 先抽行号，而不是直接抽样本。再用同一组行号取出特征和对应的标签。
  - en: Each pass of the loop in `fit` needs a new draw of m row numbers and a new tree. `np.random.choice` draws with replacement by default.
    zh: "`fit` 的每一轮循环都要重新抽 m 个行号，并新建一棵树。`np.random.choice` 默认就是有放回抽样。"
  - en: Stack the trees' predictions into a table with one row for each tree. Each column then holds one sample's votes, which `collections.Counter` can count.
    zh: 把各棵树的预测叠成一张表，每棵树占一行。这样每一列就是一个样本得到的全部选票，可以用 `collections.Counter` 来计票。
