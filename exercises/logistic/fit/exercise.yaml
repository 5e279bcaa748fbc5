title: {en: Training by gradient descent, zh: 用梯度下降训练逻辑回归}
entry: fit
forbid: [sklearn, scipy.optimize]
limits: {seconds: 10, timeouts: 2}
samples:
  - name: {en: small and large tumours, zh: 小肿瘤与大肿瘤}
    args:
      x: !array [[1.0, 0.0], [1.0, 0.0], [1.0, 0.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]
      y: !array [0, 0, 1, 0, 1, 1, 1]
      eta: 0.5
      n_iters: 600
    expect: !array [-0.693147, 1.791759]
  - name: {en: three out of four, zh: 四个中有三个}
    args: {x: !array [[1.0], [1.0], [1.0], [1.0]], y: !array [1, 1, 0, 1], eta: 1.0, n_iters: 100}
    expect: !array [1.098612]
  - name: {en: one step on tiny features, zh: 特征很小，只走一步}
    args:
      x: !array [[0.002, 0.001], [0.001, 0.002], [-0.001, -0.002]]
      y: !array [1, 1, 0]
      eta: 200000.0
      n_iters: 1
    expect: !array [400.0, 500.0]
hints:
  - en: "`x @ theta` gives all m scores at once, and their sigmoids are the probabilities. Work them out afresh in every step."
    zh: "`x @ theta` 一次就能算出全部 m 个得分，再取 sigmoid 就是概率。每一步都要重新计算。"
  - en: Keep `theta`, the probabilities and `y` flat. Shape (m, 1) minus shape (m,) silently gives (m, m).
    zh: 让 `theta`、概率和 `y` 都保持一维。形状 (m, 1) 减去形状 (m,)，会悄悄变成 (m, m)。
  - en: The transpose of `x`, times the vector of errors (probability minus label), is the whole gradient. Subtract `eta` times that.
    zh: 用 `x` 的转置乘以误差向量（概率减标签），就得到整个梯度。再从权重中减去它的 `eta` 倍。
