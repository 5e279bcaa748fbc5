title: {en: Measuring distance, zh: 距离度量}
entry: distance
forbid:
  - sklearn
  - scipy.spatial.distance.minkowski
  - scipy.spatial.distance.cdist
  - scipy.spatial.distance.pdist
  - scipy.spatial.minkowski_distance
  - scipy.spatial.distance_matrix
samples:
  - name: {en: Euclidean by default, zh: 默认为欧氏距离}
    args: {x: !array [1.0, 6.0], y: !array [4.0, 2.0]}
    call: distance(x, y)
    expect: 5.0
  - name: {en: Manhattan, zh: 曼哈顿距离}
    args: {x: !array [1.0, 6.0], y: !array [4.0, 2.0], p: 1}
    expect: 7.0
  - name: {en: order three, zh: 三阶距离}
    args: {x: !array [1.0, 6.0, 0.0], y: !array [4.0, 2.0, 5.0], p: 3}
    expect: 6.0
hints:
  - en: Work from the inside of the formula outwards. `x - y` gives all n differences at once.
    zh: 照着公式由内向外算。`x - y` 可以一次得到全部 n 个差值。
  - en: If p = 2 works and p = 1 does not, look at the signs of the differences.
    zh: 如果 p = 2 时正确而 p = 1 时不对，请留意差值的正负号。
  - en: The p-th root is the power `1 / p`. It needs brackets, since `**` binds more tightly than `/`.
    zh: 开 p 次方就是求 `1 / p` 次幂。指数要加括号，因为 `**` 的优先级高于 `/`。
