title: {en: The covariance matrix, zh: 协方差矩阵}
entry: covariance
forbid: [sklearn, numpy.cov, numpy.ma.cov]
samples:
  - name: {en: three samples, zh: 三个样本}
    args: {data: !array [[1.0, 2.0], [2.0, 6.0], [6.0, 4.0]]}
    expect: !array [[7.0, 1.0], [1.0, 4.0]]
  - name: {en: one feature falls as the others rise, zh: 此消彼长的特征}
    args: {data: !array [[1.0, 9.0, 0.0], [3.0, 5.0, 1.0]]}
    expect: !array [[2.0, -4.0, 1.0], [-4.0, 8.0, -2.0], [1.0, -2.0, 0.5]]
  - name: {en: a single feature, zh: 单个特征}
    args: {data: !array [[2.0], [4.0], [9.0]]}
    expect: !array [[13.0]]
hints:
  - en: Centre the data first. There is one mean for each feature, so which axis do you average over?
    zh: 先做中心化。每个特征各有一个均值，那么应当沿哪个轴求平均？
  - en: Entry (i, j) is the dot product of centred columns i and j, divided by m - 1. Two loops will do.
    zh: 第 (i, j) 个元素是中心化后第 i 列与第 j 列的点积，再除以 m - 1。用两层循环就能算出来。
  - en: One matrix product gives all those dot products at once. Put the transpose on the side that makes the shape (n, n).
    zh: 一次矩阵乘法就能得到所有这些点积。想一想，转置放在哪一边，结果的形状才是 (n, n)？
