title: {en: Cleaning a table, zh: 清洗数据表}
entry: clean
requires: [pandas]
ignore: [index]
samples:
  - name: {en: a missing mark, zh: 缺了一个成绩}
    args:
      marks: !table {name: [An, Bo, Cai, Du], maths: [60, null, 70, 95]}
    expect: !table {name: [An, Bo, Cai, Du], maths: [60, 70, 70, 95]}
  - name: {en: a repeated row and a missing name, zh: 重复的行和缺失的姓名}
    args:
      marks: !table
        columns: [name, maths, art]
        rows: [[An, 60, 80], [Bo, null, 70], [An, 60, 80], [null, 10, 20], [Cai, 90, null]]
    expect: !table
      columns: [name, maths, art]
      rows: [[An, 60, 80], [Bo, 75, 70], [Cai, 90, 75]]
  - name: {en: namesakes and an empty subject, zh: 同名的学生和没有成绩的科目}
    args:
      marks: !table {name: [An, An], music: [.nan, .nan], art: [55, 85]}
    expect: !table {name: [An, An], art: [55, 85]}
hints:
  - en: Take one step at a time, and print the table after each. Most methods return a new table, so assign the result to a variable.
    zh: 一次只做一步，每做完一步就把表打印出来看看。多数方法返回的是一张新表，记得把结果赋给变量。
  - en: "`dropna` alone removes every row that has a gap. Look up what its `subset`, `axis` and `how` change."
    zh: 不带参数的 `dropna` 会删掉所有带空缺的行。查一查 `subset`、`axis` 和 `how` 这三个参数的作用。
  - en: "`median(numeric_only=True)` gives one value for each subject, and `fillna` can take them all at once. Do this last."
    zh: "`median(numeric_only=True)` 会给出每个科目的中位数，把它整个传给 `fillna` 即可。这一步要放在最后。"
