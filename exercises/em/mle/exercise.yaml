title: {en: Maximum likelihood, zh: 极大似然估计}
entry: mle
forbid: [sklearn, scipy.stats.fit, scipy.stats.norm.fit]
tolerance: {relative: 1.0e-5, absolute: 1.0e-5}
samples:
  - name: {en: four heights, zh: 四个人的身高}
    args: {x: !array [166.0, 168.0, 170.0, 176.0]}
    expect: !tuple [170.0, 14.0, -10.953869]
  - name: {en: two values, zh: 两个观测值}
    args: {x: !array [-1.0, 3.0]}
    expect: !tuple [1.0, 4.0, -4.224171]
hints:
  - en: Work in order. The variance needs the mean, and the log-likelihood needs both.
    zh: 按顺序来：算方差要用到均值，算对数似然则两者都要用到。
  - en: "`np.log` is the natural logarithm. Take it of each density and add the results; never multiply the densities."
    zh: "`np.log` 就是自然对数。对每个密度分别取对数再求和，不要把密度连乘起来。"
