title: {en: Gaussian naive Bayes, zh: 高斯朴素贝叶斯}
entry: GaussianNaiveBayes
call: |
  model = GaussianNaiveBayes()
  model.fit(feature, label)
  proba = model.predict_proba(test_feature.copy())
  dict(predict_proba=proba, predict=model.predict(test_feature))
tolerance: {relative: 0, absolute: 1.01e-4}  # 0.0001, and room for the rounding of `expect`
forbid: [sklearn]
samples:
  - name: {en: five points on a line, zh: 直线上的五个点}
    args:
      feature: !array [[1.0], [3.0], [4.0], [6.0], [8.0]]
      label: !array [0, 0, 1, 1, 1]
      test_feature: !array [[4.0], [2.0]]
    expect:
      predict_proba: !array [[0.363804, 0.636196], [0.874474, 0.125526]]
      predict: !array [1, 0]
  - name: {en: "same mean, different spread", zh: 均值相同，方差不同}
    args:
      feature: !array [[-1.0], [0.0], [1.0], [-4.0], [0.0], [4.0]]
      label: !array [7, 7, 7, 2, 2, 2]
      test_feature: !array [[0.0], [3.0]]
    expect:
      predict_proba: !array [[0.2, 0.8], [0.944405, 0.055595]]
      predict: !array [7, 2]
  - name: {en: eight people, zh: 八个人的身体数据}
    args:
      feature: !array [
        [6.0, 180.0, 12.0], [5.92, 190.0, 11.0], [5.58, 170.0, 12.0], [5.92, 165.0, 10.0],
        [5.0, 100.0, 6.0], [5.5, 150.0, 8.0], [5.42, 130.0, 7.0], [5.75, 150.9, 9.0]]
      label: !array [0, 0, 0, 0, 1, 1, 1, 1]
      test_feature: !array [[6.0, 130.0, 8.0]]
    expect:
      predict_proba: !array [[0.000012, 0.999988]]
      predict: !array [1]
hints:
  - en: For each class, `fit` needs one prior, n means and n variances. Take that class's rows, and work down the columns.
    zh: 对每个类别，`fit` 要算出 1 个先验概率、n 个均值和 n 个方差。先取出该类别的样本，再按列计算。
  - en: "`np.var` and `np.std` divide by the number of samples unless you tell them otherwise. See their `ddof` argument."
    zh: "`np.var` 和 `np.std` 默认除以样本数。看看它们的 `ddof` 参数。"
  - en: For one class, work out the (t, n) densities at once, multiply along each row, and multiply by the prior. That is one column of scores. Then divide each row of scores by its sum.
    zh: 对一个类别，一次算出形状为 (t, n) 的密度，按行连乘，再乘以先验概率，就得到一列得分。最后让每一行得分除以该行之和。
