title: {en: Multidimensional scaling, zh: 多维缩放（MDS）}
entry: mds
check: up-to-sign
tolerance: {relative: 0, absolute: 1e-4}
forbid: [sklearn]
samples:
  - name: {en: three points on a line, zh: 一条直线上的三个点}
    args: {data: !array [[1.0, 1.0], [1.6, 1.8], [4.0, 5.0]], d: 1}
    expect: !array [[-2.0], [-1.0], [3.0]]
  - name: {en: a rectangle in space, zh: 空间中的矩形}
    args:
      data: !array [[0.0, 0.0, 0.0], [6.0, 8.0, 0.0], [0.0, 0.0, 4.0], [6.0, 8.0, 4.0]]
      d: 2
    expect: !array [[-5.0, -2.0], [5.0, -2.0], [-5.0, 2.0], [5.0, 2.0]]
hints:
  - en: Follow the shapes. The squared distances and B are both (m, m), the kept eigenvectors are (m, d), and so is the result.
    zh: 留意每一步的形状：距离平方矩阵和 B 都是 (m, m)，保留的特征向量是 (m, d)，结果也是 (m, d)。
  - en: Every row and column of B should add up to 0. If not, check the signs of the three means.
    zh: B 的每一行、每一列之和都应当是 0。如果不是，请检查三个均值前面的符号。
  - en: Sort the positions of the eigenvalues, largest first. Take d columns of the eigenvector matrix, and only then take the roots of their eigenvalues.
    zh: 把特征值的下标按从大到小排序，从特征向量矩阵中取出 d 列，然后只对这 d 个特征值开平方。
