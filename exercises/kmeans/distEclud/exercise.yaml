title: {en: Euclidean distance, zh: 计算欧氏距离}
entry: distEclud
forbid: [sklearn]
tolerance: {relative: 1e-6, absolute: 1e-6}
samples:
  - name: {en: in the plane, zh: 平面上的两个点}
    args: {vecA: !array [1.0, 2.0], vecB: !array [4.0, 6.0]}
    expect: 5.0
  - name: {en: three features, zh: 三个特征}
    args: {vecA: !array [1.0, -2.0, 4.0], vecB: !array [3.0, 1.0, -2.0]}
    expect: 7.0
  - name: {en: one feature, zh: 只有一个特征}
    args: {vecA: !array [-1.0], vecB: !array [1.5]}
    expect: 2.5
hints:
  - en: Subtracting one NumPy array from another gives all the differences at once.
    zh: 两个 NumPy 数组直接相减，就能一次得到所有特征上的差。
  - en: The order matters. Square each difference, then add them up, and take the root last. In Python a power is `**`, not `^`.
    zh: 顺序不能乱：先把每个差平方，再求和，最后开平方。Python 的乘方是 `**`，不是 `^`。
