title: {en: The cross-entropy loss, zh: 交叉熵损失}
entry: loss
forbid: [sklearn]
samples:
  - name: {en: three predictions, zh: 三个预测}
    args: {y: !array [1, 0, 1], p: !array [0.9, 0.2, 0.4]}
    expect: 0.414932
  - name: {en: certain and right, zh: 完全肯定且判断正确}
    args: {y: !array [1, 0, 1], p: !array [1.0, 0.0, 0.5]}
    expect: 0.231049
  - name: {en: certain and wrong, zh: 完全肯定却判断错误}
    args: {y: !array [1, 0], p: !array [0.0, 1.0]}
    expect: 34.539
hints:
  - en: Work out each sample's cost first, then take the mean. `np.log` is the natural logarithm.
    zh: 先算出每个样本的损失，再取平均。`np.log` 就是自然对数。
  - en: A result of NaN or infinity means that you took the logarithm of 0. Both `p` and `1 - p` can be 0.
    zh: 结果是 NaN 或无穷大，说明你对 0 取了对数。`p` 和 `1 - p` 都可能是 0。
  - en: "`np.clip(a, low, high)` returns a copy of `a` held within those bounds. Do that to `p` before any logarithm."
    zh: "`np.clip(a, low, high)` 返回把 `a` 限制在上下界之内的副本。取对数之前，先这样处理 `p`。"
