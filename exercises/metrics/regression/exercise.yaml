title: {en: Scoring a regression with R², zh: 用 R² 评估回归模型}
entry: [mse_score, r2_score, LinearRegression]
call: r2_score(y_predict, y_test)
builds_on: [linear/normal_equation]
forbid: [sklearn]
tolerance: {relative: 1.0e-6, absolute: 1.0e-4}
samples:
  - name: {en: a good fit, zh: 拟合得很好}
    args: {y_predict: !array [0.7, 2.9, 5.1, 7.3], y_test: !array [1.0, 3.0, 4.0, 8.0]}
    expect: 0.930769
  - name: {en: worse than the mean, zh: 不如直接猜平均值}
    args: {y_predict: !array [4.0, 6.0, 7.0, 11.0], y_test: !array [1.0, 3.0, 4.0, 8.0]}
    expect: -0.384615
  - name: {en: the model, zh: 线性回归模型}
    call: |
      model = LinearRegression()
      model.fit_normal(train_data, train_label)
      model.predict(test_data)
    args:
      train_data: !array [[0.0], [1.0], [2.0], [3.0]]
      train_label: !array [1.0, 3.0, 4.0, 8.0]
      test_data: !array [[0.0], [1.0], [5.0]]
    expect: !array [0.7, 2.9, 11.7]
hints:
  - en: The denominator looks only at the true values, which are the second argument.
    zh: 分母只与真实值有关，而真实值是第二个参数。
  - en: Use sums both above and below the line, or means in both places. Do not mix them.
    zh: 分子和分母要么都用总和，要么都用平均值，不要混用。
  - en: With means, the numerator is what `mse_score` returns, and the denominator is what `np.var` returns for the true values.
    zh: 如果都用平均值，分子就是 `mse_score` 的结果，分母就是对真实值调用 `np.var` 的结果。
