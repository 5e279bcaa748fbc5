# given/utils.py needs no entry here: all of given/ is put beside the student's file.
title: {en: A convolution layer, zh: 卷积层的前向与反向传播}
entry: Convolution
call: |
  layer = Convolution(W, b, stride, pad)
  out = np.copy(layer.forward(x))
  dx = layer.backward(dout)
  {"out": out, "dx": dx, "dW": layer.dW, "db": layer.db}
forbid: [sklearn, torch, tensorflow]
samples:
  - name: {en: one filter, zh: 一个卷积核}
    call: Convolution(W, b).forward(x)
    args:
      W: &filter !array [[[[1.0, 2.0], [0.0, -1.0]]]]
      b: &bias !array [1.0]
      x: &image !array [[[[1.0, 2.0, 0.0], [0.0, 1.0, 3.0], [2.0, 1.0, 1.0]]]]
    expect: &out !array [[[[5.0, 0.0], [2.0, 7.0]]]]
  - name: {en: two channels and two filters, zh: 两个通道，两个卷积核}
    call: Convolution(W, b).forward(x)
    args:
      W: !array [[[[1.0]], [[1.0]]], [[[2.0]], [[0.0]]]]
      b: !array [0.0, 1.0]
      x: !array [[[[1.0, 2.0], [3.0, 4.0]], [[10.0, 20.0], [30.0, 40.0]]]]
    expect: !array [[[[11.0, 22.0], [33.0, 44.0]], [[3.0, 5.0], [7.0, 9.0]]]]
  - name: {en: forward and backward, zh: 前向与反向传播}
    args: {W: *filter, b: *bias, stride: 1, pad: 0, x: *image, dout: &dout !array [[[[1.0, 0.0], [0.0, 2.0]]]]}
    expect:
      out: *out
      dx: !array [[[[1.0, 2.0, 0.0], [0.0, 1.0, 4.0], [0.0, 0.0, -2.0]]]]
      dW: !array [[[[3.0, 8.0], [2.0, 3.0]]]]
      db: !array [3.0]
  - name: {en: stride and padding together, zh: 同时有步长和填充}
    args: {W: *filter, b: *bias, stride: 2, pad: 1, x: *image, dout: *dout}
    expect:
      out: !array [[[[0.0, 1.0], [-1.0, 7.0]]]]
      dx: !array [[[[-1.0, 0.0, 0.0], [0.0, 2.0, 4.0], [0.0, 0.0, -2.0]]]]
      dW: !array [[[[2.0, 6.0], [2.0, 3.0]]]]
      db: !array [3.0]
hints:
  - en: Get `forward` right first, and print the shape of every array that you make. The first two samples need only `forward`.
    zh: 先把 `forward` 写对，并打印每个中间数组的形状。前两个样例只用到 `forward`。
  - en: The matrix product has a row for each window and a column for each filter. So it reshapes to (B, out_h, out_w, F), and only `transpose` can then move the filters' axis.
    zh: 矩阵乘积的每行对应一个窗口，每列对应一个卷积核，所以只能 reshape 成 (B, out_h, out_w, F)，再用 `transpose` 把卷积核这一维移到前面。
  - en: In `backward`, undo those two steps on `dout`, the last one first. What remains is a fully connected layer's `backward`, whose gradient for the input goes to `col2im`.
    zh: 在 `backward` 里，对 `dout` 按相反的顺序还原这两步。剩下的就是全连接层的反向传播，再把其中对输入的梯度交给 `col2im`。
