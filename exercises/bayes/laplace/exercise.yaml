title: {en: Laplace smoothing, zh: 拉普拉斯平滑}
entry: LaplaceNaiveBayes
call: |
  model = LaplaceNaiveBayes(alpha)
  model.fit(feature, label)
  proba = model.predict_proba(test_feature.copy())
  dict(predict_proba=proba, predict=model.predict(test_feature))
tolerance: {relative: 0, absolute: 1.01e-4}  # 0.0001, and room for the rounding of `expect`
forbid: [sklearn]
samples:
  - name: {en: a sneezing builder, zh: 打喷嚏的建筑工人}
    args:
      alpha: 1.0
      feature: !array [[0, 0], [0, 1], [1, 2], [1, 2], [0, 3], [1, 3]]
      label: !array [0, 1, 2, 0, 0, 2]
      test_feature: !array [[0, 2]]
    expect:
      predict_proba: !array [[0.570297, 0.221782, 0.207921]]
      predict: !array [0]
  - name: {en: a job never seen, zh: 没见过的职业}
    args:
      alpha: 1.0
      feature: !array [[0, 0], [0, 1], [1, 2], [1, 2], [0, 3], [1, 3]]
      label: !array [0, 1, 2, 0, 0, 2]
      test_feature: !array [[0, 4]]
    expect:
      predict_proba: !array [[0.466775, 0.363047, 0.170178]]
      predict: !array [0]
  - name: {en: lighter smoothing, zh: 较弱的平滑}
    args:
      alpha: 0.5
      feature: !array [[2], [2], [6]]
      label: !array [8, 8, 3]
      test_feature: !array [[2], [6]]
    expect:
      predict_proba: !array [[0.152542, 0.847458], [0.72973, 0.27027]]
      predict: !array [8, 3]
hints:
  - en: "`np.unique(label)` gives the classes in the order of the result's columns. Count each feature's different values in the whole table, before you split it by class."
    zh: "`np.unique(label)` 给出的类别顺序正是结果中各列的顺序。每个特征有多少种取值，要在按类别拆分之前，对整张表统计。"
  - en: Keep counts rather than probabilities. A value that was never seen then has the count 0, and goes through the same formula as any other.
    zh: 保存计数，而不是概率。这样，没见过的取值只是计数为 0，可以和其他取值套用同一个公式。
  - en: Fill a (t, K) table with the scores, and divide each row by its sum. In `predict`, find each row's largest entry and look up the label of that column.
    zh: 把得分填入形状为 (t, K) 的表，再让每一行除以该行之和。在 `predict` 中找出每行最大值所在的列，再查出该列对应的标签。
