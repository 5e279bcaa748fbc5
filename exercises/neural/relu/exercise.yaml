title: {en: The ReLU function, zh: ReLU 激活函数}
entry: relu
forbid: [sklearn, torch, tensorflow]
samples:
  - name: {en: a positive number, zh: 正数}
    args: {x: 2.5}
    expect: 2.5
  - name: {en: a negative number, zh: 负数}
    args: {x: -1.5}
    expect: 0
hints:
  - en: There are two situations, and the sign of x tells you which one you are in.
    zh: 一共只有两种情况，看 x 的符号就能区分。
  - en: Make sure that every number gets a result, including 0 itself.
    zh: 确保每个数都有返回值，别漏掉 0 本身。
  - en: The result is always the larger of two numbers, and Python has a built-in function that picks the larger.
    zh: 结果总是两个数中较大的那个，而 Python 有一个内置函数正好能取较大值。
