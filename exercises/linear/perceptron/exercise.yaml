title: {en: The perceptron, zh: 感知机}
entry: Perceptron
call: |
  model = Perceptron(learning_rate, max_iter)
  model.fit(data, label)
  model.predict(queries)
forbid: [sklearn]
samples:
  - name: {en: two points on a line, zh: 数轴上的两个点}
    args:
      learning_rate: 1.0
      max_iter: 200
      data: !array [[0.5], [2.5]]
      label: !array [1, -1]
      queries: !array [[2.5], [0.5]]
    expect: !array [-1, 1]
  - name: {en: two groups in the plane, zh: 平面上的两组点}
    args:
      learning_rate: 0.1
      max_iter: 200
      data: !array [[-2.13, 0.57], [1.71, -1.39], [-1.27, -1.93], [2.33, 0.91]]
      label: !array [1, -1, 1, -1]
      queries: !array [[-2.13, 0.57], [-1.7, -0.68], [2.02, -0.24], [1.71, -1.39], [2.33, 0.91]]
    expect: !array [1, 1, -1, -1, -1]
hints:
  - en: Use two loops, the outer one over the passes and the inner one over the samples.
    zh: 用两层循环：外层是轮数，内层逐个处理样本。
  - en: Work out the whole score first, bias included. Then multiply it by the label, and only then compare with 0.
    zh: 先算出包含偏置在内的完整得分，再乘以标签，最后才与 0 比较。
  - en: For each wrong sample, change both `self.w` and `self.b`, in the direction of its label. In `predict`, turn each score into 1 or -1.
    zh: 每遇到一个分错的样本，就按它的标签的方向同时修正 `self.w` 和 `self.b`。在 `predict` 中把每个得分转换成 1 或 -1。
