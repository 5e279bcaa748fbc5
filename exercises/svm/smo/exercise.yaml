title: {en: Sequential minimal optimisation, zh: 序列最小优化（SMO）}
entry: smo
forbid: [sklearn, scipy.optimize]
limits: {seconds: 5}
samples:
  - name: {en: two points, zh: 两个点}
    args: {K: !array [[1.0, 3.0], [3.0, 9.0]], y: !array [-1, 1], C: 1.0}
    expect: !array [0.5, 0.5]
  - name: {en: clipped at C, zh: 在 C 处截断}
    args: {K: !array [[1.0, 3.0], [3.0, 9.0]], y: !array [-1, 1], C: 0.2}
    expect: !array [0.2, 0.2]
  - name: {en: three support vectors, zh: 三个支持向量}
    args:
      K: !array [[2.0, 1.0, 0.0], [1.0, 2.0, 1.0], [0.0, 1.0, 2.0]]
      y: !array [1, -1, 1]
      C: 5.0
    expect: !array [1.0, 2.0, 1.0]
hints:
  - en: Get one step right on the two-point sample before you add the loops. Make `alpha` an array of floats; `np.zeros_like(y)` would hold integers.
    zh: 先在两个点的示例上把单步更新写对，再加循环。`alpha` 必须是浮点数组，而 `np.zeros_like(y)` 得到的是整数数组。
  - en: Work out both errors afresh for each pair. L and H come from the values before the step, and the change in `alpha[j]` is measured after clipping.
    zh: 每换一对样本都要重新计算两个误差。L 和 H 用更新前的值计算；`alpha[j]` 的变化量要在截断之后再算。
  - en: Check after each step that the sum of `alpha * y` is still 0, that every multiplier is between 0 and C, and that W has not fallen. The first to break shows which formula is wrong.
    zh: 每一步之后检查三件事：`alpha * y` 之和仍为 0，每个乘子都在 0 和 C 之间，W 没有下降。哪一条先被破坏，就能看出哪个公式写错了。
