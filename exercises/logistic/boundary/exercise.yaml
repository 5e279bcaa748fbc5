title: {en: A curved decision boundary, zh: 非线性决策边界}
entry: [poly_features, predict]
call: poly_features(x.copy(), degree), predict(theta, x, degree)
forbid: [sklearn]
samples:
  - name: {en: a straight line, zh: 直线}
    args:
      theta: !array [-3.0, 1.0, 1.0]
      x: !array [[1.0, 1.5], [3.0, 0.25], [-1.0, 2.0]]
      degree: 1
    expect: !tuple
      - !array [[1.0, 1.0, 1.5], [1.0, 3.0, 0.25], [1.0, -1.0, 2.0]]
      - !array [0, 1, 0]
  - name: {en: a circle, zh: 圆}
    args:
      theta: !array [-25.0, 0.0, 0.0, 1.0, 0.0, 1.0]
      x: !array [[2.0, 3.0], [3.0, 4.0], [-6.0, 1.0]]
      degree: 2
    expect: !tuple
      - !array [[1.0, 2.0, 3.0, 4.0, 6.0, 9.0], [1.0, 3.0, 4.0, 9.0, 12.0, 16.0], [1.0, -6.0, 1.0, 36.0, -6.0, 1.0]]
      - !array [0, 1, 1]
  - name: {en: one point and a cubic, zh: 一个点与三次曲线}
    args:
      theta: !array [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, -1.0, 0.0, 0.0, 0.0]
      x: !array [[2.0, 3.0]]
      degree: 3
    expect: !tuple
      - !array [[1.0, 2.0, 3.0, 4.0, 6.0, 9.0, 8.0, 12.0, 18.0, 27.0]]
      - !array [0]
hints:
  - en: Each term is a whole column, made from the two columns of `x`. Collect the terms in a list and join them with `np.column_stack`.
    zh: 每一项都是由 `x` 的两列算出的一整列。把各项放进列表，再用 `np.column_stack` 拼起来。
  - en: Use two loops. The outer one runs over the total degree, from 0. The inner one runs over the power of b, and a gets what is left.
    zh: 用两层循环：外层枚举总次数，从 0 开始；内层枚举 b 的次数，剩下的次数归 a。
  - en: "`predict` needs no sigmoid. Multiply the features by `theta`, and look at the sign of each score."
    zh: "`predict` 用不到 sigmoid。把特征矩阵与 `theta` 相乘，再看每个得分的符号即可。"
