title: {en: Gradient descent, zh: 梯度下降}
entry: gradient_descent
forbid: [sklearn, scipy.optimize]
# The relative part covers an answer that stops once the loss changes by less than epslion.
tolerance: {relative: 1.0e-5, absolute: 1.0e-4}
samples:
  - name: {en: three steps, zh: 走三步}
    args: {initial_theta: 8.0, eta: 0.1, n_iters: 3}
    expect: 5.56
  - name: {en: a step that overshoots, zh: 一步跨过最低点}
    args: {initial_theta: 1.0, eta: 0.8, n_iters: 2}
    expect: 2.28
  - name: {en: all the way down, zh: 一直走到最低点}
    args: {initial_theta: -4.0, eta: 0.3, n_iters: 1000}
    expect: 3.0
hints:
  - en: Keep the current θ in a variable, and work out the gradient afresh from it in every step.
    zh: 用一个变量保存当前的 θ，每一步都根据它重新计算梯度。
  - en: The gradient points uphill, so subtract it, times `eta`. Return θ after the loop, not the loss.
    zh: 梯度指向上坡的方向，所以要减去它的 `eta` 倍。循环结束后返回的是 θ，而不是损失。
  - en: If you stop early, compare the absolute value of the step with `epslion`. Left of the minimum, the gradient is negative.
    zh: 如果要提前停止，应当拿步长的绝对值与 `epslion` 比较，因为在最低点左侧梯度是负数。
