title: {en: "Several classes: one versus rest", zh: 多分类：一对其余}
entry: one_vs_rest
forbid: [sklearn, scipy.optimize]
limits: {seconds: 10, timeouts: 2}
samples:
  - name: {en: three classes, zh: 三个类别}
    args:
      x: !array [[1.0, -1.0], [1.0, -1.0], [1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]
      y: !array [7, 2, 2, 5, 2, 5, 7, 7]
      queries: !array [[1.0, -1.0], [1.0, 0.5], [1.0, 3.0]]
      eta: 0.5
      n_iters: 200
    expect: !tuple
      - !array [2, 7, 7]
      - !array [[0.5, 0.25, 0.25], [0.305, 0.25, 0.432], [0.1, 0.25, 0.75]]
  - name: {en: two classes and one query, zh: 两个类别，一个待分类样本}
    args:
      x: !array [[1.0], [1.0], [1.0], [1.0]]
      y: !array [4, 4, 1, 4]
      queries: !array [[1.0]]
      eta: 1.0
      n_iters: 100
    expect: !tuple
      - !array [4]
      - !array [[0.25, 0.75]]
hints:
  - en: "`np.unique(y)` lists the classes in ascending order. Train one model for each, and pass `eta` and `n_iters` on."
    zh: "`np.unique(y)` 会按从小到大的顺序列出各个类别。为每个类别训练一个模型，别忘了传入 `eta` 和 `n_iters`。"
  - en: Make a new array of 0 and 1 for each class. If you overwrite `y`, the next class has nothing to learn from.
    zh: 为每个类别新建一个由 0 和 1 组成的数组。如果直接改写 `y`，后面的类别就没法训练了。
  - en: "`argmax` along a row of `proba` gives a column number. Look that up in the list of classes to get the label."
    zh: 对 `proba` 的每一行取 `argmax`，得到的是列号；还要用它到类别列表中查出标签。
