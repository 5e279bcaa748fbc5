title: {en: Linear discriminant analysis, zh: 线性判别分析（LDA）}
entry: lda
forbid: [sklearn]
samples:
  - name: {en: two slanted classes, zh: 两个倾斜的类别}
    args:
      X: !array [[4.0, 1.0], [5.0, 3.0], [6.0, 2.0], [1.0, 1.0], [2.0, 3.0], [3.0, 2.0]]
      y: !array [0, 0, 0, 1, 1, 1]
    expect: !array [[3.5], [3.5], [5.0], [0.5], [0.5], [2.0]]
  - name: {en: the widest feature is useless, zh: 最分散的特征没有用}
    args:
      X: !array [[0.0, 1.0], [0.0, 4.0], [10.0, 1.0], [5.0, 7.0], [10.0, 4.0], [5.0, 1.0]]
      y: !array [1, 0, 1, 0, 0, 1]
    expect: !array [[0.66666667], [2.66666667], [0.66666667], [4.66666667], [2.66666667], [0.66666667]]
hints:
  - en: "`X[y == 0]` gives the rows of class 0. Each class's mean is a vector of n numbers."
    zh: "`X[y == 0]` 可以取出类别 0 的所有样本。每个类别的均值是含 n 个数的向量。"
  - en: Subtract from each class its own mean. If A holds those centred rows, the class's scatter matrix is the n × n product of A's transpose and A.
    zh: 每个类别各自减去自己的均值。设 A 是中心化后的样本，则 A 的转置乘以 A 就是该类 n × n 的散度矩阵。
  - en: Add the two matrices, get w from `np.linalg.solve` or `np.linalg.inv`, and multiply the original X by it.
    zh: 把两个矩阵相加，用 `np.linalg.solve` 或 `np.linalg.inv` 求出 w，再用原始的 X 乘以它。
