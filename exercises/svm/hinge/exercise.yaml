title: {en: Margins and the hinge loss, zh: 间隔与合页损失}
entry: hinge
forbid: [sklearn]
samples:
  - name: {en: four kinds of sample, zh: 四种位置的样本}
    args:
      x: !array [[1.0, 1.0], [0.0, 1.0], [0.5, 1.0], [2.0, 0.0]]
      y: !array [1, -1, 1, -1]
      w: !array [3.0, 4.0]
      b: -5.0
      C: 2.0
    expect: !tuple [!array [0.4, 0.2, 0.1, -0.2], !array [0.0, 0.0, 0.5, 2.0], 17.5]
  - name: {en: a sample on the boundary, zh: 有样本落在决策边界上}
    args: {x: !array [[0.0], [4.0], [5.0]], y: !array [1, 1, -1], w: !array [-0.5], b: 2.0, C: 1.0}
    expect: !tuple [!array [4.0, 0.0, 1.0], !array [0.0, 1.0, 0.5], 1.625]
hints:
  - en: All three results come from the margins, one for each sample. Work those out first.
    zh: 三个结果都来自每个样本的函数间隔，先把它算出来。
  - en: "`x @ w` gives every sample's dot product with `w` at once, and `*` multiplies two arrays entry by entry."
    zh: "`x @ w` 一次就能算出所有样本与 `w` 的内积，而 `*` 是两个数组逐元素相乘。"
  - en: "`np.max` finds the largest entry of one array. To compare every entry with 0, use `np.maximum`."
    zh: "`np.max` 求的是整个数组的最大值；要让每个元素分别与 0 比较，请用 `np.maximum`。"
