title: {en: The sigmoid function, zh: sigmoid 函数}
entry: sigmoid
forbid: [sklearn, scipy.special.expit, scipy.stats.logistic]
tolerance: {relative: 0, absolute: 1.0e-6}
samples:
  - name: {en: one number, zh: 单个数}
    args: {t: 2.0}
    expect: 0.8807971
  - name: {en: an array of integers, zh: 整数数组}
    args: {t: !array [-2, 0, 1, 2]}
    expect: !array [0.1192029, 0.5, 0.7310586, 0.8807971]
  - name: {en: a table with huge scores, zh: 含极大得分的二维数组}
    args: {t: !array [[-1000.0, -1.0], [1.0, 1000.0]]}
    expect: !array [[0.0, 0.2689414], [0.7310586, 1.0]]
hints:
  - en: "`math.exp` takes one number only. `np.exp` takes a number or a whole array."
    zh: "`math.exp` 只能处理单个数，`np.exp` 既能处理单个数，也能处理整个数组。"
  - en: Write the formula just as it stands, with no loop. Mind the minus sign, and put the whole denominator in brackets.
    zh: 照着公式直接写即可，不需要循环。注意负号，并给整个分母加上括号。
