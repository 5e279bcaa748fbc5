title: {en: Entropy, zh: 计算信息熵}
entry: jisuanEnt
forbid: [sklearn, scipy.stats.entropy]
tolerance: {absolute: 1.0e-5}
samples:
  - name: {en: three classes, zh: 三个类别}
    args: {dataset: [[0, 1, cat], [1, 1, dog], [0, 0, cat], [1, 1, fox]]}
    expect: 1.5
  - name: {en: one class, zh: 只有一个类别}
    args: {dataset: [[0, 7], [1, 7], [2, 7]]}
    expect: 0.0
  - name: {en: eight good melons of seventeen, zh: 十七个西瓜中有八个好瓜}
    args:
      dataset: [
        [good], [good], [good], [good], [good], [good], [good], [good],
        [bad], [bad], [bad], [bad], [bad], [bad], [bad], [bad], [bad]]
    expect: 0.997503
hints:
  - en: Only the last item of each row matters. Which index always means "the last"?
    zh: 每一行只有最后一项有用。哪个下标总是表示“最后一个”？
  - en: Count how often each label occurs, with a dict or `collections.Counter`. A count divided by the number of rows is that label's share.
    zh: 用字典或 `collections.Counter` 统计每个标签出现的次数。次数除以总行数，就是该标签所占的比例。
  - en: "`log(p)` is the natural logarithm. Give it a second argument for base 2, and remember the minus sign."
    zh: "`log(p)` 是自然对数，要以 2 为底需传入第二个参数。别忘了负号。"
