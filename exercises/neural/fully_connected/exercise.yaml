title: {en: A fully connected layer, zh: 全连接层的反向传播}
entry: FullyConnected
call: |
  layer = FullyConnected(W, b)
  layer.forward(x)
  dx = layer.backward(dout)
  {"dx": dx, "dW": layer.dW, "db": layer.db}
forbid: [sklearn, torch, tensorflow]
samples:
  - name: {en: two samples, zh: 两个样本}
    args:
      W: !array [[1.0, 0.0], [2.0, -1.0], [0.0, 3.0]]
      b: !array [1.0, -1.0]
      x: !array [[1.0, 2.0, 3.0], [0.0, 1.0, -1.0]]
      dout: !array [[1.0, 2.0], [3.0, -1.0]]
    expect:
      dx: !array [[1.0, 0.0, 6.0], [3.0, 7.0, -3.0]]
      dW: !array [[1.0, 2.0], [5.0, 3.0], [0.0, 7.0]]
      db: !array [4.0, 1.0]
  - name: {en: two small images, zh: 两张小图片}
    args:
      W: !array [[1.0], [2.0], [3.0], [4.0]]
      b: !array [0.5]
      x: !array [[[1.0, 0.0], [0.0, 1.0]], [[0.0, 2.0], [1.0, 1.0]]]
      dout: !array [[2.0], [-1.0]]
    expect:
      dx: !array [[[2.0, 4.0], [6.0, 8.0]], [[-1.0, -2.0], [-3.0, -4.0]]]
      dW: !array [[2.0], [-2.0], [-1.0], [1.0]]
      db: !array [1.0]
hints:
  - en: A gradient has the shape of the thing that it is for. Write down the shapes of `self.x`, `self.W` and `dout`.
    zh: 对谁求梯度，结果的形状就和谁一样。先写出 `self.x`、`self.W` 和 `dout` 的形状。
  - en: Two of the three sums are matrix products, each with one factor transposed. Only one arrangement gives the right shape.
    zh: 三个求和式中有两个是矩阵乘法，各有一个因子需要转置；能凑出正确形状的写法只有一种。
  - en: "`db` adds up the rows of `dout`. `dx` comes out as (B, n), and `self.original_x_shape` says what to reshape it to."
    zh: "`db` 是把 `dout` 的各行加起来。算出的 `dx` 形状是 (B, n)，还要按 `self.original_x_shape` 还原。"
