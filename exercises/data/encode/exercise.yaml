title: {en: Scaling and one-hot encoding, zh: 归一化与独热编码}
entry: encode
requires: [pandas]
forbid: [sklearn]
ignore: [column_order, index]
samples:
  - name: {en: ages and cities, zh: 年龄和城市}
    args:
      train: !table {age: [20, 60, 30], city: [Wuhan, Dalian, Wuhan]}
      test: !table {age: [30, 70], city: [Dalian, Wuhan]}
    expect: !table {age: [0.25, 1.25], city_Dalian: [1, 0], city_Wuhan: [0, 1]}
  - name: {en: a new city and a constant column, zh: 没见过的城市和取值不变的列}
    args:
      train: !table {year: [2024, 2024], city: [Wuhan, Dalian]}
      test: !table {year: [2024, 2025], city: [Wuhan, Lhasa]}
    expect: !table {year: [0, 0], city_Dalian: [0, 0], city_Wuhan: [1, 0]}
hints:
  - en: Loop over the columns, and build the result one column at a time. Arithmetic on a column applies to all its rows.
    zh: 对各列循环，一列一列地构造结果。对一列做运算，就是对它的每一行做运算。
  - en: The minimum, the maximum and the list of values all come from `train`. Only the rows come from `test`.
    zh: 最小值、最大值和有哪些取值都要从 `train` 得到，`test` 只提供待转换的行。
  - en: For each value in `train[column].unique()`, compare the test column with it. That gives the new column, and a value that training never saw needs no extra code.
    zh: 对 `train[column].unique()` 中的每个取值，拿测试表的这一列与它比较，就得到新的一列；训练时没见过的取值无需另外处理。
