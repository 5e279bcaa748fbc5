title: {en: Gini index, zh: 计算基尼指数}
entry: calcGini
forbid: [sklearn]
tolerance: {absolute: 1.0e-5}
samples:
  - name: {en: three branches, zh: 三个分支}
    args:
      feature: !array [[0, 0], [0, 0], [0, 1], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1]]
      label: !array [1, 1, 1, 0, 0, 0, 1, 0]
      index: 0
    expect: 0.3125
  - name: {en: the other column, zh: 另一列}
    args:
      feature: !array [[0, 0], [0, 0], [0, 1], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1]]
      label: !array [1, 1, 1, 0, 0, 0, 1, 0]
      index: 1
    expect: 0.375
  - name: {en: three classes, zh: 三个类别}
    args: {feature: !array [[3], [8], [8], [8]], label: !array [5, 2, 5, 9], index: 0}
    expect: 0.5
hints:
  - en: Write a small function for the impurity of an array of labels, and call it for each branch.
    zh: 先写一个小函数，计算一组标签的基尼值，再对每个分支调用它。
  - en: There are two kinds of share. A class's share is out of its branch; a branch's weight is out of all the samples.
    zh: 注意两种比例的分母不同：类别的比例以所在分支的样本数为分母，分支的权重以样本总数为分母。
