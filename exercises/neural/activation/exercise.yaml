title: {en: Backpropagation through activations, zh: 激活函数的反向传播}
entry: [Sigmoid, Relu]
forbid: [sklearn, torch, tensorflow]
# The given `forward` methods compute ReLU and the sigmoid, which these levels ask for.
builds_on: [neural/relu, logistic/sigmoid]
samples:
  - name: {en: Sigmoid, zh: Sigmoid 层}
    call: |
      layer = Sigmoid()
      layer.forward(x)
      layer.backward(dout)
    args: {x: &x !array [[-1.0, 0.5, 2.0]], dout: &dout !array [[3.0, -2.0, 4.0]]}
    expect: !array [[0.5898358, -0.4700074, 0.4199743]]
  - name: {en: Relu, zh: Relu 层}
    call: |
      layer = Relu()
      layer.forward(x)
      layer.backward(dout)
    args: {x: *x, dout: *dout}
    expect: !array [[0.0, -2.0, 4.0]]
hints:
  - en: "`backward` is not given x. Look at what `forward` has saved in `self`."
    zh: "`backward` 拿不到 x，看看 `forward` 在 `self` 里保存了什么。"
  - en: Each entry of the result depends only on the same entry of `dout` and of the saved array, so you need no loop and no matrix product.
    zh: 结果的每个元素只取决于 `dout` 和所保存数组中同一位置的元素，既不需要循环，也不需要矩阵乘法。
  - en: "`self.out` already is the y of the formula. `self.mask` is True where the gradient is stopped, and can be used as an index."
    zh: "`self.out` 就是公式里的 y。`self.mask` 为 True 的位置梯度被截断，它可以直接用作下标。"
