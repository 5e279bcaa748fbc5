title: {en: The area under the ROC curve, zh: ROC 曲线与 AUC}
entry: calAUC
forbid: [sklearn, scipy.stats.mannwhitneyu]
tolerance: {relative: 0, absolute: 1.0e-4}
samples:
  - name: {en: five scores, zh: 五个得分}
    args: {prob: !array [0.6, 0.2, 0.9, 0.7, 0.4], labels: !array [1, 0, 1, 0, 0]}
    expect: 0.833333
  - name: {en: a perfect ranking, zh: 完美的排序}
    args: {prob: !array [0.3, 0.1, 0.4, 0.2], labels: !array [1, 0, 1, 0]}
    expect: 1.0
  - name: {en: worse than guessing, zh: 不如随机猜测}
    args: {prob: !array [0.8, 0.3, 0.1, 0.5, 0.6], labels: !array [0, 1, 0, 0, 0]}
    expect: 0.25
hints:
  - en: Only the order of the scores matters. You need no threshold, and no curve.
    zh: 只有得分的先后顺序有用，既不需要阈值，也不需要真的画出曲线。
  - en: Split the scores into those of class 1 and those of class 0. In how many pairs is the first one higher?
    zh: 把得分按类别 1 和类别 0 分成两组。两两配对后，有多少对是前者更高？
  - en: For the rank sum, `labels[np.argsort(prob)]` lists the labels from the lowest score up. Position 0 in it has rank 1.
    zh: 如果用秩和公式，`labels[np.argsort(prob)]` 就是按得分从低到高排好的标签，其中下标 0 对应的秩是 1。
