title: {en: Kernels, zh: 核函数}
entry: kernel
forbid: [sklearn]
samples:
  - name: {en: the linear kernel, zh: 线性核}
    args:
      x: !array [[1.0, 2.0], [0.0, 1.0]]
      z: !array [[3.0, 1.0], [1.0, 2.0], [-2.0, 0.0]]
      kind: linear
    expect: !array [[5.0, 5.0, -2.0], [1.0, 2.0, 0.0]]
  - name: {en: a polynomial kernel, zh: 多项式核}
    args:
      x: !array [[1.0, 2.0], [0.0, 1.0]]
      z: !array [[3.0, 1.0], [1.0, 2.0], [-2.0, 0.0]]
      kind: poly
      gamma: 0.5
      degree: 2
      coef0: 1.0
    expect: !array [[12.25, 12.25, 0.0], [2.25, 4.0, 1.0]]
  - name: {en: a Gaussian kernel, zh: 高斯核}
    args:
      x: !array [[1.0, 2.0], [0.0, 1.0]]
      z: !array [[3.0, 1.0], [1.0, 2.0], [-2.0, 0.0]]
      kind: rbf
      gamma: 0.1
    expect: !array [[0.60653066, 1.0, 0.27253179], [0.40656966, 0.81873075, 0.60653066]]
hints:
  - en: Work out the kernel of one row of `x` and one row of `z` first. Two loops then fill the matrix.
    zh: 先算出 `x` 的一行与 `z` 的一行的核函数值，再用两层循环填满矩阵。
  - en: One matrix product gives all the dot products. Which array must be transposed for the shape to be (m, t)?
    zh: 一次矩阵乘法就能得到所有内积。想一想，要得到 (m, t) 的形状，应该转置哪个数组？
  - en: The squared distance is the sum of the squared differences, with no square root.
    zh: 距离的平方就是各分量之差的平方和，不需要开方。
