title: {en: Information gain, zh: 计算信息增益}
entry: calcInfoGain
forbid: [sklearn]
tolerance: {absolute: 1.0e-5}
samples:
  - name: {en: three branches, zh: 三个分支}
    args:
      feature: !array [[0, 0], [0, 0], [0, 1], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1]]
      label: !array [1, 1, 1, 0, 0, 0, 1, 0]
      index: 0
    expect: 0.344361
  - name: {en: the other column, zh: 另一列}
    args:
      feature: !array [[0, 0], [0, 0], [0, 1], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1]]
      label: !array [1, 1, 1, 0, 0, 0, 1, 0]
      index: 1
    expect: 0.188722
  - name: {en: a perfect split, zh: 完美的划分}
    args: {feature: !array [[3], [8], [8], [3]], label: !array [5, 2, 2, 5], index: 0}
    expect: 1.0
hints:
  - en: Write a small function for the entropy of an array of labels. You need it once for all the samples, and once for each branch.
    zh: 先写一个小函数，计算一组标签的信息熵。全体样本要用它一次，每个分支也各用一次。
  - en: Comparing a column with one value gives a mask of True and False. Index `label` with the mask to get that branch's labels.
    zh: 把一列与某个取值比较，会得到由 True 和 False 组成的掩码；用它索引 `label`，就得到该分支的标签。
  - en: If you get `nan`, you took the logarithm of 0. In each branch, count only the classes that occur there.
    zh: 如果得到 `nan`，说明对 0 取了对数。在每个分支里，只统计该分支中出现的类别。
