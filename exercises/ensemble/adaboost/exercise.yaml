title: {en: AdaBoost, zh: 动手实现 AdaBoost}
entry: AdaBoost
call: |
  model = AdaBoost(n_estimators, learning_rate)
  model.fit(X, y)
  np.ravel([model.predict(sample) for sample in queries])
check: {name: accuracy, at_least: 0.95}
forbid: [sklearn.ensemble]
limits: {seconds: 5}  # room for plain loops, or a scikit-learn stump asked about one sample at a time
samples:
  - name: {en: ten points on a line, zh: 直线上的十个点}
    args:
      n_estimators: 20
      learning_rate: 1.0
      X: !array [[0.0], [1.3], [2.6], [3.9], [5.2], [6.5], [7.8], [9.1], [10.4], [11.7]]
      y: !array [1, 1, -1, -1, -1, 1, 1, 1, 1, -1]
      queries: !array [[0.0], [3.9], [7.8], [11.7]]
    expect: !array [1, -1, 1, -1]
  - name: {en: two sides of a diagonal, zh: 对角线的两侧}
    args:
      n_estimators: 20
      learning_rate: 1.0
      X: &plane !array [[0.0, 0.0], [1.4, 0.0], [0.0, 1.4], [2.8, 1.4], [1.4, 2.8], [2.8, 2.8], [0.0, 2.8], [2.8, 0.0]]
      y: !array [-1, -1, -1, 1, 1, 1, -1, 1]
      queries: *plane
    expect: !array [-1, -1, -1, 1, 1, 1, -1, 1]
hints:
  - en: Start with `_G`, and try it alone. Keep the threshold, the direction and the error of the best stump together, and change all three at once.
    zh: 先写 `_G`，并单独试一试。最优树桩的阈值、方向和误差要一起保存，更新时三者同时更新。
  - en: The error is the sum of the weights of the samples that a stump gets wrong. If every round picks the same stump, the new weights are not reaching `_G`.
    zh: 误差是被树桩分错的那些样本的权重之和。如果每一轮选出的树桩都一样，说明新的权重没有传给 `_G`。
  - en: In each round, call `_G` on every column and keep the best. Save its column, threshold, direction and α, and update the weights. `predict` adds up α times each stump's answer.
    zh: 每一轮对每一列调用 `_G`，留下最好的树桩，保存它的列号、阈值、方向和 α，再更新权重。`predict` 把每个树桩的结果乘以 α 后相加。
