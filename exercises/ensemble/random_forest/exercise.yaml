title: {en: A random forest, zh: 随机森林}
entry: RandomForestClassifier
requires: [sklearn]
forbid: [sklearn.ensemble]
call: |
  model = RandomForestClassifier(n_model)
  model.fit(feature, label)
  model.predict(queries)
samples:
  - name: {en: two classes in eight columns, zh: 八个特征，两个类别}
    args: &eight
      n_model: 15
      feature: !array [
        [3.0, 7.0, 7.0, 1.0, 7.0, 3.0, 3.0, 8.0], [7.0, 1.0, 1.0, 8.0, 2.0, 8.0, 7.0, 1.0],
        [3.0, 9.0, 7.0, 1.0, 8.0, 2.0, 3.0, 8.0], [8.0, 2.0, 2.0, 8.0, 1.0, 9.0, 9.0, 3.0],
        [3.0, 7.0, 7.0, 2.0, 8.0, 3.0, 3.0, 7.0], [9.0, 1.0, 1.0, 9.0, 3.0, 7.0, 7.0, 1.0],
        [1.0, 9.0, 8.0, 2.0, 7.0, 2.0, 1.0, 9.0], [8.0, 1.0, 1.0, 9.0, 2.0, 8.0, 7.0, 1.0],
        [2.0, 8.0, 8.0, 3.0, 9.0, 1.0, 2.0, 8.0], [7.0, 1.0, 2.0, 9.0, 1.0, 9.0, 8.0, 1.0]]
      label: !array [0, 1, 0, 1, 0, 1, 0, 1, 0, 1]
      queries: !array [[8.0, 2.0, 2.0, 8.0, 2.0, 8.0, 8.0, 2.0], [2.0, 8.0, 8.0, 2.0, 8.0, 2.0, 2.0, 8.0]]
    expect: !array [1, 0]
  - name: {en: what the forest keeps, zh: 森林中保存了什么}
    args: *eight
    call: |
      model = RandomForestClassifier(n_model)
      model.fit(feature, label)
      rows = {tree.tree_.weighted_n_node_samples[0] for tree in model.models}
      dict(trees=len(model.models), column_lists=len(model.col_indexs), rows=sorted(rows))
    expect: {trees: 15, column_lists: 15, rows: [10]}
hints:
  - en: Start from your bagging classifier. Each tree now needs two draws, rows with replacement and columns without.
    zh: 从上一关的 Bagging 改起。现在每棵树要抽两次：行是有放回地抽，列是不放回地抽。
  - en: "`feature[rows, columns]` pairs the two lists up, which is not what you want. Pick the rows first, and then the columns of the result."
    zh: "`feature[rows, columns]` 会把两个列表逐项配对，这不是你想要的。应当先取行，再从结果中取列。"
  - en: A tree knows its columns only by position. In `predict`, go through `self.models` and `self.col_indexs` together, and give each tree its own columns in the same order.
    zh: 树只按位置来认列。在 `predict` 中同时遍历 `self.models` 和 `self.col_indexs`，把每棵树自己的那几列按原来的顺序交给它。
