title: {en: Gain ratio, zh: 计算信息增益率}
entry: calcInfoGainRatio
forbid: [sklearn]
tolerance: {absolute: 1.0e-5}
samples:
  - name: {en: three branches, zh: 三个分支}
    args:
      feature: !array [[0, 0], [0, 0], [0, 1], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1]]
      label: !array [1, 1, 1, 0, 0, 0, 1, 0]
      index: 0
    expect: 0.229574
  - name: {en: the other column, zh: 另一列}
    args:
      feature: !array [[0, 0], [0, 0], [0, 1], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1]]
      label: !array [1, 1, 1, 0, 0, 0, 1, 0]
      index: 1
    expect: 0.188722
  - name: {en: a serial number, zh: 编号列}
    args: {feature: !array [[1], [2], [3], [4]], label: !array [5, 5, 2, 2], index: 0}
    expect: 0.5
hints:
  - en: The numerator is the last level's answer. Paste it into the first block.
    zh: 分子就是上一关的答案，把它粘贴到第一个代码块里即可。
  - en: The denominator is an entropy too, but of the column's own values. The labels play no part in it.
    zh: 分母也是一个熵，不过是该列自身取值的熵，与标签无关。
