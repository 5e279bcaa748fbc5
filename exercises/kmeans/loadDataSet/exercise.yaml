title: {en: Reading a data file, zh: 读取数据文件}
entry: loadDataSet
forbid: [sklearn]
samples:
  - name: {en: three points, zh: 三个点}
    args: {filename: points.txt}
    files: {points.txt: "1.5\t4.25\n-3\t0.5\n2e-2\t10\n"}
    expect: [[1.5, 4.25], [-3.0, 0.5], [0.02, 10.0]]
  - name: {en: one line with no line break, zh: 只有一行且末尾没有换行}
    args: {filename: single.txt}
    files: {single.txt: "7\t8\t9.25"}
    expect: [[7.0, 8.0, 9.25]]
  - name: {en: one feature, zh: 只有一个特征}
    args: {filename: heights.txt}
    files: {heights.txt: "1.62\r\n1.8\r\n"}
    expect: [[1.62], [1.8]]
hints:
  - en: Looping over an open file gives you its lines, one at a time, as strings.
    zh: 对打开的文件做循环，就能逐行得到字符串。
  - en: Cut each line at its tabs with `split`. The pieces are still strings, so pass each to `float`, and collect them in a new list for that line.
    zh: 用 `split` 在制表符处把一行切开。切出来的仍是字符串，要逐个交给 `float`，再放进这一行自己的列表里。
