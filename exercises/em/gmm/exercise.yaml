title: {en: A mixture of two Gaussians, zh: 高斯混合模型}
entry: gmm
forbid: [sklearn]
limits: {seconds: 10}
samples:
  - name: {en: one step, zh: 迭代一步}
    args:
      x: !array [1.0, 2.0, 4.0, 6.0, 7.0]
      weights: !array [0.5, 0.5]
      means: !array [2.0, 5.0]
      variances: !array [1.0, 4.0]
      tol: 0.0001
      iterations: 1
    expect: !tuple [[0.399093, 0.600907], [1.785968, 5.470454], [0.881778, 2.650088]]
  - name: {en: to convergence, zh: 迭代到收敛}
    args:
      x: !array [1.0, 2.0, 4.0, 6.0, 7.0]
      weights: !array [0.5, 0.5]
      means: !array [2.0, 5.0]
      variances: !array [1.0, 4.0]
    expect: !tuple [[0.396439, 0.603561], [1.496177, 5.644592], [0.250027, 1.628853]]
  - name: {en: nine heights, zh: 九个人的身高}
    args:
      x: !array [158.0, 160.0, 162.0, 165.0, 172.0, 175.0, 177.0, 180.0, 183.0]
      weights: !array [0.5, 0.5]
      means: !array [160.0, 170.0]
      variances: !array [25.0, 25.0]
    expect: !tuple [[0.442797, 0.557203], [161.237303, 177.362331], [6.674705, 15.070506]]
hints:
  - en: Get one step right first. The first sample is the table on this page, so print your responsibilities and compare.
    zh: 先把一步写对。第一个样例就是页面上的那张表，可以把你算出的责任度打印出来对照。
  - en: "`x[:, None] - means` has shape (n, 2), with a row for each point and a column for each component. Normalise along the rows; in the M step, sum down the columns."
    zh: "`x[:, None] - means` 的形状是 (n, 2)，每行对应一个点，每列对应一个成分。E 步对每一行归一化，M 步对每一列求和。"
  - en: Copy the six old numbers before each step, and work out the new means before the new variances.
    zh: 每一步之前先把六个旧值复制一份；先算新的均值，再用它算新的方差。
