title: {en: Nearest neighbours, zh: 寻找最近邻}
entry: topK
forbid: [sklearn, scipy.spatial.KDTree, scipy.spatial.cKDTree]
samples:
  - name: {en: three points on a line, zh: 直线上的三个点}
    args: {i: 0, k: 2, x: !array [[0.0], [1.0], [3.0]], y: !array [7, 8, 9]}
    expect: [8, 9]
  - name: {en: four points in the plane, zh: 平面上的四个点}
    args:
      i: 1
      k: 2
      x: !array [[4.0, 5.0], [1.0, 1.0], [7.0, 9.0], [1.0, 3.0]]
      y: !array [5, 0, 7, 2]
    expect: [2, 5]
hints:
  - en: Start with one number for each sample, its distance from `x[i]`. What shape does `x - x[i]` have?
    zh: 先给每个样本算出一个数，即它到 `x[i]` 的距离。想一想 `x - x[i]` 是什么形状？
  - en: "`np.argsort` gives row numbers from the smallest value to the largest. Which row always comes first?"
    zh: "`np.argsort` 按数值从小到大给出行号。排在第一位的总是哪一行？"
  - en: Square `x - x[i]`, sum along `axis=1`, argsort, drop the first row number, keep the next k, and look them up in `y`.
    zh: 把 `x - x[i]` 平方后沿 `axis=1` 求和，再 argsort；去掉第一个行号，取接下来的 k 个，到 `y` 中查出标签。
