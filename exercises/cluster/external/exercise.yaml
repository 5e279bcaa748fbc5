title: {en: Judging clusters against true classes, zh: 聚类的外部指标}
entry: [calc_JC, calc_FM, calc_Rand]
forbid: [sklearn]
samples:
  - name: {en: Jaccard coefficient, zh: Jaccard 系数}
    args: {y_true: !array [0, 0, 0, 1, 1], y_pred: !array [1, 1, 0, 0, 2]}
    call: calc_JC(y_true, y_pred)
    expect: 0.2
  - name: {en: Fowlkes-Mallows index, zh: FM 指数}
    args: {y_true: !array [0, 0, 0, 1, 1], y_pred: !array [1, 1, 0, 0, 2]}
    call: calc_FM(y_true, y_pred)
    expect: 0.35355339
  - name: {en: Rand index, zh: Rand 指数}
    args: {y_true: !array [0, 0, 0, 1, 1], y_pred: !array [1, 1, 0, 0, 2]}
    call: calc_Rand(y_true, y_pred)
    expect: 0.6
  - name: {en: the same groups under other labels, zh: 分组相同而标签不同}
    args: {y_true: !array [3, 3, 8, 8, 8], y_pred: !array [5, 5, -1, -1, -1]}
    call: calc_JC(y_true, y_pred)
    expect: 1.0
hints:
  - en: All three indices come from the same four counts. Write one helper that returns a, b, c and d.
    zh: 三个指标都来自同样的四个计数，可以先写一个返回 a、b、c、d 的辅助函数。
  - en: Never compare a value of `y_true` with a value of `y_pred`. Compare two samples within `y_true`, and the same two within `y_pred`.
    zh: 不要拿 `y_true` 的值和 `y_pred` 的值比较。应当在 `y_true` 里比较两个样本，再在 `y_pred` 里比较同样的两个样本。
  - en: Let j run from i + 1, so that each pair comes once. Your four counts should add up to m(m - 1)/2.
    zh: 让 j 从 i + 1 开始，每一对就只出现一次。四个计数之和应当等于 m(m - 1)/2。
