title: {en: A soft-margin linear SVM, zh: 软间隔线性支持向量机}
entry: linear_svm
forbid: [sklearn, scipy.optimize]
limits: {seconds: 5}
samples:
  - name: {en: two points, zh: 两个点}
    args: {x: !array [[0.0], [2.0]], y: !array [-1, 1], C: 1.0}
    expect: !tuple [!array [1.0], -1.0]
  - name: {en: a smaller C widens the band, zh: C 变小，间隔带变宽}
    args: {x: !array [[0.0], [2.0]], y: !array [-1, 1], C: 0.25}
    expect: !tuple [!array [0.5], -0.5]
  - name: {en: three points in the plane, zh: 平面上的三个点}
    args: {x: !array [[0.0, 1.0], [2.0, 1.0], [0.0, 5.0]], y: !array [-1, 1, 1], C: 2.0}
    expect: !tuple [!array [1.0, 0.5], -1.5]
hints:
  - en: In each round, first find the samples whose margin is below 1. Only they enter the sums.
    zh: 每一轮先找出函数间隔小于 1 的样本，只有它们参与求和。
  - en: Work out both parts of the gradient from the old w and b before you change either. The gradient for b has no term in b itself.
    zh: 先用旧的 w 和 b 算出两部分梯度，再一起更新。b 的梯度里不含 b 本身。
  - en: Print J every 100 rounds. If it is still falling at the end, the steps shrank too soon or were too few. If it still jumps about, the last steps are too long.
    zh: 每 100 轮打印一次 J。如果到最后还在下降，说明步长缩得太快或轮数不够；如果还在来回跳动，说明最后的步长太大。
