title: {en: Loss layers, zh: 损失函数的前向与反向传播}
entry: [SoftmaxWithLoss, MeanSquaredError]
forbid: [sklearn, torch, tensorflow]
tolerance: {relative: 0, absolute: 1.0e-4}
samples:
  - name: {en: cross-entropy, zh: 交叉熵}
    call: |
      layer = SoftmaxWithLoss()
      {"loss": layer.forward(x, t), "gradient": layer.backward()}
    args: {x: !array [[2.0, 1.0, 0.0], [0.0, 0.0, 0.0]], t: !array [0, 2]}
    expect:
      loss: 0.753109
      gradient: !array [[-0.16738, 0.122364, 0.045015], [0.166667, 0.166667, -0.333333]]
  - name: {en: squared error, zh: 平方误差}
    call: |
      layer = MeanSquaredError()
      {"loss": layer.forward(y, t), "gradient": layer.backward()}
    args: {y: !array [[1.0, 2.0], [0.0, -1.0], [1.0, 1.0]], t: !array [[0.0, 2.0], [2.0, 1.0], [1.0, 1.0]]}
    expect:
      loss: 4.5
      gradient: !array [[1.0, 0.0], [-2.0, -2.0], [0.0, 0.0]]
hints:
  - en: "`backward` takes no arguments, so `forward` must save what it needs in `self.y` and `self.t`."
    zh: "`backward` 没有参数，所以 `forward` 要把它用到的东西存进 `self.y` 和 `self.t`。"
  - en: "`t` holds column numbers. Indexing a matrix with an array of rows and an array of columns picks one entry from each row."
    zh: "`t` 里存的是列号。同时用行号数组和列号数组给矩阵做下标，就能从每一行各取出一个元素。"
  - en: For the cross-entropy's gradient, start from a copy of the probabilities, take 1 from each row's true class, and divide by B.
    zh: 求交叉熵的梯度时，先复制一份概率，把每一行真实类别处的值减去 1，再除以 B。
