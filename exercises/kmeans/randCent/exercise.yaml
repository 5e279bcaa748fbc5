title: {en: Random starting centres, zh: 随机选取初始中心}
entry: randCent
draws: 150
forbid: [sklearn, scipy.cluster]
limits: {seconds: 3}
samples:
  - name: {en: two of four points, zh: 四个点中取两个}
    args: {dataSet: !array [[1.0, 1.0], [2.0, 1.0], [8.0, 9.0], [9.0, 7.0]], k: 2}
hints:
  - en: Draw row numbers, not values, and then take those rows.
    zh: 先抽行号，而不是直接抽数值，再按行号取出对应的行。
  - en: "`np.random.choice` puts each number back after drawing it, unless you tell it not to. See its `replace` argument."
    zh: "`np.random.choice` 默认是有放回抽样。看看它的 `replace` 参数。"
