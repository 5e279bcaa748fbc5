title: {en: How many components to keep, zh: 选择主成分的个数}
entry: choose_k
forbid: [sklearn]
samples:
  - name: {en: "variances of 4, 36, 1 and 9", zh: 方差为 4、36、1、9}
    args:
      data: !array [
        [4.0, 0.0, 0.0, 0.0], [-4.0, 0.0, 0.0, 0.0], [0.0, 12.0, 0.0, 0.0], [0.0, -12.0, 0.0, 0.0],
        [0.0, 0.0, 2.0, 0.0], [0.0, 0.0, -2.0, 0.0], [0.0, 0.0, 0.0, 6.0], [0.0, 0.0, 0.0, -6.0],
        [0.0, 0.0, 0.0, 0.0]]
    expect: 3
  - name: {en: "six points near a line, 99%", zh: 一条直线附近的六个点，保留 99%}
    args:
      data: !array [[-1.0, -1.0], [-2.0, -1.0], [-3.0, -2.0], [1.0, 1.0], [2.0, 1.0], [3.0, 2.0]]
      share: 0.99
    expect: 1
  - name: {en: "eigenvalues of 50 and 12.5, 85%", zh: 特征值为 50 和 12.5，保留 85%}
    args:
      data: !array [[16.0, 28.0], [4.0, 12.0], [6.0, 23.0], [14.0, 17.0], [10.0, 20.0]]
      share: 0.85
    expect: 2
hints:
  - en: You need only the eigenvalues of the covariance matrix. Sort them from the largest to the smallest.
    zh: 本关只用得到协方差矩阵的特征值。先把它们从大到小排好。
  - en: "`np.cumsum` gives running totals. Divide them by the sum of all the eigenvalues to get the shares."
    zh: "`np.cumsum` 可以求累加和，再除以全部特征值之和，就是累计贡献率。"
  - en: Find the first share that is large enough. Positions count from 0, but components count from 1.
    zh: 找到第一个达到要求的累计贡献率。注意下标从 0 开始，而个数从 1 开始。
