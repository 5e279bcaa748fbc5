title: {en: Principal component analysis, zh: 动手实现 PCA 降维}
entry: pca
check: up-to-sign
tolerance: {relative: 0, absolute: 1e-4}
forbid: [sklearn]
samples:
  - name: {en: five points on new axes, zh: 给五个点换一组坐标轴}
    args:
      data: !array [[16.0, 28.0], [4.0, 12.0], [6.0, 23.0], [14.0, 17.0], [10.0, 20.0]]
      k: 2
    expect: !array [[10.0, 0.0], [-10.0, 0.0], [0.0, 5.0], [0.0, -5.0], [0.0, 0.0]]
  - name: {en: six points near a line, zh: 一条直线附近的六个点}
    args:
      data: !array [[-1.0, -1.0], [-2.0, -1.0], [-3.0, -2.0], [1.0, 1.0], [2.0, 1.0], [3.0, 2.0]]
      k: 1
    expect: !array [[1.383406], [2.221898], [3.605304], [-1.383406], [-2.221898], [-3.605304]]
  - name: {en: from three features to two, zh: 从三维降到二维}
    args:
      data: !array [
        [5.0, 16.0, 18.0], [5.0, 4.0, 2.0], [11.0, 10.0, 10.0],
        [-1.0, 10.0, 10.0], [5.0, 14.0, 7.0], [5.0, 6.0, 13.0]]
      k: 2
    expect: !array [[10.0, 0.0], [-10.0, 0.0], [0.0, 6.0], [0.0, -6.0], [0.0, 0.0], [0.0, 0.0]]
hints:
  - en: Follow the shapes. The centred data is (m, n), the covariance matrix (n, n), the chosen eigenvectors (n, k) and the result (m, k).
    zh: 留意每一步的形状：中心化后的数据是 (m, n)，协方差矩阵是 (n, n)，选出的特征向量是 (n, k)，结果是 (m, k)。
  - en: Sort positions, not values, so that each eigenvalue stays with its vector. `np.argsort` puts the smallest first.
    zh: 要排序的是下标，而不是特征值本身，这样特征值和特征向量才能对得上。注意 `np.argsort` 是从小到大排的。
  - en: Take the columns of the eigenvector matrix at the positions of the k largest eigenvalues, and multiply the centred data by them.
    zh: 按最大的 k 个特征值的下标，从特征向量矩阵中取出对应的列，再用中心化后的数据乘以它们。
