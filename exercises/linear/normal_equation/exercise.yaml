title: {en: Linear regression by the normal equation, zh: 线性回归的正规方程解}
entry: [mse_score, LinearRegression]
call: |
  model = LinearRegression()
  model.fit_normal(train_data, train_label)
  model.predict(test_data)
forbid: [sklearn]
tolerance: {relative: 1.0e-6, absolute: 1.0e-4}
samples:
  - name: {en: the error of four predictions, zh: 四个预测的误差}
    call: mse_score(y_predict, y_test)
    args: {y_predict: !array [0.7, 2.9, 5.1, 7.3], y_test: !array [1.0, 3.0, 4.0, 8.0]}
    expect: 0.45
  - name: {en: a line through four points, zh: 用直线拟合四个点}
    args:
      train_data: !array [[0.0], [1.0], [2.0], [3.0]]
      train_label: !array [1.0, 3.0, 4.0, 8.0]
      test_data: !array [[0.0], [1.0], [5.0]]
    expect: !array [0.7, 2.9, 11.7]
  - name: {en: points on a plane, zh: 同一平面上的点}
    args:
      train_data: !array [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [2.0, 3.0]]
      train_label: !array [5.0, 7.0, 4.0, 6.0]
      test_data: !array [[3.0, 1.0], [-1.0, 2.0]]
    expect: !array [10.0, 1.0]
hints:
  - en: Both methods need the column of ones, in the same place. It has as many rows as the data that the method was given.
    zh: 两个方法都要加上全为 1 的一列，而且位置要一致。这一列的行数取决于该方法收到的数据。
  - en: "`np.column_stack` joins a flat array to a matrix. For arrays, `@` is the matrix product, while `*` multiplies element by element."
    zh: "`np.column_stack` 可以把一维数组和矩阵拼在一起。对数组来说，`@` 是矩阵乘法，`*` 是逐元素相乘。"
  - en: "`np.linalg.solve(A, b)` solves A θ = b. Read A and b off the normal equation, and keep the result in `self.theta` for `predict`."
    zh: "`np.linalg.solve(A, b)` 可以求解 A θ = b。对照正规方程写出 A 和 b，把解存入 `self.theta`，供 `predict` 使用。"
