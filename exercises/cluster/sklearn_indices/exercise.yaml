title: {en: Judging clusters with scikit-learn, zh: 用 scikit-learn 评估聚类}
entry: cluster_performance
requires: [sklearn]
limits: {seconds: 5}
samples:
  - name: {en: five samples, zh: 五个样本}
    args: {y_true: !array [0, 0, 0, 1, 1], y_pred: !array [1, 1, 0, 0, 2]}
    expect: !tuple [0.35355339, 0.09090909]
  - name: {en: the same groups under other numbers, zh: 分组相同而编号不同}
    args: {y_true: !array [0, 0, 1, 1], y_pred: !array [1, 1, 0, 0]}
    expect: !tuple [1.0, 1.0]
  - name: {en: worse than chance, zh: 比随机分组还差}
    args: {y_true: !array [0, 0, 1, 1], y_pred: !array [0, 1, 0, 1]}
    expect: !tuple [0.0, -0.5]
hints:
  - en: The stub already imports the two functions that you need.
    zh: 需要的两个函数已经在代码开头导入了。
  - en: They are plain functions, with no model to fit. Each takes the two arrays of labels and returns one number.
    zh: 它们是普通的函数，不需要训练模型：传入两组标签，就返回一个数。
  - en: If 0.6 comes out where 0.0909 is expected, you have the plain Rand index. Also check that Fowlkes-Mallows comes first.
    zh: 如果应得 0.0909 却得到 0.6，说明用的是未经调整的 Rand 指数。另外请确认 FM 指数排在前面。
