title: {en: The confusion matrix, zh: 混淆矩阵}
entry: confusion_matrix
forbid: [sklearn, pandas.crosstab, scipy.stats.contingency.crosstab]
samples:
  - name: {en: ten messages, zh: 十封邮件}
    args:
      y_true: !array [1, 0, 0, 1, 1, 0, 0, 0, 1, 0]
      y_predict: !array [1, 0, 1, 1, 0, 0, 1, 0, 1, 0]
    expect: !array [[4, 2], [1, 3]]
  - name: {en: a filter that flags nothing, zh: 什么都不拦截的过滤器}
    args: {y_true: !array [0, 1, 0, 0, 1], y_predict: !array [0, 0, 0, 0, 0]}
    expect: !array [[3, 0], [2, 0]]
  - name: {en: only class 1, zh: 只有类别 1}
    args: {y_true: !array [1, 1, 1], y_predict: !array [1, 1, 1]}
    expect: !array [[0, 0], [0, 3]]
hints:
  - en: Every sample belongs in exactly one of the four cells, so the cells add up to the number of samples.
    zh: 每个样本恰好落在四个格子中的一个，所以四个数之和等于样本总数。
  - en: Start from a 2 × 2 table of zeros, whichever labels occur, and go through the two arrays side by side.
    zh: 不论出现了哪些标签，都先建一个全为 0 的 2 × 2 表格，再同时遍历两个数组。
  - en: A sample's true label is its row number, and its predicted label is its column number. Add 1 to that cell.
    zh: 样本的真实标签就是行号，预测标签就是列号，给对应的格子加 1 即可。
